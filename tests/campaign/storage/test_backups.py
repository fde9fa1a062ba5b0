"""What is accepted opens again, and a backup works on the day that it is needed."""

import json
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas.campaign import data_dir, restore_file
from fracas.campaign.commands.notes import WriteNote
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.stored_parts import StoredParts
from tests.campaign.driver import each_game, skirmish, story
from tests.campaign.storage.test_store import sql
from tests.command_line import run_fracas

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def run(*arguments):
    return run_fracas("campaign", *arguments)


def run_in_a_process(*arguments, **options):
    command = [sys.executable, "-B", "-m", "fracas", "campaign", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def flip_a_bit(path, table, column, where):
    ((blob,),) = sql(path, f"SELECT {column} FROM {table} WHERE {where}")
    spoilt = bytearray(blob)
    spoilt[len(blob) // 2] ^= 4
    sql(path, (f"UPDATE {table} SET {column} = ? WHERE {where}", [bytes(spoilt)]))


def test_a_find_that_would_overfill_a_pack_is_refused_and_the_campaign_opens(table):
    table.do("import zherae")
    full = table.campaign.character("zherae") | {"name": "Mule"}
    table.campaign.add(full | {"gear": {f"Thing {n}x": 1 for n in range(1000)}})
    assert "1,000" in table.refusal("find mule Rope", fracas.FracasError)
    assert len(table.reopen()["Mule"].pack) == 1000


def test_state_that_would_not_be_read_back_is_never_stored(table, monkeypatch):
    def spoil(_, context):
        context.downtime().camp.heroes[0].change(name="x" * 500)

    before = story(table.do("import zherae").campaign)
    monkeypatch.setattr(WriteNote, "apply", spoil)
    assert "cannot be saved" in table.refusal("note anything")
    assert story(table.reopen().campaign) == before


@pytest.mark.parametrize("size", [9000, 50], ids=["truncated", "no header"])
def test_a_restore_sets_a_damaged_file_aside(table, tmp_path, size):
    before = story(table.begin(skirmish("martin")).campaign)
    table.campaign.export(good := tmp_path / "good.fracas")
    table.campaign.close()
    table.path.write_bytes(damaged := table.path.read_bytes()[:size])
    done = run("restore", good, "--campaign", table.path)
    assert done.returncode == 0 and "damaged" in done.stderr
    assert story(table.reopen().campaign) == before
    assert [one.read_bytes() for one in tmp_path.glob("*.damaged.backup")] == [damaged]


def test_a_bad_export_or_a_newer_file_is_not_a_reason_to_set_anything_aside(table, tmp_path):
    table.begin(skirmish("martin")).campaign.export(good := tmp_path / "good")
    table.campaign.close()
    (bad := tmp_path / "bad").write_text("game: martin\n" * 50)
    sql(table.path, "PRAGMA user_version = 99")
    assert run("restore", good, "--campaign", table.path).returncode == 2
    table.path.write_bytes(damaged := table.path.read_bytes()[:9000])
    assert run("restore", bad, "--campaign", table.path).returncode == 2
    assert table.path.read_bytes() == damaged and not list(tmp_path.glob("*.backup"))


@pytest.mark.parametrize(
    ("where", "named"),
    [
        (("steps", "step", "number = 2"), "1 step"),
        (("steps", "world", "number = 2"), "1 step"),
        (("drafts", "draft", "rowid = 1"), "1 draft"),
        (("notes", "note", "id = 1"), "1 note"),
    ],
    ids=lambda it: it if isinstance(it, str) else it[1],
)
def test_an_export_names_the_damage_and_saves_all_that_is_sound(table, tmp_path, where, named):
    table.do("import zherae", "note First", "note Second").begin(skirmish("martin")).do("end")
    ids = [table.campaign.hero_drafts.new() for _ in range(2)]
    fight, last = table.view.fight, table.log[-5:]
    flip_a_bit(table.path, *where)
    (warning,) = table.campaign.export(copy := tmp_path / "copy")
    assert named in warning.message
    with fracas.Campaign(tmp_path / "new") as new:
        view = new.restore(copy)
        assert (view.fight, view.notes[-1].text) == (fight, "Second")
        assert [line.text for line in new.log()][-5:] == last
        assert list(new.drafts.of_kind("character")) == ids["draft" in named :]
        assert new.do("undo 100").view.heroes == [] and new.export(tmp_path / "again") == []


def test_a_damaged_section_is_as_it_last_was_and_the_others_are_whole(table, tmp_path):
    table.do("import zherae", "import ambush", "import duel", "award 5 money", "award 1 advance")
    ((blob,),) = sql(table.path, "SELECT world FROM steps ORDER BY number DESC LIMIT 1")
    heroes = table.view.heroes
    flip_a_bit(table.path, "parts", "part", f"key = '{decompress(blob)['library']}'")
    table.campaign.close()
    done = run("restore", table.path)
    assert done.returncode == 0 and "3 steps" in done.stderr
    with fracas.Campaign(data_dir.latest_file()) as saved:
        assert (saved.view().heroes, saved.view().encounters) == (heroes, ["Ambush on the path"])


def test_a_restore_refuses_a_bad_draft_rather_than_replace_a_sound_campaign(table, tmp_path):
    table.do("import zherae").campaign.encounter_drafts.new()
    table.campaign.export(copy := tmp_path / "copy")
    sql(copy, ("UPDATE drafts SET draft = ?", [compress({"kind": "encounter", "data": {}})]))
    with pytest.raises(fracas.UnreadableError, match="1 draft"):
        table.campaign.restore(copy)


@pytest.mark.parametrize(
    "statements",
    [
        [
            "DROP TABLE drafts",
            "CREATE VIEW drafts AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 "
            "FROM n LIMIT 1000) SELECT id, x'00' AS draft FROM n",
        ],
        ["CREATE TRIGGER more AFTER DELETE ON players BEGIN DELETE FROM steps; END"],
    ],
    ids=["view", "trigger"],
)
def test_a_file_whose_tables_are_not_ours_is_refused(table, tmp_path, statements):
    table.do("import zherae").campaign.export(copy := tmp_path / "copy")
    sql(copy, *statements)
    with pytest.raises(fracas.UnreadableError, match="tables are not those of a campaign"):
        table.campaign.restore(copy)


def test_an_export_never_overwrites_anything_but_an_earlier_export_of_its_own(table, tmp_path):
    with fracas.Campaign(other := tmp_path / "other.fracas") as theirs:
        before = story(theirs.do("import pim") and theirs)
        theirs.export(backup := tmp_path / "backup.fracas")
    table.do("import zherae")
    with pytest.raises(fracas.UnreadableError, match="another campaign"):
        table.campaign.export(other)
    for target, force in ((other, True), (backup, False)):
        (warning,) = table.campaign.export(target, force=force)
        with fracas.Campaign(tmp_path / warning.message.split()[-1]) as kept:
            assert story(kept) == before
    assert table.do("note More").campaign.export(backup) == []
    assert len(list(tmp_path.glob("*.backup"))) == 2


def test_listing_leaves_an_old_file_alone_and_an_export_names_its_campaign(tmp_path):
    save = Path(__file__).parents[1] / "saves" / "version-1-martin.fracas"
    old = Path(shutil.copy(save, data_dir.data_folder()))
    os.utime(old, (1000, 1000))
    fracas.Campaign(data_dir.usual_file("questfrp"), name="Last played").close()
    listed = json.loads(run("list", "--json").stdout)["campaigns"]
    assert [one["name"] for one in listed] == ["Last played", "A saved evening"]
    assert old.read_bytes() == save.read_bytes()
    assert "Last played" in " ".join(run("export", tmp_path / "x").stdout.split())


@posix
def test_an_export_that_fails_leaves_nothing_behind(table, tmp_path):
    import resource

    # SQLite begins a journal only for a copy that is too large for its cache.
    sql(table.path, "INSERT INTO parts VALUES ('unused', zeroblob(8000000))")
    (folder := tmp_path / "out").mkdir()
    done = run_in_a_process(
        *("export", folder / "copy", "--campaign", table.path),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000)),
    )
    assert (done.returncode, os.listdir(folder)) == (2, []) and "cannot be written" in done.stderr


