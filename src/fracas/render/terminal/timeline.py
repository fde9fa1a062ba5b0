"""Renders a fight's timeline for the terminal, with a lane for each combatant."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.gamekit.referee import Mark
from fracas.render.terminal.widgets import text

COLUMNS = 80
MOST_BLOCKS = 6
LONGEST_LABEL = 16


def show_timeline(lanes: dict[str, list[Mark]], start: int, end: int) -> Iterator[RenderableType]:
    """Render the lanes from time `start` to `end`, wrapped into blocks, with a key."""
    step = -(-(end - start + 1) // (COLUMNS * MOST_BLOCKS))
    width = min(LONGEST_LABEL, max(map(len, lanes), default=0))
    count = (end - start) // step + 1
    rows = {name: _row(lane, start, step, count) for name, lane in lanes.items()}
    for first in range(0, count, COLUMNS):
        ticks = range(first, min(count, first + COLUMNS), 10)
        yield text(
            "\n" + " " * (width + 1) + "".join(f"{start + at * step:<10}" for at in ticks), "dim"
        )
        for name, row in rows.items():
            label = text(f"{name[:width]:<{width}} ", "bold")
            yield Text.assemble(label, *row[first : first + COLUMNS])
    shown = (mark for lane in lanes.values() for mark in lane if mark.end >= start)
    key = "   ".join(dict.fromkeys(f"{mark.sign} {mark.means}" for mark in shown))
    yield text(f"\n{key}" + (f"\nEach column is {step} ticks of the clock." * (step > 1)), "dim")


def _row(lane: list[Mark], start: int, step: int, count: int) -> list[tuple[str, str]]:
    """Draw one lane. Instants are drawn over spans, and short spans over long ones."""
    row = [("\u00b7", "dim")] * count
    for mark in sorted(lane, key=lambda mark: mark.start - mark.end):
        last = mark.end - 1 if mark.track else mark.end
        for at in range(
            max(0, (mark.start - start) // step), min(count, (last - start) // step + 1)
        ):
            row[at] = (mark.sign, "cyan" if mark.track else "bold yellow")
    return row
