"""Chooses the square on which each combatant starts."""

import math
from collections.abc import Iterable, Iterator, Sequence

from fracas.common.errors import Findings
from fracas.engine.grid import Grid
from fracas.engine.headings import DIRECTIONS, apart, east, south
from fracas.engine.pathfinding import nearest_free
from fracas.engine.skirmish import Piece
from fracas.engine.walks import UNREACHABLE
from fracas.engine.walls import FINE, OPEN_DOOR, SHUT, WINDOW
from fracas.gamekit.grid.maps import why_not_free
from fracas.gamekit.types import Setup

Square = tuple[int, int]
APART_INDOORS = 6  # squares between sides, among walls and doors, unless the encounter says
ROOM_EACH = 2  # squares for each combatant, in a place that is large enough for a fight
# A space with no door is taken for a pillar or a rock if it is less than this share of the largest.
# When the largest runs round the map, and so may be only a void, this many squares are enough.
LEAST_SEALED_SHARE, LEAST_SEALED_SQUARES = 0.15, 40
_WAYS = [(1 << towards, east(towards), south(towards)) for towards in DIRECTIONS]


def deploy(setup: Setup, combatants: Sequence[Piece], squares: int, findings: Findings) -> None:
    """Put each combatant on its own square. Those given none line up by side, `squares` apart.

    Where the map has no room for such lines, each side gathers on the best of its floor.
    """
    grid = setup.grid
    if setup.distance is None and _is_built(grid):
        squares = APART_INDOORS
    placed: list[Piece] = []
    wanted = _line_up(setup, squares)
    pairs = list(zip(setup.entrants, combatants, strict=True))
    for entrant, one in sorted(pairs, key=lambda pair: (not pair[0].at, not pair[0].exactly_at)):
        x, y = entrant.at or wanted[one.id]
        if entrant.at and entrant.exactly_at and (reason := why_not_free(grid, placed, x, y)):
            entrant.findings.at("at").error(f"{one.name} cannot start there: {reason}")
        if grid.mapped():
            x, y = min(max(x, 0), grid.width() - 1), min(max(y, 0), grid.height() - 1)
        square = _nearest_in_room(grid, placed, (x, y)) if entrant.at and _is_built(grid) else None
        if (square := square or nearest_free(grid, placed, x, y)) is None:
            findings.at("map").error(f"the map has no room for {len(combatants)} combatants")
            return
        one.x, one.y = square
        placed.append(one)
    if grid.mapped() and wanted:
        _regroup(setup, combatants, wanted, squares)
        if setup.distance and squares * (len(setup.sides) - 1) >= grid.width():
            findings.at("distance").warning("the map is too narrow for that distance")
    first, opened = placed[0], grid.with_doors_opened(True)
    for one in placed:
        if opened.steps(first.x, first.y, one.x, one.y) == UNREACHABLE:
            findings.at("map").warning(f"there is no way on foot from {first.name} to {one.name}")
            break


def _is_built(grid: Grid) -> bool:
    return bool(grid.walls or grid.doors)


