"""Reads maps as people write them."""

import math
import re
from itertools import pairwise
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, model_validator

from fracas.common.english import quote, square_in_words
from fracas.common.errors import MOST_PROBLEMS, Findings, IllegalError
from fracas.common.models import Listed, Model
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import describe, read_number, read_text
from fracas.engine.grid import Grid
from fracas.engine.layout import OPEN, WALL, Terrain
from fracas.engine.pathfinding import occupant
from fracas.engine.skirmish import Piece
from fracas.engine.walls import FINE, LOCKED, OPEN_DOOR, SECRET, SHUT, WINDOW, Door
from fracas.gamekit.grid.map_parts import (
    Doors,
    MapNote,
    PlacedPicture,
    Point,
    Polyline,
    Size,
    Walls,
    clipped,
)

LARGEST_MAP = 200
MOST_SEGMENTS = 20_000  # of walls and doors
MOST_DOORS = 1000
LONGEST_WALLS = 40_000  # squares, in all
USUAL_DROP = 10
PLAIN = Grid([], {})

TERRAINS = {
    "open": OPEN,
    "wall": WALL,
    "obstacle": Terrain(obstacle=True),
    "quarter cover": Terrain(obstacle=True, cover=1),
    "half cover": Terrain(obstacle=True, cover=2),
    "three-quarter cover": Terrain(obstacle=True, cover=3),
    "total cover": Terrain(obstacle=True, cover=4),
    "door": Terrain(door=SHUT),
    "open door": Terrain(door=OPEN_DOOR),
    "locked door": Terrain(door=LOCKED),
    "secret door": Terrain(door=SECRET),
    "window": Terrain(door=WINDOW),
}
# A square that players have not seen. It is on no real map, and only stops a walk.
UNKNOWN = Terrain(drop=1, obstacle=True)
USUAL_TERRAINS = [*TERRAINS, "drop 10", "drop 20"]
_OTHER_WORDS = {
    "open": ["floor", "ground"],
    "quarter cover": ["1/4 cover", "cover 1/4", "low wall"],
    "half cover": ["1/2 cover", "cover 1/2"],
    "three-quarter cover": ["3/4 cover", "cover 3/4"],
    "total cover": ["cover total", "barricade"],
    "door": ["shut door", "closed door"],
}
_BY_WORD = {
    fold(word): terrain
    for name, terrain in TERRAINS.items()
    for word in [name, *_OTHER_WORDS.get(name, [])]
}
_FILE_NAME = re.compile(
    r".+\.(?:(?P<picture>png|jpe?g|webp)|dd2vtt|df2vtt|uvtt|json)", re.IGNORECASE
)
_DROP = re.compile(r"(?:drop|pit)(?: +(\S+?)(?: *(?:feet|ft))?)?", re.IGNORECASE)


def read_terrain(value: object) -> Terrain:
    """Read a terrain from its name, or raise `ValueError`."""
    if isinstance(value, dict) and len(value) == 1:
        value = " ".join(map(str, *value.items()))
    words = read_text(value).strip()
    if drop := _DROP.fullmatch(words[:50]):
        if (feet := read_number(drop[1] or USUAL_DROP)) < 1:
            raise ValueError("needs a drop of at least 1 foot")
        return Terrain(drop=feet)
    if (terrain := _BY_WORD.get(fold(words))) is None:
        raise ValueError(f"has an {unknown_name_message('terrain', words, [*TERRAINS, 'drop 20'])}")
    return terrain


def terrain_name(terrain: Terrain) -> str:
    return next((name for name, one in TERRAINS.items() if one == terrain), f"drop {terrain.drop}")


def read_square(value: object) -> tuple[int, int]:
    """Read a square from two numbers, or raise `ValueError`."""
    parts = value.strip("()").split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise ValueError(f"needs two numbers, as in [3, 5], not {describe(value)}")
    return read_number(parts[0]), read_number(parts[1])


def _rows(value: object) -> object:
    if isinstance(value, list) and None in value:
        raise ValueError('has an empty row; put rows in quotes, or "#" starts a comment')
    return value.strip("\n").split("\n") if isinstance(value, str) else value


Square = Annotated[tuple[int, int], BeforeValidator(read_square)]
FileName = Annotated[str, BeforeValidator(lambda value: read_text(value).strip())]


class Map(Model):
    """A map as a file gives it: rows of marks, a legend of what each means, and what lies on them.

    `file`, `image` and the keys that size and place it are gone once the map has been loaded.
    """

    shorthand: ClassVar[str] = "rows"
    synonyms: ClassVar[dict[str, str]] = {"size": "squares", "wall": "walls", "door": "doors"}

    rows: Annotated[list[str], BeforeValidator(_rows)] = []
    legend: dict[str, object] = {}
    walls: Walls = []
    doors: Doors = []
    picture: PlacedPicture | None = None
    notes: Annotated[list[MapNote], Listed] = []
    file: FileName | None = None
    image: FileName | None = None
    squares: Size | None = None
    at: Point | None = None  # the image's top left corner
    covers: Size | None = None  # the image's size, if that is not the map's

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        """Take a bare file name for `file` or `image`, and a `picture` that is one for `image`."""
        if isinstance(data, str) and (named := _FILE_NAME.fullmatch(data)):
            data = {"image" if named["picture"] else "file": data}
        elif isinstance(data, dict) and isinstance(data.get(key := match("picture", data)), str):
            data = {"image" if it == key else it: value for it, value in data.items()}
        return cls.with_keys_matched(data)


