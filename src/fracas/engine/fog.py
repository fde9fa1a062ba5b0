"""Who knows of whom in a fight with fog, where walls and doors hide what is behind them.

A side knows of whatever any of its standing members has in sight. Outside the party, one who has
not yet seen a foe, or a friend who sees one, is unaware and takes no turn.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.pathfinding import occupant
from fracas.engine.sight_cache import SightCache, Sighting
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walks import UNREACHABLE

MOST_SIDES: Final = 60  # each needs a bit of a 64-bit set


def look_around(fight: Skirmish) -> None:
    """Work out what each side sees. Call this after anyone has moved or fallen, or a door has."""
    if not fight.fog:
        return
    pieces, sight = fight.pieces, fight.sight()
    if sight.settled_for == int(fight.party) and _is_as_left(pieces, sight):
        return
    everyone = (i64(1) << len(fight.sides)) - 1
    informed: i64 = 0  # the sides that see a foe, or have one to look for
    for it in sight.all:
        one = pieces[it.id]
        one.unseen_by = everyone & ~(it.seen_by | i64(1) << it.side)
        if it.down:
            one.sought_by = 0
        elif it.seen_by and not it.hidden:
            one.sought_by, one.last_seen_x, one.last_seen_y = it.seen_by, it.x, it.y
        elif one.sought_by:
            one.sought_by = _still_seeking(fight, sight, one)
        informed |= one.sought_by
        it.unseen_by, it.sought_by, it.unaware = one.unseen_by, one.sought_by, one.unaware
        it.last_seen_x, it.last_seen_y = one.last_seen_x, one.last_seen_y
    sight.settled_for = int(fight.party)
    watching: list[Sighting] | None = None
    for it in sight.all:
        one = pieces[it.id]
        if it.side == fight.party or it.foes_seen:
            one.unaware = False
        elif not informed >> it.side & 1:
            one.unaware = True
        elif one.unaware:
            if watching is None:
                watching = [
                    each for each in sight.all if each.foes_seen and each.side != fight.party
                ]
            for friend in watching:
                if friend.side == it.side and sight.in_sight(it, friend):
                    one.unaware = False
                    break
        if one.unaware != it.unaware:
            sight.settled_for = None  # which may change who is sought, at the next look


def _is_as_left(pieces: list[Piece], sight: SightCache) -> bool:
    for it in sight.all:
        one = pieces[it.id]
        if one.unseen_by != it.unseen_by or one.sought_by != it.sought_by:
            return False
        if one.last_seen_x != it.last_seen_x or one.last_seen_y != it.last_seen_y:
            return False
        if one.unaware != it.unaware:
            return False
    return True


def _still_seeking(fight: Skirmish, sight: SightCache, one: Piece) -> i64:
    """Return the sides that have yet to go to where they last saw `one`, and have a way there."""
    x, y, seeking = one.last_seen_x, one.last_seen_y, one.sought_by & ~(i64(1) << one.side)
    opened = fight.grid.with_doors_opened(False)
    if not opened.walkable(x, y):
        return 0
    if sight.anyone_stands_at(x, y):
        for other in sight.all:
            if other.x == x and other.y == y and not other.down:
                seeking &= ~(i64(1) << other.side)
    for side in range(sight.sides):
        if seeking >> side & 1 and not _can_send(fight, sight, side, opened, x, y):
            seeking &= ~(i64(1) << side)
    return seeking


def _can_send(fight: Skirmish, sight: SightCache, side: i64, opened: Grid, x: i64, y: i64) -> bool:
    """Return whether a side has a standing, aware member who can walk to a square."""
    first, count = i64(sight.searchers[side]), i64(len(fight.pieces))
    for turn in range(first, first + count):
        other = fight.pieces[turn - count if turn >= count else turn]
        if other.side == side and not other.down and not other.unaware:
            if opened.rough_steps_back(x, y, other.x, other.y) != UNREACHABLE:
                sight.searchers[side] = other.id
                return True
    return False


def until_sighting(fight: Skirmish, me: Piece, route: list[int]) -> list[int]:
    """Cut a route at the first free square at or after the one where `me` sights a new foe."""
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