def test_the_folder_is_synced_after_each_command(table):
    extra = 3
    assert table.campaign._store.db.execute("PRAGMA synchronous").fetchone() == (extra,)


def test_after_a_restore_a_command_that_it_took_back_can_be_sent_again(table, tmp_path):
    table.do("import zherae").campaign.do("award 5 money", id="before")
    table.campaign.export(copy := tmp_path / "copy")
    table.campaign.do("find zherae Rope", id="after")
    table.campaign.restore(copy)
    assert not table.campaign.do("find zherae Rope", id="after").repeated
    assert table.campaign.do("award 5 money", id="before").repeated
    assert table["Zherae"].pack["Rope"] == 1


@posix
def test_saves_and_backups_are_for_their_owner_alone(table, tmp_path):
    table.do("import zherae").campaign.export(tmp_path / "copy")
    table.campaign.restore(tmp_path / "copy")
    old = shutil.copy(
        Path(__file__).parents[1] / "saves" / "version-1-martin.fracas", tmp_path / "old"
    )
    fracas.Campaign(old).close()
    made = [table.path, tmp_path / "copy", *tmp_path.glob("*.backup")]
    assert [stat.S_IMODE(one.stat().st_mode) for one in made] == [0o600] * 4


@posix
def test_a_file_that_is_renamed_while_open_is_said_to_be(table):
    table.do("import zherae").path.rename(table.path.with_name("elsewhere"))
    assert "moved, renamed or deleted" in table.refusal("note Hello", fracas.StorageError)


