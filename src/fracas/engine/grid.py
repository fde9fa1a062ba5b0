"""A grid of squares, for the games that use one. Diagonal steps cost the same as straight."""

from dataclasses import dataclass
from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.engine.modifiers import at_least, at_most
from fracas.engine.walls import (
    FINE,
    LOCKED,
    NO_DOOR,
    OPEN_DOOR,
    SECRET,
    SHUT,
    WINDOW,
    Door,
    Line,
    centre,
    lines_by_square,
)

UNREACHABLE: Final = 1 << 40
TOTAL_COVER: Final = 4
# Walking distances are cached for this many squares in all, which bounds memory on any map.
CACHED_SQUARES: Final = 2_000_000
CACHED_VARIANTS: Final = 32  # of one map, with its doors in other states
# On a map of at most this many squares, every walk and every shot is cached.
SMALL_MAP: Final = 1000

# A heading is one of the nine cells of a 3 by 3 block, read row by row. North is up: y - 1.
STAY: Final = 4
EVERY_HEADING: Final = 0b111_111_111
DIRECTIONS: Final = [0, 1, 2, 3, 5, 6, 7, 8]  # every heading but STAY
COMPASS: Final = [
    *("north-west", "north", "north-east"),
    *("west", "nowhere", "east"),
    *("south-west", "south", "south-east"),
]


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


def sign(value: i64) -> i64:
    return 1 if value > 0 else -1 if value < 0 else 0


def heading(dx: i64, dy: i64) -> i64:
    """Return the heading nearest to an offset, by its signs."""
    return (sign(dy) + 1) * 3 + sign(dx) + 1


def east(towards: i64) -> i64:
    """Return a heading's change in x."""
    return towards % 3 - 1


def south(towards: i64) -> i64:
    """Return a heading's change in y."""
    return towards // 3 - 1


