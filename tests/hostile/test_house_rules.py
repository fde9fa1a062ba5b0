"""House rules that make no sense are refused, or else play. `test_engines` compares them too."""

import pytest

from fracas.gamekit.registry import find_game, game_keys
from tests.hostile.absurd_rules import absurd_tables, outcome


@pytest.mark.slow
@pytest.mark.parametrize("key", game_keys())
def test_an_absurd_figure_is_refused_by_name_or_else_plays(key):
    game = find_game(key)
    found = [outcome(game, tables, seed) for seed, tables in enumerate(absurd_tables(game)[:80])]
    refused = [one for one in found if isinstance(one, dict)]
    assert all(one["problems"][0]["message"] for one in refused)
    assert refused and any(isinstance(one, list) for one in found)
