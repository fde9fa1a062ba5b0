"""Reads maps as people write them, and places combatants on them."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import BeforeValidator

from fracas.common.english import quote
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import Model
from fracas.common.names import fold, unknown_name_message
from fracas.common.scalars import describe, read_number, read_text
from fracas.engine.grid import OPEN, UNREACHABLE, WALL, Grid, Terrain
from fracas.engine.pathfinding import nearest_free, occupant
from fracas.engine.skirmish import Piece
from fracas.engine.walls import FINE, LOCKED, OPEN_DOOR, SECRET, SHUT, WINDOW
from fracas.gamekit.types import Setup

LARGEST_MAP = 200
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


class Map(Model):
    """A map as a file gives it: rows of marks, and a legend of what each mark means."""

    shorthand: ClassVar[str] = "rows"

    rows: Annotated[list[str], BeforeValidator(_rows)]
    legend: dict[str, object] = {}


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
            mend = "; write each row in quotes, with no spaces between squares" * (mark == " ")
            here.unreadable(f"the map uses {quote(mark)}, which is not in its legend{mend}")
            legend[mark] = OPEN
    return Grid(drawn.rows, legend) if len(findings.errors()) == before else None


def repainted(grid: Grid, x: int, y: int, terrain: Terrain) -> Grid:
    """Return a copy of a grid, with another terrain on one square."""
    if not grid.mapped():
        raise IllegalError("this fight has no map")
    if not (0 <= x < grid.width() and 0 <= y < grid.height()):
        raise IllegalError(f"{x},{y} is off the map")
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
            f"{x},{y} is off the map, which runs from 0,0 to {grid.width() - 1},{grid.height() - 1}"
        )
    if not grid.walkable(x, y):
        return f"{x},{y} is a {'wall' if grid.terrain(x, y).wall else 'drop'}"
    other = occupant(others, x, y)
    return f"{other.name} is already at {x},{y}" if other else ""


def deploy(setup: Setup, combatants: Sequence[Piece], squares: int, findings: Findings) -> None:
    """Put each combatant on its own square. Those given none line up by side, `squares` apart."""
    grid = setup.grid
    placed: list[Piece] = []
    wanted = _line_up(setup, squares)
    pairs = list(zip(setup.entrants, combatants, strict=True))
    for entrant, one in sorted(pairs, key=lambda pair: (not pair[0].at, not pair[0].exactly_at)):
        x, y = entrant.at or wanted[one.id]
        if entrant.at and entrant.exactly_at and (reason := why_not_free(grid, placed, x, y)):
            entrant.findings.at("at").error(f"{one.name} cannot start there: {reason}")
        if grid.mapped():
            x, y = min(max(x, 0), grid.width() - 1), min(max(y, 0), grid.height() - 1)
        if (square := nearest_free(grid, placed, x, y)) is None:
            findings.at("map").error(f"the map has no room for {len(combatants)} combatants")
            return
        one.x, one.y = square
        placed.append(one)
    unplaced = {entrant.side for entrant in setup.entrants if entrant.at is None}
    if grid.mapped() and unplaced and squares * (len(setup.sides) - 1) >= grid.width():
        findings.at("distance").warning("the map is too narrow for that distance")
    first, opened = placed[0], grid.with_doors_opened(True)
    for one in placed:
        if opened.steps(first.x, first.y, one.x, one.y) == UNREACHABLE:
            findings.at("map").warning(f"there is no way on foot from {first.name} to {one.name}")
            break


def _line_up(setup: Setup, squares: int) -> dict[int, tuple[int, int]]:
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
