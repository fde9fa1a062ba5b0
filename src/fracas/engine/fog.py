"""Who knows of whom in a fight with fog, where walls and doors hide what is behind them.

A side knows of whatever any of its standing members has in sight. Outside the party, one who has
not yet seen a foe, or a friend who sees one, is unaware and takes no turn.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import UNREACHABLE, east, south
from fracas.engine.pathfinding import occupant
from fracas.engine.skirmish import Piece, Skirmish

MOST_SIDES: Final = 60  # each needs a bit of a 64-bit set


def look_around(fight: Skirmish) -> None:
    """Work out what each side sees. Call this after anyone has moved or fallen, or a door has."""
    if not fight.fog:
        return
    pieces, in_view = fight.pieces, fight.in_view()
    everyone = (i64(1) << len(fight.sides)) - 1
    watching = [False] * len(pieces)
    informed: i64 = 0  # the sides that see a foe, or have one to look for
    for one in pieces:
        seen_by = i64(1) << one.side
        for id in in_view[one.id]:
            other = pieces[id]
            if not other.down:
                seen_by |= i64(1) << other.side
                if other.opposes(one) and not one.hidden:
                    watching[id] = True
        one.unseen_by = everyone & ~seen_by
        _track(fight, one, seen_by & ~(i64(1) << one.side))
        informed |= one.sought_by
    for one in pieces:
        if one.side == fight.party or watching[one.id]:
            one.unaware = False
        elif not informed >> one.side & 1:
            one.unaware = True
        elif one.unaware:
            for id in in_view[one.id]:
                if watching[id] and pieces[id].side == one.side:
                    one.unaware = False


def _track(fight: Skirmish, one: Piece, seen_by: i64) -> None:
    """Record where `one`'s foes last saw it, until they have been there or find no way."""
    if one.down:
        one.sought_by = 0
    elif seen_by and not one.hidden:
        one.sought_by, one.last_seen_x, one.last_seen_y = seen_by, one.x, one.y
    elif one.sought_by:
        x, y, opened = one.last_seen_x, one.last_seen_y, fight.grid.with_doors_opened(False)
        can_go: i64 = 0
        has_been: i64 = 0
        for other in fight.pieces:
            side = i64(1) << other.side
            if one.sought_by & side and other.side != one.side and not other.down:
                if other.x == x and other.y == y:
                    has_been |= side
                elif not can_go & side and not other.unaware:
                    if opened.steps(x, y, other.x, other.y) != UNREACHABLE and opened.walkable(
                        x, y
                    ):
                        can_go |= side
        one.sought_by = can_go & ~has_been


def until_sighting(fight: Skirmish, me: Piece, route: list[int]) -> list[int]:
    """Cut a route where `me` first has a foe in sight whom its side did not see, and can stop."""
    if not fight.fog:
        return route
    unseen = [
        one
        for one in fight.pieces
        if me.opposes(one) and not one.hidden and one.unseen_by >> me.side & 1
    ]
    x, y, sighted = me.x, me.y, False
    for steps in range(1, i64(len(route))):
        x, y = x + east(route[steps - 1]), y + south(route[steps - 1])
        for one in unseen:
            sighted = sighted or fight.grid.in_sight(x, y, one.x, one.y)
        if sighted and occupant(fight.pieces, x, y) is None:
            return route[: int(steps)]
    return route
