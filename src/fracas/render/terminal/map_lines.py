"""Works out where a map's walls and doors fall between the squares of a map in text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from fracas.engine.walls import (
    FINE,
    LOCKED,
    NO_DOOR,
    OPEN_DOOR,
    SECRET,
    SHUT,
    WINDOW,
    Line,
    centre,
    lines_by_square,
)

Square = tuple[int, int]
Segment = Sequence[float]  # x, y, x, y, in squares
DOOR_MARKS = {OPEN_DOOR: "'", SHUT: "+", LOCKED: "*", SECRET: "$", WINDOW: ":"}
KEY = "| and - wall, + door, ' open door, * locked door, $ secret door, : window"


@dataclass
class LineMarks:
    """The marks that go on a square, to its east and to its south."""

    on: dict[Square, str] = field(default_factory=dict)
    east: dict[Square, str] = field(default_factory=dict)
    south: dict[Square, str] = field(default_factory=dict)

    def below(self, y: int, columns: Iterable[int]) -> str:
        """Return the line of text that goes under a row, or "" if it needs none."""
        marks = [(self.south.get((x, y), " "), self.south.get((x + 1, y), " ")) for x in columns]
        return "".join(one + ("-" if " " not in one + two else " ") for one, two in marks).rstrip()


def line_marks(
    width: int, height: int, walls: Iterable[Segment], doors: Sequence[tuple[Segment, str]]
) -> LineMarks:
    """Mark each step east or south that a wall crosses, or a door with its state."""
    numbered = [(wall, NO_DOOR) for wall in walls] + [(it[0], at) for at, it in enumerate(doors)]
    lines = []
    for segment, door in numbered:
        x, y, to_x, to_y = (round(it * FINE) for it in segment)
        lines.append(Line(x, y, to_x, to_y, door))
    marks = LineMarks()
    ways = [(marks.on, 0, 0, "#"), (marks.east, 1, 0, "|"), (marks.south, 0, 1, "-")]
    for square, near in enumerate(lines_by_square(lines, width, height)):
        y, x = divmod(square, width)
        for found, dx, dy, wall in ways:
            for line in near or []:
                if line.blocks(centre(x), centre(y), centre(x + dx), centre(y + dy)):
                    found[x, y] = wall if line.door == NO_DOOR else DOOR_MARKS[doors[line.door][1]]
    # A door too narrow to cross any such step is passed on a slant.
    drawn = {mark for found, *_ in ways for mark in found.items()}
    for (x1, y1, x2, y2), state in doors:
        x, y = int((x1 + x2) / 2 - 0.5), int((y1 + y2) / 2 - 0.5)
        around = (((x + dx, y + dy), DOOR_MARKS[state]) for dx in (0, 1) for dy in (0, 1))
        if drawn.isdisjoint(around):
            (marks.east if abs(x2 - x1) < abs(y2 - y1) else marks.south)[x, y] = DOOR_MARKS[state]
    return marks
