"""Each starting point gives a legal hero who is good at what it promises, or says why not."""

import shutil
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
import yaml

import fracas
from fracas.files.house_rules import load_rulebook
from fracas.gamekit.registry import find_game
from fracas.gamekit.token_art import ICONS

GAMES = ["martin", "nezdriodel", "questfrp"]
POINTS = [(key, name) for key in GAMES for name in find_game(key).starting_points]
each_point = pytest.mark.parametrize(("key", "name"), POINTS)
# The weapon in hand, and the least that must be bought of what each is meant to be good at.
PROMISES = {
    ("martin", "Archer"): (
        "Longbow",
        {"Coordination": 5, "Missile": 2, "Expertise Focus (Longbow)": 2},
    ),
    ("martin", "Shield-bearer"): ("Scimitar", {"Grace": 5, "Parry": 4, "Defender": 2}),
    ("martin", "Heavy hitter"): (
        "Broadsword",
        {"Power": 5, "Heavy Swords": 4, "Two Handed Fighting": 2},
    ),
    ("martin", "Duelist"): ("Sabre", {"Grace": 5, "Light Swords": 4, "Duelist": 2}),
    ("martin", "Scout"): ("Sling", {"Stealth": 5, "Notice": 5, "Perception": 5, "Fast Throw": 1}),
    # 5 + 5 reaches the target of 10 that doubles the healing of sleep, whatever the die.
    ("martin", "Healer"): ("Spear", {"Heal Wound": 5, "Intellect": 5, "Healing Herbs": 3}),
    ("nezdriodel", "Shield-bearer"): ("Longsword", {"Vigor": 10, "Close Combat": 5}),
    ("nezdriodel", "Heavy hitter"): ("Greatsword", {"Vigor": 10, "Close Combat": 5}),
    ("nezdriodel", "Archer"): ("Longbow", {"Agility": 10, "Ranged Combat": 5}),
    ("nezdriodel", "Rogue"): (
        "Punch Dagger",
        {"Agility": 10, "Sneak": 4, "Thievery": 3, "Thief Tools": 1},
    ),
    ("nezdriodel", "Gunner"): (
        "Black Powder Pistol",
        {"Ranged Combat": 5, "Tinker": 4, "Repair Tools": 1},
    ),
    ("nezdriodel", "Healer"): ("Mace", {"Heal": 5, "Mending Touch": 2, "Smarts": 7}),
    ("questfrp", "Shield-bearer"): ("Longsword", {"Handheld Weapon PR (Longsword)": 5}),
    ("questfrp", "Heavy hitter"): (
        "Battle Axe",
        {"Strength": 18, "Handheld Weapon Blows (Battle Axe)": 4},
    ),
    ("questfrp", "Duelist"): (
        "Rapier",
        {"Dexterity": 18, "Handheld Weapon DR (Rapier)": 6, "Initiative": 2},
    ),
    ("questfrp", "Archer"): ("Long Bow", {"Dexterity": 18, "Bow Weapon CR (Long Bow)": 6}),
    ("questfrp", "Mage"): ("Stone Bolt", {"Magic Talent": 18, "Mage CR": 6}),
}
RICHER = {
    "martin": {"advances": 4},
    "nezdriodel": {"xp": 60, "money": 3000},
    "questfrp": {"xp": 12_000},
}
POORER = {
    "martin": {
        "priorities": {
            area: dict.fromkeys("ABCDEF", 2) for area in ("Abilities", "Talents", "Expertise")
        },
        "basics": {"Ranks": {"highest_rank": 2}},
        "weapons": {"Longbow": {"range": 2, "group": "Power"}, "Sabre": {"paws": 2}},
    },
    "nezdriodel": {
        "basics": {
            "Money": {"starting_gold": 120},
            "Edges": {"starting_edges": 1},
            "Stats": {"stat_points": 7},
            "Skill Points": {"skill_points": 6},
        },
        "edges": {"Heavy Armor": {"trains": []}},
    },
    "questfrp": {
        "settings": {"Starting XP": 600},
        "basics": {"Statistics": {"statistic_points": 56}},
        "skills": {"Mage CR": {"cost": 900}, "Bow Weapon CR": {"ranks": 1}},
    },
}


def made(key, name, /, seed=0, house_rules=None, **begun):
    game = find_game(key)
    book = load_rulebook(game, house_rules)
    return {
        "game": key,
        **game.suited_character(Random(seed), book, begun, game.starting_points[name]),
    }


