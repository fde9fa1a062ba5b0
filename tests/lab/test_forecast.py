import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import fracas
from fracas.lab.statistics import wilson


def results(forecast):
    return replace(forecast, seconds=0, workers=0, interrupted=False)


@pytest.mark.slow
def test_one_seed_gives_the_same_results_on_one_worker_and_on_four():
    one, four = (
        fracas.simulate("gatehouse", fights=40, seed=7, workers=workers) for workers in (1, 4)
    )
    assert (one.workers, four.workers) == (1, 4)
    assert results(one) == results(four)
    assert results(one) != results(fracas.simulate("gatehouse", fights=40, seed=8, workers=1))


def test_each_fight_of_a_run_can_be_replayed_and_they_add_up():
    forecast = fracas.simulate("ambush", fights=25, seed=3, workers=1)
    fights = [fracas.fight("ambush", seed=3, number=number) for number in range(1, 26)]
    assert {name: side.wins for name, side in forecast.sides.items() if side.wins} == Counter(
        one.winner for one in fights
    )
    assert forecast.rounds == Counter(one.rounds for one in fights)
    assert forecast.actions == sum(one.actions for one in fights)
    for name, outlook in forecast.combatants.items():
        ends = [one.combatants[name] for one in fights]
        assert outlook.down == sum(end.down for end in ends) / 25
        assert outlook.dealt == sum(end.dealt for end in ends) / 25
        assert outlook.taken == sum(end.start_health - end.health for end in ends) / 25


def test_a_duel_agrees_with_a_calculation_by_hand():
    """Two grunts: 20% to hit for d8+2, twice a turn, with 10 and with 5 Hit Points."""

    @cache
    def wins(mine, theirs, my_turn):
        if min(mine, theirs) <= 0:
            return float(theirs <= 0)
        if not my_turn:
            return 1 - wins(theirs, mine, True)
        swing = {0: 0.8} | {face + 2: 0.2 / 8 for face in range(1, 9)}
        turn = Counter()
        for first, p in swing.items():
            for second, q in swing.items():
                turn[first + second] += p * q
        blank = turn.pop(0)
        now = sum(p * wins(mine, theirs - damage, False) for damage, p in turn.items())
        later = sum(p * wins(mine - damage, theirs, True) for damage, p in turn.items())
        return (now + blank * later) / (1 - blank**2)

    expected = (wins(10, 5, True) + wins(10, 5, False)) / 2
    sides = {"Fresh": {"enemy": "Grunt"}, "Hurt": {"enemy": "Grunt", "wounds": 5}}
    share = (
        fracas.simulate(
            {"game": "martin", "sides": sides}, fights=6000, seed=1, tactic="basic", workers=1
        )
        .sides["Fresh"]
        .share
    )
    assert abs(share - expected) < 3.5 * (expected * (1 - expected) / 6000) ** 0.5


@pytest.mark.parametrize(
    "successes, trials, low, high",
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_the_interval_is_wilsons(successes, trials, low, high):
    assert wilson(successes, trials) == pytest.approx((low, high), abs=1e-4)


def test_an_interrupted_run_gives_the_fights_so_far():
    def impatient(done):
        if done > 5:
            raise KeyboardInterrupt

    partial = fracas.simulate("duel", fights=10**12, seed=1, workers=1, progress=impatient)
    assert partial.interrupted
    assert results(partial) == results(
        fracas.simulate("duel", fights=partial.fights, seed=1, workers=1)
    )


@pytest.mark.slow
def test_a_script_needs_no_main_guard_to_use_workers(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import fracas\nprint(fracas.simulate('duel', fights=20, workers=2).workers)\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "2\n"