def _line_up(setup: Setup, squares: int) -> dict[int, Square]:
    """Pick squares by id, with each side in a north-south line and the first side to the west."""
    grid = setup.grid
    files = [
        [id for id, entrant in enumerate(setup.entrants) if entrant.side == side and not entrant.at]
        for side in range(len(setup.sides))
    ]
    longest = max(map(len, files))
    west = (grid.width() - 1 - squares * (len(files) - 1)) // 2 if grid.mapped() else 0
    north = (grid.height() - longest) // 2 if grid.mapped() else 0
    if anchor := next((entrant for entrant in setup.entrants if entrant.at), None):
        assert anchor.at is not None
        west, north = anchor.at[0] - anchor.side * squares, anchor.at[1] - (longest - 1) // 2
    return {
        id: (west + side * squares, north + (longest - len(file)) // 2 + place)
        for side, file in enumerate(files)
        for place, id in enumerate(file)
    }


def _walk(grid: Grid, starts: Iterable[Square]) -> Iterator[tuple[Square, int]]:
    """Yield each square that can be walked to, nearest first, with the steps to it."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for x, y in queue:
        yield (x, y), (so_far := steps[x, y])
        exits = grid.exits(x, y)
        for bit, dx, dy in _WAYS:
            if exits & bit and (there := (x + dx, y + dy)) not in steps:
                steps[there] = so_far + 1
                queue.append(there)


def _space_at(grid: Grid, start: Square) -> set[Square]:
    return {square for square, _ in _walk(grid, [start])}


def _nearest_in_room(grid: Grid, placed: list[Piece], at: Square) -> Square | None:
    """Find the free square that is the shortest walk from this one."""
    taken = {(one.x, one.y) for one in placed}
    near = _walk(grid, [at] if grid.walkable(*at) else [])
    return next((square for square, _ in near if square not in taken), None)


def _spaces(grid: Grid) -> list[set[Square]]:
    """Divide the floor into spaces, in each of which every square can be walked to."""
    spaces: list[set[Square]] = []
    seen: set[Square] = set()
    for y in range(grid.height()):
        for x in range(grid.width()):
            if (x, y) not in seen and grid.walkable(x, y):
                spaces.append(_space_at(grid, (x, y)))
                seen |= spaces[-1]
    return spaces


def _is_enclosed(grid: Grid, room: set[Square]) -> bool:
    """Say whether a room has a wall wherever it meets the edge of the map."""
    last_x, last_y = grid.width() - 1, grid.height() - 1
    return all(
        grid.divided(x, y, x + dx, y + dy)
        for x, y in room
        if x in (0, last_x) or y in (0, last_y)
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        if not (0 <= x + dx <= last_x and 0 <= y + dy <= last_y)
    )


def _best_floor(grid: Grid, count: int) -> set[Square]:
    """Choose where a fight of so many is set: the inside of a building, or the largest space."""
    spaces = _spaces(grid.with_doors_opened(False))
    if max(map(len, spaces), default=0) < count:
        spaces = _spaces(grid.with_doors_opened(True))
    largest = max(spaces, key=len)
    if not grid.walls:
        return largest
    shut = grid.with_doors([SHUT if it == OPEN_DOOR else it for it in grid.door_states()])
    rooms = _spaces(shut)
    indoors = {square for room in rooms if _is_enclosed(shut, room) for square in room}
    at_doors = {
        ((door.x + door.to_x + dx) // (2 * FINE), (door.y + door.to_y + dy) // (2 * FINE))
        for door in grid.doors
        if door.state != WINDOW
        for dx in (-FINE, FINE)
        for dy in (-FINE, FINE)
    }
    with_doors = [space for space in spaces if not space.isdisjoint(at_doors)]
    least = LEAST_SEALED_SHARE * len(largest)
    on_edge = sum(x in (0, grid.width() - 1) or y in (0, grid.height() - 1) for x, y in largest)
    if on_edge > grid.width() + grid.height():
        least = min(least, LEAST_SEALED_SQUARES)
    large = [space for space in spaces if len(space) >= least]
    # On a cropped map, the rooms may run off the edge just as the void round them does.
    for choices in ([space & indoors for space in with_doors + large], with_doors):
        if len(best := max(choices, key=len, default=set())) >= ROOM_EACH * count:
            return best
    return largest


def _regroup(
    setup: Setup, combatants: Sequence[Piece], wanted: dict[int, Square], squares: int
) -> None:
    """Move those with no place of their own, unless their lines already stand on good floor."""
    grid = setup.grid
    opened = grid.with_doors_opened(True)
    fixed = [one for one in combatants if one.id not in wanted]
    floors: dict[int, set[Square]] = {}  # by side, where one of it has a place
    for one in fixed:
        if one.side not in floors:
            known = [space for space in floors.values() if (one.x, one.y) in space]
            floors[one.side] = known[0] if known else _space_at(opened, (one.x, one.y))
    floor = floors[fixed[0].side] if fixed else _best_floor(grid, len(combatants))
    loose = [one for one in combatants if one.id in wanted]
    if all((one.x, one.y) in floors.get(one.side, floor) for one in loose):
        if not _is_built(grid) or _is_in_order(grid, loose, wanted):
            return
    taken = {(one.x, one.y) for one in fixed}
    squares = min(squares, 4 * math.isqrt(len(floor)) // len(setup.sides) + 1)
    places: dict[int, Square] = {}
    for side in sorted({one.side for one in loose}, key=lambda side: (side not in floors, side)):
        members = [one for one in loose if one.side == side]
        # The floor runs through shut doors, on which nobody can stand.
        free = {square for square in floors.get(side, floor) - taken if grid.walkable(*square)}
        if len(free) < len(members):
            return
        own = [(one.x, one.y) for one in fixed if one.side == side]
        start = own[0] if own else _start(opened, free, taken, wanted[members[0].id], squares)
        for one, square in zip(members, _gathered(grid, start, free, len(members)), strict=True):
            places[one.id] = square
            taken.add(square)
    for one in loose:
        one.x, one.y = places[one.id]


def _is_in_order(grid: Grid, loose: list[Piece], wanted: dict[int, Square]) -> bool:
    """Say whether everyone has the square meant for it, with no wall in the way of the others."""
    first = loose[0]
    return all(
        (one.x, one.y) == wanted[one.id]
        and not grid.terrain(one.x, one.y).door
        and grid.steps(first.x, first.y, one.x, one.y) == apart(first.x, first.y, one.x, one.y)
        for one in loose
    )


def _start(
    grid: Grid, free: set[Square], others: set[Square], wanted: Square, squares: int
) -> Square:
    """Choose the middle of a side: `squares` on foot from the others, near where it would be."""
    steps: dict[Square, int] = {}
    for square, far in _walk(grid, others):
        if steps and far > squares + 2:
            break
        if square in free:
            steps[square] = far

    def fault(square: Square) -> tuple[int, int, Square]:
        cramped = int(grid.exits(*square)).bit_count() < 6
        missed = abs(steps[square] - squares - 1) if steps else 0
        off = (square[0] - wanted[0]) ** 2 + (square[1] - wanted[1]) ** 2
        return missed + cramped, off, square

    return min(steps or free, key=fault)


def _gathered(grid: Grid, start: Square, free: set[Square], count: int) -> list[Square]:
    """List the free squares nearest to one: first those in its room, and last those in doorways."""
    found: dict[Square, None] = {}
    opened = grid.with_doors_opened(True)
    for way, in_doorways in ((grid, False), (opened, False), (opened, True)):
        for square, _ in _walk(way, [start]):
            if square in free and (in_doorways or not grid.terrain(*square).door):
                found[square] = None
                if len(found) == count:
                    return list(found)
    return list(found)
