"""What lies under a map's tokens. Each layer is a region, so it is sent only when it changes."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, Self

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import FightView
from fracas.common.caching import IdentityKey
from fracas.engine.walls import LOCKED, OPEN_DOOR, SECRET, WINDOW
from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.grid.maps import TERRAINS
from fracas.gamekit.referee import Spot
from fracas.render.tiles import Tile
from fracas.web.components.tokens import SIZE
from fracas.web.live.regions import region

Box = tuple[int, int, int, int]  # west, north, width, height
Line = tuple[float, ...]  # x, y to x, y, in squares
COVER_SIGNS = {
    "quarter cover": "¼",
    "half cover": "½",
    "three-quarter cover": "¾",
    "total cover": "■",
}
DOOR_TERRAINS = {name: terrain.door for name, terrain in TERRAINS.items() if terrain.door}
PADLOCK = "M-4-1h8v6h-8zM-2.5-1v-2a2.5 2.5 0 0 1 5 0v2"


class MapDoor(NamedTuple):
    """A door or a window. If it `fills` a square, its line joins that square's corners."""

    id: int
    line: Line
    fills: bool
    state: str

    @property
    def name(self) -> str:
        return WINDOW if self.state == WINDOW else f"{self.state} door"

    def is_at(self, square: Spot) -> bool:
        """Say whether it fills a square, or its middle is on or near that square."""
        middle = (self.line[0] + self.line[2]) / 2, (self.line[1] + self.line[3]) / 2
        return all(abs(middle[axis] - square[axis] - 0.5) < 0.99 for axis in (0, 1))


class MapFog(NamedTuple):
    """The rows, origin and cell of a `FogView`."""

    rows: tuple[str, ...]
    origin: tuple[float, ...]
    cell: float


@dataclass(frozen=True)
class Scenery:
    """All of a map but its tokens, as one viewer knows it. Two that are equal look alike."""

    rows: tuple[str, ...] = ()
    legend: Mapping[str, str] = field(default_factory=dict, hash=False)
    walls: tuple[Line, ...] = ()
    doors: tuple[MapDoor, ...] = ()
    backdrop: tuple[float, ...] = ()  # the picture's west, north, width and height
    tiles: tuple[Tile, ...] = ()
    notes: tuple[tuple[Place, str], ...] = ()
    fog: MapFog | None = None
    sees_through_fog: bool = False

    @classmethod
    def of_fight(cls, fight: FightView, tiles: Iterable[Tile], *, gm: bool) -> Self:
        fog, picture = fight.fog, fight.picture
        return cls(
            tuple(fight.map),
            fight.legend,
            tuple(map(tuple, fight.walls)),
            tuple(MapDoor(it.id, (*it.start, *it.end), it.fills, it.state) for it in fight.doors),
            (*picture.at, *picture.size) if picture else (),
            tuple(tiles),
            tuple(((it.at[0], it.at[1]), it.text) for it in fight.notes),
            MapFog(tuple(fog.rows), tuple(fog.origin), fog.cell) if fog else None,
            gm,
        )

    @classmethod
    def of_draft(
        cls, drawn: Mapping[str, Any], legend: Mapping[str, str], tiles: Iterable[Tile]
    ) -> Self:
        """Make the scenery of an encounter's `map`, which need not be fit to play on yet."""
        rows, picture = drawn.get("rows", []), drawn.get("picture")
        doors = [((*it["from"], *it["to"]), False, it["state"]) for it in drawn.get("doors", [])]
        doors += [
            ((x, y, x + 1, y + 1), True, DOOR_TERRAINS[legend[mark]])
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if legend[mark] in DOOR_TERRAINS
        ]
        return cls(
            tuple(rows),
            legend,
            tuple((*a, *b) for wall in drawn.get("walls", []) for a, b in pairwise(wall)),
            tuple(MapDoor(id, *door) for id, door in enumerate(doors)),
            (*picture["at"], *picture["size"]) if picture else (),
            tuple(tiles),
            tuple(((it["at"][0], it["at"][1]), it["text"]) for it in drawn.get("notes", [])),
        )

    @property
    def is_bounded(self) -> bool:
        """Whether it has edges. If not, the map is framed around the fighters."""
        return bool(self.rows or self.backdrop)


def outlines(squares: Iterable[Spot], inset: int = 0) -> str:
    """Return an SVG path that outlines these squares."""
    side = SIZE - 2 * inset
    return "".join(
        f"M{x * SIZE + inset} {y * SIZE + inset}h{side}v{side}h-{side}z" for x, y in squares
    )


def centre(square: Spot) -> Spot:
    return square[0] * SIZE + SIZE // 2, square[1] * SIZE + SIZE // 2


def _runs(rows: Sequence[str], mark: str, side: int) -> str:
    """Return an SVG path that covers each cell with this mark, in a rectangle for each run."""
    return "".join(
        f"M{run.start() * side} {y * side}h{len(run[0]) * side}v{side}h-{len(run[0]) * side}z"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{re.escape(mark)}+", row)
    )


def _stroke(line: Line) -> str:
    return "M{} {} {} {}".format(*(round(it * SIZE) for it in line))


@lru_cache(maxsize=32)
def picture_layer(tiles: tuple[Tile, ...]) -> Markup:
    """Render a picture's tiles, in the game's unit. static/map-tiles.js loads those in view."""
    return region(h.g(".picture", data_key="picture")[Markup("".join(map(_image, tiles)))])


@lru_cache(maxsize=1024)
def _image(tile: Tile) -> str:
    return str(
        h.image(
            data_key=f"{tile.level} {tile.at[0]:g} {tile.at[1]:g}",
            data_address=tile.address,
            data_pixels=tile.pixels[0],
            data_level=str(tile.level),
            data_keeps="href",
            x=f"{tile.at[0]:g}",
            y=f"{tile.at[1]:g}",
            width=f"{tile.size[0]:g}",
            height=f"{tile.size[1]:g}",
            preserveAspectRatio="none",
        )
    )


