"""The audit finds what is planted, compares like with like, and claims no more than it knows."""

import json
from random import Random

import pytest

import fracas
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.lab.audit.builds import Job, _vacancy, rules_of, try_builds
from fracas.lab.audit.matchups import even_matchup
from fracas.lab.audit.verdicts import mean_difference, verdict_of
from fracas.lab.statistics import Difference
from fracas.render.reports.audit import findings, remark
from fracas.render.reports.audit_html import audit_page
from tests.command_line import run_fracas

TINY = {"builds": 2, "fights": 4, "seed": 1, "workers": 1}
# A weapon of each game, and the cells that make it overpowered and useless.
PLANTED = {
    "martin": ("Sabre", {"damage": "6d12", "accuracy": 8}, {"accuracy": -30}),
    "nezdriodel": ("Spear", {"damage": "8d12"}, {"damage": 0, "adds_modifier": False}),
    "questfrp": ("Battle Axe", {"damage": "9d12+40"}, {"damage": "1d1"}),
}


def house_rules(game, **tables):
    return {"game": game, "house_rules": tables}


def by_name(audit):
    return {row.name: row for row in audit.rows}


@pytest.mark.slow
@pytest.mark.parametrize("game", PLANTED)
def test_planted_weapons_are_found_and_a_copy_gets_the_original_s_result(game):
    like, strong, useless = PLANTED[game]
    weapons = {"Doom": strong, "Feather": useless, "Twin": {}}
    rules = house_rules(game, weapons={name: {"like": like} | it for name, it in weapons.items()})
    found = fracas.audit(
        game, only=["homebrew", like], builds=40, fights=12, house_rules=rules, seed=1, workers=1
    )
    rows = by_name(found)
    assert (rows["Doom"].verdict, rows["Feather"].verdict) == ("dominant", "weak")
    twin, original = rows["Twin"], rows[like]
    assert (twin.builds, twin.difference) == (original.builds, original.difference)
    assert twin.builds >= 20 and twin.homebrew and not original.homebrew
    assert like not in twin.rivals and "Twin" not in original.rivals


@pytest.mark.slow
def test_a_settled_entry_is_dropped_and_price_is_mentioned():
    armor = {"Adamant": {"like": "Leather", "defense": 30, "cost": 9000}}
    rules = house_rules("nezdriodel", armor=armor)
    done = []
    (row,) = fracas.audit(
        "nezdriodel", only="homebrew", house_rules=rules, seed=1, workers=1, progress=done.append
    ).rows
    assert (row.verdict, row.builds) == ("dominant", 40)
    assert "Price may balance it: 9,000 gold" in remark(row)
    assert done == sorted(done)


