"""Renders a lab report for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.render.reports.summaries import Report, interval
from fracas.render.terminal.widgets import table, text
from fracas.render.text import percent

MOST_ROWS = 40


def show_report(report: Report) -> Iterator[RenderableType]:
    """Render a report, leaving out the middle of a long table."""
    yield Text.assemble(text(report.title, "bold"), text(f"  {report.basis}", "dim"))
    yield from map(text, report.answer)
    yield Text()
    rows = [
        [*one.labels, percent(one.chance.share), interval(one.chance), *one.figures]
        for one in report.rows
    ]
    if (hidden := len(rows) - MOST_ROWS) > 1:
        rows[MOST_ROWS - 10 : -10] = [[f"… {hidden:,} more"]]
    columns = [*report.labels, "Party wins", "95% interval", *report.figures]
    yield table(columns, rows, words=range(len(report.labels)))
    yield from (text(f"\n{one}", "dim") for one in report.notes)
