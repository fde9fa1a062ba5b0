"""Distances, routes and sight on maps too large to cache whole, against plain searches."""

from itertools import product
from random import Random

import pytest

from fracas.engine.actions import Tactic
from fracas.engine.fog import look_around
from fracas.engine.grid import Grid
from fracas.engine.headings import DIRECTIONS, east, south
from fracas.engine.layout import OPEN, WALL, Terrain
from fracas.engine.pathfinding import route_to_melee, route_to_shot
from fracas.engine.skirmish import Piece, Skirmish
from fracas.engine.walks import CACHED_BYTES, NEAR, UNREACHABLE, CacheLimit, Walks

LEGEND = {".": OPEN, "#": WALL, "D": Terrain(door="shut")}


def scattered(random, size, marks):
    grid = Grid(["".join(random.choices(marks, k=size)) for _ in range(size)], LEGEND)
    return grid, [at for at in product(range(size), repeat=2) if grid.walkable(*at)]


def flood(grid, start):
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for to in ((x + east(it), y + south(it)) for it in DIRECTIONS):
            if to not in steps and grid.can_step(x, y, *to):
                steps[to] = steps[x, y] + 1
                queue.append(to)
    return steps


def pieces_at(squares):
    pieces = [Piece(id, "", id % 2, 1, Tactic("")) for id in range(len(squares))]
    for one, square in zip(pieces, squares, strict=True):
        one.x, one.y = square
    return pieces


@pytest.mark.parametrize("marks", [".........#", "...##"])
def test_rough_steps_are_exact_nearby_never_too_few_and_always_lead_to_the_goal(marks):
    grid, floor = scattered(random := Random(1), 36, marks)
    assert grid.is_large()
    for goal in random.sample(floor, 3):
        true = flood(grid, goal)
        rough = {at: grid.rough_steps_back(*goal, *at) for at in floor}
        for at in random.sample(floor, 15):
            assert grid.steps(*at, *goal) == true.get(at, UNREACHABLE)
            assert grid.rough_steps(*at, *goal) == rough[at]
        assert {at for at in floor if rough[at] != UNREACHABLE} == true.keys()
        for (x, y), steps in true.items():
            assert rough[x, y] == steps if steps <= NEAR else rough[x, y] >= steps
            around = ((x + east(it), y + south(it)) for it in DIRECTIONS)
            nearer = (to for to in around if grid.can_step(x, y, *to) and rough[to] < rough[x, y])
            assert steps == 0 or any(nearer)


def test_a_winding_way_is_counted_past_what_a_byte_holds():
    walls = ["#" * 39 + ".", "." + "#" * 39]
    grid = Grid([row for at in range(15) for row in ("." * 40, walls[at % 2])], LEGEND)
    # 38 steps along the top, and then 2 round a corner and 37 along, for each of 14 more rows.
    assert grid.steps(0, 0, 38, 28) == 38 + 14 * 39 == flood(grid, (0, 0))[38, 28]


@pytest.mark.parametrize("reach", [0, 5])
def test_a_walker_gets_to_a_far_foe_by_nearly_the_shortest_way(reach):
    grid, floor = scattered(random := Random(2), 36, "...#")
    for _ in range(4):
        everyone = me, foe = pieces_at(random.sample(floor, 2))
        shortest, walked = flood(grid, (me.x, me.y))[foe.x, foe.y], 0
        while route := (
            route_to_shot(grid, everyone, me, foe, reach, 6)
            if reach
            else route_to_melee(grid, everyone, me, foe, 6)
        ):
            for towards in route:
                assert grid.can_step(me.x, me.y, me.x + east(towards), me.y + south(towards))
                me.x, me.y = me.x + east(towards), me.y + south(towards)
            assert (walked := walked + len(route)) <= shortest + NEAR
        assert me.squares_to(foe) <= (reach or 1) and grid.clear_shot(me.x, me.y, foe.x, foe.y)


def test_caches_are_emptied_at_their_limit_and_the_answers_stay_the_same():
    size, limit = 40, CacheLimit()
    grid = Grid(["." * size] * size, LEGEND)
    exits = [grid.exits(x, y) for y in range(size) for x in range(size)]
    walks = Walks(exits, size, limit, CacheLimit())
    assert walks.steps(0, 5, UNREACHABLE) == walks.known(0, 5) == 5
    limit.add(CACHED_BYTES)
    assert (walks.known(0, 5), walks.steps(0, 5, UNREACHABLE)) == (-1, 5)


def knowledge(one):
    return one.unseen_by, one.sought_by, one.last_seen_x, one.last_seen_y, one.unaware


@pytest.mark.parametrize("seed", range(3))
def test_who_is_seen_does_not_depend_on_what_went_before(seed):
    grid, floor = scattered(random := Random(seed), 14, "........##D")
    fight = Skirmish(["West", "East", "North"], pieces_at(random.sample(floor, 9)), grid)
    fight.set_fog(True)
    for _ in range(100):
        one = random.choice(fight.pieces)
        match random.randrange(7):
            case 0:
                one.x, one.y = random.choice(floor)
            case 1:
                one.down = not one.down
            case 2:
                one.side = random.randrange(3)
            case 3:
                for door in random.sample(range(len(grid.doors)), random.choice([1, 5])):
                    fight.grid = fight.grid.with_door(door, random.choice(["open", "shut"]))
            case 4:
                one.unaware, one.hidden = random.random() < 0.5, random.random() < 0.2
        fresh = Skirmish(fight.sides, pieces_at([(0, 0)] * 9), fight.grid)
        fresh.restore_skirmish(fight)
        for twin in fresh.pieces:
            twin.restore_piece(fight.pieces[twin.id])
        look_around(fresh)
        look_around(fight)
        assert list(map(knowledge, fight.pieces)) == list(map(knowledge, fresh.pieces))
        for one in fight.pieces:
            seers = {one.side} | {
                it.side
                for it in fight.pieces
                if not it.down and fight.grid.in_sight(it.x, it.y, one.x, one.y)
            }
            assert {side for side in range(3) if not one.unseen_by >> side & 1} == seers
