"""Walls and doors that are lines, and whether one lies between two squares' centres.

Points are whole thousandths of a square, so every test is exact, and alike in every direction.
"""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

FINE: Final = 1000  # parts of a square
MIDDLE: Final = 500
# A line blocks all that passes this near it, which closes the hairline gaps in a drawn map.
THICKNESS: Final = 50
NO_DOOR: Final = -1

# The states of a door.
OPEN_DOOR: Final = "open"
SHUT: Final = "shut"
LOCKED: Final = "locked"
SECRET: Final = "secret"
WINDOW: Final = "window"  # lets only sight through
DOOR_STATES: Final = [OPEN_DOOR, SHUT, LOCKED, SECRET, WINDOW]


@dataclass(frozen=True)
class Door:
    """A door or a window, with the state that it starts in.

    It is a line between two points or, if it `fills`, the square with those opposite corners.
    """

    x: i64
    y: i64
    to_x: i64
    to_y: i64
    state: str
    fills: bool = False


@mypyc_attr(acyclic=True)
class Line:
    """One straight piece of wall, or the door with the index `door`."""

    def __init__(self, x: i64, y: i64, to_x: i64, to_y: i64, door: i64) -> None:
        self.x: Final[i64] = x
        self.y: Final[i64] = y
        self.to_x: Final[i64] = to_x
        self.to_y: Final[i64] = to_y
        self.door: Final[i64] = door

    def blocks(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether the way between two points crosses this line, or grazes it."""
        if _clear_of(x, to_x, self.x, self.to_x) or _clear_of(y, to_y, self.y, self.to_y):
            return False
        if _parted_by(x, y, to_x, to_y, self.x, self.y, self.to_x, self.to_y):
            if _parted_by(self.x, self.y, self.to_x, self.to_y, x, y, to_x, to_y):
                return True
        return (
            _near(x, y, self.x, self.y, self.to_x, self.to_y)
            or _near(to_x, to_y, self.x, self.y, self.to_x, self.to_y)
            or _near(self.x, self.y, x, y, to_x, to_y)
            or _near(self.to_x, self.to_y, x, y, to_x, to_y)
        )


def _clear_of(one: i64, two: i64, three: i64, four: i64) -> bool:
    """Return whether two spans on one axis are further apart than a line is thick."""
    low, high = (one, two) if one < two else (two, one)
    if three > high + THICKNESS and four > high + THICKNESS:
        return True
    return three < low - THICKNESS and four < low - THICKNESS


def _parted_by(
    x: i64, y: i64, to_x: i64, to_y: i64, one_x: i64, one_y: i64, two_x: i64, two_y: i64
) -> bool:
    """Return whether the endless line through the first two points runs between the last two."""
    one = (to_x - x) * (one_y - y) - (to_y - y) * (one_x - x)
    two = (to_x - x) * (two_y - y) - (to_y - y) * (two_x - x)
    return (one < 0 < two) or (two < 0 < one)


def _near(at_x: i64, at_y: i64, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
    """Return whether a point is within THICKNESS of the line between two others."""
    dx, dy, off_x, off_y = to_x - x, to_y - y, at_x - x, at_y - y
    along, square = dx * off_x + dy * off_y, dx * dx + dy * dy
    if along >= square:
        off_x, off_y = at_x - to_x, at_y - to_y
    if along <= 0 or along >= square:
        return off_x * off_x + off_y * off_y <= THICKNESS * THICKNESS
    across = _size(dx * off_y - dy * off_x)
    # The first test keeps the second within 64 bits.
    if across > THICKNESS * (_size(dx) + _size(dy)):
        return False
    return across * across <= THICKNESS * THICKNESS * square


def _size(value: i64) -> i64:
    return -value if value < 0 else value


def centre(square: i64) -> i64:
    """Return one coordinate of a square's centre."""
    return square * FINE + MIDDLE


def lines_by_square(lines: list[Line], width: i64, height: i64) -> list[list[Line] | None]:
    """List, for each square, the lines that come within a square of its centre.

    A way between two centres is never further than that from one of the squares along it.
    """
    found: list[list[Line] | None] = [None] * int(width * height)
    margin = FINE + THICKNESS + 2  # the 2 allows for rounding
    for line in lines:
        x, y, to_x, to_y = line.x, line.y, line.to_x, line.to_y
        if x > to_x:
            x, y, to_x, to_y = to_x, to_y, x, y
        for column in range(_first_square(x - margin), _last_square(to_x + margin, width) + 1):
            west, east = centre(column) - margin, centre(column) + margin
            one, two = y, to_y
            if west > x:
                one = y + (to_y - y) * (west - x) // (to_x - x)
            if east < to_x:
                two = y + (to_y - y) * (east - x) // (to_x - x)
            top, bottom = (one, two) if one < two else (two, one)
            for row in range(
                _first_square(top - margin), _last_square(bottom + margin, height) + 1
            ):
                near = found[row * width + column]
                if near is None:
                    found[row * width + column] = [line]
                else:
                    near.append(line)
    return found


def _first_square(point: i64) -> i64:
    """Return the first square of the map whose centre is at this coordinate or beyond."""
    square = (point - MIDDLE + FINE - 1) // FINE
    return square if square > 0 else i64(0)


def _last_square(point: i64, count: i64) -> i64:
    square = (point - MIDDLE) // FINE
    return square if square < count else count - 1
