"""Finds every square that one move can reach, each by its safest shortest route."""

from collections.abc import Callable, Iterator

from fracas.engine.headings import DIRECTIONS, east, south
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.referee import Spot

FURTHEST = 40  # squares; a longer move can still be asked for
Provoked = Callable[[Spot, Spot], list[str]]
_STEPS = [(1 << it, east(it), south(it), abs(east(it) * south(it))) for it in DIRECTIONS]


def rings(
    fight: Skirmish, me: Piece, stride: int, provoked: Provoked
) -> Iterator[list[tuple[list[Spot], list[str]]]]:
    """Yield, for each length of move, the routes to free squares and the foes each provokes."""
    # No way goes round a hidden foe, but its own square is not offered: the GM sees it there.
    taken = {(one.x, one.y) for one in fight.pieces if not one.down}
    barred = {(one.x, one.y) for one in fight.known_pieces(me) if me.opposes(one)}
    seen = barred | {(me.x, me.y)}
    ring: dict[Spot, tuple[int, int, list[Spot], list[str]]] = {(me.x, me.y): (0, 0, [], [])}
    for _ in range(min(stride, FURTHEST)):
        further: dict[Spot, tuple[int, int, list[Spot], list[str]]] = {}
        for (x, y), (_, slant, way, foes) in ring.items():
            exits = fight.grid.exits(x, y)
            for bit, dx, dy, diagonal in _STEPS:
                if not exits & bit or (to := (x + dx, y + dy)) in seen:
                    continue
                slanted, best = slant + diagonal, further.get(to)
                if best and best[:2] <= (len(foes), slanted):
                    continue
                new = provoked((x, y), to)
                roused = foes + [foe for foe in new if foe not in foes] if new else foes
                if not best or (len(roused), slanted) < best[:2]:
                    further[to] = len(roused), slanted, [*way, to], roused
        seen |= further.keys()
        ring = further
        yield [(way, foes) for to, (_, _, way, foes) in ring.items() if to not in taken]
