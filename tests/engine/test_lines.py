"""Shots, cover and charges are alike from either end, and however the map is turned or mirrored."""

from fractions import Fraction
from itertools import product
from math import ceil, floor
from random import Random

import pytest

from fracas.engine.actions import Tactic
from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.layout import OPEN, WALL, Terrain
from fracas.engine.pathfinding import straight_run
from fracas.engine.skirmish import Piece

SIZE = 7
SQUARES = list(product(range(SIZE), repeat=2))
LEGEND = {".": OPEN, "#": WALL, "o": Terrain(obstacle=True)}
LEGEND |= {str(quarters): Terrain(cover=quarters) for quarters in range(1, 5)}
each_map = pytest.mark.parametrize("seed", range(8))


def random_marks(seed):
    random = Random(seed)
    return {square: random.choice(".......###o1234") for square in SQUARES}


def grid_of(marks):
    return Grid(["".join(marks[x, y] for x in range(SIZE)) for y in range(SIZE)], LEGEND)


def pairs(marks):
    return product([square for square in SQUARES if marks[square] != "#"], repeat=2)


def symmetries():
    """Give the eight ways to turn or mirror a square map."""
    for swap, flip_x, flip_y in product([False, True], repeat=3):
        moved = {}
        for square in SQUARES:
            x, y = square[::-1] if swap else square
            moved[square] = SIZE - 1 - x if flip_x else x, SIZE - 1 - y if flip_y else y
        yield moved


def charge(grid, start, end):
    """Return the squares that a charge runs through, or None."""
    runner, target = (Piece(side, "", side, 1, Tactic("")) for side in range(2))
    (runner.x, runner.y), (target.x, target.y) = start, end
    if (route := straight_run(grid, [runner, target], runner, target)) is None:
        return None
    squares = [start]
    for towards in route:
        squares.append((squares[-1][0] + east(towards), squares[-1][1] + south(towards)))
    return squares


@pytest.mark.parametrize(
    "rows, start, end", [(["..", "#.", ".."], (0, 0), (1, 2)), (["..", ".#", ".."], (1, 0), (0, 2))]
)
def test_a_shot_that_grazes_one_wall_is_clear(rows, start, end):
    assert Grid(rows, LEGEND).clear_shot(*start, *end)


@pytest.mark.parametrize("middle, cover", [("2.", 0), (".2", 0), ("23", 2), ("#3", 3), ("3#", 3)])
def test_a_shot_between_two_squares_meets_the_lesser_cover_that_is_open(middle, cover):
    assert Grid(["..", middle, ".."], LEGEND).cover(1, 2, 0, 0) == cover


@each_map
def test_turning_or_mirroring_the_map_changes_nothing(seed):
    marks = random_marks(seed)
    grid = grid_of(marks)
    lines = {
        (a, b): (grid.clear_shot(*a, *b), grid.cover(*a, *b), charge(grid, a, b))
        for a, b in pairs(marks)
    }
    for moved in symmetries():
        image = grid_of({moved[square]: mark for square, mark in marks.items()})
        for (a, b), (clear, cover, run) in lines.items():
            assert image.clear_shot(*moved[a], *moved[b]) == clear
            assert image.cover(*moved[a], *moved[b]) == cover
            assert charge(image, moved[a], moved[b]) == (run and [moved[one] for one in run])


@each_map
def test_sight_matches_a_line_drawn_in_exact_fractions_from_either_end(seed):
    marks = random_marks(seed)
    grid = grid_of(marks)

    def nearest(start, end, part):
        exact, half = start + (end - start) * part, Fraction(1, 2)
        return {floor(exact + half), ceil(exact - half)}

    def passes(a, b):
        return marks[b] != "#" and not marks[a[0], b[1]] == marks[b[0], a[1]] == "#"

    for a, b in pairs(marks):
        steps, reached = max(abs(a[0] - b[0]), abs(a[1] - b[1])), {a}
        for part in (Fraction(step + 1, steps) for step in range(steps)):
            squares = product(nearest(a[0], b[0], part), nearest(a[1], b[1], part))
            reached = {one for one in squares if any(passes(last, one) for last in reached)}
        assert grid.in_sight(*a, *b) == grid.in_sight(*b, *a) == bool(reached)
        assert grid.clear_shot(*a, *b) == grid.clear_shot(*b, *a)
        assert (charge(grid, a, b) is not None) == bool(reached)
