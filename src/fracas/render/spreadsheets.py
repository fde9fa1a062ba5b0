"""Renders a game's tables as CSV, or as an XLSX workbook."""

import csv
import io
import re
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.files.spreadsheets import layout
from fracas.files.spreadsheets.layout import Layout, lay_out, row_texts, stand_ins
from fracas.files.spreadsheets.worksheets import LONGEST_CELL
from fracas.gamekit.rulebook.house_rules import CLEARED
from fracas.gamekit.rulebook.tables import Table
from fracas.render.reports.csv import escape_formulas
from fracas.render.text import printable

STAND_IN_COLOUR, HOUSE_COLOUR, HEADING_COLOUR = "FFFFE9A8", "FFD5EBD0", "FFE6E0D4"
SPARE_ROWS = 30  # formatted as text, ready for new rows
HELP = [
    ("A shaded cell like this is our stand-in, and not the author's figure.", STAND_IN_COLOUR),
    ("A shaded cell like this is from your house rules.", HOUSE_COLOUR),
    ("Type over any value, or add a row. Only what differs is imported.", None),
    (f'If your book agrees with our stand-ins, write yes under "{layout.CONFIRMED}".', None),
    ("If it agrees with only some of a row's, write their columns' names there.", None),
    ('An empty cell keeps its value. To take a value away, write "none".', None),
    ("A list is written as: Light, Stun. Named figures are written as: Lore: 2, Notice: 1.", None),
    (f'The columns "{layout.ABOUT}" and "{layout.STAND_INS}" are only for reading.', None),
    ("Import this file on the Rules page, or with: fracas tables import", None),
]
_WHOLE_NUMBER = re.compile(r"-?[1-9]\d{0,8}|0", re.ASCII)


def _records(grid: Layout) -> list[list[str]]:
    """Return a table's headings and lines, with the columns that explain and confirm them."""
    explained = layout.SUMMARY not in grid.columns and any(row.summary for row in grid.table)
    has_stand_ins = any(map(stand_ins, grid.table))
    notes = [layout.STAND_INS, layout.CONFIRMED] * has_stand_ins + [layout.ABOUT] * explained
    records = [[*grid.headings, *notes]]
    for line in grid.lines:
        row = grid.table[line.name]
        texts, ours = row_texts(row), [cell for cell in stand_ins(row) if cell in line.cells]
        texts |= dict.fromkeys(row.cleared(), CLEARED)  # an empty cell would keep the game's value
        records.append(
            [
                line.name,
                *(line.cells if grid.by_figure else []),
                *(texts.get(cell, "") for cell in line.cells),
                *[", ".join(ours), ""] * has_stand_ins,
                *[layout.about(row)] * explained,
            ]
        )
        if max(map(len, records[-1])) > LONGEST_CELL:
            raise UnreadableError(
                f"{line.name} has a cell past a spreadsheet's limit of {LONGEST_CELL:,} characters"
            )
    return records


def table_csv(table: Table[Any]) -> bytes:
    """Render a table as UTF-8 CSV, with the byte-order mark that Excel needs to read accents."""
    records = (map(escape_formulas, record) for record in _records(lay_out(table)))
    csv.writer(out := io.StringIO()).writerows(records)
    return out.getvalue().encode("utf-8-sig")


def tables_xlsx(title: str, tables: list[Table[Any]]) -> bytes:
    """Render a workbook with a sheet for each table, and then one that explains them."""
    from openpyxl import Workbook

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for table in tables:
        _fill_sheet(workbook.create_sheet(table.kind.name), lay_out(table))
    sheet = workbook.create_sheet(layout.HELP_SHEET)
    sheet.column_dimensions["A"].width = 90
    for row, (text, colour) in enumerate([(f"The tables of {title}", HEADING_COLOUR), *HELP], 1):
        _fill_cell(sheet.cell(row, 1), text, colour)
    workbook.save(out := io.BytesIO())
    return out.getvalue()


def _fill_sheet(sheet: Any, grid: Layout) -> None:
    from openpyxl.styles import Font

    headings, *records = _records(grid)
    first = 1 + grid.by_figure  # how many columns come before the values
    for column, heading in enumerate(headings, 1):
        _fill_cell(cell := sheet.cell(1, column), heading, HEADING_COLOUR)
        cell.font = Font(bold=True)
        widest = max(len(record[column - 1]) for record in [headings, *records])
        sheet.column_dimensions[cell.column_letter].width = min(widest, 50) + 3
    for number, (line, record) in enumerate(zip(grid.lines, records, strict=True), 2):
        row, texts = grid.table[line.name], dict(enumerate(record))
        colours = {
            at: STAND_IN_COLOUR if row.stands_in(cell) else HOUSE_COLOUR
            for at, cell in enumerate(line.cells, first)
            if cell in row.cells() and (row.stands_in(cell) or row.origin(cell) == "house")
        }
        for at, text in texts.items():
            is_number = at >= first and _WHOLE_NUMBER.fullmatch(text)
            _fill_cell(
                sheet.cell(number, at + 1), int(text) if is_number else text, colours.get(at)
            )
    for number in range(len(records) + 2, len(records) + 2 + SPARE_ROWS * grid.table.kind.new_rows):
        for column in range(1, len(headings) + 1):
            _fill_cell(sheet.cell(number, column), "", None)
    sheet.freeze_panes = sheet.cell(2, first + 1).coordinate


def _fill_cell(cell: Any, value: str | int, colour: str | None) -> None:
    """Fill a cell so that its text is never a formula, and what is typed in it never a date."""
    from openpyxl.styles import PatternFill

    if isinstance(value, int):
        cell.value = value
    elif value:
        cell.value, cell.data_type = printable(value), "s"
    cell.number_format = "@"
    if colour:
        cell.fill = PatternFill("solid", fgColor=colour)
