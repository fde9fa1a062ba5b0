"""Finds the best of many entrants in few fights, by playing them in stages and dropping losers."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
CLEAR = 1.645  # standard errors: by chance, an equal is this far behind one time in twenty


@dataclass(frozen=True)
class Estimate:
    """How good an entrant seems, with its standard error. More is better."""

    value: float
    error: float

    def clearly_below(self, other: "Estimate") -> bool:
        return other.value - self.value > CLEAR * math.hypot(self.error, other.error)


@dataclass(frozen=True)
class Stage:
    """At `most` this many entrants play, until each has had `fights` fights in all."""

    most: int
    fights: int


def halving(entrants: int, places: int, fights: int, fewest: int = 8) -> list[Stage]:
    """Share out about `fights` fights equally among stages, each with half as many entrants."""
    sizes = [entrants]
    while (half := -(-sizes[-1] // 2)) > places:
        sizes.append(half)
    stages, each = [], 0
    for size in sizes:
        each += max(fewest, fights // len(sizes) // max(1, size))
        stages.append(Stage(size, each))
    return stages


def race(
    entrants: Iterable[T],
    stages: Iterable[Stage],
    play: Callable[[int, list[T]], None],
    estimate: Callable[[T], Estimate],
    places: int = 1,
) -> list[T]:
    """Return the entrants that last, best first. Of two that tie, the earlier comes first.

    `play` brings some entrants up to a number of fights. After each stage, those that are clearly
    worse than the first `places` drop out. The race ends early if no others are left.
    """
    running = list(dict.fromkeys(entrants))
    for stage in stages:
        play(stage.fights, running := running[: stage.most])
        estimates = {one: estimate(one) for one in running}
        running.sort(key=lambda one: -estimates[one].value)
        running[places:] = [
            one
            for one in running[places:]
            if not estimates[one].clearly_below(estimates[running[places - 1]])
        ]
        if len(running) <= places:
            break
    return running
