"""Renders a character sheet for the terminal."""

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from fracas.gamekit.character.sheet import Cell, Section, Sheet
from fracas.render.sheets.layout import STAND_IN_NOTE, has_stand_ins, shown_sections
from fracas.render.terminal.widgets import table, text

LONG_LIST = 16


def show_sheet(sheet: Sheet) -> Iterator[RenderableType]:
    yield Text.assemble(
        text(sheet.name, "bold"),
        text(f"  {sheet.summary}"),
        ("" if sheet.legal else "  (not legal)", "red"),
    )
    for section in shown_sections(sheet):
        yield Text.assemble("\n", text(section.title, "bold cyan"))
        if len(section.rows) > LONG_LIST:
            half = (len(section.rows) + 1) // 2
            yield Columns(
                [_table(section, section.rows[:half]), _table(section, section.rows[half:])],
                padding=(0, 4),
            )
        else:
            yield _table(section, section.rows)
    if sheet.notes:
        yield text("\nNotes", "bold cyan")
        yield text(sheet.notes.rstrip())
    if has_stand_ins(sheet):
        yield text(f"\n* {STAND_IN_NOTE}.", "dim")


def _table(section: Section, rows: list[list[Cell]]) -> RenderableType:
    columns = range(len(section.columns))
    words = [at for at in columns if any(row[at].text[:1].isalpha() for row in section.rows)]
    marked = [any(row[at].stand_in for row in rows) for at in columns]
    cells = [
        [
            Text.assemble(text(cell.text), ("*" if cell.stand_in else " " * marked[at], "yellow"))
            for at, cell in enumerate(row)
        ]
        for row in rows
    ]
    return table(section.columns, cells, words=words)
