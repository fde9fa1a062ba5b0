"""Balancing and optimising."""

from itertools import product

import pytest

import fracas
from fracas.files.sources import open_source
from fracas.kit.game import find_game
from tests.lab.scenes import against

QUICK = {"seed": 1, "tactic": "basic", "workers": 1}


@pytest.mark.parametrize(
    ("hero", "enemies"),
    [
        ("bladeborn", ["Grunt", "Warrior", "Rat Scavenger", "Searat Corsair"]),
        ("brunna", ["Cutpurse", "Wolf", "Bandit"]),
        ("baltar", ["Footpad", "Poacher", "Crossbowman", "Man-at-Arms"]),
    ],
)
def test_balance_lands_within_five_points_on_yet_other_dice(hero, enemies):
    found = fracas.balance(hero, target="65%", enemies=enemies, most=5, line_ups=2, **QUICK)
    assert found.reached and found.line_ups[0].enemies != found.line_ups[1].enemies
    for one in found.line_ups:
        assert one.enemies.keys() <= set(enemies) and sum(one.enemies.values()) <= 5
        if one.on_target:
            again = fracas.simulate(one.encounter, fights=3000, **QUICK | {"seed": 99})
            assert abs(again.sides["Heroes"].share - 0.65) <= 0.05


def test_a_target_out_of_reach_is_said_to_be_and_the_nearest_is_shown():
    found = fracas.balance(
        "duel", target="deadly", enemies=["Rat Scavenger"], most=2, line_ups=1, **QUICK
    )
    assert not found.reached and not found.line_ups[0].on_target
    assert found.line_ups[0].enemies == {"Rat Scavenger": 2}


@pytest.mark.parametrize("question", ["balance", "optimize", "compare", "chain"])
def test_stopping_gives_what_there_is(question):
    calls = []

    def stop_soon(share):
        calls.append(share)
        if len(calls) == 4:
            raise KeyboardInterrupt

    files = {"optimize": ["bladeborn", "duel"], "compare": [["duel", "ambush"]]}.get(
        question, ["duel"]
    )
    assert getattr(fracas, question)(*files, progress=stop_soon, **QUICK).interrupted


def test_optimize_finds_the_true_best_of_a_small_space():
    book, hero = find_game("martin").book, open_source("zherae").data
    foes = {"like": "Warrior", "hit_points": 45}
    chances = {}
    for armor, shield in product(
        [None, *book.tables["armor"].rows], [None, *book.tables["shields"].rows]
    ):
        build = {key: it for key, it in (hero | {"armor": armor, "shield": shield}).items() if it}
        chances[armor, shield] = fracas.simulate(
            against(build, foes, 2), fights=400, **QUICK | {"seed": 7}
        ).sides["Heroes"]
    found = fracas.optimize(
        "zherae", against("zherae", foes, 2), only=["armor", "shield"], effort=8000, **QUICK
    )
    best, second = sorted(chances, key=lambda pair: -chances[pair].share)[:2]
    assert (found.exhaustive, found.builds) == (True, 6 * 4)
    assert chances[best].low > chances[second].share, "this space has no clear best"
    assert (found.character["armor"], found.character["shield"]) == best
    assert found.difference.verdict == "better"


@pytest.mark.parametrize(
    ("hero", "enemy", "count", "lock"),
    [
        ("zherae", "Warrior", 2, ["species", "Boating"]),
        ("pim", "Bandit", 3, ["species", "weapons"]),
        ("wally", "Man-at-Arms", 1, ["armor", "Faith"]),
    ],
)
def test_a_climb_ends_on_a_legal_build_with_its_locks_kept(hero, enemy, count, lock):
    game = fracas.sheet(hero).game
    found = fracas.optimize(
        hero, against(hero, enemy, count, game), lock=lock, effort=2500, **QUICK
    )
    assert found.changes and not found.exhaustive and fracas.check(found.character).legal
    assert not any(name in change for name in lock for change in found.changes)
    assert found.after.share >= found.before.share


def test_the_next_advancement_gives_nothing_up():
    found = fracas.optimize(
        "baltar", against("baltar", "Man-at-Arms", 1, "questfrp"), xp=300, effort=2500, **QUICK
    )
    old = open_source("baltar").data["skills"]
    assert found.changes and all(one.startswith("skills") for one in found.changes)
    assert all(found.character["skills"][name] >= int(rank) for name, rank in old.items())
    assert found.character["xp"] == 5000 + 300 and fracas.check(found.character).legal


def test_an_unknown_lock_is_named():
    with pytest.raises(fracas.UnreadableError, match='did you mean "Stealth"'):
        fracas.optimize("zherae", "duel", lock=["Stealht"])
