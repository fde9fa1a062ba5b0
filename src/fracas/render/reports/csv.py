"""A sweep as CSV."""

import csv
import io
import re
from dataclasses import astuple

from fracas.common.scalars import plain
from fracas.lab.sweep import Sweep
from fracas.render.text import printable

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?", re.ASCII)
_FORMULA = re.compile(r'[\s"]*[=+\-@]')


def _as_text(words: str) -> str:
    """A spreadsheet would run whatever begins like a formula, unless an apostrophe comes first.

    One that splits at semicolons begins a cell after each, in quotes or not. Tabs become spaces.
    """
    line = " ".join(printable(words).split())
    if _NUMBER.fullmatch(line):
        return line
    return ";".join(f"'{part}" if _FORMULA.match(plain(part)) else part for part in line.split(";"))


def sweep_csv(sweep: Sweep) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    writer = csv.writer(out := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    figures = ["fights", "wins", "share", "low", "high", "draws", "rounds", "health"]
    writer.writerow(["rank", *map(_as_text, sweep.axes), *figures, "problems"])
    for rank, row in enumerate(sweep.rows, 1):
        numbers = [*astuple(row.chance), row.draws, row.rounds, row.health]
        choices, problems = map(_as_text, row.choices.values()), _as_text("; ".join(row.problems))
        writer.writerow([rank, *choices, *(round(one, 6) for one in numbers), problems])
    return out.getvalue().encode("utf-8-sig")
