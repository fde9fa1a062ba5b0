"""Shortest ways across a grid. A route is a list of headings, one for each step.

A walker passes through allies but not foes, and stops only on a free square. Those who are
down are in nobody's way.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import Grid
from fracas.engine.headings import (
    STAY,
    along,
    along_lower,
    apart,
    east,
    heading,
    south,
    straight_first,
)
from fracas.engine.modifiers import at_least, at_most
from fracas.engine.skirmish import Piece
from fracas.engine.walks import NEAR, UNREACHABLE

# Without a map, a search looks no further than this many squares from the walker.
HORIZON: Final = 100
# On a large map, a tactic looks for a way round foes, or for a place to shoot from, within this
# many steps; or within NEAR, in a crowd. Failing that it heads for its target, and looks again.
LOOKOUT: Final = 40
CROWD: Final = 40

# What a search is looking for.
THE_SQUARE: Final = 0
A_NEIGHBOUR: Final = 1
A_SHOT: Final = 2

# A search marks each square with one more than the heading that reached it, plus ALLY for an ally.
UNSEEN: Final = 0
CLOSED: Final = STAY + 1
ALLY: Final = 16


def occupant(everyone: list[Piece], x: i64, y: i64) -> Piece | None:
    """Return whoever is up and on this square, if anyone is."""
    for piece in everyone:
        if piece.x == x and piece.y == y and not piece.down:
            return piece
    return None


def taken_around(everyone: list[Piece], x: i64, y: i64) -> i64:
    """Return a bit for each heading from this square that leads to someone who is up."""
    taken: i64 = 0
    for piece in everyone:
        if not piece.down and apart(x, y, piece.x, piece.y) <= 1:
            taken |= i64(1) << heading(piece.x - x, piece.y - y)
    return taken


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
    route = _straight(grid, everyone, walker, x, y, length, False)
    if len(route) == length:
        return route
    return _Search(grid, everyone, walker, HORIZON, UNREACHABLE).find(THE_SQUARE, x, y, 0)


def route_to_melee(
    grid: Grid, everyone: list[Piece], walker: Piece, target: Piece, limit: i64
) -> list[int]:
    """Return at most `limit` steps of a shortest route to a square beside `target`.

    If there is no such route, the walker gets as near as it can.
    """
    if grid.adjacent(walker.x, walker.y, target.x, target.y):
        return []
    route = _direct_to_melee(grid, everyone, walker, target, limit)
    if route is not None:
        return route
    search = _Search(grid, everyone, walker, limit, _depth(grid, everyone, walker, target, limit))
    route = search.find(A_NEIGHBOUR, target.x, target.y, 1)
    if route is None:
        route = search.closest(target.x, target.y)
    return ending_free(everyone, walker, route, limit)


def _direct_to_melee(
    grid: Grid, everyone: list[Piece], walker: Piece, target: Piece, limit: i64
) -> list[int] | None:
    """Return `route_to_melee` if there is one with no foe in its way, or else None."""
    if grid.is_large() and grid.walkable(target.x, target.y):
        if (length := grid.rough_steps(walker.x, walker.y, target.x, target.y)) == UNREACHABLE:
            return None
        if length > NEAR and length > limit + 1:
            route = _straight(grid, everyone, walker, target.x, target.y, limit, True)
            return ending_free(everyone, walker, route, limit) if len(route) == limit else None
    goal = _best_square_beside(grid, everyone, walker, target)
    x, y = target.x + east(goal), target.y + south(goal)
    length = grid.steps(x, y, walker.x, walker.y)
    if length == UNREACHABLE:
        return None
    wanted = length if length < limit else limit
    route = _straight(grid, everyone, walker, x, y, wanted, False)
    if goal != STAY and len(route) == length:  # it has arrived, on a square known to be free
        return route
    if goal == STAY or len(route) == wanted:
        return ending_free(everyone, walker, route, limit)
    return None


def _depth(grid: Grid, everyone: list[Piece], walker: Piece, target: Piece, limit: i64) -> i64:
    """Return the depth limit. There is none on a small map, or if no walk leads to `target`."""
    if grid.is_large():
        opened = grid.with_doors_opened(True)
        if opened.rough_steps(walker.x, walker.y, target.x, target.y) != UNREACHABLE:
            return at_least(limit, NEAR if len(everyone) > CROWD else LOOKOUT)
    return UNREACHABLE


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
        route = _straight(grid, everyone, walker, target.x, target.y, wanted, False)
        route = ending_free(everyone, walker, route, limit)
        if len(route) == wanted:
            return route
    depth = _depth(grid, everyone, walker, target, limit)
    search = _Search(grid, everyone, walker, limit, depth)
    found = search.find(A_SHOT, target.x, target.y, reach) if length <= depth else None
    if found is None and depth != UNREACHABLE:
        return route_to_melee(grid, everyone, walker, target, limit)
    if found is None:
        found = search.closest(target.x, target.y)
    return ending_free(everyone, walker, found, limit)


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
    near = _between(everyone, walker, target)
    for step in range(1, steps):
        to_x, to_y = along(walker.x, target.x, step, steps), along(walker.y, target.y, step, steps)
        low_x = along_lower(walker.x, target.x, step, steps)
        low_y = along_lower(walker.y, target.y, step, steps)
        if low_x != to_x or low_y != to_y:
            next_x = along(walker.x, target.x, step + 1, steps)
            next_y = along(walker.y, target.y, step + 1, steps)
            high = _rank_step(grid, near, x, y, to_x, to_y, next_x, next_y)
            if _rank_step(grid, near, x, y, low_x, low_y, next_x, next_y) > high:
                to_x, to_y = low_x, low_y
        if not grid.can_step(x, y, to_x, to_y) or occupant(near, to_x, to_y) is not None:
            return None
        route.append(heading(to_x - x, to_y - y))
        x, y = to_x, to_y
    return None if grid.divided(x, y, target.x, target.y) else route


def _between(everyone: list[Piece], one: Piece, other: Piece) -> list[Piece]:
    """List those who are inside the rectangle that has these two at its corners."""
    return [
        piece
        for piece in everyone
        if (piece.x - one.x) * (piece.x - other.x) <= 0
        and (piece.y - one.y) * (piece.y - other.y) <= 0
        and piece is not one
        and piece is not other
    ]


def _rank_step(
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
    taken = taken_around(everyone, target.x, target.y)
    if not grid.mapped():
        facing = heading(walker.x - target.x, walker.y - target.y)
        if not taken >> facing & 1:
            return facing
    best: i64 = STAY
    fewest: i64 = UNREACHABLE + 1
    straightest: i64 = 0
    free, from_x, from_y = grid.exits(target.x, target.y) & ~taken, walker.x, walker.y
    for towards in range(i64(9)):
        if towards == STAY or not free >> towards & 1:
            continue
        x, y = target.x + east(towards), target.y + south(towards)
        squares = apart(from_x, from_y, x, y)
        span = (x - from_x) * (x - from_x) + (y - from_y) * (y - from_y)
        if squares > fewest or (squares == fewest and span >= straightest):
            continue
        steps = grid.steps(from_x, from_y, x, y)
        if steps < fewest or (steps == fewest and span < straightest):
            best, fewest, straightest = towards, steps, span
    return best


def _straight(
    grid: Grid, everyone: list[Piece], walker: Piece, to_x: i64, to_y: i64, limit: i64, rough: bool
) -> list[int]:
    """Return steps that each bring the goal closer, stopping where a foe is in the way."""
    route: list[int] = []
    x, y = walker.x, walker.y
    left = _steps_back(grid, to_x, to_y, x, y, rough)
    clear, mapped = clearance(everyone, walker), grid.mapped()
    for step in range(1, (limit if limit < left else left) + 1):
        towards = heading(to_x - x, to_y - y)
        if mapped or step >= clear:
            exits = grid.exits(x, y)
            for _turn in range(i64(9)):
                next_x, next_y = x + east(towards), y + south(towards)
                if exits >> towards & 1:
                    then = _steps_back(grid, to_x, to_y, next_x, next_y, rough)
                    if then < left and (
                        step < clear or not _barred(everyone, walker, next_x, next_y)
                    ):
                        left = then
                        break
                towards = (towards + 1) % 9
            else:
                break
        else:
            left -= 1
        route.append(towards)
        x, y = x + east(towards), y + south(towards)
    return route


def _steps_back(grid: Grid, to_x: i64, to_y: i64, x: i64, y: i64, rough: bool) -> i64:
    if rough:
        return grid.rough_steps_back(to_x, to_y, x, y)
    return grid.steps(to_x, to_y, x, y)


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
    """Breadth-first search of at most `depth` steps, for when the straight way is barred."""

    def __init__(self, grid: Grid, everyone: list[Piece], walker: Piece, limit: i64, depth: i64):
        radius = depth if grid.mapped() else at_most(limit + 1, HORIZON)
        left, top = walker.x - radius, walker.y - radius
        right, bottom = walker.x + radius + 1, walker.y + radius + 1
        if grid.mapped():
            left, top = at_least(0, left), at_least(0, top)
            right, bottom = at_most(grid.width(), right), at_most(grid.height(), bottom)
        self.grid = grid
        self.depth: i64 = depth
        self.left: i64 = left
        self.top: i64 = top
        self.width: i64 = right - left
        self.height: i64 = bottom - top
        self.marks = bytearray(int((right - left) * (bottom - top)))
        self.start: i64 = (walker.y - top) * (right - left) + walker.x - left
        self.reached = [int(self.start)]
        for other in everyone:
            square = self.square(other.x, other.y)
            if square >= 0 and not other.down:
                self.marks[square] = i64(self.marks[square]) | (
                    ALLY if other.side == walker.side else CLOSED
                )
        self.marks[self.start] = CLOSED

    def square(self, x: i64, y: i64) -> i64:
        x, y = x - self.left, y - self.top
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else -1

    def find(self, goal: i64, to_x: i64, to_y: i64, reach: i64) -> list[int] | None:
        """Return the route to the goal, or None if there is none."""
        marks, reached = self.marks, self.reached
        done: i64 = 0
        steps: i64 = 0
        next_ring: i64 = 1  # where in `reached` the squares that are a step further begin
        while done < len(reached):
            if done == next_ring:
                steps, next_ring = steps + 1, len(reached)
            square: i64 = reached[done]
            done += 1
            x, y = self.left + square % self.width, self.top + square // self.width
            if i64(marks[square]) < ALLY and apart(x, y, to_x, to_y) <= reach:
                if self.arrived(goal, x, y, to_x, to_y):
                    return self.route(square)
            if steps < self.depth:
                self.spread(x, y)
        return None

    def spread(self, x: i64, y: i64) -> None:
        exits, marks = self.grid.exits(x, y), self.marks
        # Straight steps first, so that routes of equal length come out looking natural.
        for place in range(1, i64(9)):
            towards = straight_first(place)
            if exits >> towards & 1:
                neighbour = self.square(x + east(towards), y + south(towards))
                if neighbour >= 0 and (mark := i64(marks[neighbour])) & ~ALLY == UNSEEN:
                    marks[neighbour] = mark + towards + 1
                    self.reached.append(neighbour)

    def closest(self, to_x: i64, to_y: i64) -> list[int]:
        """Return the route to the free square nearest this one, of those that `find` reached."""
        # A bounded search may not see past a wall, so it trusts the walk above the straight line.
        weight = 1 + i64(self.depth != UNREACHABLE)
        closest, least = self.start, i64(UNREACHABLE) * 4
        for reached in self.reached:
            square: i64 = reached
            x, y = self.left + square % self.width, self.top + square // self.width
            if i64(self.marks[square]) < ALLY:
                walk = self.grid.rough_steps_back(to_x, to_y, x, y)
                if (gap := weight * walk + apart(x, y, to_x, to_y)) < least:
                    closest, least = square, gap
        return self.route(closest)

    def arrived(self, goal: i64, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if goal == A_SHOT:
            return self.grid.clear_shot(x, y, to_x, to_y)
        return self.grid.adjacent(x, y, to_x, to_y)

    def route(self, square: i64) -> list[int]:
        route: list[int] = []
        while square != self.start:
            towards = (i64(self.marks[square]) & ~ALLY) - 1
            route.append(towards)
            square -= south(towards) * self.width + east(towards)
        route.reverse()
        return route
