"""What is exported comes back as it was, and only what is changed becomes a house rule."""

import csv
import json

import pytest
import yaml
from openpyxl import load_workbook

import fracas
from fracas.files.house_rules import load_rulebook
from fracas.files.spreadsheets.cell_text import cell_text, read_cell
from fracas.gamekit.registry import find_game
from tests.command_line import run_fracas

GAMES = ["martin", "nezdriodel", "questfrp"]


def imported(tmp_path, game, table, text, **options):
    (path := tmp_path / f"{table}.csv").write_text(text, encoding="utf-8")
    return fracas.import_tables(game, path, **options).document["house_rules"]


@pytest.mark.parametrize("game", GAMES)
def test_an_unchanged_workbook_changes_nothing_until_it_is_confirmed(game, tmp_path):
    fracas.export_tables(game, path := tmp_path / "all.xlsx")
    result = fracas.import_tables(game, path)
    assert (result.document["house_rules"], result.changes, result.warnings) == ({}, [], [])
    confirmed = fracas.import_tables(game, path, confirm=True).document
    before, after = fracas.rules(game), fracas.rules(game, house_rules=confirmed)
    assert [it.values for it in after.entries] == [it.values for it in before.entries]
    assert not {"stand-in", "sibling"} & {
        it for one in after.entries for it in one.origins.values()
    }


@pytest.mark.parametrize("game", GAMES)
def test_an_unchanged_csv_of_any_table_changes_nothing(game, tmp_path):
    for table in find_game(game).book.tables:
        fracas.export_tables(game, path := tmp_path / f"{table}.csv", table=table)
        assert fracas.import_tables(game, path).document["house_rules"] == {}


@pytest.mark.parametrize("game", GAMES)
def test_every_cell_reads_back_from_its_text(game):
    for table in load_rulebook(find_game(game), f"{game}-house-rules").tables.values():
        for row in table:
            model, cells = table.kind.row, row.cells()
            read = {key: read_cell(cell_text(it), model, key, it) for key, it in cells.items()}
            assert model.model_validate(row.source | read).model_dump() == row.model_dump()


@pytest.mark.parametrize(
    "game, table, text, rules",
    [
        ("martin", "weapons", "name,damage\nclaymore,D20", {"Claymore": {"damage": "D20"}}),
        ("martin", "weapons", "name,damage\nclaymore,D12", None),  # the book has 1d12
        ("martin", "combat", "name,flanking\nFlanking,3", {"Flanking": {"flanking": 3}}),
        ("martin", "combat", "name,figure,value\nAim,Aim Bonus,4", {"Aim": {"aim_bonus": 4}}),
        ("martin", "health", 'name,levels\nB,"15; 10; 8; 5"', {"B": {"levels": [15, 10, 8, 5]}}),
        ("martin", "weapons", "name,like\nMaul,Mace", {"Maul": {"like": "Mace"}}),
        ("martin", "expertise", "name,summary\nWhips,", {"Whips": {}}),
        ("questfrp", "armor", "name;dr\nNorman Helm;-0,25", {"Norman Helm": {"dr": "-0.25"}}),
        ("questfrp", "weapons", "name,damage,thrown,range\nFist,d4,-,n/a", None),
        (
            "questfrp",
            "enemies",
            'name,skills,weapons\nHedge Mage,Initiative 2,"name: Mace, cr: 3"',
            {
                "Hedge Mage": {
                    "skills": {"Initiative": 2, "Mage CR": "none"},
                    "weapons": [{"name": "Mace", "cr": 3}],
                }
            },
        ),
        ("martin", "weapons", "name,parry\nMace,-", {"Mace": {"parry": "-"}}),
        ("questfrp", "enemies", "name,armor\nFootpad,none", {"Footpad": {"armor": []}}),
        # Down the side, as a book may print it. A spreadsheet drops the plus from +1.
        (
            "questfrp",
            "parry chart",
            ",0,1\nblock,50-100,45-100",
            {"0": {"block": ["50-100"]}, "+1": {"block": ["45-100"]}},
        ),
    ],
)
def test_a_cell_becomes_its_house_rule(tmp_path, game, table, text, rules):
    assert imported(tmp_path, game, table, text) == ({table: rules} if rules else {})


def test_a_row_confirms_all_of_its_stand_ins_or_those_that_it_names(tmp_path):
    text = "name,confirmed\nLong Bow,yes\nMace,Damage\nDagger,no\nFist,"
    assert imported(tmp_path, "questfrp", "weapons", text)["weapons"] == {
        "Long Bow": {"group": "bows", "range": 85, "equip": 30},  # its damage is printed
        "Mace": {"damage": "3d6+8"},
    }


def test_a_workbook_shades_stand_ins_and_house_rules(tmp_path):
    rules = {"house_rules": {"weapons": {"Long Bow": {"equip": 20}}}}
    fracas.export_tables("questfrp", tmp_path / "a.xlsx", table="weapon", house_rules=rules)
    headings, *rows = load_workbook(tmp_path / "a.xlsx")["weapons"].rows
    bow = next(row for row in rows if row[0].value == "Long Bow")
    cells = {heading.value: cell for heading, cell in zip(headings, bow, strict=True)}
    fills = [cells[name].fill.fgColor.rgb for name in ("damage", "range", "equip")]
    assert fills == ["00000000", "FFFFE9A8", "FFD5EBD0"]
    assert cells["stand-ins"].value == "group, range"


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_text_is_never_a_formula_and_still_comes_back(tmp_path, ending):
    name = '=HYPERLINK("x")'
    row = {"like": "Grunt", "summary": "@SUM(1);=2", "skills": {"Lore": -1}}
    row["attacks"] = [{"name": "Tooth, claw: #1", "to_hit": 1, "damage": "d4"}]
    rules, path = {"house_rules": {"enemies": {name: row}}}, tmp_path / f"a.{ending}"
    fracas.export_tables("martin", path, table="enemies", house_rules=rules)
    if ending == "csv":
        last = list(csv.reader(path.read_text("utf-8-sig").splitlines()))[-1]
        assert last[0] == f"'{name}" and "'@SUM(1);'=2" in last
    else:
        cells = [cell for line in load_workbook(path)["enemies"].rows for cell in line]
        assert {cell.data_type for cell in cells if cell.value in (name, row["summary"])} == {"s"}
    assert fracas.import_tables("martin", path, table="enemies", house_rules=rules).changes == []
    fresh = fracas.import_tables("martin", path, table="enemies").document["house_rules"]["enemies"]
    assert fresh[name]["attacks"][0]["name"] == "Tooth, claw: #1"
    assert fresh[name]["summary"] == row["summary"]


