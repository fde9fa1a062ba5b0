"""What every reader of a map file returns."""

from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from fracas.common.errors import UnreadableError
from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.grid.map_parts import Place, Polyline
from fracas.gamekit.grid.maps import LARGEST_MAP

T = TypeVar("T")
Items = Annotated[list[T], Field(fail_fast=True)]  # listing every bad one would fill the memory
Coordinate = Annotated[float, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER, allow_inf_nan=False)]


class Point(BaseModel):
    x: Coordinate
    y: Coordinate


@dataclass
class ImportedMap:
    """A map in the terms of an encounter's `map`. Its picture is as the file held it."""

    rows: list[str]
    size: Place  # of the picture, in squares
    legend: dict[str, str] = field(default_factory=dict)
    walls: list[Polyline] = field(default_factory=list)
    doors: list[dict[str, Any]] = field(default_factory=list)
    notes: list[dict[str, Any]] = field(default_factory=list)
    picture: bytes | None = None
    warnings: list[str] = field(default_factory=list)


def require_fits(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise UnreadableError("the map has no squares")
    if max(width, height) > LARGEST_MAP:
        raise UnreadableError(
            f"the map is {width:,} by {height:,} squares, "
            f"which is past the limit of {LARGEST_MAP} by {LARGEST_MAP}"
        )
