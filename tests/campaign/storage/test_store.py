"""The file: nothing is lost, and nothing that is not ours is touched."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import fracas
from fracas.campaign.storage import migrations, schema
from fracas.campaign.storage.compression import compress, decompress
from tests.campaign.driver import each_game, rat, skirmish, story

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("*.fracas"))


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [
            db.execute(*([one] if isinstance(one, str) else one)).fetchall() for one in statements
        ][-1]


def before_fight(save, tmp_path):
    with fracas.Campaign(shutil.copy(save, tmp_path / "abandoned")) as campaign:
        while campaign.view().prompt:
            campaign.do("auto")
        return campaign.do("abandon").view.to_dict()["heroes"]


def within(kept, shown):
    """Later versions may add fields."""
    if isinstance(kept, dict):
        return all(key in shown and within(value, shown[key]) for key, value in kept.items())
    if isinstance(kept, list):
        return len(kept) == len(shown) and all(map(within, kept, shown))
    return kept == shown


@pytest.mark.parametrize("save", SAVES, ids=lambda path: path.stem)
def test_campaigns_saved_by_every_release_open_whole_and_play_on(save, tmp_path):
    """These files are never made again. The JSON beside each is what it showed when saved."""
    kept = json.loads(save.with_suffix(".json").read_text("utf-8"))
    fight = kept["view"]["fight"]
    for gauges in (one["gauges"] for one in fight["combatants"]):
        # Those releases called a Blow that is due at this very moment the next one.
        if gauges.get("next Blow at") == str(fight["time"]):
            del gauges["next Blow at"]
            gauges["Blow"] = "due now"
    with fracas.Campaign(shutil.copy(save, tmp_path)) as campaign:
        # Those releases showed the heroes as they were before the fight under way.
        assert within(
            kept["view"], campaign.view().to_dict() | {"heroes": before_fight(save, tmp_path)}
        )
        assert [line.text for line in campaign.log()] == kept["log"]
        assert campaign.view().play == "casual"
        assert campaign.as_player(kept["key"]).view().yours
        undone = 0
        while campaign.view().undo:
            undone += bool(campaign.do("undo"))
        assert campaign.log() == []
        campaign.do(f"redo {undone}")
        while campaign.view().prompt:
            campaign.do("auto")
        campaign.do("dice virtual")
        assert campaign.do("autopilot everyone").view.fight.over
        assert len(campaign.do("rest").view.fights) == 2


def test_there_is_a_save_of_each_game_and_one_at_a_parry():
    views = [json.loads(save.with_suffix(".json").read_text("utf-8"))["view"] for save in SAVES]
    assert {view["game"] for view in views} >= {"martin", "nezdriodel", "questfrp"}
    assert "parry" in [view["prompt"]["purpose"] for view in views if view["prompt"]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "version 99, from a newer Fracas"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a Fracas campaign"),
        (lambda path: path.write_text("game: martin\n" * 20), "not a Fracas campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: sql(path, "DELETE FROM parts"), "damaged"),
        (lambda path: sql(path, "UPDATE steps SET world = x'00'"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(table, spoil, message):
    table.begin(skirmish("martin")).campaign.close()
    spoil(table.path)
    before = table.path.read_bytes()
    with pytest.raises(fracas.StorageError, match=message) as refused:
        fracas.Campaign(table.path)
    assert refused.value.problems[0].file == str(table.path) and table.path.read_bytes() == before


@pytest.mark.parametrize("works", [True, False])
def test_an_older_file_is_backed_up_and_then_migrated_whole_or_not_at_all(
    table, monkeypatch, works
):
    before = story(table.begin(skirmish("martin")).campaign)
    table.campaign.close()

    def migration(db, parts):
        db.execute("CREATE TABLE later (x)")
        db.execute("SELECT 1" if works else "SELECT nonsense")

    now = schema.VERSION
    with monkeypatch.context() as later:
        later.setattr(schema, "VERSION", now + 1)
        later.setitem(migrations.MIGRATIONS, now, migration)
        tables = schema.TABLES[now] | {"later": "CREATE TABLE later (x)"}
        later.setitem(schema.TABLES, now + 1, tables)
        if works:
            assert story(table.reopen().campaign) == before
        else:
            with pytest.raises(fracas.StorageError):
                table.reopen()
    assert sql(table.path, "PRAGMA user_version") == [(now + works,)]
    assert sql(table.path, "SELECT count(*) FROM sqlite_master WHERE name = 'later'") == [(works,)]
    with fracas.Campaign(f"{table.path}.version-{now}.backup") as backup:
        assert story(backup) == before


def test_a_paused_command_that_no_longer_fits_is_dropped_with_a_message(table):
    table.begin(skirmish("martin", ["Ana"])).do("dice real")
    before = table.view.fight
    table.do("attack rat", "10").campaign.close()
    # As if an earlier Fracas had asked for a roll that this one does not.
    ((number, blob),) = sql(
        table.path, "SELECT number, step FROM steps ORDER BY number DESC LIMIT 1"
    )
    step = decompress(blob)
    step["answers"][0]["answer"]["purpose"] = "luck"
    sql(table.path, ("UPDATE steps SET step = ? WHERE number = ?", (compress(step), number)))
    table.reopen()
    assert table.log[-1] == '"Ana: attack Rat" was paused under other rules, and has been dropped.'
    assert (table.view.prompt, table.view.fight, table.lines("hit")) == (None, before, [])


def test_a_full_disk_is_named_and_the_last_good_state_stays(table):
    table.begin(skirmish("martin", foes=[rat("martin", count=9)]))
    db = table.campaign._store.db
    db.execute(f"PRAGMA max_page_count = {db.execute('PRAGMA page_count').fetchone()[0] + 2}")
    refusal = table.refusal("autopilot everyone", fracas.StorageError)
    assert "the disk is full; nothing has been changed" in refusal
    before = story(table.campaign)
    db.execute("PRAGMA max_page_count = 100000")
    table.do("autopilot everyone")
    assert story(table.reopen().do("undo").campaign) == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_writes_that_the_system_refuses_leave_the_last_good_state(table):
    import resource

    before = story(table.begin(skirmish("martin")).campaign)
    size = table.path.stat().st_size
    done = subprocess.run(
        [sys.executable, "-B", "-m", "fracas", "play", "--campaign", table.path],
        input="autopilot everyone",
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert done.returncode == 2 and "is full; nothing has been changed" in done.stderr
    assert story(table.reopen().campaign) == before
    assert sql(table.path, "PRAGMA integrity_check") == [("ok",)]


NOTE_WRITER = """
import sys, fracas
with fracas.Campaign(sys.argv[1]) as campaign:
    for number in range(40):
        campaign.do(f"note {sys.argv[2]} {number}")
