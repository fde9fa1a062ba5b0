"""Shortest ways across a grid. A route is a list of headings, one for each step.

A walker passes through allies but not foes, and stops only on a free square. Those who are
down are in nobody's way.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import (
    STAY,
    UNREACHABLE,
    Grid,
    along,
    along_lower,
    apart,
    east,
    heading,
    south,
)
from fracas.engine.skirmish import Piece

# Without a map, a search looks no further than this many squares from the walker.
HORIZON: Final = 100

# What a search is looking for.
THE_SQUARE: Final = 0
A_NEIGHBOUR: Final = 1
A_SHOT: Final = 2

UNSEEN: Final = 9
# Straight steps first, so that routes of equal length come out looking natural.
# A hexadecimal digit for each, from the right, since a list is slow to read in this loop.
SEARCH_ORDER: Final = 0x8620_7531


def occupant(everyone: list[Piece], x: i64, y: i64) -> Piece | None:
    """Return whoever is up and on this square, if anyone is."""
    for piece in everyone:
        if piece.x == x and piece.y == y and not piece.down:
            return piece
    return None


def clearance(everyone: list[Piece], walker: Piece) -> i64:
    """Count the squares to the closest foe who is up. No shorter walk can meet a foe."""
    least: i64 = UNREACHABLE
    side, x, y = walker.side, walker.x, walker.y
    for other in everyone:
        if other.side != side and not other.down:
            squares = apart(x, y, other.x, other.y)
            least = squares if squares < least else least
    return least


def is_free(grid: Grid, everyone: list[Piece], x: i64, y: i64) -> bool:
    return grid.walkable(x, y) and occupant(everyone, x, y) is None


def nearest_free(grid: Grid, everyone: list[Piece], x: i64, y: i64) -> tuple[int, int] | None:
    """Find the free square closest to this one, preferring one that can be walked to."""
    if is_free(grid, everyone, x, y):
        return x, y
    taken = {(int(one.x), int(one.y)) for one in everyone if not one.down}
    walled_off: tuple[int, int] | None = None
    for radius in range(1, i64(max(grid.width(), grid.height(), len(everyone))) + 1):
        for to_y in range(y - radius, y + radius + 1):
            stride = 1 if to_y == y - radius or to_y == y + radius else 2 * int(radius)
            for to_x in range(int(x - radius), int(x + radius + 1), stride):
                if grid.walkable(to_x, to_y) and (to_x, int(to_y)) not in taken:
                    if grid.steps(x, y, to_x, to_y) != UNREACHABLE:
                        return to_x, to_y
                    walled_off = walled_off or (to_x, int(to_y))
    return walled_off


def room_beside(grid: Grid, everyone: list[Piece], one: Piece, first: i64) -> i64:
    """Return the heading to a free square next to `one`, trying `first` first; or STAY."""
    for turn in range(i64(9)):
        towards = (first + turn) % 9
        x, y = one.x + east(towards), one.y + south(towards)
        if (
            towards != STAY
            and not grid.divided(one.x, one.y, x, y)
            and is_free(grid, everyone, x, y)
        ):
            return towards
    return STAY


def is_walkable_route(grid: Grid, everyone: list[Piece], walker: Piece, route: list[int]) -> bool:
    """Return whether a route meets no wall, drop or foe, and ends on a free square."""
    x, y = walker.x, walker.y
    for towards in route:
        to_x, to_y = x + east(towards), y + south(towards)
        if not grid.can_step(x, y, to_x, to_y) or _barred(everyone, walker, to_x, to_y):
            return False
        x, y = to_x, to_y
    return occupant(everyone, x, y) is None


def route_into_reach(
    grid: Grid,
    everyone: list[Piece],
    walker: Piece,
    target: Piece,
    shot: i64,
    limit: i64,
) -> list[int]:
    """Find a route to melee if `shot` is 0, or else to a clear shot within that range."""
    if shot:
        return route_to_shot(grid, everyone, walker, target, shot, limit)
    return route_to_melee(grid, everyone, walker, target, limit)


def route_to_square(
    grid: Grid, everyone: list[Piece], walker: Piece, x: i64, y: i64
) -> list[int] | None:
    """Find a shortest route to a square. Return None if it is taken or unreachable."""
    if not is_free(grid, everyone, x, y):
        return None
    length = grid.steps(x, y, walker.x, walker.y)
    if length == UNREACHABLE:
        return None
    route = _straight(grid, everyone, walker, x, y, length)
    if len(route) == length:
        return route
    search = _Search(grid, everyone, walker, HORIZON)
    route = search.run(THE_SQUARE, x, y, 0)
    return route if search.found else None


def route_to_melee(
    grid: Grid, everyone: list[Piece], walker: Piece, target: Piece, limit: i64
) -> list[int]:
    """Return at most `limit` steps of a shortest route to a square beside `target`.

    If there is no such route, the walker gets as near as it can.
    """
    if grid.adjacent(walker.x, walker.y, target.x, target.y):
        return []
    goal = _best_square_beside(grid, everyone, walker, target)
    x, y = target.x + east(goal), target.y + south(goal)
    length = grid.steps(x, y, walker.x, walker.y)
    if length != UNREACHABLE:
        wanted = length if length < limit else limit
        route = _straight(grid, everyone, walker, x, y, wanted)
        if goal != STAY and len(route) == length:  # it has arrived, on a square known to be free
            return route
        if goal == STAY or len(route) == wanted:
            return ending_free(everyone, walker, route, limit)
    route = _Search(grid, everyone, walker, limit).run(A_NEIGHBOUR, target.x, target.y, 1)
    return ending_free(everyone, walker, route, limit)


def route_to_shot(
    grid: Grid,
    everyone: list[Piece],
    walker: Piece,
    target: Piece,
    reach: i64,
    limit: i64,
) -> list[int]:
    """Return at most `limit` steps of a shortest route to a clear shot within `reach`."""
    length = apart(walker.x, walker.y, target.x, target.y) - reach
    if not grid.mapped() and length > 0:
        wanted = length if length < limit else limit
        route = _straight(grid, everyone, walker, target.x, target.y, wanted)
        route = ending_free(everyone, walker, route, limit)
        if len(route) == wanted:
            return route
    route = _Search(grid, everyone, walker, limit).run(A_SHOT, target.x, target.y, reach)
    return ending_free(everyone, walker, route, limit)


def straight_run(
    grid: Grid, everyone: list[Piece], walker: Piece, target: Piece
) -> list[int] | None:
    """Return the straight route up to `target`, or None if a wall, drop or creature blocks it.

    Where the line runs exactly between two squares, it takes the better of them: one that is free,
    then one with no obstacle, then the one that is straight ahead.
    """
    steps = walker.squares_to(target)
    route: list[int] = []
    x, y = walker.x, walker.y
    for step in range(1, steps):
        to_x, to_y = along(walker.x, target.x, step, steps), along(walker.y, target.y, step, steps)
        low_x = along_lower(walker.x, target.x, step, steps)
        low_y = along_lower(walker.y, target.y, step, steps)
        next_x = along(walker.x, target.x, step + 1, steps)
        next_y = along(walker.y, target.y, step + 1, steps)
        if low_x != to_x or low_y != to_y:
            high = _ease(grid, everyone, x, y, to_x, to_y, next_x, next_y)
            if _ease(grid, everyone, x, y, low_x, low_y, next_x, next_y) > high:
                to_x, to_y = low_x, low_y
        if not grid.can_step(x, y, to_x, to_y) or occupant(everyone, to_x, to_y) is not None:
            return None
        route.append(heading(to_x - x, to_y - y))
        x, y = to_x, to_y
    return None if grid.divided(x, y, target.x, target.y) else route


def _ease(
    grid: Grid, everyone: list[Piece], x: i64, y: i64, by_x: i64, by_y: i64, to_x: i64, to_y: i64
) -> i64:
    """Rank a square as a way from one of its neighbours to another. 0 means that it is closed."""
    if not grid.can_step(x, y, by_x, by_y) or grid.divided(by_x, by_y, to_x, to_y):
        return 0
    if occupant(everyone, by_x, by_y) is not None:
        return 0
    return 1 + 2 * i64(not grid.terrain(by_x, by_y).obstacle) + i64(by_x == x or by_y == y)


def hidden_in_the_way(everyone: list[Piece], walker: Piece, route: list[int]) -> Piece | None:
    """Return the first unseen foe whose square the route enters, if any."""
    first: Piece | None = None
    least = i64(len(route))
    for other in everyone:
        if walker.opposes(other) and other.is_unseen_by(walker.side):
            steps = _steps_before(walker, route, other)
            if steps < least:
                first, least = other, steps
    return first


def route_short_of(
    everyone: list[Piece], walker: Piece, route: list[int], other: Piece
) -> list[int]:
    """Cut a route at the last free square before `other`'s."""
    return ending_free(everyone, walker, route, _steps_before(walker, route, other))


