"""Renders a sweep as CSV."""

import csv
import io
import re
from dataclasses import astuple

from fracas.common.scalars import normalize_typed
from fracas.lab.sweep import Sweep
from fracas.render.text import printable

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?", re.ASCII)
_FORMULA = re.compile(r'[\s"]*[=+\-@]')


def escape_formulas(words: str) -> str:
    """Put an apostrophe before any text that a spreadsheet would run as a formula.

    A spreadsheet that splits at semicolons starts a cell after each one, even inside quotes, so
    each part is escaped. Tabs become spaces.
    """
    line = " ".join(printable(words).split())
    if _NUMBER.fullmatch(line):
        return line
    return ";".join(
        f"'{part}" if _FORMULA.match(normalize_typed(part)) else part for part in line.split(";")
    )


def sweep_csv(sweep: Sweep) -> bytes:
    """Render a sweep as UTF-8 CSV, with the byte-order mark that Excel needs to read accents."""
    writer = csv.writer(out := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    figures = ["fights", "wins", "share", "low", "high", "draws", "rounds", "health"]
    writer.writerow(["rank", *map(escape_formulas, sweep.axes), *figures, "problems"])
    for rank, row in enumerate(sweep.rows, 1):
        numbers = [*astuple(row.chance), row.draws, row.rounds, row.health]
        choices = map(escape_formulas, row.choices.values())
        problems = escape_formulas("; ".join(row.problems))
        writer.writerow([rank, *choices, *(round(one, 6) for one in numbers), problems])
    return out.getvalue().encode("utf-8-sig")
