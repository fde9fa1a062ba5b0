"""A map's picture on its way into the web app, and out again."""

import zipfile

from fracas.files.archives import packed
from tests.files.maps.made import encounter_in, noise, saved, universal_vtt
from tests.web.browsing import Table


def test_an_encounter_goes_in_and_out_with_its_picture(site, gm, tmp_path):
    encounter = encounter_in(tmp_path, "a.uvtt").read_bytes()
    files = {"Fort/fort.yaml": encounter, "Fort/a.uvtt": universal_vtt(saved(noise(1000, 800)))}
    (path := tmp_path / "fort.zip").write_bytes(packed(files))
    gm.go(f"{Table.made(site, 'martin').path}/encounters")
    gm.upload("Import one", path)
    gm.see("Export")
    with gm.page.expect_download() as download:
        gm.button("Export").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert archive.namelist() == ["encounter.yaml", "map.png"]