HOMEBREW = """
effects:
  Poisoned: {attack: -1, each_round: {damage: d4}, rounds: 3}
  Troll Hide: {resistance: 2, each_round: {healing: 3}, immune: [Poisoned, fire]}
  Lucky: {tests: 2}
  Quiet: {tests: {Stealth: 2}}
specials:
  Fire Breath: {cone: 15, damage: 3d6, save: {test: Grace, against: 14, halves: yes}, recharge: 3}
  War Cry: {targets: allies, range: 30, effect: Lucky, uses: 1}
weapons:
  Adder's Tooth: {like: Mace, effects: [Lucky, Quiet], on_hit: Poisoned}
enemies:
  Drake: {like: Grunt, effects: [Troll Hide], specials: [Fire Breath]}
"""


def test_effects_and_specials_come_back_whole_and_can_be_changed(tmp_path):
    rules = {"house_rules": yaml.safe_load(HOMEBREW)}
    fracas.export_tables("martin", path := tmp_path / "a.xlsx", house_rules=rules)
    assert fracas.import_tables("martin", path, house_rules=rules).changes == []
    books = [
        load_rulebook(find_game("martin"), it)
        for it in (rules, fracas.import_tables("martin", path).document)
    ]
    for name in rules["house_rules"]:
        ours, read = ({it.title: it.cells() for it in book.tables[name]} for book in books)
        assert read == ours
    text = (
        "name,tests,each round\nLucky,Notice 1,\nQuiet,-2,\nPoisoned,,healing: 1\nTroll Hide,,none"
    )
    (path := tmp_path / "effects.csv").write_text(text)
    changes = fracas.import_tables("martin", path, house_rules=rules).changes
    assert {it.row: (it.old, it.new) for it in changes} == {
        "Lucky": ("2", "Notice: 1"),
        "Quiet": ("Stealth: 2", "-2"),
        "Poisoned": ("damage: 1d4", "healing: 1"),
        "Troll Hide": ("healing: 3", ""),
    }


OURS = """# Our table's rules
game: martin
notes: Agreed in May
house_rules:
  Weapons:
    claymore: {damage: d20}  # for Bladeborn
  enemies:
    Grunt: {hp: 12}
"""


def test_importing_into_a_file_keeps_its_rules_and_its_comments(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(OURS)
    book = find_game("martin").book.tables["weapons"]["Claymore"].cells()["damage"]
    (tmp_path / "weapons.csv").write_text(f"name,damage\nClaymore,{book}\nMace,d20")
    done = run_fracas("tables", "import", "martin", "weapons.csv", "-o", "ours.yaml", cwd=tmp_path)
    assert done.returncode == 0 and "Claymore, damage: your house rule is kept" in done.stderr
    assert path.read_text().startswith("# Our table's rules\n")
    assert (tmp_path / "ours.yaml.1.bak").read_text() == OURS
    data = yaml.safe_load(path.read_text())
    assert data["notes"] == "Agreed in May"
    assert data["house_rules"] == {
        "Weapons": {"claymore": {"damage": "d20"}, "Mace": {"damage": "d20"}},
        "enemies": {"Grunt": {"hp": 12}},
    }
    fracas.import_tables("martin", tmp_path / "weapons.csv", path, house_rules=path)
    assert yaml.safe_load(path.read_text())["house_rules"]["Weapons"] == {"Mace": {"damage": "d20"}}


def test_another_file_is_replaced_only_by_force(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(OURS)
    (sheet := tmp_path / "weapons.csv").write_text("name,damage\nMace,d20")
    with pytest.raises(fracas.UnreadableError, match="--force"):
        fracas.import_tables("martin", sheet, path, house_rules="martin-house-rules")
    with pytest.raises(fracas.UnreadableError, match="--force"):
        fracas.export_tables("martin", sheet, table="weapons")
    assert (path.read_text(), sheet.read_text()) == (OURS, "name,damage\nMace,d20")


@pytest.mark.parametrize(
    "text, status, fields",
    [
        ("name,ability\nLore,Grace", 0, {"changes"}),
        ("name,ability\nLore,Grace\nNotice,Luck", 1, {"problems"}),
        ("name,specialty\nLore,yes\nNotice,maybe", 2, {"problems"}),
    ],
)
def test_the_command_writes_all_or_nothing(tmp_path, text, status, fields):
    (tmp_path / "a.csv").write_text(text)
    words = ["tables", "import", "martin", "a.csv", "--table", "Skill", "-o", "h.yaml", "--json"]
    done = run_fracas(*words, cwd=tmp_path)
    assert (done.returncode, (tmp_path / "h.yaml").exists()) == (status, not status)
    assert fields <= set(json.loads(done.stdout))