def assert_keeps_its_promise(key, name, hero):
    assert fracas.check(hero).legal, fracas.check(hero).problems
    assert find_game(key).starting_points[name].shortfall(hero) == ""
    weapon, least = PROMISES[key, name]
    assert fracas.sheet(hero).attacks[0].name.startswith(weapon)
    tables = [it for part, it in hero.items() if isinstance(it, dict) and part != "priorities"]
    bought = {one: max(table.get(one, 0) for table in tables) for one in least}
    assert all(bought[one] >= least[one] for one in least), bought


@pytest.mark.parametrize("key", GAMES)
def test_each_game_offers_five_or_six_with_icons_that_are_shipped(key):
    points = find_game(key).starting_points.values()
    assert len(points) in (5, 6) and all(one.icon in ICONS and one.essentials for one in points)


@each_point
def test_every_species_can_keep_the_promise(key, name):
    game = find_game(key)
    species = game.book.tables["races" if key == "questfrp" else "species"].rows
    for seed, kind in enumerate(species):
        who = {"name": "Wren", game.token_art.species_key: kind, "notes": "An orphan."}
        hero = made(key, name, seed, **who)
        assert hero == hero | who
        assert_keeps_its_promise(key, name, hero)


@each_point
def test_it_is_legal_on_a_larger_budget_and_under_mean_house_rules(key, name):
    assert_keeps_its_promise(key, name, made(key, name, **RICHER[key]))
    rules = {"game": key, "house_rules": POORER[key]}
    verdict = fracas.check(made(key, name, house_rules=rules), house_rules=rules)
    assert verdict.legal, verdict.problems


def test_xp_goes_to_what_the_hero_is_good_at():
    # Thirteen points make Agility 10 and Vigor 7; XP has to buy any more.
    assert made("nezdriodel", "Archer", xp=60)["stats"]["Vigor"] > 7


def test_a_martin_archer_trains_with_the_bow_that_the_player_swapped_in():
    hero = made("martin", "Archer", weapons=[{"name": "Dirk"}, {"name": "Shortbow"}])
    assert hero["talents"]["Expertise Focus (Shortbow)"] == 3


class TestNew:
    def test_it_is_spelt_freely_and_marked_as_ours(self):
        text = fracas.new("martin", starting_point="shield bearer", seed=1)
        assert text.startswith("# Our suggested Shield-bearer for The Sword of Martin, from seed 1")
        assert yaml.safe_load(text)["shield"] == "Heavy Shield"

    def test_a_game_with_no_healer_lists_what_it_has(self):
        with pytest.raises(fracas.UnreadableError, match=r"starting point.*healer.*Archer"):
            fracas.new("questfrp", starting_point="healer")

    @pytest.mark.parametrize(
        ("key", "name", "rules", "reason"),
        [
            (
                "nezdriodel",
                "gunner",
                {"basics": {"Money": {"starting_gold": 400}}},
                "without a gun",
            ),
            (
                "nezdriodel",
                "healer",
                {"edges": {"Mystical Blood": {"secrets": 0}}},
                "without a healing Secret",
            ),
            ("questfrp", "mage", {"settings": {"Starting XP": 100}}, "overspent"),  # a spell is 200
        ],
    )
    def test_it_says_why_house_rules_leave_no_room(self, key, name, rules, reason):
        with pytest.raises(fracas.IllegalError, match=reason):
            fracas.new(key, starting_point=name, house_rules={"game": key, "house_rules": rules})


def test_a_game_in_another_package_needs_only_data_or_none(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).with_name("snowballs") / "package")
    snowballs = import_module("snowballs.game").Snowballs
    with pytest.raises(fracas.IllegalError, match="has no starting points"):
        snowballs().starting_point("sharpshooter")
    monkeypatch.setattr(snowballs, "folder", shutil.copytree(snowballs.folder, tmp_path / "data"))
    declared = "starting points: {Sharpshooter: {summary: Hits from afar., plan: {aim: 5}}}"
    (snowballs.folder / "more.yaml").write_text(declared)
    game = snowballs()
    kid = game.suited_character(
        Random(0), game.book, {"name": "Jo"}, game.starting_point("sharpshooter")
    )
    assert kid["name"] == "Jo" and kid["aim"] >= 5
