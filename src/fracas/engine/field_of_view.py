"""The squares that can be seen from one square."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import Grid
from fracas.engine.headings import east, south
from fracas.engine.layout import CROSSED

# The search goes on this many squares past the last one in sight, since the view through a
# narrow gap can skip a square.
SLACK: Final = 2
_UNTRIED: Final = -1


def squares_in_view(grid: Grid, x: i64, y: i64) -> list[int]:
    """List the squares in sight from one, and the walls that bound them, each as y * width + x."""
    width, height = grid.width(), grid.height()
    slack = [_UNTRIED] * int(width * height)
    slack[y * width + x] = SLACK
    queue, seen = [int(y * width + x)], [int(y * width + x)]
    done: i64 = 0
    while done < len(queue):
        square: i64 = queue[done]
        done += 1
        left: i64 = slack[square] - 1
        from_x, from_y = square % width, square // width
        for to_y in range(from_y - 1 if from_y > 0 else 0, from_y + 2):
            for to_x in range(from_x - 1 if from_x > 0 else 0, from_x + 2):
                beyond = to_y * width + to_x
                if to_x == width or to_y == height or slack[beyond] >= left:
                    continue
                if slack[beyond] == _UNTRIED and grid.in_sight(x, y, to_x, to_y):
                    slack[beyond] = SLACK
                    seen.append(beyond)
                else:
                    slack[beyond] = left
                if slack[beyond] > 0:
                    queue.append(beyond)
    return seen + _bounding_walls(grid, x, y, seen, slack)


def _bounding_walls(grid: Grid, x: i64, y: i64, seen: list[int], slack: list[int]) -> list[int]:
    """List the wall squares just beyond those in sight, and mark them in `slack` as seen."""
    width, height = grid.width(), grid.height()
    walls: list[int] = []
    for one in seen:
        from_x, from_y = i64(one) % width, i64(one) // width
        for towards in range(i64(9)):
            dx, dy = east(towards), south(towards)
            to_x, to_y = from_x + dx, from_y + dy
            if not (0 <= to_x < width and 0 <= to_y < height):
                continue
            if slack[to_y * width + to_x] == SLACK or not grid.terrain(to_x, to_y).wall:
                continue
            if dx * (from_x - x) < 0 and dy * (from_y - y) <= 0:
                continue
            if dy * (from_y - y) < 0 and dx * (from_x - x) <= 0:
                continue
            if grid.terrain(to_x, to_y) is CROSSED and dx * dy == 0:
                behind = grid.screened(from_x, from_y, to_x, to_y)
            else:
                behind = grid.divided(from_x, from_y, to_x, to_y)
            if not behind:
                slack[to_y * width + to_x] = SLACK
                walls.append(to_y * width + to_x)
    return walls
