"""The editor's changes to a map's picture and lines. Each alters the encounter's data in place."""

import math
from itertools import pairwise

from fracas.campaign.drafts.encounter_edits import Data, line_up, resize
from fracas.common.errors import IllegalError
from fracas.gamekit.grid.map_parts import Place, Polyline, clipped, rounded

NEAR = 0.25  # squares: how far from a line a click may be, and still count as on it
SHORTEST = 0.01  # squares: what is left of a wall is dropped if it is shorter


def replace_map(data: Data, drawn: Data) -> None:
    """Put a whole map in place of any other, and line everyone up afresh."""
    data["map"] = {"rows": [], "legend": {}} | drawn
    line_up(data)


def lay_picture(data: Data, picture: Data, across: float, *, squares: bool) -> None:
    """Lay a picture `across` wide under a map, which grows to hold it and otherwise stays whole."""
    if across <= 0:
        raise IllegalError("a picture's width must be above 0")
    if "map" not in data:
        replace_map(data, {})
    size = [across, max(0.001, rounded(across * picture["pixels"][1] / picture["pixels"][0]))]
    data["map"]["picture"] = picture | {"size": size}
    if squares:
        rows = data["map"]["rows"]
        width, height = (round(at + side) for at, side in zip(picture["at"], size, strict=True))
        resize(data, max(2, width, *map(len, rows)), max(2, height, len(rows)))


def remove_picture(data: Data) -> None:
    """Remove the picture, and with it a map that has no squares."""
    if data["map"]["rows"]:
        data["map"].pop("picture", None)
    else:
        del data["map"]


def snapped(data: Data, point: Place) -> Place:
    """Return the end of a line near a point, or else the nearest corner, moved onto any line there.

    An imported wall may lie off the grid, and what is joined to it must leave no gap.
    """
    drawn = data["map"]
    lines = drawn.get("walls", []) + [[it["from"], it["to"]] for it in drawn.get("doors", [])]
    ends = [(x, y) for line in lines for x, y in line if math.dist((x, y), point) <= NEAR]
    if ends:
        return min(ends, key=lambda end: math.dist(end, point))
    width, height = len(drawn["rows"][0]), len(drawn["rows"])
    corner = min(max(round(point[0]), 0), width), min(max(round(point[1]), 0), height)
    feet = [_nearest_on(a, b, corner) for line in lines for a, b in pairwise(line) if a != b]
    foot = min(feet, key=lambda it: math.dist(it, corner), default=corner)
    return foot if math.dist(foot, corner) <= NEAR else corner


def _nearest_on(start: list[float], end: list[float], point: Place) -> Place:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(max(share, 0), 1)
    return rounded(start[0] + share * dx), rounded(start[1] + share * dy)


def draw_line(data: Data, start: Place, end: Place, door: str | None) -> None:
    """Draw a wall, or a `door` in that state, in place of whatever lay between two points."""
    erase_line(data, start, end)
    if door:
        data["map"]["doors"].append({"from": list(start), "to": list(end), "state": door})
    else:
        data["map"]["walls"].append([list(start), list(end)])


def erase_line(data: Data, start: Place, end: Place) -> None:
    """Erase the stretch of wall, and any door, that lies along the line between two points."""
    drawn, strip = data["map"], _Strip(start, end)
    drawn["walls"] = [piece for wall in drawn.get("walls", []) for piece in strip.cut(wall)]
    drawn["doors"] = [
        it for it in drawn.get("doors", []) if not strip.part_of(it["from"], it["to"])
    ]


class _Strip:
    """The ground that is `NEAR` the line between two different points."""

    def __init__(self, start: Place, end: Place) -> None:
        self.start, self.length = start, math.dist(start, end)
        self.cos, self.sin = ((end[axis] - start[axis]) / self.length for axis in (0, 1))

    def part_of(self, start: list[float], end: list[float]) -> Polyline:
        """Return the ends of the part of a segment that runs along it. A crossing does not."""
        one, two = ends = [self._within(*start), self._within(*end)]
        if abs(two[1] - one[1]) >= abs(two[0] - one[0]):
            return []
        part = next(iter(clipped(ends, self.length, 2 * NEAR)), [])
        return [self._on_map(*it) for it in part] if part and math.dist(*part) > SHORTEST else []

    def cut(self, wall: Polyline) -> list[Polyline]:
        """Return the pieces of a wall that are left when its parts along the strip are gone."""
        pieces = [wall[:1]]
        for start, end in pairwise(wall):
            if gone := self.part_of(start, end):
                pieces[-1] += [gone[0]] * (math.dist(start, gone[0]) > SHORTEST)
                pieces.append([gone[1]] * (math.dist(end, gone[1]) > SHORTEST))
            pieces[-1].append(end)
        return [piece for piece in pieces if len(piece) > 1]

    def _within(self, x: float, y: float) -> list[float]:
        x, y = x - self.start[0], y - self.start[1]
        return [x * self.cos + y * self.sin, y * self.cos - x * self.sin + NEAR]

    def _on_map(self, along: float, aside: float) -> list[float]:
        (x, y), aside = self.start, aside - NEAR
        return [
            rounded(x + along * self.cos - aside * self.sin),
            rounded(y + along * self.sin + aside * self.cos),
        ]
