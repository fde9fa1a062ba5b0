"""The attacks in a turn, once reloading and drawing are counted."""

from fractions import Fraction

import pytest

import fracas
from fracas.render.terminal.forecasts import show_odds
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel
from tests.games.questfrp import scene as questfrp


def first_attack(game, hero, foe, **more):
    odds = fracas.odds({"game": game, "sides": {"A": hero, "B": foe}}, "Hero", "Foe", **more)
    return odds, odds.attacks[0]


@pytest.mark.parametrize(
    ("weapon", "rate"), [("Rifle", 0.5), ("Blunderbuss", 0.5), ("Crossbow", 0.5), ("Longbow", 1)]
)
def test_a_gun_or_a_crossbow_fires_every_other_turn(weapon, rate):
    odds, attack = first_attack("nezdriodel", nezdriodel.hero(weapons=[weapon]), nezdriodel.foe())
    assert attack.per_turn == attack.to_dict()["per_turn"] == rate
    column = list(show_odds(odds))[1].columns[-1]
    assert str(next(iter(column.cells))) == f"{float(attack.mean_damage) * rate:.1f}"


@pytest.mark.parametrize(
    ("weapon", "rate"),
    [
        # A round is 3 seconds, and the unskilled have one Blow in it.
        ("Light Crossbow", Fraction(3, 15)),
        ("Revolver", Fraction(6 * 3, 5 * 3 + 20)),
    ],
)
def test_a_reload_may_take_longer_than_a_round(weapon, rate):
    hero, rules = questfrp.hero(weapons=[weapon]), questfrp.rules()
    _, attack = first_attack("questfrp", hero, questfrp.foe(), house_rules=rules)
    assert attack.per_turn == rate


@pytest.mark.parametrize(("carried", "throws"), [(1, 1), (3, 2)])
def test_a_throw_needs_another_weapon_and_the_time_to_draw_it(carried, throws):
    hero, foe = martin.hero(weapons=["Javelin"] * carried), martin.foe()
    odds, _ = first_attack("martin", hero, foe, house_rules=martin.lavish())
    rates = {one.cost: one.per_turn for one in odds.attacks if one.name.startswith("Javelin")}
    # A draw is a quarter action: two quick throws and the draw between take three quarters.
    assert rates["1/4"] == throws
