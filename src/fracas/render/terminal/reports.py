"""Renders a lab report for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.render.reports.summaries import Report, Row, interval
from fracas.render.stand_ins import mark_line
from fracas.render.terminal.widgets import table, text
from fracas.render.text import percent

MOST_ROWS = 40


def _cells(row: Row) -> list[str]:
    return [*row.labels, percent(row.chance.share), interval(row.chance), *row.figures]


def show_report(report: Report) -> Iterator[RenderableType]:
    """Render a report, leaving out the middle of a long table."""
    yield Text.assemble(text(report.title, "bold"), text(f"  {report.basis}", "dim"))
    yield from map(text, report.answer)
    yield Text()
    if (hidden := len(report.rows) - MOST_ROWS) > 1:
        first, last = report.rows[: MOST_ROWS - 10], report.rows[-10:]
        rows = [*map(_cells, first), [f"… {hidden:,} more"], *map(_cells, last)]
    else:
        rows = list(map(_cells, report.rows))
    columns = [*report.labels, "Party wins", "95% interval", *report.figures]
    yield table(columns, rows, words=range(len(report.labels)))
    yield from (text(f"\n{one}", "dim") for one in (*report.notes, *mark_line(report.stand_ins)))
