"""Attributes that make a drag on a map one stroke, which static/strokes.js shows and then sends."""

import json
from collections.abc import Callable

from fracas.common.scalars import read_as
from fracas.gamekit.grid.map_parts import Place, read_place
from fracas.gamekit.referee import Spot
from fracas.web.live.handlers import Attributes, stroked


def stroke(
    shape: str, action: Callable[..., object], look: str = "", **settings: object
) -> Attributes:
    """Call `action` with each point of a stroke, in the game's unit. `look` is its CSS class."""

    def handle(points: list[object]) -> object:
        return action(*(read_as("a stroke", read_place, point) for point in points))

    told = json.dumps({"shape": shape, "look": look, **settings}, separators=(",", ":"))
    return stroked(handle) | {"data-stroke-settings": told}


def brush(
    action: Callable[[list[Spot]], object],
    look: str = "",
    *,
    width: int = 1,
    cell: float = 1,
    origin: Place = (0, 0),
) -> Attributes:
    """Call `action` with the cells that a brush `width` cells wide has covered.

    Some may be off the map. `cell` is a cell's side, and `origin` the corner of cell 0,0.
    """

    def handle(*points: Place) -> object:
        return action([(round(x), round(y)) for x, y in points])

    return stroke("brush", handle, look, width=width, cell=cell, origin=origin)
