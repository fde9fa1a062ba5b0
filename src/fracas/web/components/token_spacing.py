"""Moving tokens aside where they stand too close together to be told apart."""

import math
from functools import lru_cache
from itertools import count
from statistics import fmean

from fracas.gamekit.referee import Spot

ROOM = 44  # from the middle of one token to the next
TokenPosition = tuple[str, str, Spot]  # a name, its side, and where it truly is


@lru_cache(maxsize=16)
def spread(everyone: tuple[TokenPosition, ...], headroom: int) -> dict[str, Spot]:
    """Return a place for each token, by name, with no two overlapping.

    Earlier ones keep their spots. The rest give way, towards their own side's rear if they can.
    """
    middle = fmean(x for _, _, (x, _) in everyone) if everyone else 0
    sides = list(dict.fromkeys(side for _, side, _ in everyone))
    rears = {}
    for at, side in enumerate(sides):
        off = fmean(x for _, its, (x, _) in everyone if its == side) - middle
        rears[side] = 1 if (off or at) > 0 else -1
    headroom = max(headroom, ROOM * math.isqrt(len(everyone)) // 2)
    places: dict[str, Spot] = {}
    cells: dict[Spot, Spot] = {}  # no two tokens can be in one

    def is_free(x: int, y: int) -> bool:
        column, row = x // ROOM, y // ROOM
        near = (cells.get((column + dx, row + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return all(it is None or max(abs(it[0] - x), abs(it[1] - y)) >= ROOM for it in near)

    for name, side, (x, y) in everyone:
        tried = ((x + dx * rears[side], y + dy) for ring in count() for dx, dy in _ring(ring))
        there = next(it for it in tried if abs(it[1]) <= max(headroom, abs(y)) and is_free(*it))
        places[name] = cells[there[0] // ROOM, there[1] // ROOM] = there
    return places


@lru_cache(maxsize=64)
def _ring(number: int) -> list[Spot]:
    """List the offsets that are about this far out, where a step forward counts double."""

    def far(step: Spot) -> float:
        return math.hypot(step[0] * (1 if step[0] > 0 else 2), step[1])

    span = range(-number, number + 1)
    steps = [(dx, dy) for dx in span for dy in span if math.ceil(far((dx, dy))) == number]
    return [(dx * ROOM, dy * ROOM) for dx, dy in sorted(steps, key=far)]
