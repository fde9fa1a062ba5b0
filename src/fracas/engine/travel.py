"""How any tactic gets to a foe who is behind a door, or out of sight.

Tactics take a shut door for a wall, and wait when they see nobody. When one would only walk or
wait, its game asks here whether there is somewhere better to go.
"""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.doors import UseDoor
from fracas.engine.grid import Grid
from fracas.engine.headings import east, heading, south
from fracas.engine.pathfinding import ending_free, route_to_melee, route_to_square
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.temperaments import holds_back
from fracas.engine.walks import UNREACHABLE
from fracas.engine.walls import NO_DOOR, OPEN_DOOR

DOOR_STEPS: Final = 3  # a way through a door must save this many steps to be worth opening it


def travel(
    fight: Skirmish,
    me: Piece,
    shooter: bool,
    stride: i64,
    move: Callable[[list[int]], Action],
    wait: Action,
) -> Action | None:
    """Return the next action on `me`'s way, or None if its tactic's own choice should stand.

    `stride` is how many squares it can move now, and `move` makes the game's action for a route.
    """
    opened = fight.grid.with_doors_opened(fight.finds_every_way(me))
    route = _way(fight, opened, me, shooter, stride)
    if route is None:
        return None
    steps, x, y = 0, me.x, me.y
    for towards in route:
        if not fight.grid.can_step(x, y, x + east(towards), y + south(towards)):
            break
        steps, x, y = steps + 1, x + east(towards), y + south(towards)
    action = wait
    if route and not steps:
        if (door := _door_ahead(fight.grid, opened, me, route[0])) != NO_DOOR:
            action = UseDoor(door, True)
    elif walk := ending_free(fight.known_pieces(me), me, route[:steps], stride):
        action = move(walk)
    return wait if fight.refusal(action) else action


def _way(fight: Skirmish, opened: Grid, me: Piece, shooter: bool, stride: i64) -> list[int] | None:
    """Return the start of a route across `opened`, if `me` should follow one."""
    nearest: Piece | None = None
    least: i64 = UNREACHABLE
    as_it_is: i64 = UNREACHABLE
    sees_any = False
    for foe in fight.pieces:
        if fight.sees_foe(me, foe):
            if shooter and fight.grid.clear_shot(me.x, me.y, foe.x, foe.y):
                return None
            sees_any = True
            if me.squares_to(foe) < as_it_is:
                walk = fight.grid.rough_steps(me.x, me.y, foe.x, foe.y)
                as_it_is = walk if walk < as_it_is else as_it_is
            if me.squares_to(foe) < least:
                walk = opened.rough_steps(me.x, me.y, foe.x, foe.y)
                if walk < least:
                    nearest, least = foe, walk
    if not sees_any:
        return _way_to_the_unseen(fight, opened, me, stride) if fight.fog else None
    if nearest is None or least + DOOR_STEPS > as_it_is or holds_back(fight, me):
        return None
    return _route_up_to(fight, opened, me, nearest, stride)


def _way_to_the_unseen(fight: Skirmish, opened: Grid, me: Piece, stride: i64) -> list[int] | None:
    """Head for where a foe was last seen or, in a forecast, for the nearest that is left."""
    searches = fight.finds_every_way(me)
    nearest: Piece | None = None
    least: i64 = UNREACHABLE
    for foe in fight.pieces:
        if me.opposes(foe) and (_must_be_found(foe) if searches else foe.sought_by >> me.side & 1):
            x, y = (foe.x, foe.y) if searches else (foe.last_seen_x, foe.last_seen_y)
            walk = opened.rough_steps(me.x, me.y, x, y)
            if walk < least:
                nearest, least = foe, walk
    if nearest is None:
        return None
    if searches:
        return _route_up_to(fight, opened, me, nearest, stride)
    known = fight.known_pieces(me)
    return route_to_square(opened, known, me, nearest.last_seen_x, nearest.last_seen_y)


def _must_be_found(foe: Piece) -> bool:
    """Return whether a foe must be searched for. One who hides and is aware comes by itself."""
    return foe.unaware or not foe.hidden


def _route_up_to(fight: Skirmish, opened: Grid, me: Piece, foe: Piece, stride: i64) -> list[int]:
    """Return a route towards `foe`. If only a door parts them at its end, it has that step too."""
    route = route_to_melee(opened, fight.known_pieces(me), me, foe, stride + DOOR_STEPS)
    x, y = me.x, me.y
    for towards in route:
        x, y = x + east(towards), y + south(towards)
    if opened.adjacent(x, y, foe.x, foe.y) and not fight.grid.adjacent(x, y, foe.x, foe.y):
        return [*route, heading(foe.x - x, foe.y - y)]
    return route


def _door_ahead(grid: Grid, opened: Grid, me: Piece, towards: i64) -> i64:
    """Return the door that stops `me`'s step. If it takes two to stop it, return either."""
    found: i64 = NO_DOOR
    x, y = me.x + east(towards), me.y + south(towards)
    for door in grid.doors_beside(me.x, me.y):
        if grid.door_state(door) != opened.door_state(door):
            found = door
            if grid.with_door(door, OPEN_DOOR).can_step(me.x, me.y, x, y):
                break
    return found