@pytest.mark.slow
def test_results_depend_on_the_seed_alone():
    one, two, other = (
        fracas.audit("martin", only="shields", builds=5, fights=6, seed=seed, workers=workers)
        for seed, workers in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two and one.rows != other.rows


@pytest.mark.slow
@pytest.mark.parametrize("game", PLANTED)
def test_every_slot_has_builds_that_can_take_its_entries(game):
    rules, untried = rules_of(game, "null"), set()
    for slot in rules.slots:
        left = list(slot.entries)
        for number in range(40):
            if left and (vacancy := _vacancy(rules, slot, str(number), Random(number))):
                left = [one for one in left if not rules.recruit(vacancy.filled(one))]
        untried |= {one.name for one in left}
    # The book's rule for Stop Thrust is lost, and few random heroes are priests.
    assert untried <= {"Stop Thrust", "Unicorn"}


@pytest.mark.slow
def test_foes_are_scaled_to_an_even_fight():
    rules, shares = rules_of("martin", "null"), []
    game, book = rules.game, rules.book
    for number in range(12):
        hero = rules.recruit(game.random_character(Random(number), book, {}))
        even = even_matchup(game, book, game.tactic("smart"), [hero], rules.foes, Random(number))
        shares.append(even.play(hero, 40).share)
    assert sum(0.2 <= share <= 0.8 for share in shares) >= 9


def test_a_talent_is_tried_on_builds_that_can_use_it():
    rules = rules_of("martin", "null")
    for name, fits in {
        "Dual Weapon Fighting": lambda hero: "off_paw" in hero,
        "Fast Throw": lambda hero: hero["weapons"][0]["name"] == "Sling",
        "Brawler": lambda hero: hero["weapons"] == [{"name": "Unarmed"}],
    }.items():
        slot, entry = next(
            (it, one) for it in rules.slots for one in it.entries if one.name == name
        )
        vacancy = _vacancy(rules, slot, "1", Random(1))
        hero = vacancy.filled(entry)
        assert fits(hero) and hero["talents"][name]
        assert sum(hero["talents"].values()) == sum(vacancy.hero["talents"].values())


def test_an_entry_s_result_does_not_depend_on_what_else_is_audited():
    at = next(at for at, it in enumerate(rules_of("martin", "null").slots) if it.table == "armor")
    alone, among = (
        dict(try_builds(Job("martin", "null", "smart", 4, at, names), 1, 1, 1).found)
        for names in (("Fullplate",), ("Chainmail", "Fullplate"))
    )
    assert alone["Fullplate"] == among["Fullplate"]


def test_what_changes_no_fight_is_never_used_and_a_group_s_name_stays_text():
    effects = {"<b>Smug</b>": {"immune": ["Blessed"]}, "Giant": {"damage": 20}}
    rules = house_rules("martin", effects=effects)
    found = fracas.audit("martin", only="effects", house_rules=rules, **TINY)
    rows = by_name(found)
    assert list(rows) == ["Giant", "<b>Smug</b>"]
    assert (rows["<b>Smug</b>"].verdict, rows["<b>Smug</b>"].used) == ("never used", 0)
    assert "Compared with going without" in remark(rows["Giant"])
    page = audit_page(found)
    assert "&lt;b&gt;Smug" in page and "does not mean useless" in page


def test_the_command_prints_json_and_writes_a_report_in_which_unsure_is_not_sound(tmp_path):
    command = "audit martin --only fullplate --builds 2 -n 2 --seed 1 --json -o a.html"
    done = run_fracas(*command.split(), cwd=tmp_path)
    (row,) = json.loads(done.stdout)["rows"]
    assert [row[key] for key in ("kind", "name", "builds")] == ["armor", "Fullplate", 2]
    assert list(row["difference"]) == ["share", "low", "high", "verdict"]
    assert (row["verdict"], row["proven"], bool(row["stand_ins"])) == ("sound", False, True)
    page = (tmp_path / "a.html").read_text()
    assert 'data-verdict="unsure"' in page and "Fullplate*" in page
    printed = run_fracas(*command.split()[:-3]).stdout
    assert "Of 1 entry: 1 unsure." in printed


def test_a_stopped_audit_gives_what_it_has():
    def stop(share):
        raise KeyboardInterrupt

    found = fracas.audit("martin", only=["Fullplate", "Robust"], progress=stop, **TINY)
    assert found.interrupted and list(by_name(found)) == ["Fullplate"]
    assert next(findings(found)) == "Stopped early, with 1 of 2 entries begun."


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--only wepons", 2, 'Did you mean "weapons"'),
        ("--only homebrew", 1, "add or change no homebrew"),
        ("--builds 0", 2, "number of builds"),
        ("--house-rules questfrp-house-rules", 2, "QuestFRP"),
        ("-o audit.csv", 2, "written as .html"),
    ],
)
def test_bad_requests_are_refused(arguments, status, message):
    done = run_fracas("audit", "martin", *arguments.split())
    assert done.returncode == status and message.lower() in done.stderr.lower(), done.stderr


def test_by_default_a_game_audits_the_tables_that_its_characters_name():
    game = find_game("nezdriodel")
    slots = {slot.table: slot for slot in Game.slots(game, game.book)}
    assert "enemies" not in slots
    hero = {"armor": "Scale", "edges": ["A", "B"], "skills": {"Lore": 2}}

    def filled(table):
        vacancy = slots[table].vacate(Random(1), hero)
        return vacancy.filled(slots[table].entries[0])[table]

    assert filled("armor") == "Padded Cloth"
    assert filled("edges") == ["A", "Heavy Weapon"]
    assert filled("skills") == {"Lore": 1, "Close Combat": 1}


def test_the_interval_is_student_s_over_builds_and_widens_with_comparisons():
    # Ten builds, each 0.1 from their mean: the squares are 0.1, and the padding 0.5 / 1,000.
    differences, error = [0.1, 0.3] * 5, (0.1005 / 9 / 10) ** 0.5
    # From tables, for 9 degrees of freedom: t is 2.262 at 0.025, and 4.781 at 0.0005.
    for comparisons, t in ((1, 2.262), (50, 4.781)):
        found = mean_difference(differences, 1000, comparisons)
        assert found.share == pytest.approx(0.2)
        assert t * error <= found.high - 0.2 <= 1.01 * t * error


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((25, 12, 38), ("dominant", True)),
        ((-25, -38, -12), ("weak", True)),
        ((4, 3, 5), ("sound", True)),  # sure, but too small to matter
        ((30, 1, 59), ("sound", False)),  # large, but not surely so
        ((0, -25, 25), ("sound", False)),
    ],
)
def test_a_verdict_needs_a_difference_that_matters_and_is_sure(points, expected):
    assert verdict_of(Difference(*(one / 100 for one in points), "")) == expected