"""


@pytest.mark.slow
def test_processes_that_make_and_write_one_campaign_together_lose_nothing(tmp_path):
    path = tmp_path / "shared"
    writers = [subprocess.Popen([sys.executable, "-c", NOTE_WRITER, path, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    with fracas.Campaign(path) as campaign:
        notes = [note.text for note in campaign.view().notes]
    assert sorted(notes) == sorted(f"{name} {number}" for name in "abc" for number in range(40))


def test_a_command_chosen_from_an_old_view_is_refused(table):
    seen = table.begin(skirmish("martin")).view.revision
    with fracas.Campaign(table.path) as other:
        other.do("end")
        other.do("undo")
    with pytest.raises(fracas.OutOfDateError):
        table.campaign.do("end", revision=seen)
    assert table.view.redo == "Ana: end the turn"


def test_an_id_makes_a_command_happen_once_even_after_a_restart(table):
    table.begin(skirmish("martin"))
    with pytest.raises(fracas.IllegalError):
        table.campaign.do("rise", id="one")
    assert not table.campaign.do("end", id="one").repeated
    again = table.reopen().campaign.do("end", id="one")
    assert again.repeated and again.lines[-1].who == table.up == "Bo"
    with pytest.raises(fracas.OutOfDateError, match="another command"):
        table.campaign.do("undo", id="one")


@each_game
def test_an_export_is_whole_but_holds_no_keys(table, game, tmp_path):
    table.begin(skirmish(game)).do("dice real", "damage rat d6").player("Ana")
    table.campaign.export(tmp_path / "copy")
    with fracas.Campaign(tmp_path / "fresh") as fresh:
        fresh.restore(tmp_path / "copy")
        assert story(fresh) == story(table.campaign) and fresh.players() == []
        assert fresh.do("undo 2").done == table.do("undo 2").update.done
    assert sql(tmp_path / "copy", "SELECT * FROM players") == []


def test_a_restore_backs_up_what_it_replaces_and_a_bad_one_changes_nothing(table, tmp_path):
    table.begin(skirmish("martin")).campaign.export(tmp_path / "old")
    newer = story(table.do("end").campaign)
    shutil.copy(tmp_path / "old", tmp_path / "bad")
    sql(tmp_path / "bad", "DELETE FROM steps WHERE number = 2")
    (tmp_path / "empty").touch()
    for bad in ("bad", "empty", "missing"):
        with pytest.raises(fracas.UnreadableError, match=bad):
            table.campaign.restore(tmp_path / bad)
    assert story(table.campaign) == newer
    assert table.campaign.restore(tmp_path / "old").fight.up == "Ana"
    (backup,) = tmp_path.glob("*.backup")
    with fracas.Campaign(backup) as kept:
        assert story(kept) == newer
