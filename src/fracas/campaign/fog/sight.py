"""Keeps a fight's fog up to date with what the party sees, and with what the GM lifts by hand."""

import math
from collections.abc import Iterable
from functools import lru_cache

from fracas.campaign.fog.known_map import (
    SOLID,
    apparent_doors,
    apparent_squares,
    cells_in,
    door_squares,
)
from fracas.campaign.state import IN_SIGHT, REMEMBERED, UNKNOWN_CELL, FightInfo, Fog, World
from fracas.common.caching import IdentityKey
from fracas.engine.field_of_view import squares_in_view
from fracas.engine.fight import Fight
from fracas.engine.grid import Grid
from fracas.engine.skirmish import Skirmish
from fracas.engine.walls import FINE, OPEN_DOOR, SECRET, WINDOW
from fracas.gamekit.game import Game
from fracas.gamekit.grid.doors import door_id
from fracas.gamekit.referee import Spot

MOST_CELLS = 40  # along a picture, where fog is lifted by hand


def full_fog(fight: Fight, fight_info: FightInfo, game: Game) -> Fog:
    """Return fog over all of a fight's squares or, if it has none, over its picture."""
    if isinstance(fight, Skirmish):
        return Fog(rows=[UNKNOWN_CELL * fight.grid.width()] * fight.grid.height())
    assert fight_info.picture is not None
    size = fight_info.picture.size
    cell = math.ceil(max(size) / MOST_CELLS)
    width, height = (math.ceil(side / cell) for side in size)
    rows = [UNKNOWN_CELL * width] * height
    return Fog(rows=rows, origin=fight_info.picture.at, cell=cell, scale=game.scale)


def marked(fog: Fog, cells: Iterable[Spot], mark: str) -> Fog:
    """Return fog with this mark on these cells, and no out-of-date memory of them."""
    rows = [list(row) for row in fog.rows]
    for x, y in (changed := set(cells)):
        rows[y][x] = mark
    old_squares = [one for one in fog.old_squares if one[:2] not in changed]
    return fog.model_copy(update={"rows": list(map("".join, rows)), "old_squares": old_squares})


@lru_cache(maxsize=32)
def _view(grid: IdentityKey[Grid], x: int, y: int) -> list[int]:
    return squares_in_view(grid.record, x, y)


def _seen_from(grid: Grid, places: Iterable[Spot]) -> set[Spot]:
    key, width = IdentityKey(grid), grid.width()
    squares = set[int]().union(*(_view(key, *place) for place in places))
    return {(square % width, square // width) for square in squares}


def only_spied_on(fight: Skirmish, fight_info: FightInfo) -> list[int]:
    """List those whom the party's side sees only with the eyes of its hidden creatures."""
    party = [one for one in fight.pieces if one.side == fight.party and not one.down]
    lookouts = [one for one in party if fight_info.is_lookout(fight, one)]
    if len(lookouts) == len(party):
        return []
    return [
        one.id
        for one in fight.pieces
        if one.side != fight.party and not one.unseen_by >> fight.party & 1
        if not any(fight.grid.in_sight(me.x, me.y, one.x, one.y) for me in lookouts)
    ]


def fallen_unseen(fight: Fight, fight_info: FightInfo, before: World) -> list[int]:
    """List those who have fallen in the fog, and whom the party has not come upon since."""
    if not (before.fight and before.fight_info):
        return []
    return [
        now.id
        for was, now in zip(before.fight.combatants, fight.combatants, strict=False)
        if now.down and (now.gone or fight_info.fog_hides(fight, now))
        if now.id in fight_info.fell_unseen
        or (not was.down and before.fight_info.fog_hides(before.fight, was))
    ]


def after_looking(fight: Skirmish, fight_info: FightInfo, before: Grid, walked: list[Spot]) -> Fog:
    """Return the fog once the party has looked round, from where it stands and where it `walked`.

    `before` is the map as it was when the party last looked.
    """
    grid, fog = fight.grid, fight_info.fog
    assert fog is not None
    here = [one for one in fight.pieces if not one.gone]
    eyes = [(one.x, one.y) for one in here if fight_info.is_lookout(fight, one) and not one.down]
    shown = (one for one in here if not (one.hidden or fight_info.fog_hides(fight, one)))
    in_sight = _seen_from(grid, eyes) | {(one.x, one.y) for one in shown}
    passed = _seen_from(grid, walked) | in_sight
    new = fog if grid is before else _keeping_old(fog, before, grid)
    new = new.but(rows=[row.replace(IN_SIGHT, REMEMBERED) for row in new.rows])
    new = marked(marked(new, passed - in_sight, REMEMBERED), in_sight, IN_SIGHT)
    new = with_doors_seen(new, grid, passed)
    return fog if new == fog else new


def with_doors_seen(fog: Fog, grid: Grid, seen: set[Spot]) -> Fog:
    """Drop the old states of the doors at these squares, and of those that are not known at all."""
    if not fog.old_doors:
        return fog
    squares, known = door_squares(grid), cells_in(fog, fog.KNOWN)
    seen = {(x, y) for x, y in seen if apparent_squares(grid)[y][x] not in SOLID}
    old = {
        id: state
        for id, state in fog.old_doors.items()
        if squares[id].isdisjoint(seen) and not squares[id].isdisjoint(known)
    }
    kept: Fog = fog.but(old_doors=old)
    return kept


def _keeping_old(fog: Fog, before: Grid, grid: Grid) -> Fog:
    """Record how the known squares and doors that have changed used to look."""
    kept = {one[:2] for one in fog.old_squares}
    squares = [
        (x, y, name)
        for y, (was, now) in enumerate(
            zip(apparent_squares(before), apparent_squares(grid), strict=True)
        )
        if was != now
        for x, name in enumerate(was)
        if name != now[x] and fog.rows[y][x] != UNKNOWN_CELL and (x, y) not in kept
    ]
    states = apparent_doors(grid)
    doors = {id: state for id, state in apparent_doors(before).items() if state != states[id]}
    older: Fog = fog.but(old_squares=fog.old_squares + squares, old_doors=doors | fog.old_doors)
    return older


def still_thought_locked(fight_info: FightInfo, grid: Grid) -> list[int]:
    """List the doors that players found locked, less those that they have since seen open."""
    fog, kept = fight_info.fog, []
    for door, state in zip(grid.doors, grid.door_states(), strict=True):
        if fight_info.found_locked and (id := door_id(door)) in fight_info.found_locked:
            square = (door.x // FINE, door.y // FINE) if door.fills else None
            unseen = fog and (
                id in fog.old_doors or any(one[:2] == square for one in fog.old_squares)
            )
            if unseen or state not in (OPEN_DOOR, SECRET, WINDOW):
                kept.append(id)
    return sorted(kept)
