"""The editor's changes to where a map's picture lies. Each alters the encounter's data in place."""

import math
from collections.abc import Callable, Sequence
from itertools import product

from fracas.campaign.drafts.encounter_edits import Data, legend_of, members, resize
from fracas.campaign.drafts.map_edits import replace_map, segments
from fracas.common.errors import IllegalError
from fracas.files.maps.imported import require_fits
from fracas.gamekit.grid.map_parts import Place, rounded
from fracas.gamekit.referee import Spot

Move = Callable[[Sequence[float]], list[float]]  # says where a point goes
HAND_ERROR = 0.12  # squares: how far from its aim a dragged corner may be


def lay_picture(data: Data, picture: Data, across: float, *, squares: bool) -> None:
    """Lay a picture `across` wide under a map, which grows to hold it and otherwise stays whole."""
    size = _size(picture, across)
    if "map" not in data:
        replace_map(data, {})
    data["map"]["picture"] = picture | {"size": size}
    if squares:
        rows = data["map"]["rows"]
        width, height = (round(at + side) for at, side in zip(picture["at"], size, strict=True))
        resize(data, max(2, width, *map(len, rows)), max(2, height, len(rows)))


def _size(picture: Data, across: float) -> list[float]:
    if rounded(across) <= 0:
        raise IllegalError("a picture's width must be above 0")
    down = across * picture["pixels"][1] / picture["pixels"][0]
    return [rounded(across), max(0.001, rounded(down))]


def remove_picture(data: Data) -> None:
    """Remove the picture, and with it a map that has no squares."""
    if data["map"]["rows"]:
        data["map"].pop("picture", None)
    else:
        del data["map"]


def has_contents(data: Data) -> bool:
    """Say whether anything has been drawn, noted or placed on the map."""
    return bool(_contents(data))


def _painted(data: Data) -> dict[Spot, str]:
    rows = data["map"]["rows"]
    return {(x, y): it for y, row in enumerate(rows) for x, it in enumerate(row) if it != "."}


def _contents(data: Data) -> list[Sequence[float]]:
    """List the ends of lines, the notes' places, and the middles of painted or occupied squares."""
    squares = [*_painted(data), *(one["at"] for one in members(data) if "at" in one)]
    return [
        *(end for line in segments(data) for end in line),
        *(note["at"] for note in data["map"].get("notes", [])),
        *((x + 0.5, y + 0.5) for x, y in squares),
    ]


def grid_from_box(picture: Data, start: Place, end: Place, count: int) -> tuple[Place, float]:
    """Return the corner and width at which a box over `count` squares each way is on the grid.

    Most pictures are a whole number of squares, so that is preferred if the box nearly fits it.
    """
    at, (width, height) = picture["at"], picture["size"]
    side = abs(end[0] - start[0])
    offsets = [corner[axis] - at[axis] for corner in (start, end) for axis in (0, 1)]

    def error(across: int) -> float:
        lengths = [it * across / width for it in (*offsets, height)]
        each_end: float = abs(side * across / width - count) / 2
        return max([each_end] + [abs(math.remainder(it, 1)) for it in lengths])

    across = width * count / side
    whole = min(range(max(1, round(across) - 3), round(across) + 4), key=error)
    if error(whole) <= HAND_ERROR:
        return (round(at[0]), round(at[1])), whole
    x, y = (
        at[axis] - math.remainder(at[axis] + offsets[axis] * count / side, 1) for axis in (0, 1)
    )
    return (x, y), across


def move_picture(data: Data, at: Place, across: float, *, alone: bool) -> None:
    """Give the picture a new corner and width. Unless it moves `alone`, all that is on it goes too.

    The squares are then made afresh around the picture and its contents.
    """
    old, squares = data["map"]["picture"], bool(data["map"]["rows"])
    if alone:
        return lay_picture(data, old | {"at": list(map(rounded, at))}, across, squares=squares)
    size, corner = _size(old, across), list(at)

    def moved(point: Sequence[float]) -> list[float]:
        return [
            rounded(corner[axis] + (point[axis] - old["at"][axis]) * size[axis] / old["size"][axis])
            for axis in (0, 1)
        ]

    if squares:
        points, spans = list(map(moved, _contents(data))), []
        for axis in (0, 1):
            first = min([round(at[axis]), *(math.floor(it[axis]) for it in points)])
            last = max([round(at[axis] + size[axis]), *(math.ceil(it[axis]) for it in points)])
            corner[axis] -= first
            spans.append(max(2, last - first))
        require_fits(*spans)
        _move_squares(data, moved, *spans)
    else:
        for member in members(data):
            member |= {"at": [round(it) for it in moved(member["at"])]} if "at" in member else {}
    _move_lines_and_notes(data["map"], moved)
    data["map"]["picture"] = old | {"at": moved(old["at"]), "size": size}


def _move_lines_and_notes(drawn: Data, moved: Move) -> None:
    for wall in drawn.get("walls", []):
        wall[:] = map(moved, wall)
    for note in drawn.get("notes", []):
        note["at"] = moved(note["at"])
    for door in list(drawn.get("doors", [])):
        door |= {"from": moved(door["from"]), "to": moved(door["to"])}
        if door["from"] == door["to"]:
            drawn["doors"].remove(door)


def _move_squares(data: Data, moved: Move, width: int, height: int) -> None:
    """Move the paint and the placed members to new rows. One who finds no room is unplaced."""

    def square_at(x: float, y: float) -> Spot:
        x, y = moved((x + 0.5, y + 0.5))
        return min(int(x), width - 1), min(int(y), height - 1)

    marks: dict[Spot, str] = {}
    for (x, y), mark in _painted(data).items():
        edges = zip(moved((x, y)), moved((x + 1, y + 1)), strict=True)
        across, down = (range(int(first + 0.5), int(last + 0.5)) for first, last in edges)
        marks |= dict.fromkeys([square_at(x, y), *product(across, down)], mark)
    rows = ["".join(marks.get((x, y), ".") for x in range(width)) for y in range(height)]
    before, ground, taken = data["map"]["rows"], legend_of(data), set[Spot]()
    for member in members(data):
        if "at" not in member:
            continue
        old_x, old_y = member["at"]
        x, y = spot = square_at(old_x, old_y)
        stood_on = "".join(before[old_y : old_y + 1])[old_x : old_x + 1]
        if spot in taken or (ground[rows[y][x]] != "open" and rows[y][x] != stood_on):
            del member["at"]
        else:
            member["at"] = [x, y]
            taken.add(spot)
    data["map"]["rows"] = rows
