"""The editor's changes to a map's lines and notes. Each alters the encounter's data in place."""

import math
from collections.abc import Sequence
from itertools import pairwise

from fracas.campaign.drafts.encounter_edits import Data, line_up
from fracas.common.errors import IllegalError, OutOfDateError
from fracas.gamekit.grid.map_parts import Place, Polyline, clipped, rounded

NEAR = 0.25  # squares: how far from a line a click may be, and still count as on it
SHORTEST = 0.01  # squares: what is left of a wall is dropped if it is shorter


def replace_map(data: Data, drawn: Data) -> None:
    """Put a whole map in place of any other, and line everyone up afresh."""
    data["map"] = {"rows": [], "legend": {}} | drawn
    line_up(data)


def segments(data: Data) -> list[Polyline]:
    """List the two ends of every door, and of every straight piece of wall."""
    drawn = data["map"]
    doors = [[it["from"], it["to"]] for it in drawn.get("doors", [])]
    return doors + [[a, b] for wall in drawn.get("walls", []) for a, b in pairwise(wall) if a != b]


def snapped(data: Data, corner: Place) -> Place:
    """Move a square's corner to the end of a line near it, or else onto such a line.

    An imported wall may lie off the grid, and what is joined to it must leave no gap.
    """
    lines = segments(data)
    ends = [(x, y) for line in lines for x, y in line]
    for points in (ends, [_nearest_on(line, corner) for line in lines]):
        if near := [it for it in points if math.dist(it, corner) <= NEAR]:
            return min(near, key=lambda it: math.dist(it, corner))
    return corner


def _nearest_on(line: Sequence[Sequence[float]], point: Sequence[float]) -> Place:
    start, end = line
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(max(share, 0), 1)
    return rounded(start[0] + share * dx), rounded(start[1] + share * dy)


def draw_line(data: Data, start: Place, end: Place, door: str | None) -> None:
    """Draw a wall, or a `door` in that state, in place of whatever lay between two points.

    A door also cuts a wall that is only near it, and is then joined to the cut ends.
    """
    drawn = data["map"]
    for cut in _erase(drawn, _Strip(start, end, NEAR if door else SHORTEST)):
        if math.dist(cut, foot := _nearest_on((start, end), cut)) > SHORTEST / 5:
            drawn["walls"].append([cut, list(foot)])
    if door:
        drawn["doors"].append({"from": list(start), "to": list(end), "state": door})
    else:
        drawn["walls"].append([list(start), list(end)])


def draw_room(data: Data, start: Place, end: Place) -> None:
    """Draw walls around the rectangle between two corners. Any door in their way stays."""
    corners = [start, (end[0], start[1]), end, (start[0], end[1]), start]
    doors = list(data["map"].get("doors", []))
    for one, two in pairwise(corners):
        if one != two:
            draw_line(data, one, two, None)
    for door in doors:
        if door not in data["map"]["doors"]:
            draw_line(data, door["from"], door["to"], door["state"])


def erase_line(data: Data, start: Place, end: Place) -> None:
    """Erase the stretch of wall, and any door, that lies along the line between two points."""
    _erase(data["map"], _Strip(start, end, NEAR))


def erase_at(data: Data, point: Place) -> None:
    """Erase the door, or the straight piece of wall, that is at a point."""
    gaps = [(math.dist(point, _nearest_on(line, point)), line) for line in segments(data)]
    gap, line = min(gaps, key=lambda it: it[0], default=(math.inf, []))
    if gap > 2 * NEAR:
        raise IllegalError("there is no wall or door there to erase")
    _erase(data["map"], _Strip(line[0], line[1], SHORTEST / 5))


def _erase(drawn: Data, strip: "_Strip") -> Polyline:
    """Erase the walls along a strip, and each door that mostly is. Return the walls' cut ends."""
    walls, cuts = [], []
    for wall in drawn.get("walls", []):
        pieces = strip.cut(wall)
        walls += [piece for piece in pieces if len(piece) > 1]
        cuts += [it for a, b in pairwise(pieces) for it in a[1:][-1:] + b[:-1][:1]]
    drawn["walls"] = walls
    drawn["doors"] = [
        it for it in drawn.get("doors", []) if not strip.has_most_of(it["from"], it["to"])
    ]
    return cuts


class _Strip:
    """The ground that is within `reach` of the line between two different points."""

    def __init__(self, start: Sequence[float], end: Sequence[float], reach: float) -> None:
        self.start, self.length, self.reach = start, math.dist(start, end), reach
        self.cos, self.sin = ((end[axis] - start[axis]) / self.length for axis in (0, 1))

    def part_of(self, start: list[float], end: list[float]) -> Polyline:
        """Return the ends of the part of a segment that runs along it. A crossing does not."""
        one, two = ends = [self._within(*start), self._within(*end)]
        if abs(two[1] - one[1]) >= abs(two[0] - one[0]):
            return []
        part = next(iter(clipped(ends, self.length, 2 * self.reach)), [])
        return [self._on_map(*it) for it in part] if part and math.dist(*part) > SHORTEST else []

    def has_most_of(self, start: list[float], end: list[float]) -> bool:
        """Say whether a segment shares half of its length with it, or half of the strip's."""
        part = self.part_of(start, end)
        return bool(part) and 2 * math.dist(*part) >= min(math.dist(start, end), self.length)

    def cut(self, wall: Polyline) -> list[Polyline]:
        """Split a wall around its parts along the strip. A piece of under two points is nothing."""
        pieces = [wall[:1]]
        for start, end in pairwise(wall):
            if gone := self.part_of(start, end):
                pieces[-1] += [gone[0]] * (math.dist(start, gone[0]) > SHORTEST)
                pieces.append([gone[1]] * (math.dist(end, gone[1]) > SHORTEST))
            pieces[-1].append(end)
        return pieces

    def _within(self, x: float, y: float) -> list[float]:
        x, y = x - self.start[0], y - self.start[1]
        return [x * self.cos + y * self.sin, y * self.cos - x * self.sin + self.reach]

    def _on_map(self, along: float, aside: float) -> list[float]:
        (x, y), aside = self.start, aside - self.reach
        return [
            rounded(x + along * self.cos - aside * self.sin),
            rounded(y + along * self.sin + aside * self.cos),
        ]


def write_note(data: Data, note: Data, text: str) -> None:
    """Set the text of a note, which is new if it has none yet. With no text, it is removed."""
    notes = data["map"].setdefault("notes", [])
    if note["text"] and note not in notes:
        raise OutOfDateError("that note has changed since you saw it; look again")
    at = notes.index(note) if note["text"] else len(notes)
    notes[at : at + 1] = [note | {"text": text.strip()}] if text.strip() else []
