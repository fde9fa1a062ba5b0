"""Spending a budget at random, for generated characters."""

from collections.abc import Callable
from random import Random


def spread(
    random: Random,
    points: int,
    weights: dict[str, int],
    allowed: Callable[[dict[str, int]], bool],
) -> dict[str, int]:
    """Adds up to `points` ranks, one at a time and by weight, wherever the result is `allowed`."""
    ranks = dict.fromkeys(weights, 0)
    for _ in range(points):
        room = [name for name in weights if allowed(ranks | {name: ranks[name] + 1})]
        if not room:
            break
        ranks[random.choices(room, [weights[name] for name in room])[0]] += 1
    return {name: rank for name, rank in ranks.items() if rank}
