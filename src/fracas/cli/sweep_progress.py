"""Shows a sweep's rows as they come: the best so far in the terminal, and all in a CSV file."""

from pathlib import Path
from typing import BinaryIO

from rich.console import RenderableType

from fracas.files.writing import unwritable
from fracas.lab.sweep import SweepRow
from fracas.render.reports.csv import csv_heading, csv_line
from fracas.render.reports.summaries import interval
from fracas.render.terminal.widgets import table
from fracas.render.text import percent

LEADERS = 5


class Leaders:
    """The best rows so far, by the low end of their intervals, since some have had more fights."""

    def __init__(self) -> None:
        self.rows: list[SweepRow] = []

    def add(self, row: SweepRow) -> None:
        rows = [*(one for one in self.rows if one.choices != row.choices), row]
        self.rows = sorted(rows, key=lambda one: (-one.chance.low, -one.health))[:LEADERS]

    def __rich__(self) -> RenderableType:
        lines = [
            [
                ", ".join(one.choices.values()),
                percent(one.chance.share),
                interval(one.chance),
                f"{one.chance.fights:,}",
            ]
            for one in self.rows
        ]
        return table(["Best so far", "Party wins", "95% interval", "Fights"], lines)


class PartialCsv:
    """The file `OUTPUT.part`, which gains each row as it comes. Closing it deletes it."""

    def __init__(self, output: Path) -> None:
        self.path = output.with_name(f"{output.name}.part")
        self.file: BinaryIO | None = None

    def add(self, row: SweepRow) -> None:
        try:
            if self.file is None:
                self.path.unlink(missing_ok=True)  # left by a crash
                self.file = self.path.open("xb", buffering=0)
                self.file.write(csv_heading(row.choices))
            self.file.write(csv_line("", row))
        except OSError as error:
            raise unwritable(self.path, error.strerror) from None

    def close(self) -> None:
        if self.file:
            self.file.close()
            self.path.unlink(missing_ok=True)
