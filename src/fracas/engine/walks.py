"""Walking distances on a map, worked out only as far as they are asked for, and cached.

A square is `y * width + x`. No answer depends on what is in a cache.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.headings import apart, east, south
from fracas.engine.modifiers import at_least, at_most

UNREACHABLE: Final = 1 << 40
NEAR: Final = 12  # `rough_steps` is exact up to this
BLOCK: Final = 8  # squares along each side of a block, whose squares share a landmark
# For each of a map's two kinds of cache, with its doors in all their states.
CACHED_BYTES: Final = 16_000_000
_FIRST_ROWS: Final = 16  # a walk's table starts with this many rows to either side
_LONG: Final = 255  # in a table, for a distance that is too long for a byte


@mypyc_attr(acyclic=True)
class Walk:
    """A breadth-first search from one square, which goes on when asked about a further one."""

    def __init__(self, start: i64, exits: list[int], width: i64) -> None:
        self.exits = exits
        self.width: i64 = width
        self.first: i64 = at_least(0, start - _FIRST_ROWS * (width + 1))
        end = at_most(len(exits), start + _FIRST_ROWS * (width + 1) + 1)
        # From the square `first` on: the steps to each plus one, or 0 if it has not been reached.
        self.table = bytearray(int(end - self.first))
        self.table[start - self.first] = 1
        self.long: dict[int, int] = {}
        self.edge = [int(start)]
        self.radius: i64 = 0

    def known(self, square: i64) -> i64:
        """Return the steps to a square, or -1 if the search has not reached it."""
        index = square - self.first
        if index < 0 or index >= len(self.table):
            return -1
        entry: i64 = self.table[index]
        if entry == _LONG:
            return self.long[square]
        return entry - 1

    def steps_to(self, goal: i64, most: i64) -> i64:
        """Return the steps to a square, or UNREACHABLE if that is more than `most`."""
        steps = self.known(goal)
        while steps < 0 and self.radius < most and self.edge:
            self._spread()
            steps = self.known(goal)
        if 0 <= steps <= most:
            return steps
        return UNREACHABLE

    def _spread(self) -> None:
        """Reach the squares that are one step further out."""
        if self.radius == _FIRST_ROWS:
            whole = bytearray(len(self.exits))
            whole[int(self.first) : int(self.first) + len(self.table)] = self.table
            self.table, self.first = whole, 0
        self.radius += 1
        table, first, entry = self.table, self.first, at_most(self.radius + 1, _LONG)
        edge: list[int] = []
        for reached in self.edge:
            square: i64 = reached
            ways: i64 = self.exits[square]
            for row in range(i64(3)):
                west = square + (row - 1) * self.width - 1
                for column in range(i64(3)):
                    if ways & 1 and i64(table[west + column - first]) == 0:
                        table[west + column - first] = entry
                        edge.append(west + column)
                    ways >>= 1
        if entry == _LONG:
            for reached in edge:
                self.long[reached] = self.radius
        self.edge = edge

    def size(self) -> i64:
        """Estimate the bytes that it takes."""
        return i64(len(self.table)) + 40 * i64(len(self.edge)) + 100 * i64(len(self.long)) + 300


class CacheLimit:
    """Empties some caches of walks whenever they come to more than CACHED_BYTES together."""

    def __init__(self) -> None:
        self.caches: list[WalkCache] = []
        self.used: i64 = 0

    def add(self, size: i64) -> None:
        self.used += size
        if self.used > CACHED_BYTES:
            for cache in self.caches:
                cache.walks = []
            self.caches, self.used = [], 0


class WalkCache:
    """A walk for each of some squares."""

    def __init__(self, squares: i64, limit: CacheLimit) -> None:
        self.squares: i64 = squares
        self.limit = limit
        self.walks: list[Walk | None] = []

    def get(self, square: i64) -> Walk | None:
        walks = self.walks
        return walks[square] if square < len(walks) else None

    def put(self, squares: list[int], walk: Walk) -> None:
        walks, size = self.walks, walk.size()
        if not walks:
            walks = self.walks = [None] * int(self.squares)
            self.limit.caches.append(self)
            size += 8 * self.squares
        for square in squares:
            walks[square] = walk
        self.limit.add(size)

    def steps(self, walk: Walk, goal: i64, most: i64) -> i64:
        """Return `walk.steps_to`, and count what the walk grows by."""
        if 0 <= (steps := walk.known(goal)) <= most:
            return steps
        before = walk.size()
        steps = walk.steps_to(goal, most)
        self.limit.add(walk.size() - before)
        return steps


class Walks:
    """The distances across one map, whose `exits` have a bit for each heading off each square."""

    def __init__(
        self, exits: list[int], width: i64, limit: CacheLimit, landmark_limit: CacheLimit
    ) -> None:
        self.exits = exits
        self.width: i64 = width
        self.from_square = WalkCache(len(exits), limit)
        self.from_landmark = WalkCache(len(exits), landmark_limit)

    def with_exits(self, exits: list[int]) -> "Walks":
        """Return the distances with other doors open, cached within the same limits."""
        return Walks(exits, self.width, self.from_square.limit, self.from_landmark.limit)

    def known(self, start: i64, goal: i64) -> i64:
        """Return the steps between two squares if they are cached, or else -1."""
        walk = self.from_square.get(start)
        if walk is None:
            return -1
        return walk.known(goal)

    def steps(self, start: i64, goal: i64, most: i64) -> i64:
        """Return the steps between two squares, or UNREACHABLE if that is more than `most`."""
        walk = self.from_square.get(start)
        if walk is None:
            walk = Walk(start, self.exits, self.width)
            self.from_square.put([start], walk)
        return self.from_square.steps(walk, goal, most)

    def rough_steps(self, start: i64, goal: i64, may_be_near: bool, back: bool) -> i64:
        """Return the steps between two floor squares: beyond NEAR, by way of the goal's landmark.

        One search from a landmark serves all who are heading for anywhere in its block. With
        `back`, any exact search starts from the goal.
        """
        walk = self.from_landmark.get(goal) or self._landmark_walk(goal)
        first_leg = self.from_landmark.steps(walk, start, UNREACHABLE)
        if first_leg == UNREACHABLE:
            return UNREACHABLE
        last_leg = self.from_landmark.steps(walk, goal, UNREACHABLE)
        # One who has reached the landmark must count as near, however the way on winds.
        near = at_least(NEAR, last_leg)
        if (may_be_near or near > NEAR) and first_leg - last_leg <= near:
            exact = self.steps(goal, start, near) if back else self.steps(start, goal, near)
            if exact != UNREACHABLE:
                return exact
        return first_leg + last_leg

    def _landmark_walk(self, square: i64) -> Walk:
        """Start a walk from the landmark: the most central square reached within this block."""
        width = self.width
        left, top = square % width // BLOCK * BLOCK, square // width // BLOCK * BLOCK
        members, seen = [int(square)], {int(square)}
        best: i64 = UNREACHABLE
        for member in members:
            x, y = i64(member) % width, i64(member) // width
            off_centre = apart(x, y, left + BLOCK // 2, top + BLOCK // 2)
            best = at_most(best, off_centre * len(self.exits) + member)
            ways: i64 = self.exits[member]
            for towards in range(i64(9)):
                to_x, to_y = x + east(towards), y + south(towards)
                if ways >> towards & 1 and 0 <= to_x - left < BLOCK and 0 <= to_y - top < BLOCK:
                    if (neighbour := int(to_y * width + to_x)) not in seen:
                        seen.add(neighbour)
                        members.append(neighbour)
        walk = Walk(best % len(self.exits), self.exits, width)
        self.from_landmark.put(members, walk)
        return walk