def read_map(drawn: Map, findings: Findings) -> Grid | None:
    """Make a grid from a written map. Report any faults to `findings`, and then return None."""
    before = len(findings.errors())
    legend = {".": OPEN, "#": WALL}
    for mark, meaning in drawn.legend.items():
        legend[mark] = OPEN
        try:
            if len(mark) != 1:
                raise ValueError("must be a single character")
            legend[mark] = read_terrain(meaning)
        except ValueError as error:
            findings.at("legend", mark).unreadable(f"the legend's {quote(mark)} {error}")
    width = len(drawn.rows[0]) if drawn.rows else 0
    if width == 0:
        findings.unreadable("the map has no squares")
    elif max(len(drawn.rows), *map(len, drawn.rows)) > LARGEST_MAP:
        findings.unreadable(f"the map is past the limit of {LARGEST_MAP} by {LARGEST_MAP} squares")
        return None
    for y, row in enumerate(drawn.rows):
        here = findings.at("rows", y)
        if len(row) != width:
            here.unreadable(
                f"this row of the map has {len(row)} squares, but the first has {width}"
            )
        for mark in sorted(set(row) - legend.keys()):
            advice = "; write each row in quotes, with no spaces between squares" * (mark == " ")
            here.unreadable(f"the map uses {quote(mark)}, which is not in its legend{advice}")
            legend[mark] = OPEN
    if len(findings.errors()) > before or not _within_limits(drawn, findings):
        return None
    height = len(drawn.rows)
    walls = [
        segment
        for at, wall in enumerate(drawn.walls)
        for segment in _segments(wall, width, height, findings.at("walls", at))
    ]
    doors = [
        Door(x, y, to_x, to_y, door["state"])
        for at, door in enumerate(drawn.doors)
        for x, y, to_x, to_y in _segments(
            [door["from"], door["to"]], width, height, findings.at("doors", at)
        )
    ]
    lines = walls + [[door.x, door.y, door.to_x, door.to_y] for door in doors]
    if sum(math.dist(line[:2], line[2:]) for line in lines) > LONGEST_WALLS * FINE:
        findings.at("walls").unreadable(
            f"the walls are past the limit of {LONGEST_WALLS:,} squares in total length"
        )
        return None
    return Grid(drawn.rows, legend, walls, doors)


def _within_limits(drawn: Map, findings: Findings) -> bool:
    segments = sum(len(wall) - 1 for wall in drawn.walls) + len(drawn.doors)
    marks = [mark for mark, it in drawn.legend.items() if read_terrain(it).door]
    doors = len(drawn.doors) + sum(map("".join(drawn.rows).count, marks))
    if segments > MOST_SEGMENTS:
        findings.at("walls").unreadable(
            f"{segments:,} segments of wall are past the limit of {MOST_SEGMENTS:,}"
        )
    elif doors > MOST_DOORS:
        findings.at("doors").unreadable(f"{doors:,} doors are past the limit of {MOST_DOORS:,}")
    return segments <= MOST_SEGMENTS and doors <= MOST_DOORS


def _segments(line: Polyline, width: int, height: int, findings: Findings) -> list[list[int]]:
    """Return the straight pieces of a line that are on the map, in the engine's unit."""
    off = next((it for it in line if not (0 <= it[0] <= width and 0 <= it[1] <= height)), None)
    if off and len(findings.found) < MOST_PROBLEMS:
        findings.warning(
            f"{off[0]},{off[1]} is off the map, whose corners are 0,0 and {width},{height}"
        )
    return [
        [round(it * FINE) for it in start + end]
        for piece in clipped(line, width, height)
        for start, end in pairwise(piece)
    ]


def repainted(grid: Grid, x: int, y: int, terrain: Terrain) -> Grid:
    """Return a copy of a grid, with another terrain on one square."""
    if not grid.mapped():
        raise IllegalError("this fight has no map")
    if not (0 <= x < grid.width() and 0 <= y < grid.height()):
        raise IllegalError(f"{square_in_words(x, y)} is off the map")
    marks = {known: mark for mark, known in grid.legend.items()}
    mark = marks.get(terrain) or next(
        chr(code) for code in range(ord("A"), 0xD800) if chr(code) not in grid.legend
    )
    rows = list(grid.rows)
    rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    painted = Grid(rows, {**grid.legend, mark: terrain}, grid.walls, grid.line_doors)
    states = dict(zip(grid.doors, grid.door_states(), strict=True))
    there = (x * FINE, y * FINE, True)
    return painted.with_doors(
        [it.state if (it.x, it.y, it.fills) == there else states[it] for it in painted.doors]
    )


def why_not_free(grid: Grid, others: list[Piece], x: int, y: int) -> str:
    """Return why nobody can stand on a square, or "" if it is free."""
    if grid.mapped() and not (0 <= x < grid.width() and 0 <= y < grid.height()):
        return (
            f"{square_in_words(x, y)} is off the map, which has columns 0 to {grid.width() - 1} "
            f"and rows 0 to {grid.height() - 1}"
        )
    if grid.terrain(x, y) == UNKNOWN:
        return f"the party has not seen {square_in_words(x, y)}"
    if not grid.walkable(x, y):
        return f"{square_in_words(x, y)} is a {'wall' if grid.terrain(x, y).wall else 'drop'}"
    other = occupant(others, x, y)
    return f"{other.name} is already at {square_in_words(x, y)}" if other else ""
