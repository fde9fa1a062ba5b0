"""Finds every square that one move can reach, each by its safest shortest route."""

from collections.abc import Callable, Iterator

from fracas.engine.headings import STAY, east, south
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.referee import Spot

FURTHEST = 40  # squares; a longer move can still be asked for
Provoked = Callable[[Spot, Spot], list[str]]
_STEPS = [(east(towards), south(towards)) for towards in range(9) if towards != STAY]


def rings(
    fight: Skirmish, me: Piece, stride: int, provoked: Provoked
) -> Iterator[list[tuple[list[Spot], list[str]]]]:
    """Yield, for each length of move, the routes to free squares and the foes each provokes."""
    # No way goes round a hidden foe, but its own square is not offered: the GM sees it there.
    taken = {(one.x, one.y) for one in fight.pieces if not one.down}
    barred = {(one.x, one.y) for one in fight.known_pieces(me) if me.opposes(one)}
    seen, can_step = barred | {(me.x, me.y)}, fight.grid.can_step
    ring: dict[Spot, tuple[int, int, list[Spot], list[str]]] = {(me.x, me.y): (0, 0, [], [])}
    for _ in range(min(stride, FURTHEST)):
        further: dict[Spot, tuple[int, int, list[Spot], list[str]]] = {}
        for (x, y), (_, slant, way, foes) in ring.items():
            for dx, dy in _STEPS:
                if (to := (x + dx, y + dy)) in seen:
                    continue
                slanted, best = slant + abs(dx * dy), further.get(to)
                if (best and best[:2] <= (len(foes), slanted)) or not can_step(x, y, *to):
                    continue
                roused = foes + [foe for foe in provoked((x, y), to) if foe not in foes]
                if not best or (len(roused), slanted) < best[:2]:
                    further[to] = len(roused), slanted, [*way, to], roused
        seen |= further.keys()
        ring = further
        yield [(way, foes) for to, (_, _, way, foes) in ring.items() if to not in taken]
