"""Routes away from the foes in view."""

from mypy_extensions import i64

from fracas.engine.headings import STAY, apart, east, south, straight_first
from fracas.engine.pathfinding import occupant
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walks import UNREACHABLE


def route_away(fight: Skirmish, me: Piece, squares: i64) -> list[int]:
    """Return a route of at most so many squares, away from the foes in view.

    Each step is onto the free square furthest from them, for as long as that gains any ground.
    """
    known = fight.known_pieces(me)
    foes = [one for one in known if fight.sees_foe(me, one)]
    route: list[int] = []
    x, y = me.x, me.y
    least, total = _gaps(foes, x, y)
    while len(route) < squares:
        best: i64 = STAY
        for place in range(1, i64(9)):
            towards = straight_first(place)  # so that a tie does not drift sideways
            to_x, to_y = x + east(towards), y + south(towards)
            gap, gaps = _gaps(foes, to_x, to_y)
            if gap > least or (gap == least and gaps > total):
                if fight.grid.can_step(x, y, to_x, to_y) and occupant(known, to_x, to_y) is None:
                    best, least, total = towards, gap, gaps
        if best == STAY:
            break
        route.append(best)
        x, y = x + east(best), y + south(best)
    return route


def _gaps(foes: list[Piece], x: i64, y: i64) -> tuple[i64, i64]:
    """Count the squares from a spot to the nearest foe, and to them all added up."""
    least: i64 = UNREACHABLE
    total: i64 = 0
    for foe in foes:
        squares = apart(x, y, foe.x, foe.y)
        total += squares
        if squares < least:
            least = squares
    return least, total
