"""With the stand-in weapons and the samples' spares, wounds decide a fight."""

from collections import Counter
from functools import cache

import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.gamekit.registry import find_game
from fracas.lab.replay import replay

FIGHTS = 60
ATTACKS = ("strikes", "shoots", "throws", "casts")
each_sample = pytest.mark.parametrize("sample", ["courtyard", "hilltop"])
WEAPONS = find_game("questfrp").book.tables["weapons"]


@cache
def fights(sample):
    start = load_encounter(sample).start
    return [replay(start, 1, number) for number in range(1, FIGHTS + 1)]


def longest_unanswered(fight):
    suffered, longest = Counter(), 0
    for event in fight.log:
        if event.kind in ATTACKS:
            suffered[event.who] = 0
            suffered[event.whom] += 1
            longest = max(longest, suffered[event.whom])
    return longest


@pytest.mark.parametrize("name", [row.title for row in WEAPONS if not row.innate])
def test_an_average_hit_with_any_weapon_gets_through_a_hauberk(name):
    dice, hauberk = WEAPONS[name].damage, 6 if WEAPONS[name].thrusting else 12
    assert dice.count * (dice.sides + 1) / 2 + dice.bonus >= hauberk + 3


def test_the_printed_damage_is_unchanged():
    assert (str(WEAPONS["Long Bow"].damage), str(WEAPONS["Spear"].thrown)) == ("3d8", "2d10")


@pytest.mark.parametrize(
    ("hero", "blade"),
    [("baltar", "Longsword"), ("wally", "Battle Axe"), ("dirk", "Rapier"), ("guido", "Rapier")],
)
def test_each_sample_hero_has_a_spare_of_the_blade_that_he_is_trained_in(hero, blade):
    sides = {"A": {"character": hero}, "B": {"enemy": "Wolf"}}
    me = load_encounter({"game": "questfrp", "sides": sides}).start.fighters[0]
    assert [one.name for one in me.profile.weapons].count(blade) == 2 and fracas.sheet(hero).legal


@pytest.mark.slow
@each_sample
def test_wounds_decide_the_sample_fights(sample):
    losers = [[me for me in one.fighters if me.side != one.winner] for one in fights(sample)]
    assert sum(all(me.fell for me in side) for side in losers) >= 0.9 * FIGHTS


@each_sample
def test_fewer_weapons_break_than_there_are_fights(sample):
    assert sum(event.kind == "breaks" for one in fights(sample) for event in one.log) < FIGHTS


@each_sample
def test_nobody_stands_for_a_long_run_of_unanswered_attacks(sample):
    assert max(map(longest_unanswered, fights(sample))) <= 25
