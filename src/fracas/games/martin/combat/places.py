"""Putting a fighter on another square, whether it walks there or is sent."""

from mypy_extensions import i64

from fracas.engine.events import NOBODY
from fracas.engine.headings import east, heading, south
from fracas.engine.pathfinding import is_free, nearest_free, occupant, room_beside
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.state import Battle, Fighter


def place(fight: Battle, me: Fighter, x: i64, y: i64) -> None:
    """Put `me` on a square. Moving ends its grapple and its cover, and spoils any aim at it."""
    if x == me.x and y == me.y:
        return
    release(fight, me)
    me.x = x
    me.y = y
    me.cover = 0
    me.in_pit = fight.grid.terrain(x, y).drop > 0
    for other in fight.fighters:
        if other.aim_at == me.id:
            other.aim_at = NOBODY


def can_step(fight: Battle, x: i64, y: i64, towards: i64) -> bool:
    """Return whether the square one step on is solid ground, with nobody on it."""
    to_x, to_y = x + east(towards), y + south(towards)
    return not fight.grid.divided(x, y, to_x, to_y) and is_free(
        fight.grid, fight.pieces, to_x, to_y
    )


def room_behind(fight: Battle, me: Fighter, away_from: Fighter) -> i64:
    """Return the heading to a free square next to `me`, straight back if possible; or STAY."""
    back = heading(me.x - away_from.x, me.y - away_from.y)
    return room_beside(fight.grid, fight.pieces, me, back)


def find_room(fight: Battle, me: Fighter) -> None:
    """Move `me`, who is coming round or has been stopped, if somebody else is on its square."""
    others = [one for one in fight.pieces if one is not me]
    if not me.in_pit and occupant(others, me.x, me.y) is not None:
        square = nearest_free(fight.grid, fight.pieces, me.x, me.y)
        if square is not None:
            place(fight, me, square[0], square[1])
