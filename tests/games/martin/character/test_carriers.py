"""What carries effects and specials: a group's own talents, species, gear and enemies."""

from random import Random

import pytest

import fracas
from fracas.files.loading import load_rulebook
from fracas.gamekit.character.builder import edited, fields_in
from fracas.gamekit.registry import find_game
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.downtime.commands import MartinDowntime
from tests.campaign.driver import rat, skirmish
from tests.games.martin.scene import Scene, attack_on, character, errors, foe, hero, lavish

RULES = {
    "effects": {
        "Tough": {"resistance": 1},
        "Tougher": {"resistance": 3},
        "Swift": {"speed": 2, "initiative": 1, "tests": {"Athletics": 2}},
        "Ward": {"defense": 2},
        "Keen": {"attack": 1, "damage": "d6"},
        "Opening Rush": {"attack": 5, "rounds": 1},
    },
    "talents": {
        "Ironhide": {
            "specials": "War Cry",
            "tier 1": {"effects": "Tough"},
            "tier 3": {"effects": "Tougher"},
        },
        "Defender": {"tier 2": {"effects": "Ward"}},
    },
    "species": {"Plain": {}, "Stoat": {"effects": "Swift"}},
    "armor": {"Runed Coat": {"resistance": 1, "effects": "Tough"}},
    "shields": {"Runed Shield": {"defense": 1, "effects": "Ward"}},
    "weapons": {
        "Keen Club": {"like": "Club", "effects": "Keen"},
        "Javelin (Melee)": {"on_hit": "Poisoned"},
    },
    "gear": {"Charm": {"effects": "Ward", "summary": "A holed stone."}},
}
HOUSE = lavish(**RULES)


def sheet(**choices):
    return fracas.sheet(character(**choices), house_rules=HOUSE)


def text_of(sections):
    return " ".join(cell.text for one in sections for row in one.rows for cell in row)


@pytest.mark.parametrize(("tier", "resistance"), [(0, 0), (1, 1), (2, 1), (3, 3)])
def test_a_higher_tier_replaces_a_lower_one_for_heroes_and_enemies(tier, resistance):
    talents = {"Ironhide": tier}
    built = sheet(talents=talents)
    assert (built.stats["Resistance"], built.budgets["Talents"].spent) == (resistance, tier)
    assert ("War Cry (Ironhide)" in text_of(built.sections)) == (tier > 0)
    fight = Scene(hero(), foe(talents=talents), rules=RULES)
    assert fight.do("attack", 10, 5).damage == 5 + 3 - resistance


@pytest.mark.parametrize(
    ("choices", "stats"),
    [
        ({"talents": {"Defender": 1}}, {"Defense": 15}),
        ({"talents": {"Defender": 3}}, {"Defense": 15 + 2, "Parries": 3}),
        ({"species": "Stoat"}, {"Speed": 6 + 2, "Reaction": 6 + 1, "Athletics": 3 + 2}),
        ({"armor": "Runed Coat"}, {"Resistance": 1 + 1}),
        ({"shield": "Runed Shield"}, {"Defense": 15 + 1 + 2}),
        ({"shield": "Runed Shield", "weapons": ["Claymore"]}, {"Defense": 15}),
        ({"gear": {"charm": 2, "Rope": 1}}, {"Defense": 15 + 2}),
        ({"gear": {"October Ale": 1}}, {"Resistance": 0}),
    ],
)
def test_the_sheet_counts_each_carrier(choices, stats):
    built = sheet(**choices)
    assert built.legal
    assert {name: built.stats[name] for name in stats} == stats


def test_a_sheets_attack_counts_its_own_weapons_effects_and_none_that_run_out():
    built = sheet(weapons=["Keen Club", "Club"], effects="Opening Rush")
    keen, plain = attack_on(built, "Keen Club"), attack_on(built, "Club")
    assert (keen["to_hit"], keen["damage"]) == (5 + 1, "1d8+3+d6")
    assert (plain["to_hit"], plain["damage"]) == (5, "1d8+3")


def test_the_sheet_describes_an_item():
    assert "Charm A holed stone." in text_of(sheet(gear={"Charm": 1}).sections)


def test_both_rows_of_a_weapon_carry_what_either_does_in_an_enemys_paws_too():
    javelin = [{"name": "Javelin (Ranged)", "to_hit": 5, "damage": "d6"}]
    fight = Scene(hero(), foe(at=(3, 0), attacks=javelin), rules=RULES, order=["Foe"])
    assert fight.do("attack", 10, 1)["Hero"].effect_totals().has("Poisoned")


