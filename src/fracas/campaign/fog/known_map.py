"""The map as players know it: only what the party has seen, and that as it was last seen.

A secret door is a wall, and a locked door is a shut one. Marks, walls and doors are put in a
standard form, so that nothing can be read from the way that the GM wrote them.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, count

from fracas.campaign.state import UNKNOWN_CELL, Fog
from fracas.common.caching import IdentityKey
from fracas.engine.grid import Grid
from fracas.engine.layout import Terrain
from fracas.engine.walls import FINE, LOCKED, SECRET, SHUT, Door
from fracas.gamekit.grid.doors import door_id
from fracas.gamekit.grid.maps import UNKNOWN, read_terrain, terrain_name
from fracas.gamekit.grid.wall_pieces import Segment, WallPiece, clipped, joined, pieces_of
from fracas.gamekit.referee import Spot

MARKS = {
    "unknown": " ",
    "open": ".",
    "wall": "#",
    "obstacle": "*",
    "door": "+",
    "open door": "/",
    "locked door": "&",
    "secret door": "$",
    "window": "=",
    "quarter cover": ",",
    "half cover": ":",
    "three-quarter cover": ";",
    "total cover": "%",
}
_DROP_MARKS = "_~^"  # and then accented letters
SOLID = ("wall", "door")
_LOOKS_LIKE = {"secret door": "wall", "locked door": "door"}


@dataclass(frozen=True)
class KnownMap:
    """A map with each door in its present state. `legend` names the terrain of each mark."""

    rows: tuple[str, ...]
    legend: tuple[tuple[str, str], ...]
    walls: tuple[Segment, ...]
    line_doors: tuple[Door, ...]

    def __hash__(self) -> int:
        return hash(self.rows)  # the lines are many, and slow to hash

    @cached_property
    def terrains(self) -> dict[str, Terrain]:
        return {
            mark: UNKNOWN if mark == MARKS["unknown"] else read_terrain(name)
            for mark, name in self.legend
        }

    @cached_property
    def doors(self) -> list[Door]:
        """Its doors that are lines, and then those that fill a square."""
        states = {mark: one.door for mark, one in self.terrains.items() if one.door}
        return [*self.line_doors] + [
            Door(x * FINE, y * FINE, (x + 1) * FINE, (y + 1) * FINE, states[mark], True)
            for y, row in enumerate(self.rows if states else ())
            for x, mark in enumerate(row)
            if mark in states
        ]


def whole_map(grid: Grid) -> KnownMap:
    """Return the map as the GM knows it. It keeps its own marks, but for doors that have moved."""
    return _whole_map(IdentityKey(grid))


@lru_cache(maxsize=8)
def _whole_map(key: IdentityKey[Grid]) -> KnownMap:
    grid = key.record
    legend = {mark: terrain_name(one) for mark, one in grid.legend.items()}
    rows, line_doors = list(grid.rows), []
    for door, state in zip(grid.doors, grid.door_states(), strict=True):
        if not door.fills:
            line_doors.append(_in_state(door, state))
        elif state != door.state:
            x, y, name = door.x // FINE, door.y // FINE, terrain_name(Terrain(door=state))
            marks = chain(
                (mark for mark in legend if legend[mark] == name),
                (mark for mark in chain(MARKS[name], map(chr, count(0xC0))) if mark not in legend),
            )
            legend[mark := next(marks)] = name
            rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    walls = tuple((x, y, to_x, to_y) for x, y, to_x, to_y in grid.walls)
    return KnownMap(tuple(rows), tuple(legend.items()), walls, tuple(line_doors))


def apparent_squares(grid: Grid) -> list[list[str]]:
    """Name what each square looks like now, row by row. Do not change the lists."""
    return _apparent_squares(IdentityKey(grid))


@lru_cache(maxsize=8)
def _apparent_squares(key: IdentityKey[Grid]) -> list[list[str]]:
    whole = whole_map(key.record)
    names = {mark: _LOOKS_LIKE.get(name, name) for mark, name in whole.legend}
    return [[names[mark] for mark in row] for row in whole.rows]


def apparent_doors(grid: Grid) -> dict[int, str]:
    """Return the state that each door that is a line seems to have, by its id."""
    pairs = zip(grid.line_doors, grid.door_states(), strict=False)
    return {door_id(door): SHUT if state == LOCKED else state for door, state in pairs}


def door_squares(grid: Grid) -> dict[int, frozenset[Spot]]:
    """Return the squares from which each door that is a line can be seen, by its id."""
    return _door_squares(IdentityKey(grid.walls), IdentityKey(grid.line_doors))


@lru_cache(maxsize=4)
def _door_squares(
    walls: IdentityKey[list[list[int]]], doors: IdentityKey[list[Door]]
) -> dict[int, frozenset[Spot]]:
    if not doors.record:
        return {}
    cut = pieces_of([*map(_segment, doors.record), *joined(walls.record)])
    return {
        door_id(door): frozenset(square for piece in pieces for square in piece.seen_from)
        for door, pieces in zip(doors.record, cut, strict=False)
    }


def _in_state(door: Door, state: str) -> Door:
    return door if door.state == state else replace(door, state=state)


def _segment(door: Door) -> Segment:
    return door.x, door.y, door.to_x, door.to_y


@lru_cache(maxsize=4)
def _wall_pieces(
    walls: IdentityKey[list[list[int]]], secret: tuple[Segment, ...], doors: tuple[Segment, ...]
) -> list[list[WallPiece]]:
    lines = joined([*walls.record, *secret])
    return pieces_of([*lines, *doors])[: len(lines)]


def cells_in(fog: Fog, marks: str) -> set[Spot]:
    """Return the cells that have any of these marks."""
    return {(x, y) for y, row in enumerate(fog.rows) for x, it in enumerate(row) if it in marks}


def known_map(grid: Grid, fog: Fog | None) -> KnownMap:
    """Return the map as players know it. Without fog, they have seen every square."""
    return _known_map(IdentityKey(grid), IdentityKey(fog))


@lru_cache(maxsize=8)
def _known_map(grid_key: IdentityKey[Grid], fog_key: IdentityKey[Fog | None]) -> KnownMap:
    grid, fog = grid_key.record, fog_key.record
    squares, states = apparent_squares(grid), apparent_doors(grid)
    if fog:
        states |= fog.old_doors
        squares = [
            ["unknown" if cell == UNKNOWN_CELL else name for name, cell in zip(*rows, strict=True)]
            for rows in zip(squares, fog.rows, strict=True)
        ]
        for x, y, name in fog.old_squares:
            squares[y][x] = name
    doors = [_in_state(door, states[door_id(door)]) for door in grid.line_doors]
    secret = tuple(_segment(door) for door in doors if door.state == SECRET)
    doors = sorted((door for door in doors if door.state != SECRET), key=_segment)
    if fog and (grid.walls or grid.line_doors):
        # A line in or behind a square of solid wall is not seen with that square.
        known = {(x, y) for x, y in cells_in(fog, fog.KNOWN) if squares[y][x] not in SOLID}
        seen_from = door_squares(grid)
        pieces = _wall_pieces(IdentityKey(grid.walls), secret, tuple(map(_segment, doors)))
        walls = clipped(pieces, known)
        doors = [door for door in doors if not seen_from[door_id(door)].isdisjoint(known)]
    else:
        walls = joined([*grid.walls, *secret])
    spare = chain(_DROP_MARKS, map(chr, count(0xC0)))
    marks = {name: MARKS.get(name) or next(spare) for name in sorted(set(chain(*squares)))}
    return KnownMap(
        tuple("".join(map(marks.__getitem__, row)) for row in squares),
        tuple((mark, name) for name, mark in marks.items()),
        tuple(walls),
        tuple(doors),
    )


def known_grid(grid: Grid, fog: Fog | None) -> Grid:
    """Return the grid on which players' routes, offers and refusals are worked out.

    Nobody can walk on an unknown square, but it stops no shot.
    """
    if fog is None and not {LOCKED, SECRET} & set(grid.door_states()):
        return grid
    return _built(IdentityKey(grid.as_drawn()), known_map(grid, fog))


@lru_cache(maxsize=8)
def _built(_: IdentityKey[Grid], known: KnownMap) -> Grid:
    """Build a grid. The first argument keeps two campaigns' threads from sharing its caches."""
    walls = [list(wall) for wall in known.walls]
    return Grid(list(known.rows), known.terrains, walls, list(known.line_doors))
