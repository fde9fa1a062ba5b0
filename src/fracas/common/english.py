"""Quotations, lists and plurals, for messages."""

from collections.abc import Iterable

LONGEST_QUOTE = 60
MOST_NAMED = 12


def quote(text: object) -> str:
    """Put text in double quotes for a message, cutting it short if it is long."""
    shown = str(text).encode(errors="replace").decode()
    return f'"{shown[:LONGEST_QUOTE]}…"' if len(shown) > LONGEST_QUOTE else f'"{shown}"'


def listing(names: Iterable[str], last: str = "and") -> str:
    """Join one or more names, as in `a, b and c`."""
    *most, final = names
    return f"{', '.join(most)} {last} {final}" if most else final


def short_list(names: list[str]) -> str:
    """Join names as `listing` does, with a count in place of any past the first dozen."""
    more = len(names) - MOST_NAMED
    return listing([*names[:MOST_NAMED], f"{more} more"] if more > 0 else names)


def plural(count: int, noun: str) -> str:
    """Write a count and its noun, as in `1 round` or `3 rounds`."""
    return f"{count:,} {noun}" if abs(count) == 1 else f"{count:,} {noun}s"


def several(count: int, name: str) -> str:
    """Write a name with its count, as in `Rat x3`. A count of 1 is left out."""
    return name if count == 1 else f"{name} x{count}"


def square_in_words(x: object, y: object) -> str:
    """Name a square of a grid with its axes, as in `column 6, row 1`."""
    return f"column {x}, row {y}"


def point_in_words(x: float, y: float, unit: str) -> str:
    """Name a point of a field by how far it is from the origin, as in `6 m east and 1 south`."""
    across, down = "west" if x < 0 else "east", "north" if y < 0 else "south"
    return f"{abs(x)} {unit} {across} and {abs(y)} {down}"


def with_article(noun: str) -> str:
    """Put `a` or `an` before a noun."""
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"
