"""Routes on random fields, against a plain search written here."""

from itertools import product
from random import Random

import pytest

from fracas.engine.actions import Tactic
from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.layout import OPEN, WALL, Terrain
from fracas.engine.pathfinding import route_to_melee, route_to_shot, route_to_square
from fracas.engine.skirmish import Piece

SIZE = 8
SQUARES = list(product(range(SIZE), repeat=2))


class Field:
    def __init__(self, seed):
        random = Random(seed)
        self.mapped = seed % 3 > 0
        self.marks = {
            square: random.choice("......##P") if self.mapped else "." for square in SQUARES
        }
        rows = ["".join(self.marks[x, y] for x in range(SIZE)) for y in range(SIZE)]
        self.grid = Grid(rows if self.mapped else [], {".": OPEN, "#": WALL, "P": Terrain(drop=10)})
        squares = random.sample(
            [square for square in SQUARES if self.marks[square] == "."], random.randint(2, 20)
        )
        self.everyone = [Piece(id, "", id % 2, 1, Tactic("")) for id in range(len(squares))]
        for one, square in zip(self.everyone, squares, strict=True):
            one.x, one.y = square
        self.start, self.goal = squares[:2]
        self.taken, self.foes = set(squares[1:]), set(squares[1::2])

    def mark(self, square):
        return self.marks.get(square, "#" if self.mapped else ".")

    def touching(self, a, b):
        near = max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1
        return near and not self.mark((a[0], b[1])) == self.mark((b[0], a[1])) == "#"

    def legal(self, a, b):
        return self.touching(a, b) and self.mark(b) == "." and b not in self.foes

    def shortest(self, arrived):
        edge, seen = {self.start}, set()
        for steps in range(30):
            if any(arrived(square) for square in edge - self.taken):
                return steps
            seen |= edge
            around = product(edge, (-1, 0, 1), (-1, 0, 1))
            edge = {
                (a[0] + dx, a[1] + dy)
                for a, dx, dy in around
                if self.legal(a, (a[0] + dx, a[1] + dy))
            } - seen
        return None

    def follow(self, route):
        here = self.start
        for towards in route:
            there = (here[0] + east(towards), here[1] + south(towards))
            assert self.legal(here, there)
            here = there
        assert here not in self.taken
        return here


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_routes_are_legal_and_shortest(first):
    for seed in range(first, first + 100):
        check(Field(seed), Random(seed))


def check(field, random):
    grid, everyone = field.grid, field.everyone
    walker, target = everyone[:2]

    def beside(square):
        return field.touching(square, field.goal)

    def can_shoot(square):
        near = max(abs(square[0] - target.x), abs(square[1] - target.y)) <= 3
        return near and grid.clear_shot(*square, target.x, target.y)

    for arrived, route in [
        (beside, route_to_melee(grid, everyone, walker, target, 40)),
        (can_shoot, route_to_shot(grid, everyone, walker, target, 3, 40)),
    ]:
        end = field.follow(route)
        assert (len(route) if arrived(end) else None) == field.shortest(arrived)
    short = route_to_melee(grid, everyone, walker, target, 2)
    assert len(short) <= 2 and field.follow(short)

    wish = random.choice([square for square in SQUARES if square != field.start])
    route = route_to_square(grid, everyone, walker, *wish)
    assert (route and len(route)) == field.shortest(wish.__eq__)
    assert route is None or field.follow(route) == wish


@pytest.mark.parametrize("seed", [1, 2, 4])
def test_sight_is_mutual(seed):
    field = Field(seed)
    floor = [square for square in SQUARES if field.marks[square] != "#"]
    seen = {(a, b) for a in floor for b in floor if field.grid.in_sight(*a, *b)}
    assert seen == {(b, a) for a, b in seen} and len(floor) < len(seen) < len(floor) ** 2
