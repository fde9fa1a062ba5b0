"""Loading scenarios, which share their heroes, enemies and maps."""

from dataclasses import replace

import pytest

import fracas
from fracas.lab.scenarios import Scenario, score_fights


@pytest.mark.parametrize("sample", ["gatehouse", "powder-mill", "hilltop"])
def test_a_scenario_that_shares_its_parts_plays_as_its_file_does(sample):
    scenario = Scenario.read(sample, None, "basic")
    score_fights(scenario.but(name="Another").job, 2, 1, 2)
    forecast = fracas.simulate(sample, fights=4, seed=1, tactic="basic", workers=1)
    score = score_fights(scenario.job, 1, 1, 4)
    assert score.wins == forecast.sides[forecast.party].wins
    assert score.rounds == sum(length * count for length, count in forecast.rounds.items())


def test_a_hero_is_built_once_for_each_set_of_rules():
    scenario = Scenario.read("duel", None, None)
    rules = {"game": "martin", "house_rules": {"weapons": {"Claymore": {"damage": "d4"}}}}
    first, again, changed = (
        one.load().start.combatants[0].profile
        for one in (scenario, scenario.but(distance=3), replace(scenario, house_rules=rules))
    )
    assert first is again and first is not changed


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"sides": {"Us": [{"enemy": "Grunt"}], "Them": [{"enemy": "Grnt"}]}}, "unknown enemy"),
        ({"map": {"rows": ["..", "..."]}}, "has 3 squares"),
    ],
)
def test_a_mistake_is_reported_every_time(keys, cause):
    scenario = Scenario.read("duel", None, None).but(**keys)
    for _ in range(2):
        with pytest.raises(fracas.FracasError, match=cause):
            scenario.load()