def test_an_enemy_leaves_the_items_that_it_has_not_used_and_never_its_fangs():
    fangs = [
        {"name": "Fangs", "to_hit": 5, "damage": "d6", "natural": True, "on_hit": "Venomous Bite"}
    ]
    seer = foe(attacks=fangs, gear={"healing herbs": 3, "Brass Key": 1}, specials="Fire Pot")
    fight = Scene(hero(), seer, order=["Foe"]).do("special", 1, 1, special=1)
    assert MartinDowntime.spoils(None, fight["Foe"]) == ["Healing Herbs"] * 2 + ["Brass Key"]


def problems(**tables):
    return errors(lavish(**tables))


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"talents": {"Luck": {"tier 2": {"effects": "Blesed"}}}}, 'did you mean "Blessed"'),
        ({"talents": {"Luck": {"effects": {"2": "Blessed"}}}}, "for one tier, write tier_2"),
        ({"talents": {"Luck": {"tier 4": {"effects": "Blessed"}}}}, 'or "tier_3"'),
        ({"talents": {"Luck": {"like": "Brawler"}}}, "only the book's talents have figures"),
        ({"talents": {"Brawlr": {"to_hit": [1, 2, 3]}}}, 'did you mean "Brawler"'),
        ({"talents": {"Brawler": {"parry": [1, 2, 3]}}}, 'unknown key "parry"'),
        ({"talents": {"Luck (Good)": {"effects": "Blessed"}}}, "cannot have brackets"),
        ({"talents": {"Stealth": {"effects": "Blessed"}}}, "already in the table of skills"),
        ({"gear": {"Charm": {"specials": "Fly"}}}, 'unknown special "Fly"'),
        ({"specials": {"Rage": {"effect": "Bloodwrath", "rounds": 2}}}, "cannot end Bloodwrath"),
        (
            {
                "enemies": {
                    "Grunt": {
                        "attacks": {"name": "Club", "to_hit": 1, "damage": "d4", "on_hit": "X"}
                    }
                }
            },
            'unknown effect, condition or special "X"',
        ),
        (
            {
                "effects": {"Sting": {"attack": -1}},
                "specials": {"Sting": {"damage": 1}},
                "weapons": {"Fang": {"like": "Sabre", "on_hit": "Sting"}},
            },
            "Sting is both an effect and a special",
        ),
    ],
)
def test_carriers_that_make_no_sense_are_refused(tables, message):
    (found,) = problems(**tables)
    assert message in found


def test_the_limit_on_specials_counts_every_carrier():
    specials = {f"Trick {n}": {"damage": 1} for n in range(20)}
    rules = lavish(specials=specials)
    assert not errors(rules, specials=list(specials))
    (found,) = errors(rules, specials=list(specials), gear={"Healing Herbs": 1})
    assert "21 specials" in found


def test_random_heroes_are_legal_and_some_take_a_groups_own_talent():
    rules = {"game": "martin", "house_rules": RULES}
    game = find_game("martin")
    book = load_rulebook(game, rules)
    heroes = [game.random_character(Random(seed), book, {}) for seed in range(20)]
    assert all(fracas.sheet(one | {"game": "martin"}, house_rules=rules).legal for one in heroes)
    assert any("Ironhide" in one["talents"] for one in heroes)


def test_the_builder_offers_talents_items_and_effects_and_says_what_they_do():
    game, data = find_game("martin"), character()
    parts = game.builder(Character.model_validate(data), load_rulebook(game, HOUSE))
    fields = {one.label: one for part in parts for one in fields_in(part.fields)}
    assert "From tier 3, Tougher: Takes 3 less damage." in fields["Ironhide"].rule
    data = edited(data, fields["Ironhide"].set_to(3))
    for label, name, words in [
        ("Add an item", "Charm", "A holed stone. Ward: +2 to Defense."),
        ("Add an effect", "Swift", "+2 paces of speed"),
        ("Armor", "Runed Coat", "Tough: Takes 1 less damage."),
    ]:
        option = next(one for one in fields[label].options if one.name == name)
        assert words in option.rule
        data = edited(data, option.edits)
    stats = fracas.sheet(data, house_rules=HOUSE).stats
    assert (stats["Defense"], stats["Speed"], stats["Resistance"]) == (15 + 2, 6 + 2, 3 + 1 + 1)


def test_an_advance_buys_a_groups_own_talent_and_an_enemys_herbs_are_loot(table):
    table.do({"do": "import", "document": {"game": "martin", "house_rules": RULES}})
    seer = rat("martin") | {"enemy": {"like": "Vixen Seer", "name": "Seer"}}
    table.begin(skirmish("martin", ["Ana"], [seer])).do("set health seer 0", "finish")
    table.do("loot ana healing herbs", "award 1 advance", "improve ana Ironhide").reopen()
    assert table["Ana"].pack["Healing Herbs"] == 2
    assert table.campaign.sheet("Ana").stats["Resistance"] == 1
    assert "overspent" in table.refusal("improve ana Ironhide")
