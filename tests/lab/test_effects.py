"""The lab's questions, asked of effects and specials."""

import pytest

import fracas
from fracas.gamekit.registry import find_game

each_game = pytest.mark.parametrize(
    ("encounter", "hero", "foes"),
    [("ambush", "Zherae", "Vermin"), ("toll-bridge", "Pim", "Bandits")],
)
RULES = {
    "effects": {"Titan": {"attack": 50, "damage": 100, "resistance": 100}},
    "specials": {"Doom": {"targets": "foes", "damage": 900, "cost": "free"}},
}


def rules_for(encounter, **more):
    return {
        "game": "martin" if encounter == "ambush" else "nezdriodel",
        "house_rules": RULES | more,
    }


def chances(encounter, vary):
    found = fracas.compare(
        encounter, vary=vary, fights=20, seed=1, workers=1, house_rules=rules_for(encounter)
    )
    return [one["chance"]["share"] for one in found.to_dict()["variants"]]


@each_game
def test_compare_gives_an_effect_to_a_hero_or_to_a_side_of_enemies(encounter, hero, foes):
    assert chances(encounter, {f"{hero}.effect": ["none", "Titan"]})[1] == 1
    assert chances(encounter, {f"{foes}.effects": ["none", "Titan"]})[1] == 0


def test_all_stands_for_every_special():
    found = fracas.compare("duel", vary=["special=all"], fights=2, seed=1, workers=1)
    assert len(found.variants) == 1 + len(find_game("martin").book.tables["specials"])


@pytest.mark.slow
def test_optimize_takes_up_a_magic_weapon_but_gives_no_effect_outright():
    weapons = {"Titan Sabre": {"like": "Sabre", "effects": ["Titan"]}}
    found = fracas.optimize(
        "zherae",
        against=["duel"],
        only=["weapons", "effects", "specials"],
        effort=1000,
        seed=1,
        workers=1,
        house_rules=rules_for("ambush", weapons=weapons),
    )
    assert "Titan Sabre" in str(found.character["weapons"][0])
    assert not {"effects", "specials"} & set(found.character)
