"""A grid of squares, for the games that use one. Diagonal steps cost the same as straight."""

from dataclasses import dataclass
from typing import ClassVar, Final

from mypy_extensions import i64

UNREACHABLE: Final = 1 << 40
TOTAL_COVER: Final = 4
# Walking distances are cached for this many squares in all, which bounds memory on any map.
CACHED_SQUARES: Final = 2_000_000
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


OPEN: Final = Terrain()
WALL: Final = Terrain(wall=True)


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
    """A map that never changes, walled in by its edges. With no rows, it is an endless plain."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("rows", "legend")

    def __init__(self, rows: list[str], legend: dict[str, Terrain]) -> None:
        self.rows = rows
        self.legend = legend
        self._mapped = len(rows) > 0
        self._width: i64 = len(rows[0]) if rows else 0
        self._height: i64 = len(rows)
        self._squares = [legend[mark] for row in rows for mark in row]
        self._walks: list[_Walk | None] = [None] * len(self._squares)
        self._shots: list[list[int] | None] = [None] * len(self._squares)
        self._kept: i64 = 0
        self._small = len(self._squares) <= SMALL_MAP
        self._exits: list[int] = []
        self._barred: list[int] = []
        self._survey()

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

    def pinched(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two walls, corner to corner, close the way between diagonal neighbours."""
        if not self._mapped or x == to_x or y == to_y:
            return False
        return self.terrain(x, to_y).wall and self.terrain(to_x, y).wall

    def adjacent(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        return apart(x, y, to_x, to_y) <= 1 and not self.pinched(x, y, to_x, to_y)

    def can_step(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        return self.walkable(to_x, to_y) and not self.pinched(x, y, to_x, to_y)

    def exits(self, x: i64, y: i64) -> i64:
        """Return a bit for each heading that can be stepped along from a square on the map."""
        if not self._mapped:
            return EVERY_HEADING
        return self._exits[y * self._width + x]

    def _lets_through(self, x: i64, y: i64, from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line can pass through a square, from one neighbour to another."""
        if self.terrain(x, y).wall:
            return False
        return not self.pinched(from_x, from_y, x, y) and not self.pinched(x, y, to_x, to_y)

    def in_sight(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether no wall blocks the line between two squares.

        Where the line runs exactly between two squares, only one of them need be open.
        """
        if not self._mapped:
            return True
        steps = apart(x, y, to_x, to_y)
        last_x, last_y = x, y
        for step in range(1, steps + 1):
            here_x, here_y = along(x, to_x, step, steps), along(y, to_y, step, steps)
            low_x, low_y = along_lower(x, to_x, step, steps), along_lower(y, to_y, step, steps)
            if low_x != here_x or low_y != here_y:
                next_x, next_y = along(x, to_x, step + 1, steps), along(y, to_y, step + 1, steps)
                if not self._lets_through(here_x, here_y, last_x, last_y, next_x, next_y):
                    here_x, here_y = low_x, low_y
            if self.terrain(here_x, here_y).wall or self.pinched(last_x, last_y, here_x, here_y):
                return False
            last_x, last_y = here_x, here_y
        return True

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
        """Return whether two squares are in sight of each other, with total cover at neither."""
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
        return self.in_sight(x, y, to_x, to_y)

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
        if self._kept > CACHED_SQUARES:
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

    def _survey(self) -> None:
        """Record each square's exits, and count unwalkable squares for `_all_open`."""
        self._barred = [0] * int(self._width + 1)
        for y in range(self._height):
            in_row = 0
            self._barred.append(0)
            for x in range(self._width):
                in_row += 0 if self.walkable(x, y) else 1
                self._barred.append(self._barred[y * (self._width + 1) + x + 1] + in_row)
                exits = 0
                for towards in range(9):
                    if self.can_step(x, y, x + east(towards), y + south(towards)):
                        exits |= 1 << towards
                self._exits.append(exits)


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
