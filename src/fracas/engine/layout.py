"""What is on each square of a map, and which steps its walls and doors allow."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from fracas.engine.headings import EVERY_HEADING, STAY, apart, east, heading, south
from fracas.engine.modifiers import at_least, at_most
from fracas.engine.walls import FINE, NO_DOOR, OPEN_DOOR, Door, Line, centre, lines_by_square

TOTAL_COVER: Final = 4


@dataclass(frozen=True)
class Terrain:
    wall: bool = False
    drop: i64 = 0  # depth in feet
    obstacle: bool = False
    cover: i64 = 0  # in quarters, so 4 is total
    door: str = ""  # the state in which a door that fills the square starts


OPEN: Final = Terrain()
WALL: Final = Terrain(wall=True)
CROSSED: Final = Terrain(wall=True)  # a square with a line through its centre, where none can stand


class Layout:
    """A map's squares, walls and doors, with each door in one state. `Grid` builds on it."""

    def __init__(
        self,
        rows: list[str],
        legend: dict[str, Terrain],
        walls: list[list[int]],
        line_doors: list[Door],
    ) -> None:
        self.rows = rows
        self.legend = legend
        self.walls = walls
        self.line_doors = line_doors
        self._mapped = len(rows) > 0
        self._width: i64 = len(rows[0]) if rows else 0
        self._height: i64 = len(rows)
        self._drawn = [legend[mark] for row in rows for mark in row]
        self.doors = line_doors + _square_doors(self._drawn, self._width)
        self._states = [door.state for door in self.doors]
        self._lined = len(walls) + len(line_doors) > 0
        self._lines = lines_by_square(_lines(walls, line_doors), self._width, self._height)
        self._squares = self._drawn.copy()
        self._cuts = [0] * len(self._drawn)  # a bit for each heading that is `divided`
        self._exits = [0] * len(self._drawn)
        self._barred: list[int] = []
        self._doors_beside: dict[int, list[int]] = {}
        self._survey(0, 0, self._width - 1, self._height - 1)
        self._count_barred()

    def _copy_with_doors(self, other: "Layout", states: list[str]) -> None:
        """Copy `other` with its doors in these states, recomputing only what is near a change."""
        self.rows, self.walls, self.line_doors = other.rows, other.walls, other.line_doors
        self._mapped, self._width, self._height = True, other._width, other._height
        self._drawn, self.doors, self._states = other._drawn, other.doors, states
        self._lined, self._lines = other._lined, other._lines
        self._barred, self._doors_beside = other._barred, other._doors_beside
        self._squares, self._cuts = other._squares.copy(), other._cuts.copy()
        self._exits = other._exits.copy()
        for west, north, far_east, far_south in self.changed_from(other):
            self._survey(west, north, far_east, far_south)

    def changed_from(self, other: "Layout") -> list[tuple[i64, i64, i64, i64]]:
        """List a rectangle round each door that is in another state on the same map."""
        return [
            (
                at_most(door.x, door.to_x) // FINE - 3,
                at_most(door.y, door.to_y) // FINE - 3,
                at_least(door.x, door.to_x) // FINE + 3,
                at_least(door.y, door.to_y) // FINE + 3,
            )
            for index, door in enumerate(self.doors)
            if self._states[index] != other._states[index]
        ]

    def has_doors(self) -> bool:
        return len(self.doors) > 0

    def door_state(self, door: i64) -> str:
        return self._states[door]

    def door_states(self) -> list[str]:
        return self._states

    def doors_beside(self, x: i64, y: i64) -> list[int]:
        """List the doors and windows that, when shut, stop a step from this square or fill it."""
        if not self.has_doors() or not self.within(x, y):
            return []
        known, square = self._doors_beside, int(y * self._width + x)
        if square not in known:
            doors = range(len(self.doors))
            known[square] = [door for door in doors if self._is_beside(door, x, y)]
        return known[square]

    def _is_beside(self, index: i64, x: i64, y: i64) -> bool:
        door = self.doors[index]
        near = self._lines[y * self._width + x] or []
        for towards in range(i64(9)):
            to_x, to_y = x + east(towards), y + south(towards)
            crosses = door.fills and door.x == to_x * FINE and door.y == to_y * FINE
            walled = not self.within(to_x, to_y) or self._drawn[to_y * self._width + to_x].wall
            if not walled:
                walled = self._drawn[y * self._width + to_x].wall
                walled = walled and self._drawn[to_y * self._width + x].wall
            for line in near:
                if line.blocks(centre(x), centre(y), centre(to_x), centre(to_y)):
                    crosses = crosses or line.door == index
                    walled = walled or line.door == NO_DOOR
            if crosses and not walled:
                return True
        return False

    def mapped(self) -> bool:
        """Return whether there is a map, as opposed to an endless plain."""
        return self._mapped

    def width(self) -> i64:
        return self._width

    def height(self) -> i64:
        return self._height

    def within(self, x: i64, y: i64) -> bool:
        return 0 <= x < self._width and 0 <= y < self._height

    def terrain(self, x: i64, y: i64) -> Terrain:
        if not self._mapped:
            return OPEN
        if self.within(x, y):
            return self._squares[y * self._width + x]
        return WALL

    def walkable(self, x: i64, y: i64) -> bool:
        if not self._mapped:
            return True
        terrain = self.terrain(x, y)
        return not terrain.wall and terrain.drop == 0

    def divided(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line, or two walls corner to corner, is between two neighbours."""
        if not self._mapped or (not self._lined and (x == to_x or y == to_y)):
            return False
        return self._divided_on_map(x, y, to_x, to_y)

    def _divided_on_map(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if self.within(x, y):
            cuts: i64 = self._cuts[y * self._width + x]
            return cuts != 0 and cuts >> heading(to_x - x, to_y - y) & 1 != 0
        return self.pinched(x, y, to_x, to_y)

    def screened(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line is between two neighbours, besides any through the second."""
        middle_x, middle_y = centre(to_x), centre(to_y)
        for line in self._lines[y * self._width + x] or []:
            if self.stops(line, x, y, to_x, to_y):
                if not line.blocks(middle_x, middle_y, middle_x, middle_y):
                    return True
        return False

    def pinched(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two walls meet corner to corner between two neighbours."""
        if x == to_x or y == to_y:
            return False
        return self.fills(x, to_y) and self.fills(to_x, y)

    def fills(self, x: i64, y: i64) -> bool:
        """Return whether a whole square is wall. One with a line through its centre is not."""
        terrain = self.terrain(x, y)
        return terrain.wall and terrain is not CROSSED

    def adjacent(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        return apart(x, y, to_x, to_y) <= 1 and not self.divided(x, y, to_x, to_y)

    def can_step(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        return self.walkable(to_x, to_y) and not self.divided(x, y, to_x, to_y)

    def exits(self, x: i64, y: i64) -> i64:
        """Return a bit for each heading that can be stepped along from a square on the map."""
        if not self._mapped:
            return EVERY_HEADING
        return self._exits[y * self._width + x]

    def stops(self, line: Line, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line lies across the way between two squares, and is no open door."""
        if not line.blocks(centre(x), centre(y), centre(to_x), centre(to_y)):
            return False
        return line.door == NO_DOOR or self._states[line.door] != OPEN_DOOR

    def line_across(
        self, at_x: i64, at_y: i64, x: i64, y: i64, to_x: i64, to_y: i64
    ) -> Line | None:
        """Return any line near the first square that `stops` the way between the others."""
        if self._lined and self.within(at_x, at_y):
            near = self._lines[at_y * self._width + at_x]
            if near is not None:
                for line in near:
                    if self.stops(line, x, y, to_x, to_y):
                        return line
        return None

    def all_open(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether the rectangle with these corners is all floor, with no line near it."""
        if not (self.within(x, y) and self.within(to_x, to_y)):
            return False
        left, right = (x, to_x + 1) if x < to_x else (to_x, x + 1)
        top, bottom = (y, to_y + 1) if y < to_y else (to_y, y + 1)
        barred, row = self._barred, self._width + 1
        above = barred[top * row + right] - barred[top * row + left]
        return barred[bottom * row + right] - barred[bottom * row + left] == above

    def _survey(self, west: i64, north: i64, far_east: i64, far_south: i64) -> None:
        """Work out what is on each square of a rectangle, and then the ways off it."""
        west, north = at_least(0, west), at_least(0, north)
        far_east, far_south = (
            at_most(self._width - 1, far_east),
            at_most(self._height - 1, far_south),
        )
        for y in range(north, far_south + 1):
            for x in range(west, far_east + 1):
                terrain, cuts = self._drawn[y * self._width + x], i64(0)
                if self._lines[y * self._width + x] is not None:
                    for towards in range(i64(9)):
                        to_x, to_y = x + east(towards), y + south(towards)
                        if self.line_across(x, y, x, y, to_x, to_y) is not None:
                            cuts |= 1 << towards
                self._cuts[y * self._width + x] = cuts
                crossed = cuts >> STAY & 1 and not terrain.wall
                self._squares[y * self._width + x] = CROSSED if crossed else terrain
        for index, door in enumerate(self.doors):
            if door.fills and self._states[index] != OPEN_DOOR:
                x, y = door.x // FINE, door.y // FINE
                if west <= x <= far_east and north <= y <= far_south:
                    self._squares[y * self._width + x] = WALL
        for y in range(north, far_south + 1):
            for x in range(west, far_east + 1):
                self._find_exits(x, y)

    def _find_exits(self, x: i64, y: i64) -> None:
        square, width = y * self._width + x, self._width
        cuts: i64 = self._cuts[square]
        exits: i64 = 0
        filled: i64 = 0
        for towards in range(i64(9)):
            dx, dy = towards % 3 - 1, towards // 3 - 1
            on_map = 0 <= x + dx < width and 0 <= y + dy < self._height
            terrain = self._squares[square + dy * width + dx] if on_map else WALL
            if terrain.wall:
                filled |= i64(terrain is not CROSSED) << towards
            elif terrain.drop == 0:
                exits |= 1 << towards
        for corner in range(i64(4 if filled else 0)):
            column, row = corner % 2 * 2, corner // 2 * 6
            if filled >> row + 1 & 1 and filled >> 3 + column & 1:  # it is `pinched`
                cuts |= 1 << row + column
        self._cuts[square], self._exits[square] = cuts, exits & ~cuts

    def _count_barred(self) -> None:
        """Count, for `all_open`, the squares that are not plain floor whatever the doors do."""
        self._barred = [0] * int(self._width + 1)
        for y in range(self._height):
            in_row = 0
            self._barred.append(0)
            for x in range(self._width):
                square = y * self._width + x
                plain = self.walkable(x, y) and not self._drawn[square].door
                in_row += 0 if plain and self._lines[square] is None else 1
                self._barred.append(self._barred[y * (self._width + 1) + x + 1] + in_row)


def _square_doors(squares: list[Terrain], width: i64) -> list[Door]:
    doors: list[Door] = []
    for square in range(i64(len(squares))):
        if state := squares[square].door:
            x, y = square % width * FINE, square // width * FINE
            doors.append(Door(x, y, x + FINE, y + FINE, state, True))
    return doors


def _lines(walls: list[list[int]], doors: list[Door]) -> list[Line]:
    lines = [Line(wall[0], wall[1], wall[2], wall[3], NO_DOOR) for wall in walls]
    for index, door in enumerate(doors):
        lines.append(Line(door.x, door.y, door.to_x, door.to_y, index))
    return lines
