"""Headings and straight lines across squares. Diagonal steps cost the same as straight."""

from typing import Final

from mypy_extensions import i64

# A heading is one of the nine cells of a 3 by 3 block, read row by row. North is up: y - 1.
STAY: Final = 4
EVERY_HEADING: Final = 0b111_111_111
DIRECTIONS: Final = [0, 1, 2, 3, 5, 6, 7, 8]  # every heading but STAY
COMPASS: Final = [
    *("north-west", "north", "north-east"),
    *("west", "nowhere", "east"),
    *("south-west", "south", "south-east"),
]
# These lists are packed into numbers, from the right, since a list or a division is slow.
_COLUMNS: Final = 0x210_210_210
_ROWS: Final = 0x222_111_000
_STRAIGHT_FIRST: Final = 0x8620_7531_4


def sign(value: i64) -> i64:
    return 1 if value > 0 else -1 if value < 0 else 0


def heading(dx: i64, dy: i64) -> i64:
    """Return the heading nearest to an offset, by its signs."""
    return (sign(dy) + 1) * 3 + sign(dx) + 1


def east(towards: i64) -> i64:
    """Return a heading's change in x."""
    return (_COLUMNS >> 4 * towards & 3) - 1


def south(towards: i64) -> i64:
    """Return a heading's change in y."""
    return (_ROWS >> 4 * towards & 3) - 1


def straight_first(place: i64) -> i64:
    """Return the heading at a place in this order: STAY, the four straight ones, the diagonals."""
    return _STRAIGHT_FIRST >> 4 * place & 15


def apart(x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
    """Count the squares between two places in a straight line. Neighbours are 1 apart."""
    dx = x - to_x if x > to_x else to_x - x
    dy = y - to_y if y > to_y else to_y - y
    return dx if dx > dy else dy


def along(start: i64, end: i64, step: i64, steps: i64) -> i64:
    """Return one coordinate of a line's `step`th square. Between two squares, take the higher."""
    return start + (2 * (end - start) * step + steps) // (2 * steps)


def along_lower(start: i64, end: i64, step: i64, steps: i64) -> i64:
    """Return one coordinate of a line's `step`th square. Between two squares, take the lower.

    A line never falls between two squares on two steps in a row.
    """
    return start + (2 * (end - start) * step + steps - 1) // (2 * steps)
