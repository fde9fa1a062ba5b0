"""The intervals mean what they say, against a chance that is known exactly."""

import pytest

import fracas
from fracas.lab.compare import play_paired
from fracas.lab.difficulty import difficulty_word, whole_points
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Scenario
from tests.lab.scenes import first_blood, first_blood_chance

RUNS = 400  # at 95%, the number that cover has a standard deviation of 4.4
COVERING = range(368, 393)


@pytest.mark.slow
def test_a_forecasts_interval_covers_the_exact_chance():
    exact = first_blood_chance(2)
    found = [
        fracas.simulate(first_blood(2), fights=100, seed=seed, tactic="basic", workers=1).sides[
            "Us"
        ]
        for seed in range(RUNS)
    ]
    assert sum(one.low <= exact <= one.high for one in found) in COVERING


@pytest.mark.slow
def test_so_does_one_that_stops_when_it_knows():
    exact = first_blood_chance(7)
    runs = [
        fracas.simulate(first_blood(7), precision="3%", seed=seed, tactic="basic", workers=1)
        for seed in range(RUNS)
    ]
    assert all(
        one.sides["Us"].high - one.sides["Us"].low <= 0.06 and not one.interrupted for one in runs
    )
    # At evens, 3% would take 1,068 fights.
    assert max(one.fights for one in runs) < 600
    assert sum(one.sides["Us"].low <= exact <= one.sides["Us"].high for one in runs) in COVERING


@pytest.mark.slow
def test_the_interval_of_a_difference_covers_the_exact_one():
    exact = first_blood_chance(4) - first_blood_chance(2)
    jobs = [Scenario.read(first_blood(bonus), None, "basic").job for bonus in (2, 4)]
    found = [play_paired([jobs], 150, seed, BatchRunner()).difference(1) for seed in range(RUNS)]
    assert sum(one.low <= exact <= one.high for one in found) in COVERING


@pytest.mark.slow
def test_where_a_run_stops_does_not_depend_on_its_workers():
    one, two = (
        fracas.simulate("duel", precision=0.006, seed=3, workers=workers, tactic="basic")
        for workers in (1, 2)
    )
    assert (one.fights, one.sides, one.examples) == (two.fights, two.sides, two.examples)


@pytest.mark.parametrize("typed", ["0", "150%", "soon", "nan", 2])
def test_a_precision_is_a_share(typed):
    with pytest.raises(fracas.UnreadableError, match="between 0% and 100%"):
        fracas.simulate("duel", precision=typed)


def test_the_words_for_danger_are_those_of_the_manual():
    shares = [1, 0.99, 0.989, 0.9, 0.75, 0.55, 0.549, 0.25, 0.249]
    assert list(map(difficulty_word, shares)) == [
        "trivial",
        "trivial",
        "easy",
        "easy",
        "medium",
        "hard",
        "deadly",
        "deadly",
        "hopeless",
    ]


def test_the_examples_are_the_fights_that_they_are_said_to_be():
    from fracas.files.loading import load_encounter
    from fracas.lab.replay import replay

    forecast, start = (
        fracas.simulate("ambush", fights=61, seed=5, tactic="basic"),
        load_encounter("ambush", None, "basic").start,
    )
    left = {}
    for number in range(1, 62):
        fight = replay(start, 5, number)
        side = [one for one in fight.combatants if one.side == fight.winner]
        left[number] = (
            fight.winner,
            100
            * sum(one.health for one in side if not one.down)
            // sum(one.most_health for one in side),
        )
    for name, winner in (("typical_win", 0), ("typical_loss", 1)):
        ranked = sorted(one for one in left.values() if one[0] == winner)
        assert left[forecast.examples[name]] == ranked[(len(ranked) - 1) // 2]
    assert left[forecast.examples["closest_call"]][1] == min(one[1] for one in left.values())


def test_a_chance_that_a_table_gives_as_99_is_not_called_98():
    assert (whole_points(0.9896), difficulty_word(0.9896)) == (99, "trivial")  # shown as 99.0%
    assert (whole_points(0.9894), difficulty_word(0.9894)) == (98, "easy")  # shown as 98.9%