def _steps_before(walker: Piece, route: list[int], other: Piece) -> i64:
    """Count the steps before the route enters `other`'s square: all, if it never does."""
    x, y = walker.x, walker.y
    for steps in range(i64(len(route))):
        x, y = x + east(route[steps]), y + south(route[steps])
        if x == other.x and y == other.y:
            return steps
    return len(route)


def _best_square_beside(grid: Grid, everyone: list[Piece], walker: Piece, target: Piece) -> i64:
    """Return the heading from `target` to its free neighbour nearest the walker, or STAY."""
    if not grid.mapped():
        facing = heading(walker.x - target.x, walker.y - target.y)
        if occupant(everyone, target.x + east(facing), target.y + south(facing)) is None:
            return facing
    best: i64 = STAY
    fewest: i64 = UNREACHABLE + 1
    straightest: i64 = 0
    exits = grid.exits(target.x, target.y)
    for towards in range(i64(9)):
        x, y = target.x + east(towards), target.y + south(towards)
        if towards == STAY or not exits >> towards & 1:
            continue
        steps = grid.steps(walker.x, walker.y, x, y)
        span = (x - walker.x) * (x - walker.x) + (y - walker.y) * (y - walker.y)
        better = steps < fewest or (steps == fewest and span < straightest)
        if better and occupant(everyone, x, y) is None:
            best, fewest, straightest = towards, steps, span
    return best


