"""Pictures in a campaign's file."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

import fracas
from fracas.campaign import chat, pictures
from fracas.campaign.campaign import as_onlooker
from fracas.campaign.storage.schema import TABLES, VERSION
from fracas.files.maps.pictures import Picture, map_picture
from tests.files.maps.made import encounter_in, noise, one_page_dungeon, saved, universal_vtt

PNG = saved(noise())


def sql(path, *queries):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [db.execute(query).fetchall() for query in queries][-1]


def stored(path):
    return [id for (id,) in sql(path, "SELECT id FROM pictures")]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    with fracas.Campaign(folder / "ours.fracas", game="martin") as campaign:
        campaign.add(encounter_in(folder, "a.uvtt", {"a.uvtt": universal_vtt(PNG)}))
    return folder


@pytest.fixture
def campaign(made, tmp_path):
    shutil.copytree(made, tmp_path, dirs_exist_ok=True)
    with fracas.Campaign(tmp_path / "ours.fracas") as campaign:
        yield campaign


@pytest.fixture
def as_they_come(monkeypatch):
    """Skip re-encoding, which starts a process."""
    monkeypatch.setattr(pictures, "map_picture", lambda raw: Picture(raw, (80, 60)))


def test_players_get_only_the_picture_that_is_on_the_table(campaign, tmp_path):
    onlooker = as_onlooker(campaign)
    assert onlooker.table_picture.tiles() == []
    with pytest.raises(fracas.FracasError, match="only the GM"):
        onlooker.pictures.content(stored(campaign.path)[0])
    campaign.start(tmp_path / "fort.yaml", seed=1)
    (id,), (tile,) = stored(campaign.path), onlooker.table_picture.tiles()
    assert tile.size == (8, 6) and id not in tile.address + onlooker.view().model_dump_json()
    assert campaign.is_under_way("Fort")
    campaign.do("undo")
    assert onlooker.table_picture.tiles() == []


def test_a_dungeons_notes_are_for_the_gm_alone(campaign, tmp_path):
    campaign.start(encounter_in(tmp_path, "b.json", {"b.json": one_page_dungeon()}), seed=1)
    onlooker = as_onlooker(campaign)
    assert "ruby" not in f"{onlooker.view()} {onlooker.log()}"


def test_a_picture_comes_along_in_an_export_and_a_restore(campaign, tmp_path, as_they_come):
    (id,) = stored(campaign.path)
    campaign.pictures.import_map(saved(noise(seed=1)), "never used.png")
    assert campaign.export(tmp_path / "copy.fracas") == []
    with fracas.Campaign(tmp_path / "other.fracas") as other:
        other.restore(tmp_path / "copy.fracas")
        assert stored(other.path) == [id]
        assert other.pictures.content(id) == campaign.pictures.content(id)


def test_salvage_keeps_sound_pictures_and_names_damaged_ones(campaign, tmp_path):
    (id,) = stored(campaign.path)
    sql(campaign.path, f"INSERT INTO pictures VALUES ('{'0' * 32}', x'00')")
    assert campaign.pictures.content("0" * 32) is None
    (warning,) = campaign.export(tmp_path / "copy.fracas")
    assert "1 picture cannot be read" in warning.message
    assert stored(tmp_path / "copy.fracas") == [id]


def test_a_picture_is_kept_while_undo_redo_or_a_draft_can_reach_it(campaign, as_they_come):
    def upload(*seeds):
        return [campaign.pictures.import_map(saved(noise(seed=it)), "a.png").map for it in seeds]

    (id,), (drawn,) = stored(campaign.path), upload(1)
    draft = campaign.drafts.get("encounter", name := campaign.encounter_drafts.new())
    campaign.drafts.update(name, draft, draft.data | {"map": drawn})
    campaign.drafts.put(draft, name)  # the map is removed, which the editor can undo
    campaign.do("forget Fort")
    upload(*range(2, 9))
    campaign.do("undo")
    campaign.do("undo")
    upload(*range(9, 16))
    assert {id, drawn["picture"]["id"]} < set(stored(campaign.path))
    campaign.add("tansel")  # so there is nothing to redo
    campaign.drafts.discard(name)
    upload(16)
    assert id not in stored(campaign.path) and len(stored(campaign.path)) == 4


def test_deleting_a_handout_deletes_its_picture_and_no_other(campaign, as_they_come, monkeypatch):
    monkeypatch.setattr(chat, "handout_picture", lambda raw: Picture(raw, (80, 60)))
    campaign.encounter_drafts.new()
    for seed in range(1, 6):  # the editor's Undo may want any of these
        campaign.pictures.import_map(saved(noise(seed=seed)))
    before = stored(campaign.path)
    campaign.chat.delete(campaign.chat.hand_out("Letter", picture=PNG).id)
    assert stored(campaign.path) == before


def test_an_exported_encounter_takes_its_picture_to_another_campaign(campaign, tmp_path):
    data = campaign.encounters.saved("Fort")
    content, ending = campaign.pictures.exported(campaign.encounters.self_contained(data))
    (path := tmp_path / f"fort{ending}").write_bytes(content)
    with fracas.Campaign(tmp_path / "other.fracas", game="martin") as other:
        other.encounter_drafts.save(other.encounter_drafts.from_file(path))
        assert other.encounters.saved("Fort")["map"] == data["map"]
        assert stored(other.path) == stored(campaign.path)


def test_a_refused_import_changes_nothing(campaign, tmp_path):
    before = campaign.path.read_bytes()
    with pytest.raises(fracas.IllegalError, match="already"):
        campaign.add(encounter_in(tmp_path, "a.uvtt", {"a.uvtt": universal_vtt(saved(noise(9)))}))
    with pytest.raises(fracas.UnreadableError, match=r'"fort\.svg": this is an SVG'):
        campaign.pictures.import_map(b"<svg/>", "fort.svg")
    assert campaign.path.read_bytes() == before


def test_the_campaign_is_free_while_a_picture_is_read(campaign, monkeypatch):
    def slowly(raw):
        (thread := threading.Thread(target=campaign.rename, args=["Free"])).start()
        thread.join(10)
        assert not thread.is_alive()
        return map_picture(raw)

    monkeypatch.setattr(pictures, "map_picture", slowly)
    found = campaign.pictures.import_map(PNG, "fort.png")
    assert found.size_is_guessed and found.map["picture"]["size"] == [30, 22.5]
    assert len(stored(campaign.path)) == 1


def test_a_file_of_version_3_opens(tmp_path):
    with fracas.Campaign(path := tmp_path / "ours.fracas") as campaign:
        campaign.add("tansel")
    newer = (f"DROP TABLE {table}" for table in TABLES[VERSION].keys() - TABLES[3])
    sql(path, *newer, "PRAGMA user_version = 3")
    with fracas.Campaign(path) as campaign:
        assert campaign.do("undo").kind == "undo" and stored(path) == []
