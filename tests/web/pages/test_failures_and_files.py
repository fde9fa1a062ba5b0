"""Files on their way in and out of a page, and what is said when something cannot be done."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from fracas.files.source import LARGEST_FILE
from fracas.web.pages.base import file_name
from tests.web.browsing import Table
from tests.web.servers import serving

BROKEN_PAGES = (
    "import fracas.web.pages.base as it, fracas.cli.main as cli; "
    "it.Page.render = lambda self: 1 / 0; cli.main()"
)


def test_a_large_backup_is_uploaded_whole_whatever_its_name(site, gm, tmp_path):
    table = Table.made(site, "martin", "Long story").do("import zherae")
    (backup := tmp_path / "old.fracas.1a2b3c.deleted").write_bytes(
        site.get(f"{table.path}/export").content
    )
    # Pages that have been freed make the file large, and leave the campaign as it is.
    with closing(sqlite3.connect(backup, isolation_level=None)) as file:
        file.execute("CREATE TABLE padding AS SELECT zeroblob(?)", [2 * LARGEST_FILE])
        file.execute("DROP TABLE padding")
    assert backup.stat().st_size > 2 * LARGEST_FILE
    gm.go("/").act(lambda: gm.upload("Open a campaign file", backup))
    names = [one["name"] for one in site.get("/campaigns").json()]
    assert sum(name.startswith("Long story") for name in names) == 2


def test_an_upload_that_does_not_arrive_is_reported(gm, tmp_path):
    (file := tmp_path / "x.fracas").write_text("x")
    gm.cut_off = True
    gm.go("/").page.route("**/upload/**", lambda route: route.abort("connectionreset"))
    gm.act(lambda: gm.upload("Open a campaign file", file)).see("The file has not arrived")


def test_a_hero_named_in_cyrillic_downloads_under_their_own_name(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    hero = site.get(f"{table.path}/characters/Zherae").json() | {"name": "Добрыня Никитич"}
    table.do({"do": "import", "document": hero}, "retire zherae")
    gm.go(f"{table.path}/hero").press("Print")
    with gm.page.expect_download() as saved:
        gm.button("PDF on A4").click()
    assert saved.value.suggested_filename == "добрыня-никитич.pdf"


@pytest.mark.parametrize(
    ("name", "file"),
    [("花木兰", "花木兰"), ("अर्जुन", "अर्जुन"), ("../Sir <Kay>?", "sir-kay"), ("***", "fracas")],
)
def test_a_files_name_keeps_letters_of_any_script_and_nothing_else(name, file):
    assert file_name(name) == file


@pytest.mark.slow
def test_when_even_the_error_page_fails_that_is_said_once(tmp_path, capfd):
    with serving(tmp_path, program=("-c", BROKEN_PAGES)) as api:
        page = httpx.get(f"http://127.0.0.1:{api.port}/", trust_env=False, timeout=60)
    assert page.status_code == 200 and "its terminal has the details" in page.text
    assert capfd.readouterr().err.count("ZeroDivisionError") == 1


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/api/campaigns", "GET, POST"),
        ("/api/campaigns/x/log", "GET"),
        ("/api/campaigns/x/players/Sam", "DELETE, PATCH"),
        ("/enter", "GET, POST"),
    ],
)
def test_a_wrong_method_is_told_all_the_right_ones(site, path, allowed):
    reply = site.put(f"http://127.0.0.1:{site.port}{path}")
    assert (reply.status_code, reply.headers["Allow"]) == (405, allowed)
