import json
import sqlite3
from contextlib import closing

import pytest

from tests.campaign.storage.test_backups import flip_a_bit
from tests.web.browsing import Table
from tests.web.servers import serving


@pytest.mark.slow
def test_an_export_of_any_size_restores(site, tmp_path):
    table, file = Table.made(site, "martin").do("import zherae"), tmp_path / "export"
    file.write_bytes(site.get(f"{table.path}/export").content)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("INSERT INTO parts VALUES ('unused', zeroblob(257 * 1024 * 1024))")
    with file.open("rb") as body:
        reply = site.post(f"{Table.made(site, 'martin').path}/restore", content=body)
    assert [one["name"] for one in reply.json()["heroes"]] == ["Zherae"]


@pytest.mark.slow
def test_damage_is_named_in_an_export_and_mended_by_a_restore(tmp_path):
    with serving(tmp_path) as api:
        table = Table.made(api, "martin").do("import zherae", "import tansel")
        flip_a_bit(file := tmp_path / f"{table.id}.fracas", "steps", "step", "number = 1")
        export = api.get(f"{table.path}/export")
        assert "1 step" in json.loads(export.headers["Fracas-Warnings"])[0]
        file.write_bytes(file.read_bytes()[:9000])
        assert api.get(table.path).status_code == 503
        assert api.post(f"{table.path}/restore", content=export.content).status_code == 200
        assert len(table.view["heroes"]) == 2 and len(list(tmp_path.glob("*.damaged.*"))) == 1


def test_the_description_of_the_api_has_every_refusal(site):
    paths = site.get("/openapi.json").json()["paths"]
    assert {"404", "413"} <= set(paths["/api/campaigns/{id}/commands"]["post"]["responses"])
