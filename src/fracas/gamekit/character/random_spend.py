"""Spending a budget at random, for generated characters."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def spend_at_random(
    random: Random,
    points: int,
    weights: dict[str, int],
    allowed: Callable[[dict[str, int]], bool],
    bought: dict[str, int] | None = None,
) -> dict[str, int]:
    """Add up to `points` ranks to those already `bought`, one at a time, at random by weight.

    A rank is added only where `allowed` accepts the result.
    """
    ranks = dict.fromkeys(weights, 0) | (bought or {})
    for _ in range(points):
        room = [name for name in weights if allowed(ranks | {name: ranks[name] + 1})]
        if not room:
            break
        ranks[random.choices(room, [weights[name] for name in room])[0]] += 1
    return {name: rank for name, rank in ranks.items() if rank}


def choose_suitable(random: Random, items: list[T], suits: Callable[[T], object]) -> T:
    """Choose at random among the items that `suits` accepts, or among all if it accepts none."""
    return random.choice(list(filter(suits, items)) or items)