def apart(x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
    """Count the squares between two places in a straight line. Neighbours are 1 apart."""
    dx = x - to_x if x > to_x else to_x - x
    dy = y - to_y if y > to_y else to_y - y
    return dx if dx > dy else dy


def along(start: i64, end: i64, step: i64, steps: i64) -> i64:
    """Return one coordinate of a line's `step`th square. Between two squares, take the higher."""
    return start + (2 * (end - start) * step + steps) // (2 * steps)


def along_lower(start: i64, end: i64, step: i64, steps: i64) -> i64:
    """Return one coordinate of a line's `step`th square. Between two squares, take the lower.

    A line never falls between two squares on two steps in a row.
    """
    return start + (2 * (end - start) * step + steps - 1) // (2 * steps)


class Grid:
    """A map that never changes, walled in by its edges. With no rows, it is an endless plain.

    Beside its squares it may have `walls`, each a line from x, y to x, y in thousandths of a
    square, and `doors`. `with_door` gives the same map with a door in another state.
    """

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("rows", "legend", "walls", "line_doors")
    UNSAVED: ClassVar[tuple[str, ...]] = ("doors",)

    def __init__(
        self,
        rows: list[str],
        legend: dict[str, Terrain],
        walls: list[list[int]] | None = None,
        line_doors: list[Door] | None = None,
    ) -> None:
        self.rows = rows
        self.legend = legend
        self.walls = walls or []
        self.line_doors = line_doors or []
        self._mapped = len(rows) > 0
        self._width: i64 = len(rows[0]) if rows else 0
        self._height: i64 = len(rows)
        self._drawn = [legend[mark] for row in rows for mark in row]
        self.doors = self.line_doors + self._square_doors()
        self._states = [door.state for door in self.doors]
        self._lined = len(self.walls) + len(self.line_doors) > 0
        self._lines = self._sort_lines()
        self._first = self  # the map with each door as it starts
        self._variants: dict[str, Grid] = {}
        self._opened: list[Grid | None] = [None, None]
        self._windowless: Grid | None = None
        self._squares = self._drawn.copy()
        self._cuts = [0] * len(self._drawn)  # a bit for each heading that is `divided`
        self._exits = [0] * len(self._drawn)
        self._barred: list[int] = []
        self._doors_beside: dict[int, list[int]] = {}
        self._walks: list[_Walk | None] = [None] * len(self._drawn)
        self._shots: list[list[int] | None] = [None] * len(self._drawn)
        self._kept: i64 = 0
        self._small = len(self._drawn) <= SMALL_MAP
        self._survey(0, 0, self._width - 1, self._height - 1)
        self._count_barred()

    def _square_doors(self) -> list[Door]:
        doors: list[Door] = []
        for square in range(i64(len(self._drawn))):
            if state := self._drawn[square].door:
                x, y = square % self._width * FINE, square // self._width * FINE
                doors.append(Door(x, y, x + FINE, y + FINE, state, True))
        return doors

    def _sort_lines(self) -> list[list[Line] | None]:
        lines = [Line(wall[0], wall[1], wall[2], wall[3], NO_DOOR) for wall in self.walls]
        for index, door in enumerate(self.line_doors):
            lines.append(Line(door.x, door.y, door.to_x, door.to_y, index))
        return lines_by_square(lines, self._width, self._height)

    def has_doors(self) -> bool:
        return len(self.doors) > 0

    def door_state(self, door: i64) -> str:
        return self._states[door]

    def door_states(self) -> list[str]:
        return self._states

    def as_drawn(self) -> "Grid":
        """Return the map with each door as it starts."""
        return self._first

    def with_door(self, door: i64, state: str) -> "Grid":
        states = self._states.copy()
        states[door] = state
        return self.with_doors(states)

    def with_doors_opened(self, every: bool) -> "Grid":
        """Return the map with each shut door open or, with `every`, the locked and secret too."""
        opened = self._opened[int(every)]
        if opened is None:
            passable = [SHUT, LOCKED, SECRET] if every else [SHUT]
            states = [OPEN_DOOR if state in passable else state for state in self._states]
            opened = self._opened[int(every)] = self.with_doors(states)
        return opened

    def with_doors(self, states: list[str]) -> "Grid":
        """Return the map with its doors in these states. It is cached."""
        first, key = self._first, " ".join(states)
        if states == first._states:
            return first
        variant = first._variants.get(key)
        if variant is None:
            if len(first._variants) >= CACHED_VARIANTS:
                for old in list(first._variants.values()):
                    old._opened, old._windowless = [None, None], None
                first._variants = {}
            variant = Grid([], self.legend)
            variant._become(self, states)
            first._variants[key] = variant  # only now, since other threads share the cache
        return variant

    def _become(self, other: "Grid", states: list[str]) -> None:
        """Share another's geometry, and work out again only what is near a door that differs."""
        self.rows, self.walls, self.line_doors = other.rows, other.walls, other.line_doors
        self._mapped, self._width, self._height = True, other._width, other._height
        self._drawn, self.doors, self._states = other._drawn, other.doors, states
        self._lined, self._lines, self._first = other._lined, other._lines, other._first
        self._barred, self._small = other._barred, other._small
        self._squares, self._cuts = other._squares.copy(), other._cuts.copy()
        self._exits = other._exits.copy()
        self._walks = [None] * len(self._drawn)
        self._shots = [None] * len(self._drawn)
        for index, door in enumerate(self.doors):
            if states[index] != other._states[index]:
                self._survey(
                    at_most(door.x, door.to_x) // FINE - 3,
                    at_most(door.y, door.to_y) // FINE - 3,
                    at_least(door.x, door.to_x) // FINE + 3,
                    at_least(door.y, door.to_y) // FINE + 3,
                )

    def doors_beside(self, x: i64, y: i64) -> list[int]:
        """List the doors and windows that, when shut, stop a step from this square or fill it."""
        if not self.has_doors() or not self._within(x, y):
            return []
        known, square = self._first._doors_beside, int(y * self._width + x)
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
            walled = not self._within(to_x, to_y) or self._drawn[to_y * self._width + to_x].wall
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

    def _within(self, x: i64, y: i64) -> bool:
        return 0 <= x < self._width and 0 <= y < self._height

    def terrain(self, x: i64, y: i64) -> Terrain:
        if not self._mapped:
            return OPEN
        if self._within(x, y):
            return self._squares[y * self._width + x]
        return WALL

    def walkable(self, x: i64, y: i64) -> bool:
        if not self._mapped:
            return True
        terrain = self.terrain(x, y)
        return not terrain.wall and terrain.drop == 0

    def divided(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line, or two walls corner to corner, is between two neighbours."""
        return self._mapped and self._divided_on_map(x, y, to_x, to_y)

    def _divided_on_map(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if self._within(x, y):
            cuts: i64 = self._cuts[y * self._width + x]
            return cuts != 0 and cuts >> heading(to_x - x, to_y - y) & 1 != 0
        return self._pinched(x, y, to_x, to_y)

    def screened(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line is between two neighbours, besides any through the second."""
        middle_x, middle_y = centre(to_x), centre(to_y)
        for line in self._lines[y * self._width + x] or []:
            if line.door == NO_DOOR or self._states[line.door] != OPEN_DOOR:
                if line.blocks(centre(x), centre(y), middle_x, middle_y):
                    if not line.blocks(middle_x, middle_y, middle_x, middle_y):
                        return True
        return False

    def _pinched(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if x == to_x or y == to_y:
            return False
        return self._fills(x, to_y) and self._fills(to_x, y)

    def _fills(self, x: i64, y: i64) -> bool:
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

    def _lets_through(self, x: i64, y: i64, from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line can pass through a square, from one neighbour to another."""
        if self._fills(x, y):
            return False
        return not self._pinched(from_x, from_y, x, y) and not self._pinched(x, y, to_x, to_y)

    def in_sight(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two squares can be seen from each other, through any window."""
        return self._through_windows().open_line(x, y, to_x, to_y)

    def _through_windows(self) -> "Grid":
        seen = self._windowless
        if seen is None:
            states = [OPEN_DOOR if state == WINDOW else state for state in self._states]
            seen = self._windowless = self if states == self._states else self.with_doors(states)
        return seen

    def open_line(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether no wall, shut door or window is between two squares.

        Where the way runs exactly between two squares, only one of them need be open.
        """
        if not self._mapped:
            return True
        steps = apart(x, y, to_x, to_y)
        last_x, last_y = x, y
        if self._lined and self._crossed_near(x, y, x, y, to_x, to_y):
            return False
        for step in range(1, steps + 1):
            here_x, here_y = along(x, to_x, step, steps), along(y, to_y, step, steps)
            if self._lined and self._crossed_near(here_x, here_y, x, y, to_x, to_y):
                return False
            low_x, low_y = along_lower(x, to_x, step, steps), along_lower(y, to_y, step, steps)
            if low_x != here_x or low_y != here_y:
                next_x, next_y = along(x, to_x, step + 1, steps), along(y, to_y, step + 1, steps)
                if not self._lets_through(here_x, here_y, last_x, last_y, next_x, next_y):
                    here_x, here_y = low_x, low_y
            if self._fills(here_x, here_y) or self._pinched(last_x, last_y, here_x, here_y):
                return False
            last_x, last_y = here_x, here_y
        return True

    def _crossed_near(self, at_x: i64, at_y: i64, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether any line near the first square lies across the way between the others."""
        near = self._lines[at_y * self._width + at_x] if self._within(at_x, at_y) else None
        if near is not None:
            for line in near:
                if line.door == NO_DOOR or self._states[line.door] != OPEN_DOOR:
                    if line.blocks(centre(x), centre(y), centre(to_x), centre(to_y)):
                        return True
        return False

    def cover(self, x: i64, y: i64, from_x: i64, from_y: i64) -> i64:
        """Return the cover against a shot: the better of this square's and the next one's."""
        if not self._mapped:
            return 0
        own = self.terrain(x, y).cover
        steps = apart(x, y, from_x, from_y)
        if steps < 2:
            return own
        ahead = self._cover_ahead(x, y, from_x, from_y, steps)
        return ahead if ahead > own else own

    def _cover_ahead(self, x: i64, y: i64, to_x: i64, to_y: i64, steps: i64) -> i64:
        """Return the cover of a line's first square.

        If the line runs between two squares, the shot takes the open one with less cover.
        """
        high_x, high_y = along(x, to_x, 1, steps), along(y, to_y, 1, steps)
        low_x, low_y = along_lower(x, to_x, 1, steps), along_lower(y, to_y, 1, steps)
        high, low = self.terrain(high_x, high_y).cover, self.terrain(low_x, low_y).cover
        if high == low:
            return high
        next_x, next_y = along(x, to_x, 2, steps), along(y, to_y, 2, steps)
        by_high = self._lets_through(high_x, high_y, x, y, next_x, next_y)
        if by_high != self._lets_through(low_x, low_y, x, y, next_x, next_y):
            return high if by_high else low
        return high if high < low else low

    def clear_shot(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two squares have an open line, with total cover at neither."""
        if not self._mapped:
            return True
        if not (self._small and self._within(x, y) and self._within(to_x, to_y)):
            return self._trace_shot(x, y, to_x, to_y)
        start, goal = y * self._width + x, to_y * self._width + to_x
        shots = self._shots[start]
        if shots is None:
            shots = self._shots[start] = [-1] * len(self._squares)
        clear: i64 = shots[goal]
        if clear < 0:
            shots[goal] = clear = i64(self._trace_shot(x, y, to_x, to_y))
        return clear == 1

    def _trace_shot(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if self.cover(x, y, to_x, to_y) == TOTAL_COVER:
            return False
        if self.cover(to_x, to_y, x, y) == TOTAL_COVER:
            return False
        return self.open_line(x, y, to_x, to_y)

    def steps(self, x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
        """Return the length of the shortest walk round walls and drops, or UNREACHABLE.

        Combatants in the way are ignored.
        """
        if not self._mapped:
            return apart(x, y, to_x, to_y)
        start, goal = y * self._width + x, to_y * self._width + to_x
        walk = self._walks[start]
        if walk is not None and self._within(to_x, to_y) and (known := i64(walk.steps[goal])) >= 0:
            return known
        if not self.walkable(to_x, to_y):
            return 0 if x == to_x and y == to_y else i64(UNREACHABLE)
        if not self._small and self._all_open(x, y, to_x, to_y):
            return apart(x, y, to_x, to_y)
        if walk is None:
            walk = self._begin_walk(start)
        return walk.steps_to(goal, self._exits, self._width)

    def _begin_walk(self, start: i64) -> "_Walk":
        squares = len(self._squares)
        self._kept += squares
        if self._kept > (CACHED_SQUARES if self is self._first else CACHED_SQUARES // 4):
            self._walks = [None] * squares
            self._kept = squares
        walk = self._walks[start] = _Walk(start, squares)
        return walk

    def _all_open(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether every square is walkable in the rectangle with these two corners."""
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
                if self._lined and self._lines[y * self._width + x] is not None:
                    for towards in range(i64(9)):
                        if self._crossed_near(x, y, x, y, x + east(towards), y + south(towards)):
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
                exits: i64 = 0
                for towards in range(i64(9)):
                    if self._pinched(x, y, x + east(towards), y + south(towards)):
                        self._cuts[y * self._width + x] |= 1 << towards
                    elif self.can_step(x, y, x + east(towards), y + south(towards)):
                        exits |= 1 << towards
                self._exits[y * self._width + x] = exits

    def _count_barred(self) -> None:
        """Count, for `_all_open`, the squares that are not plain floor whatever the doors do."""
        self._barred = [0] * int(self._width + 1)
        for y in range(self._height):
            in_row = 0
            self._barred.append(0)
            for x in range(self._width):
                square = y * self._width + x
                plain = self.walkable(x, y) and not self._drawn[square].door
                in_row += 0 if plain and self._lines[square] is None else 1
                self._barred.append(self._barred[y * (self._width + 1) + x + 1] + in_row)


class _Walk:
    """Walking distances from one square, worked out only as far as they are asked for."""

    def __init__(self, start: int, squares: int) -> None:
        self.steps = [-1] * squares
        self.steps[start] = 0
        self.queue = [start]
        self.done: i64 = 0

    def steps_to(self, goal: i64, exits: list[int], width: i64) -> i64:
        steps, queue = self.steps, self.queue
        while steps[goal] < 0:
            if self.done == len(queue):
                return UNREACHABLE
            square: i64 = queue[self.done]
            self.done += 1
            ways: i64 = exits[square]
            further = steps[square] + 1
            for towards in range(i64(9)):
                neighbour = square + south(towards) * width + east(towards)
                if ways >> towards & 1 and steps[neighbour] < 0:
                    steps[neighbour] = further
                    queue.append(neighbour)
        return steps[goal]
