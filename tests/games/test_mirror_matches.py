"""`smart` against `basic`, with the same heroes. The benchmark does this at length."""

import statistics

import pytest

from benchmarks.tactics import matches, random_party
from fracas.gamekit.registry import find_game, game_keys


@pytest.mark.slow
@pytest.mark.parametrize("key", game_keys())
def test_smart_wins_at_least_three_in_five_over_random_builds(key):
    game = find_game(key)
    parties = {str(number): random_party(game, number) for number in range(8)}
    assert statistics.mean(one.share for one in matches(game, parties, fights=10)) >= 0.6
