"""Reads a Universal VTT file, as Dungeondraft and Dungeon Alchemist write it."""

import base64
import math
from typing import Annotated, Any

from pydantic import BaseModel, Field

from fracas.common.errors import UnreadableError
from fracas.engine.walls import OPEN_DOOR, SHUT, WINDOW
from fracas.files.maps.imported import ImportedMap, Items, Point, require_fits
from fracas.files.maps.pictures import kind_of, other_kind
from fracas.gamekit.grid.map_parts import Polyline, clipped, rounded

LONGEST_PATH = 1000


class _Resolution(BaseModel):
    map_origin: Point = Point(x=0, y=0)
    map_size: Point


class _Portal(BaseModel):
    bounds: Annotated[Items[Point], Field(min_length=2, max_length=2)]
    closed: bool = True


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: Items[Items[Point]] | None = None
    objects_line_of_sight: Items[Items[Point]] | None = None
    portals: Items[_Portal] | None = None
    image: str | None = None


def read_universal_vtt(data: dict[str, Any]) -> ImportedMap:
    file = _File.model_validate(data)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = math.ceil(rounded(size.x)), math.ceil(rounded(size.y))
    require_fits(width, height)

    def on_map(points: list[Point]) -> list[Polyline]:
        """A cropped export keeps the walls of the whole map."""
        return clipped([[it.x - origin.x, it.y - origin.y] for it in points], width, height)

    lines = (file.line_of_sight or []) + (file.objects_line_of_sight or [])
    # Only Dungeondraft lists objects, and a portal of its that is not closed is a window.
    not_closed = OPEN_DOOR if file.objects_line_of_sight is None else WINDOW
    found = ImportedMap(
        rows=["." * width] * height,
        size=(rounded(size.x), rounded(size.y)),
        walls=[piece for line in lines for piece in on_map(line)],
        doors=[
            {"from": start, "to": end, "state": SHUT if portal.closed else not_closed}
            for portal in file.portals or []
            for start, end in on_map(portal.bounds)
        ],
    )
    if file.image:
        found.picture = _picture(file.image)
        if found.picture is None:
            found.warnings.append('it names a picture but does not hold one; add it with "image"')
    return found


def _picture(text: str) -> bytes | None:
    """Decode the picture in a file. Return None for a path, which is never opened."""
    try:
        raw = base64.b64decode(text.partition(",")[2] if text.startswith("data:") else text)
    except ValueError:
        raw = b""
    if kind_of(raw) or other_kind(raw):
        return raw
    if len(text) <= LONGEST_PATH:
        return None
    raise UnreadableError("the picture in this map is damaged, or cut short")
