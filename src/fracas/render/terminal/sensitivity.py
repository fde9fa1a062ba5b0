"""Renders a `Sensitivity` for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.lab.sensitivity.results import Sensitivity, SensitivityRow
from fracas.render.reports import sensitivity as words
from fracas.render.terminal.widgets import table, text

WIDTH = 21  # of a bar: a character for each 5%


def _bar(row: SensitivityRow, ours: float) -> Text:
    """Draw a row's range of chances on a scale from 0% to 100%, with a line at our own."""
    low, high, line = (round(it * (WIDTH - 1)) for it in (min(row.shares), max(row.shares), ours))
    marks = ["\u2588" if low <= at <= high else "\u00b7" for at in range(WIDTH)]
    marks[line] = "\u2503"
    return Text("".join(marks), style="cyan", no_wrap=True)


def show_sensitivity(result: Sensitivity) -> Iterator[RenderableType]:
    yield Text.assemble(text(result.name, "bold"), text(f"  {words.basis(result)}", "dim"))
    yield from map(text, words.answer(result))
    rows: list[list[str | Text]] = []
    for row in words.charted(result):
        worst, best = words.ends(row)
        kind = text(f" ({words.kind(row)})" * bool(words.kind(row)), "dim")
        name = Text.assemble(text(row.name), kind, text(f"\n  {row.key}", "dim"))
        rows.append([name, worst, _bar(row, result.share), best])
    if rows:
        yield text(f"\n{words.CHART}", "bold")
        columns = ["What, and its key in house rules", "At worst", "0%".ljust(WIDTH - 4) + "100%"]
        grid = table([*columns, "At best"], rows, words=(0, 2, 3))
        grid.columns[2].min_width = WIDTH
        yield grid
    for title, listed in ((words.LOOK_UP, result.look_up), (words.AGREE, result.rulings)):
        if listed:
            yield text(f"\n{title}", "bold")
        for number, row in enumerate(listed, 1):
            yield text(f"{number}. {row.name}. {words.advice(row)}")
    yield from (text(f"\n{one}", "dim") for one in words.notes(result))
