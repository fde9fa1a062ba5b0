"""Reads CSV, pasted text and XLSX workbooks into rows of text, within the limits."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from itertools import islice, product
from pathlib import Path
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.common.names import INVISIBLE, fold
from fracas.common.scalars import MOST_ENTRIES
from fracas.files.encoding import UNKNOWN_ENCODING, decode
from fracas.files.spreadsheets.dates import date_text

LARGEST_SPREADSHEET = 10 * 1024 * 1024
LONGEST_CELL = 32_767  # as in Excel
MOST_CELLS = 3_000_000  # counting empty ones, which a workbook need not store
MOST_STORED_CELLS = 500_000
MOST_LINES = 2000  # of a sheet: a table's 1,000 rows, and room for titles and notes
NO_RESULT = "#UNCALCULATED!"  # stands for a formula that was saved without its result
TOO_LARGE = "this is past the limit of 10 MB for a spreadsheet, packed or unpacked"
SAVE_AS = "save it as XLSX or CSV"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": f"this is an old Excel file (.xls), or has a password; {SAVE_AS}",
    b"%PDF": "this is a PDF; copy its table into a spreadsheet",
    b"<": f"this is a web page or XML; open it in a spreadsheet, and {SAVE_AS}",
}
_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)
_ESCAPED_FORMULA = re.compile(r"""(^|;)'(?=[\s"]*[=+\-@\u2010-\u2015\u2212])""")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")
_STORED_CELL = re.compile(rb"[<:]c[\s/>]")
_PADDING = f"{INVISIBLE}\u200b\ufeff\x1a"


@dataclass
class Worksheet:
    """The cells that hold something, by row and then column, both counted from 1."""

    name: str | None = None  # None unless it is from a workbook
    hidden: bool = False
    rows: dict[int, dict[int, str]] = field(default_factory=dict)

    def put(self, row: int, column: int, text: str) -> None:
        if len(text) > LONGEST_CELL:
            raise UnreadableError(
                f"{self.place(row, column)} is past the limit of {LONGEST_CELL:,} characters"
            )
        if text := text.strip().strip(_PADDING).strip():
            self.rows.setdefault(row, {})[column] = text
        if len(self.rows) > MOST_LINES:
            raise UnreadableError(
                f"{self.place(row, column)} is past the limit of {MOST_ENTRIES:,} rows in a table"
            )

    def place(self, row: int, column: int) -> str:
        """Name a cell, as in `sheet "weapons", row 5, column C`."""
        letters = ""
        while column:
            column, last = divmod(column - 1, 26)
            letters = chr(ord("A") + last) + letters
        return f'sheet "{self.name}", ' * (self.name is not None) + f"row {row}, column {letters}"


def read_worksheets(path: Path, expected: Collection[str]) -> list[Worksheet]:
    """Read a file by what it holds, whatever its name. `expected` is as for `read_text`."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_SPREADSHEET + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise UnreadableError(f"this cannot be read: {reason}") from None
    if len(raw) > LARGEST_SPREADSHEET:
        raise UnreadableError(TOO_LARGE)
    if raw.startswith(b"PK\x03\x04"):
        return _read_workbook(raw)
    for start, message in _OTHER_FORMATS.items():
        if raw.startswith(start):
            raise UnreadableError(message)
    if (text := decode(raw)) is None:
        raise UnreadableError(UNKNOWN_ENCODING)
    return [read_text(text, expected)]


def read_text(text: str, expected: Collection[str], delimiters: str = _DELIMITERS) -> Worksheet:
    """Read CSV, with the delimiter that brings out the most `expected` words, which are folded."""

    def records(delimiter: str, strict: bool) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline=None)
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    def words_found(delimiter: str) -> int:
        top = islice(records(delimiter, strict=False), 50)
        return sum(fold(cell[:300]) in expected for record in top for cell in record[:300])

    if declared := _DECLARED_DELIMITER.match(text):
        text, delimiters = text[declared.end() :].lstrip("\n"), declared[1]
    sheet, row, cells, stored = Worksheet(), 0, 0, 0
    try:
        for row, record in enumerate(records(max(delimiters, key=words_found), strict=True), 1):
            cells = _count_cells(cells + len(record) + 1)
            for column, cell in enumerate(record, 1):
                if cell:
                    stored = _count_cells(stored + 1, MOST_STORED_CELLS)
                    sheet.put(row, column, _ESCAPED_FORMULA.sub(r"\1", cell))
    except (csv.Error, ValueError):
        raise UnreadableError(
            f"row {row + 1} cannot be read: a closing quote is missing, or a cell is too long"
        ) from None
    return sheet


def _count_cells(cells: int, most: int = MOST_CELLS) -> int:
    if cells > most:
        raise UnreadableError(
            f"this is past the limit of {most:,} cells; delete its unused rows and columns"
        )
    return cells


def _read_workbook(raw: bytes) -> list[Worksheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            _check_archive(archive)
            return _WorkbookReader(raw, archive).worksheets()
    except UnreadableError:
        raise
    except Exception:  # zipfile and openpyxl raise errors of a dozen kinds for a damaged file
        raise UnreadableError(f"this workbook is damaged; open it, and {SAVE_AS} again") from None


def _check_archive(archive: zipfile.ZipFile) -> None:
    """Raise unless this is an XLSX workbook that is safe to unpack."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > LARGEST_SPREADSHEET:
        raise UnreadableError(TOO_LARGE)
    names = archive.namelist()
    if "mimetype" in names:
        raise UnreadableError(f"this is an OpenDocument file (.ods); {SAVE_AS}")
    if not any(name.startswith("xl/") and name.endswith("book.xml") for name in names):
        raise UnreadableError(f"this is not an XLSX workbook; {SAVE_AS}")
    for part in parts:
        # These two are the only methods that XLSX allows, and that unpack a little at a time.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with archive.open(part) as file:
            # An XML entity could unpack far past the limit.
            if b"<!ENTITY" in file.read(LARGEST_SPREADSHEET).replace(b"\0", b""):
                raise zipfile.BadZipFile


