"""Lays a table out in lines and columns, as spreadsheets and the web app's grid show it."""

from dataclasses import dataclass
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.common.names import fold, match, unknown_name_message
from fracas.files.spreadsheets.cell_text import cell_text
from fracas.gamekit.rulebook.tables import PROSE, Row, Rulebook, Table

NAME, FIGURE, VALUE, SUMMARY, LIKE = "name", "figure", "value", "summary", "like"
ABOUT, STAND_INS, CONFIRMED = "about", "stand-ins", "confirmed"
HELP_SHEET = "Read me"


@dataclass(frozen=True)
class Line:
    """One line of a layout: its row's name, and the cell under each column."""

    name: str
    cells: list[str]


@dataclass(frozen=True)
class Layout:
    """A table's columns of values, and its lines.

    Where each row has figures of its own, as rules do, the layout is `by_figure`: a line for each.
    """

    table: Table[Any]
    by_figure: bool
    columns: list[str]
    lines: list[Line]

    @property
    def headings(self) -> list[str]:
        return [NAME, *[FIGURE] * self.by_figure, *self.columns]


def lay_out(table: Table[Any]) -> Layout:
    kind = table.kind
    if kind.row.model_config.get("extra") == "allow" and not kind.new_rows:
        lines = [Line(row.title, [cell]) for row in table for cell in row.cells()]
        return Layout(table, True, [VALUE], lines)
    columns = cell_names(table)
    columns += [SUMMARY] * (kind.new_rows or not columns)
    return Layout(table, False, columns, [Line(name, columns) for name in table.rows])


def cell_names(table: Table[Any]) -> list[str]:
    """List the cells that a table's rows can have, those in use first."""
    used = [cell for row in table for cell in row.cells()]
    fields = [cell for cell in table.kind.row.model_fields if cell not in PROSE]
    return list(dict.fromkeys(used + fields))


def row_texts(row: Row | None) -> dict[str, str]:
    """Return the text of each cell that a row sets, and of its summary."""
    cells = row.cells() | {SUMMARY: row.summary} if row else {}
    return {cell: cell_text(value) for cell, value in cells.items()}


def stand_ins(row: Row | None) -> list[str]:
    """List a row's cells whose values are ours or borrowed, and not the book's."""
    return [cell for cell in row.cells() if row.stands_in(cell)] if row else []


def about(row: Row) -> str:
    """Explain a row whose summary has no column, with any choices that it has."""
    choices = ", ".join(getattr(row, "choices", []))
    return cell_text(f"{row.text()} One of: {choices}." if choices else row.text())


def find_table(book: Rulebook, typed: str) -> Table[Any] | None:
    """Find a table by its name, or by the noun for one of its rows."""
    if name := match(typed, book.tables):
        return book.tables[name]
    named = [table for table in book.tables.values() if fold(table.kind.noun) == fold(typed)]
    return named[0] if len(named) == 1 else None


def require_table(book: Rulebook, typed: str) -> Table[Any]:
    if (table := find_table(book, typed)) is None:
        raise UnreadableError(unknown_name_message("table", typed, book.tables))
    return table