def _straight(
    grid: Grid, everyone: list[Piece], walker: Piece, to_x: i64, to_y: i64, limit: i64
) -> list[int]:
    """Return steps that each bring the goal one closer, stopping where a foe is in the way."""
    route: list[int] = []
    x, y = walker.x, walker.y
    left = grid.steps(to_x, to_y, x, y)
    clear, mapped = clearance(everyone, walker), grid.mapped()
    for step in range(1, (limit if limit < left else left) + 1):
        towards = heading(to_x - x, to_y - y)
        if mapped or step >= clear:
            exits = grid.exits(x, y)
            for _turn in range(i64(9)):
                next_x, next_y = x + east(towards), y + south(towards)
                if (
                    exits >> towards & 1
                    and grid.steps(to_x, to_y, next_x, next_y) == left - step
                    and (step < clear or not _barred(everyone, walker, next_x, next_y))
                ):
                    break
                towards = (towards + 1) % 9
            else:
                break
        route.append(towards)
        x, y = x + east(towards), y + south(towards)
    return route


def _barred(everyone: list[Piece], walker: Piece, x: i64, y: i64) -> bool:
    other = occupant(everyone, x, y)
    return other is not None and other.side != walker.side


def ending_free(everyone: list[Piece], walker: Piece, route: list[int], limit: i64) -> list[int]:
    """Cut a route to `limit` steps, and further back if it would end on an ally."""
    if len(route) > limit:
        route = route[: int(limit)]
    x, y = walker.x, walker.y
    for towards in route:
        x, y = x + east(towards), y + south(towards)
    while route and occupant(everyone, x, y) is not None:
        back = route.pop()
        x, y = x - east(back), y - south(back)
    return route


class _Search:
    """Breadth-first search, for when the straight way is barred."""

    def __init__(self, grid: Grid, everyone: list[Piece], walker: Piece, limit: i64):
        radius = limit + 1 if limit < HORIZON else HORIZON
        self.grid = grid
        self.left: i64 = 0 if grid.mapped() else walker.x - radius
        self.top: i64 = 0 if grid.mapped() else walker.y - radius
        self.width: i64 = grid.width() if grid.mapped() else 2 * radius + 1
        self.height: i64 = grid.height() if grid.mapped() else 2 * radius + 1
        self.came_by = [UNSEEN] * int(self.width * self.height)
        self.allies: set[int] = set()
        self.start = self.square(walker.x, walker.y)
        self.found = False
        for other in everyone:
            square = self.square(other.x, other.y)
            if square < 0 or other.down or other is walker:
                continue
            if other.side == walker.side:
                self.allies.add(square)
            else:
                self.came_by[square] = STAY
        self.came_by[self.start] = STAY

    def square(self, x: i64, y: i64) -> i64:
        x, y = x - self.left, y - self.top
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else -1

    def run(self, goal: i64, to_x: i64, to_y: i64, reach: i64) -> list[int]:
        """Return the route to the goal or, failing that, to the free square closest to it."""
        closest, least = self.start, i64(UNREACHABLE) * 2
        queue = [int(self.start)]
        for reached in queue:
            square: i64 = reached
            x, y = self.left + square % self.width, self.top + square // self.width
            if reached not in self.allies:
                if apart(x, y, to_x, to_y) <= reach and self.arrived(goal, x, y, to_x, to_y):
                    self.found = True
                    return self.route(square)
                gap = self.grid.steps(to_x, to_y, x, y) + apart(x, y, to_x, to_y)
                if gap < least:
                    closest, least = square, gap
            exits = self.grid.exits(x, y)
            for place in range(i64(8)):
                towards = SEARCH_ORDER >> 4 * place & 15
                if exits >> towards & 1:
                    neighbour = self.square(x + east(towards), y + south(towards))
                    if neighbour >= 0 and i64(self.came_by[neighbour]) == UNSEEN:
                        self.came_by[neighbour] = towards
                        queue.append(neighbour)
        return self.route(closest)

    def arrived(self, goal: i64, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if goal == A_SHOT:
            return self.grid.clear_shot(x, y, to_x, to_y)
        return self.grid.adjacent(x, y, to_x, to_y)

    def route(self, square: i64) -> list[int]:
        route: list[int] = []
        while square != self.start:
            towards = self.came_by[square]
            route.append(towards)
            square -= south(towards) * self.width + east(towards)
        route.reverse()
        return route