class _WorkbookReader:
    """Reads a workbook a row at a time, counting its cells and its text against the limits."""

    def __init__(self, raw: bytes, archive: zipfile.ZipFile) -> None:
        self.raw, self.archive = raw, archive
        self.cells = self.stored = self.characters = 0

    def worksheets(self) -> list[Worksheet]:
        from openpyxl import load_workbook

        results, formulas = (
            load_workbook(io.BytesIO(self.raw), read_only=True, data_only=it, keep_links=False)
            for it in (True, False)
        )
        return list(map(self.worksheet, results.worksheets, formulas.worksheets))

    def worksheet(self, results: Any, formulas: Any) -> Worksheet:
        sheet = Worksheet(results.title, results.sheet_state != "visible")
        # Read a row at a time, openpyxl does not say which cells are merged.
        source = self.archive.read(results._worksheet_path)
        self.count(len(source) // 10, "")  # several sheets can share one part of the archive
        self.stored += len(_STORED_CELL.findall(source))
        _count_cells(self.stored, MOST_STORED_CELLS)
        empty = set()
        for cell in self.stored_cells(results):
            if cell.value is not None:
                self.put(sheet, cell.row, cell.column, _text_of(cell.value, cell.number_format))
            elif cell.data_type != "str":  # which is a formula whose result is no text
                empty.add((cell.row, cell.column))
        if re.search(rb"<(\w+:)?f[ >/]", source):
            for cell in self.stored_cells(formulas):
                if cell.data_type == "f" and (cell.row, cell.column) in empty:
                    sheet.put(cell.row, cell.column, NO_RESULT)
        self.fill_merged(sheet, _MERGED.findall(source))
        sheet.rows = {row: dict(sorted(it.items())) for row, it in sorted(sheet.rows.items())}
        return sheet

    def stored_cells(self, source: Any) -> Iterator[Any]:
        from openpyxl.cell.read_only import EMPTY_CELL

        source.reset_dimensions()  # some programs state them wrongly
        for row in source.iter_rows():
            self.count(len(row) + 1, "")
            yield from (cell for cell in row if cell is not EMPTY_CELL)

    def fill_merged(self, sheet: Worksheet, ranges: list[bytes]) -> None:
        """Give a merged cell's text to all that it covers. One in the first column is a title."""
        from openpyxl.worksheet.cell_range import CellRange

        first = min((min(cells) for cells in sheet.rows.values()), default=0)
        for merged in (CellRange(one.decode()) for one in ranges):
            if text := sheet.rows.get(merged.min_row, {}).get(merged.min_col):
                rows = range(merged.min_row, merged.max_row + 1)
                columns = range(merged.min_col, merged.max_col + 1)
                columns = columns[:1] if merged.min_col == first else columns
                self.count(len(rows) * len(columns), "")
                for row, column in product(rows, columns):
                    self.put(sheet, row, column, text)

    def put(self, sheet: Worksheet, row: int, column: int, text: str) -> None:
        self.count(0, text)
        sheet.put(row, column, text)

    def count(self, cells: int, text: str) -> None:
        self.cells = _count_cells(self.cells + cells)
        self.characters += len(text)
        if self.characters > LARGEST_SPREADSHEET:
            raise UnreadableError(TOO_LARGE)


def _text_of(value: object, number_format: str) -> str:
    """Write a workbook's value as its user would have typed it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return date_text(value, number_format)
    if not isinstance(value, int | float):
        return str(value)
    if number_format.endswith("%"):
        return f"{100 * value:.12g}%"
    if "?/" in number_format:
        return str(Fraction(value).limit_denominator(1000))
    return f"{value:.12g}"
