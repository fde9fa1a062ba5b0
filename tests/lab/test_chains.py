import pytest

import fracas
from fracas.gamekit.registry import find_game
from fracas.lab.chains import _ChainPlayer, _Runs
from fracas.lab.scenarios import Scenario
from tests.lab.scenes import against


@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_the_first_fight_is_simulates_and_rest_gives_back_what_it_took(game):
    sample, options = find_game(game).showcase, {"seed": 1, "tactic": "basic", "workers": 1}
    alone = fracas.simulate(sample, fights=40, **options)
    tired, rested = (
        fracas.chain([sample] * 2, runs=40, rest=hours, **options) for hours in (0, 24 * 60)
    )
    assert tired.links[0].chance.wins == tired.links[1].reached == alone.sides[alone.party].wins
    assert tired.links[0].health == 1 and tired.links[1].health < min(0.9, rested.links[1].health)
    assert tired.chance.wins <= rested.chance.wins


def test_potions_that_are_drunk_stay_drunk():
    road = _ChainPlayer(
        [Scenario.read(against("brunna", "Bandit", 3, "nezdriodel"), None, None)] * 2, 0
    )
    for number in range(1, 30):
        road.run(1, number, _Runs())
    potions = {(at, sum(one.start.combatants[0].items)) for (at, _), one in road.encounters.items()}
    assert (0, 3) in potions and any(at == 1 and left < 3 for at, left in potions)


@pytest.mark.slow
def test_workers_change_nothing():
    one, two = (fracas.chain(["duel"] * 3, runs=30, seed=2, workers=workers) for workers in (1, 2))
    assert one == two


def test_a_chain_is_of_one_game():
    with pytest.raises(fracas.IllegalError, match="one game"):
        fracas.chain(["duel", "toll-bridge"])
