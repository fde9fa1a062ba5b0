"""Worked values, as exact fractions from the real rules."""

import time
from fractions import Fraction
from functools import partial

import pytest

from fracas.games.nezdriodel.combat.attacks import attack
from fracas.games.nezdriodel.combat.recovery import SecondWind, UseItem
from fracas.lab.odds import attack_odds, outcomes
from tests.games.nezdriodel.scene import Scene, foe, hero

STANCES = {"plain": [], "Advantage": ["Fumbling"], "Disadvantage": ["Defending"]}


def odds(attacker, stance="plain", **target):
    scene = Scene(attacker, foe(member={"conditions": STANCES[stance]}, **target), order=None)
    return attack_odds(scene.game, scene.encounter.start, "Hero", "Foe").attacks[0]


def mean(fight, perform, measure):
    return sum(
        chance * measure(end) for end, chance in outcomes(fight, perform, time.monotonic() + 600)
    )


def swing(fight):
    me = fight.fighters[0]
    attack(fight, me, fight.fighters[1], me.profile.weapons[1], False)


@pytest.mark.parametrize(
    "stance, hit, triumph, blunder, longsword, greatsword",
    [
        ("plain", "11/20", "1/20", "1/20", "15/4", "25/4"),
        ("Advantage", "319/400", "39/400", "1/400", "221/40", "711/80"),
        ("Disadvantage", "121/400", "1/400", "39/400", "79/40", "289/80"),
    ],
)
def test_attacks_on_defense_15(stance, hit, triumph, blunder, longsword, greatsword):
    assert (odds(hero(), stance).hit, odds(hero(), stance).mean_damage) == (
        Fraction(hit),
        Fraction(longsword),
    )
    assert odds(hero(weapons=["Greatsword"], stats={"Vigor": 8}), stance).mean_damage == Fraction(
        greatsword
    )
    fight = Scene(foes=foe(member={"conditions": STANCES[stance]}), order=None).fight
    assert mean(fight, swing, lambda end: end.fighters[1].prone) == Fraction(triumph)
    assert mean(fight, swing, lambda end: end.fighters[0].fumbled) == Fraction(blunder)


@pytest.mark.parametrize(
    "weapon, stats, expected",
    [("Greatclub", {"Vigor": 6}, 7 + 1), ("Dagger", {"Vigor": 3, "Agility": 3}, Fraction(5, 4))],
)
def test_the_mean_of_a_brutal_d12_and_of_a_feeble_dagger(weapon, stats, expected):
    fight = Scene(hero(weapons=[weapon], stats=stats), foe(defense_bonus=-50), order=None).fight

    def ordinary(end):
        return end.fighters[1].taken > 0 and not end.fighters[1].prone

    assert (
        mean(fight, swing, lambda end: ordinary(end) * end.fighters[1].taken)
        / mean(fight, swing, ordinary)
        == expected
    )


@pytest.mark.parametrize(
    "weapon, vigor, distance, damage",
    [
        ("Greatsword", 8, 1, 15),
        ("Longsword", 7, 1, 11),
        ("Rifle", 7, 9, 16),
        ("Blunderbuss", 7, 1, 24),
        ("Blunderbuss", 7, 3, 18),
        ("Blunderbuss", 7, 4, 12),
    ],
)
def test_triumph_damage(weapon, vigor, distance, damage):
    attacker = hero(weapons=[weapon], stats={"Vigor": vigor}, edges=["Point Blank Shot"])
    assert Scene(attacker, foe(at=(distance, 0))).do("attack", 20).damage == damage


@pytest.mark.parametrize(
    "action, wounds, expected",
    [
        (lambda _: SecondWind(), 60, "35/2"),
        (partial(UseItem, 0), 60, "10"),
        (partial(UseItem, 0), 8, "139/18"),
    ],
)
def test_mean_healing(action, wounds, expected):
    fight = Scene(
        hero(skills={"Heal": 3}, gear=["Bravehold Brew"], member={"wounds": wounds})
    ).fight
    healed = mean(
        fight,
        lambda one: action(one.fighters[0]).perform(one, one.fighters[0]),
        lambda end: end.fighters[0].health - (70 - wounds),
    )
    assert healed == Fraction(expected)


def test_pulling_free_at_vigor_6():
    fight = (
        Scene(hero(stats={"Vigor": 6}, member={"conditions": "Impaled"}), order=["Foe"])
        .do("end turn")
        .fight
    )
    chance = mean(fight, lambda one: one.advance(), lambda end: not end.fighters[0].impaled)
    assert (chance, 1 / chance) == (Fraction(7, 20), Fraction(20, 7))


def test_a_backfire_within_three_pistol_shots():
    fight = Scene(hero(weapons=["Pistol"]), foe(at=(5, 0)), order=None).fight
    assert 1 - mean(fight, swing, lambda end: not end.fighters[0].backfired) ** 3 == Fraction(
        1141, 8000
    )


def test_a_hero_acts_before_an_equally_agile_enemy():
    fight = Scene(foes=foe(stats={"Agility": 6}), order=None).fight
    assert mean(fight, lambda one: one.advance(), lambda end: end.order[0] == 0) == Fraction(21, 40)


def test_the_odds_of_a_secret():
    mage = hero(edges=["Mystical Blood"], secrets=["Searing Bolt"])
    scene = Scene(mage, order=None)
    attacks = {
        one.name: one
        for one in attack_odds(scene.game, scene.encounter.start, "Hero", "Foe").attacks
    }
    assert (attacks["Searing Bolt"].hit, attacks["Searing Bolt"].mean_damage) == (
        1,
        Fraction(21, 2),
    )
    assert attacks["Longsword, in two hands"].mean_damage == Fraction(15, 4) + Fraction(11, 20)
