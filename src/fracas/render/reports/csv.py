"""Renders a sweep as CSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterable

from fracas.common.scalars import normalize_typed
from fracas.lab.sweep import Sweep, SweepRow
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


def _line(cells: list[object]) -> bytes:
    csv.writer(out := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return out.getvalue().encode()


def csv_heading(axes: Iterable[str]) -> bytes:
    """Render the first line, after the byte-order mark that Excel needs to read accents."""
    figures = ["fights", "wins", "share", "low", "high", "draws", "rounds", "health"]
    return codecs.BOM_UTF8 + _line(["rank", *map(escape_formulas, axes), *figures, "problems"])


def csv_line(rank: int | str, row: SweepRow) -> bytes:
    numbers = [*vars(row.chance).values(), row.draws, row.rounds, row.health]
    choices = map(escape_formulas, row.choices.values())
    problems = escape_formulas("; ".join(row.problems))
    return _line([rank, *choices, *(round(one, 6) for one in numbers), problems])


def sweep_csv(sweep: Sweep) -> bytes:
    """Render a sweep as UTF-8 CSV."""
    out = io.BytesIO()
    out.write(csv_heading(sweep.axes))
    out.writelines(csv_line(rank, row) for rank, row in enumerate(sweep.rows, 1))
    return out.getvalue()
