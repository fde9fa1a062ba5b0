"""Reads the JSON that Watabou's One Page Dungeon exports."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from fracas.common.scalars import LARGEST_NUMBER
from fracas.files.maps.imported import ImportedMap, Items, Point, require_fits
from fracas.gamekit.grid.map_parts import rounded

Whole = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
LEGEND = {
    "+": "door",
    "L": "locked door",
    "S": "secret door",
    "=": "locked door",
    "o": "half cover",
    "~": "obstacle",
}
# By type: a door, a portcullis, a double door, a secret door and a steel one. The rest are open.
DOORS = {1: "+", 4: "=", 5: "+", 6: "S", 7: "L"}
PORTCULLIS = 4


class _Room(BaseModel):
    x: Whole
    y: Whole
    w: Annotated[Whole, Field(ge=1)]
    h: Annotated[Whole, Field(ge=1)]


class _Door(BaseModel):
    x: Whole
    y: Whole
    type: int = 0


class _Note(BaseModel):
    text: str
    ref: str | int = ""
    pos: Point


class _File(BaseModel):
    rects: Annotated[Items[_Room], Field(min_length=1, max_length=2000)]
    doors: Items[_Door] = []
    columns: Items[Point] = []
    water: Items[Point] = []
    notes: Annotated[Items[_Note], Field(max_length=1000)] = []


def read_one_page_dungeon(data: dict[str, Any]) -> ImportedMap:
    file = _File.model_validate(data)
    west, north = min(it.x for it in file.rects), min(it.y for it in file.rects)
    width = max(it.x + it.w for it in file.rects) - west
    height = max(it.y + it.h for it in file.rects) - north
    require_fits(width, height)
    marks = [["#"] * width for _ in range(height)]
    for room in file.rects:
        for y in range(room.y - north, room.y - north + room.h):
            marks[y][room.x - west : room.x - west + room.w] = "." * room.w
    things = [(it.x, it.y, "~") for it in file.water] + [(it.x, it.y, "o") for it in file.columns]
    things += [(it.x, it.y, DOORS.get(it.type, ".")) for it in file.doors]
    for at_x, at_y, mark in things:
        x, y = int(at_x - west), int(at_y - north)
        if 0 <= x < width and 0 <= y < height and (marks[y][x] != "#" or mark not in "o~"):
            marks[y][x] = mark
    rows = ["".join(row) for row in marks]
    notes = [(it.pos.x, it.pos.y, f"{it.ref}. " * bool(it.ref) + it.text) for it in file.notes]
    notes += [
        (it.x + 0.5, it.y + 0.5, "A portcullis.") for it in file.doors if it.type == PORTCULLIS
    ]
    return ImportedMap(
        rows=rows,
        size=(width, height),
        legend={mark: name for mark, name in LEGEND.items() if mark in "".join(rows)},
        notes=[
            {"at": [rounded(x - west), rounded(y - north)], "text": text} for x, y, text in notes
        ],
    )