def _grid_lines(box: Box) -> str:
    """Return an SVG path of the lines around squares. A pattern is blurred, and slower to paint."""
    west, north, width, height = (SIZE * it for it in box)
    down = [f"M{x} {north}v{height}" for x in range(west, west + width + 1, SIZE)]
    across = [f"M{west} {y}h{width}" for y in range(north, north + height + 1, SIZE)]
    return "".join(down + across)


@lru_cache(maxsize=32)
def ground_layer(box: Box, rows: tuple[str, ...], legend: tuple[tuple[str, str], ...]) -> Markup:
    """Render the grid and the terrain."""
    drawn_elsewhere = ("open", "unknown", *DOOR_TERRAINS)
    return region(
        h.g(data_key="ground")[
            h.defs[
                h.pattern("#hatch", width=10, height=10, patternUnits="userSpaceOnUse")[
                    h.path(".hatching", d="M-1 11 11-1M-1 1 1-1M9 11l2-2")
                ],
            ],
            h.path(".gridline", d=_grid_lines(box)),
            [
                _terrain(rows, mark, name)
                for mark, name in legend
                if name not in drawn_elsewhere and any(mark in row for row in rows)
            ],
        ]
    )


def _terrain(rows: tuple[str, ...], mark: str, name: str) -> h.Element:
    if name == "wall":
        return h.g(".terrain.wall")[h.title[name], h.path(d=_runs(rows, mark, SIZE))]
    squares = [(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == mark]
    look = "drop" if name.startswith("drop") else "cover"
    sign = COVER_SIGNS.get(name) or (f"↓{name.split()[1]}" if look == "drop" else "")
    # A river or a chasm gives its depth only at its north-west corners.
    within = set(squares) if look == "drop" else ()
    signed = [(x, y) for x, y in squares if (x - 1, y) not in within and (x, y - 1) not in within]
    return h.g(class_=f"terrain {look}")[
        h.title[name],
        h.path(d=outlines(squares, 8 if look == "cover" else 0)),
        [h.text(x=x, y=y + 5)[sign] for x, y in map(centre, signed) if sign],
    ]


@lru_cache(maxsize=32)
def fog_layer(fog: MapFog, see_through: bool) -> Markup:
    """Render what the party has not seen, and what it only remembers, in the game's unit."""
    place = "translate({:g} {:g}) scale({:g})".format(*fog.origin, fog.cell)
    return region(
        h.g(class_="fog veil" if see_through else "fog", data_key="fog", transform=place)[
            h.path(".unknown", d=_runs(fog.rows, " ", 1)),
            h.path(".remembered", d=_runs(fog.rows, ".", 1)),
        ]
    )


@lru_cache(maxsize=32)
def wall_layer(walls: tuple[Line, ...]) -> Markup:
    """Render the walls that are lines."""
    return region(h.g(".walls", data_key="walls")[h.path(d="".join(map(_stroke, walls)))])


def door_layer(scenery: Scenery, handler: Mapping[str, str]) -> Markup:
    """Render the doors and windows. With a handler, a click on one gives its id."""
    layer = h.g(handler, class_="doors" if handler else "doors inert", data_key="doors")
    return region(layer[_doors(IdentityKey(scenery))])


@lru_cache(maxsize=8)
def _doors(key: IdentityKey[Scenery]) -> Markup:
    return Markup("".join(_door(door, _leaf(door, key.record)) for door in key.record.doors))


def _leaf(door: MapDoor, scenery: Scenery) -> Line:
    """Return the line to draw a door on. One that fills a square lies across the passage."""
    if not door.fills:
        return door.line
    x, y = round(door.line[0]), round(door.line[1])
    beside = scenery.rows[y][max(0, x - 1) : x] + scenery.rows[y][x + 1 : x + 2]
    if any(scenery.legend[mark] == "open" for mark in beside):
        return x + 0.5, y, x + 0.5, y + 1
    return x, y + 0.5, x + 1, y + 0.5


@lru_cache(maxsize=2048)
def _door(door: MapDoor, leaf: Line) -> Markup:
    middle = (round((leaf[axis] + leaf[axis + 2]) * SIZE / 2) for axis in (0, 1))
    sign = {LOCKED: h.path(d=PADLOCK), SECRET: h.text(y=4)["S"]}.get(door.state)
    # A click in an open doorway that is a square is for moving there.
    is_floor = door.fills and door.state == OPEN_DOOR
    return Markup(
        h.g(
            class_=f"door {door.state}" + " fills" * door.fills,
            data_key=str(door.id),
            data_value=None if is_floor else str(door.id),
        )[
            h.title[door.name],
            [h.path(class_=part, d=_stroke(leaf)) for part in ("target", "edge", "leaf")],
            sign
            and h.g(".mark", transform="translate({} {})".format(*middle))[h.circle(r=9), sign],
        ]
    )


def _key_of(note: str) -> str:
    """Return the room's number that a note begins with, or else a plain sign."""
    return key[1] if (key := re.match(r"(\w{1,2})\. ", note)) else "i"


def note_layer(scenery: Scenery, point_of: Callable[[float, float], Spot]) -> h.Node:
    """Render a mark at each note's place, which `point_of` converts to the map's own units."""
    marks = [
        h.g(".mark", transform="translate({} {})".format(*point_of(*at)))[
            h.title[text], h.rect(x=-9, y=-9, width=18, height=18), h.text(y=4)[_key_of(text)]
        ]
        for at, text in scenery.notes
    ]
    return region(h.g(".map-notes", data_key="notes")[marks]) if marks else None
