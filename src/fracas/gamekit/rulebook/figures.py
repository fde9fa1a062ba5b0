"""Writes a row's cells in words, with the names and units of their labels."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

from fracas.common.english import listing
from fracas.gamekit.rulebook.cells import Label, labels_of
from fracas.gamekit.rulebook.tables import Row

STAND_IN_MARK = "*"
STAND_IN_NOTE = f"{STAND_IN_MARK} Our stand-in, not the author's figure."


def format_value(value: object) -> str:
    """Format a cell's value for people to read."""
    if value is None:
        return "none"
    if isinstance(value, dict):
        return ", ".join(f"{name} {format_value(one)}" for name, one in value.items())
    if isinstance(value, list):
        return ("/" if all(isinstance(one, int) for one in value) else ", ").join(
            map(format_value, value)
        )
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def reading(row: Row, cell: str, value: object) -> tuple[str, str]:
    """Return a cell's name, and its value with any sign and unit: `Lasts` and `4 hours`."""
    label = labels_of(type(row)).get(cell, Label())
    words = label.text or (cell.upper() if len(cell) == 2 else cell.replace("_", " ").capitalize())
    name, _, unit = words.partition(", in ")
    if name.startswith("Added to ") and isinstance(value, int | list):
        added = name.removeprefix("Added to ")
        name, label = added[0].upper() + added[1:], Label(signed=True, step=label.step)

    def written(one: object) -> str:
        text = f"{one:+}" if label.signed and isinstance(one, int) else _named(one)
        if unit == "percent":
            return f"{text}%"
        return f"{text} {unit.removesuffix('s') if text == '1' else unit}".strip()

    if label.step and isinstance(value, list):
        return name, _by_step(label.step, map(written, value))
    return name, written(value)


def _named(value: object) -> str:
    """Format a value. Anything in it with a name has the rest in brackets."""
    if isinstance(value, list) and value and all(isinstance(one, dict) for one in value):
        return ", ".join(map(_named, value))
    if isinstance(value, dict) and "name" in value:
        rest = {key.replace("_", " "): it for key, it in value.items() if key != "name"}
        return str(value["name"]) + f" ({format_value(rest)})" * bool(rest)
    return format_value(value)


def _by_step(step: str, values: Iterable[str]) -> str:
    """Write a value for each step, as in `10 at tier 1, 9 at tiers 2 and 3`."""
    runs = [
        (value, [str(number) for number, _ in run])
        for value, run in groupby(enumerate(values, 1), lambda pair: pair[1])
    ]
    if len(runs) == 1:
        return f"{runs[0][0]} at every {step}"
    return ", ".join(f"{it} at {step}{'s' * (len(at) > 1)} {listing(at)}" for it, at in runs)


def mark_on(row: Row, *cells: str) -> str:
    """Return the mark of a stand-in, if any of these cells is one."""
    return STAND_IN_MARK * row.stands_in(*cells)


def figures_in_words(row: Row, cells: Mapping[str, object], *, marked: bool = False) -> str:
    """List those of a row's values that are not zero, as in `Defense: +2; Lasts: 4 hours`."""

    def figure(cell: str, value: object) -> str:
        name, text = reading(row, cell, value)
        return (name if value is True else f"{name}: {text}") + mark_on(row, cell) * marked

    return "; ".join(figure(cell, value) for cell, value in cells.items() if value)


def marked_summary(row: Row) -> str:
    """Return a row's summary with its values filled in, and a mark after each stand-in."""
    cells = row.cells()

    def filled(blank: re.Match[str]) -> str:
        return f"{cells[blank[1]]}{mark_on(row, blank[1])}" if blank[1] in cells else blank[0]

    return re.sub(r"\{(\w+)\}", filled, row.summary).replace("`", "")


def row_summary(row: Row, *without: str) -> str:
    """Summarise a row in one line: its rule, then its other figures. A star marks a stand-in."""
    others = {
        cell: value
        for cell, value in row.cells().items()
        if cell not in without and f"{{{cell}}}" not in row.summary
    }
    figures = figures_in_words(row, others, marked=True)
    return f"{marked_summary(row)} {figures}{'.' * bool(figures)}".strip()