def test_a_backup_opened_beside_its_campaign_is_marked_and_can_be_renamed(tmp_path):
    with fracas.Campaign(data_dir.usual_file("martin"), name="Ours") as live:
        live.export(copy := tmp_path / "copy")
    assert run("restore", copy).returncode == 0

    def names():
        return sorted(one["name"] for one in json.loads(run("list", "--json").stdout)["campaigns"])

    assert names()[0] == "Ours" and names()[1].startswith("Ours (backup of 20")
    assert run("rename", "Before the dragon").returncode == 0
    assert names() == ["Before the dragon", "Ours"]


@pytest.mark.slow
@each_game
def test_a_campaign_grows_in_step_with_its_commands(table, game):
    """Each of these used to store the whole of an ever longer list again."""
    table.begin(skirmish(game, ["Ana"])).do("abandon")
    sizes = []
    for batch in range(3):
        for n in range(40):
            noise = os.urandom(250).hex()
            table.do(f"note {noise}", {"do": "award", "money": "3", "reason": noise[:150]})
            table.campaign.add(skirmish(game, ["Ana"], name=f"Fight {batch} {n}", notes=noise))
        sizes.append(table.path.stat().st_size)
    assert sizes[2] - sizes[1] < 1.25 * sizes[0] and sizes[2] < 360 * 4000


def test_a_value_comes_back_from_its_parts_as_it_went_in():
    stored = {}
    parts = StoredParts(stored.get, stored.__setitem__)
    rows = [{"n": n, "text": "é" * (n % 90)} for n in range(700)]
    value = {"list": rows, "dict": {f"k{699 - n}": one for n, one in enumerate(rows)}, "x": None}
    key = parts.put(value)
    assert json.dumps(StoredParts(stored.get, None).get(key)) == json.dumps(value)
    before = len(stored)
    parts.put(value | {"list": [*rows, 1]})
    assert len(stored) - before <= 5


def test_a_hero_is_never_written_over_a_campaign(table):
    before = story(table.do("import zherae").campaign)
    done = run("export", table.path, "--hero", "zherae", "--campaign", table.path, "--force")
    assert "holds a campaign" in " ".join(done.stderr.split())
    assert story(table.reopen().campaign) == before


@pytest.mark.parametrize("bit", [1, 128])
def test_damage_to_the_text_of_the_tables_is_named_and_loses_nothing(table, tmp_path, bit):
    before = story(table.begin(skirmish("martin")).campaign)
    table.campaign.close()
    spoilt = bytearray(table.path.read_bytes())
    spoilt[spoilt.index(b"CREATE TABLE steps") + 8] ^= bit
    table.path.write_bytes(spoilt)
    with pytest.raises(fracas.StorageError, match="damaged"):
        fracas.Campaign(table.path)
    assert restore_file.restore_over(table.path, tmp_path / "new") == []
    with fracas.Campaign(tmp_path / "new") as new:
        assert story(new) == before


@each_game
def test_a_fight_that_gains_a_record_which_cannot_be_read_is_refused(table, game, monkeypatch):
    class Unlisted:
        pass

    def spoil(self, context):
        context.fight().combatants[0].active_effects = [Unlisted()]

    table.begin(skirmish(game)).do("modify ana +1", "modify ana +2")
    monkeypatch.setattr(WriteNote, "apply", spoil)
    for _ in range(2):
        assert "cannot be saved" in table.refusal("note anything")
    assert table.reopen().view.fight.combatants[0].effects == []


def test_a_fight_that_gains_a_tactic_which_its_game_lacks_is_refused(table, monkeypatch):
    def spoil(self, context):
        me = context.fight().combatants[0]
        me.tactic = type(me.tactic)("berserk")

    table.begin(skirmish("martin")).do("modify ana +1", "modify ana +2")
    monkeypatch.setattr(WriteNote, "apply", spoil)
    assert "cannot be saved" in table.refusal("note anything")
    assert table.reopen().view.fight is not None
