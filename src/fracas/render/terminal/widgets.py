"""The building blocks of terminal output: text, tables, bars and problem lines."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rich import box
from rich.table import Table
from rich.text import Text

from fracas.common.errors import Problem
from fracas.render.text import printable


def text(words: object, style: str = "") -> Text:
    """Make Rich text that is safe to print, whatever the user typed."""
    return Text(printable(str(words)), style=style)


def table(
    columns: Sequence[str], rows: Iterable[Sequence[str | Text]], *, words: Sequence[int] = (0,)
) -> Table:
    """Make a table. Columns are right-aligned, except those whose indexes are in `words`."""
    grid = Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        show_header=any(columns),
        padding=(0, 0, 0, 1),
    )
    for index, name in enumerate(columns):
        grid.add_column(text(name), justify="left" if index in words else "right", overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else text(cell) for cell in row))
    return grid


def bar(share: float | Fraction, width: int = 30, style: str = "cyan") -> Text:
    return Text("\u2588" * round(share * width), style=style, no_wrap=True, overflow="crop")


def problem_line(problem: Problem) -> Text:
    place = ":".join(str(part) for part in (problem.file, problem.line) if part is not None)
    colour = "bold red" if problem.severity == "error" else "yellow"
    return Text.assemble(
        text(f"{place}: " if place else "", "bold"),
        (problem.severity, colour),
        text(f": {problem.message}"),
    )
