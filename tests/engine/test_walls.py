"""Walls and doors that are lines: what they block, from either end and turned any way."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from fracas.engine.actions import Tactic
from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.layout import OPEN, WALL, Terrain
from fracas.engine.pathfinding import route_to_square
from fracas.engine.skirmish import Piece
from fracas.engine.walks import UNREACHABLE
from fracas.engine.walls import DOOR_STATES, Door
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import load, save

SIZE = 6
SIDE = SIZE * 1000
SQUARES = list(product(range(SIZE), repeat=2))
LEGEND = {".": OPEN, "#": WALL, "D": Terrain(door="shut")}
each_map = pytest.mark.parametrize("seed", range(5))


def floor(walls=(), doors=(), rows=None):
    return Grid(rows or ["." * SIZE] * SIZE, LEGEND, [list(wall) for wall in walls], list(doors))


def random_lines(random, count):
    """Make lines that often end on a square's corner, side or centre, where ties are."""
    step = random.choice([500, 500, 1])
    points = (random.randrange(-1000, SIDE + 1000, step) for _ in range(2 * count))
    return [
        (x, y, x + random.randrange(-3000, 3000, step), y + random.randrange(-3000, 3000, step))
        for x, y in zip(points, points, strict=True)
    ]


def gap_squared(point, start, end):
    (px, py), (x, y), (dx, dy) = point, start, (end[0] - start[0], end[1] - start[1])
    share = Fraction((px - x) * dx + (py - y) * dy, dx * dx + dy * dy or 1)
    share = min(1, max(0, share))
    return (x + share * dx - px) ** 2 + (y + share * dy - py) ** 2


def blocked(lines, one, two):
    """Work out in exact fractions whether the way between two centres comes within 50 of a line."""
    a, b = ((x * 1000 + 500, y * 1000 + 500) for x, y in (one, two))
    for line in lines:
        c, d = line[:2], line[2:]
        if slant := (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]):
            ours = Fraction((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0]), slant)
            its = Fraction((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0]), slant)
            if 0 <= ours <= 1 and 0 <= its <= 1:
                return True
        ends = [(a, c, d), (b, c, d), (c, a, b), (d, a, b)]
        if any(gap_squared(*end) <= 50 * 50 for end in ends):
            return True
    return False


@each_map
def test_sight_and_steps_match_exact_fractions_from_either_end(seed):
    lines = random_lines(Random(seed), 4)
    grid = floor(lines)
    for at, one in enumerate(SQUARES):
        for two in SQUARES[at:]:
            clear = not blocked(lines, one, two)
            assert grid.in_sight(*one, *two) == grid.in_sight(*two, *one) == clear
            if max(abs(one[0] - two[0]), abs(one[1] - two[1])) <= 1:
                assert grid.can_step(*one, *two) == grid.can_step(*two, *one) == clear


@each_map
def test_turning_or_mirroring_the_map_changes_nothing(seed):
    random = Random(seed)
    walls, doors = random_lines(random, 4), random_lines(random, 3)
    states = [random.choice(DOOR_STATES) for _ in doors]
    marks = {square: random.choice("......#D") for square in SQUARES}
    results = []
    for swap, flip_x, flip_y in product([False, True], repeat=3):

        def moved(x, y, last, swap=swap, flip_x=flip_x, flip_y=flip_y):
            x, y = (y, x) if swap else (x, y)
            return last - x if flip_x else x, last - y if flip_y else y

        def line(points):
            return *moved(*points[:2], SIDE), *moved(*points[2:], SIDE)

        turned = {moved(*square, SIZE - 1): mark for square, mark in marks.items()}
        grid = floor(
            map(line, walls),
            [Door(*line(door), state) for door, state in zip(doors, states, strict=True)],
            ["".join(turned[x, y] for x in range(SIZE)) for y in range(SIZE)],
        )
        free = [moved(*square, SIZE - 1) for square, mark in marks.items() if mark == "."]
        asked = (grid.in_sight, grid.clear_shot, grid.steps)
        results.append([ask(*one, *two) for one, two in product(free, repeat=2) for ask in asked])
    assert results == [results[0]] * 8


@each_map
def test_nobody_walks_through_a_wall_or_a_door_that_is_not_open(seed):
    random = Random(seed)
    walls, doors = random_lines(random, 4), random_lines(random, 4)
    grid = floor(walls, [Door(*door, "shut") for door in doors])
    for _ in range(6):
        grid = grid.with_door(random.randrange(4), random.choice(["open", *DOOR_STATES]))
        shut = [it for it, state in zip(doors, grid.door_states(), strict=True) if state != "open"]
        anew = floor([*walls, *shut])
        assert [grid.exits(*it) for it in SQUARES] == [anew.exits(*it) for it in SQUARES]
        walker = Piece(0, "", 0, 1, Tactic(""))
        walker.x, walker.y = random.choice([it for it in SQUARES if grid.walkable(*it)])
        for goal in random.sample(SQUARES, 8):
            squares = [(walker.x, walker.y)]
            for towards in route_to_square(grid, [], walker, *goal) or []:
                squares.append((squares[-1][0] + east(towards), squares[-1][1] + south(towards)))
            assert not any(blocked([*walls, *shut], *step) for step in pairwise(squares))


@pytest.mark.parametrize("gap", [0, 1, 60])
def test_nothing_passes_where_two_walls_meet_or_nearly(gap):
    grid = floor([(0, 1000, 1000 - gap, 1000), (1000, 0, 1000, 1000 - gap)])
    assert not any(grid.in_sight(0, 0, *square) for square in SQUARES[1:])
    assert grid.steps(0, 0, 1, 1) == UNREACHABLE


@pytest.mark.parametrize(
    ("state", "sight", "shot_and_step"),
    [("open", True, True), ("window", True, False)]
    + [(state, False, False) for state in ("shut", "locked", "secret")],
)
@pytest.mark.parametrize("fills", [False, True])
def test_what_passes_a_door(state, sight, shot_and_step, fills):
    doors = [] if fills else [Door(1000, 0, 1000, 1000, "shut")]
    grid = floor((), doors, [".D." if fills else "..."]).with_door(0, state)
    assert grid.in_sight(0, 0, 2, 0) == sight
    assert grid.clear_shot(0, 0, 2, 0) == (grid.steps(0, 0, 2, 0) == 2) == shot_and_step


def test_a_door_cannot_be_reached_round_the_end_of_its_wall():
    walls = [(1000, 0, 1000, 1000), (1000, 2000, 1000, 3000)]
    grid = floor(walls, [Door(1000, 1000, 1000, 2000, "shut")], ["..."] * 3)
    at_it = [it for it in product(range(3), repeat=2) if grid.doors_beside(*it)]
    assert at_it == [(0, 1), (1, 1)]


def test_an_opened_door_is_saved_and_leaves_the_first_map_as_it_was():
    grid = floor([(0, 0, 0, 500)], [Door(1000, 0, 1000, 1000, "locked")], ["..D."])
    again = load(find_game("martin"), save(grid.with_door(0, "open")))
    assert (again.door_states(), grid.door_states()) == (["open", "shut"], ["locked", "shut"])
    assert again.can_step(0, 0, 1, 0) and not again.as_drawn().can_step(0, 0, 1, 0)
