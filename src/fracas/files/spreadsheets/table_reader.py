"""Finds tables in worksheets, and says which cell of which row each piece of text is for."""

from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from fracas.common.english import listing, plural, quote
from fracas.common.errors import MOST_PROBLEMS, TOO_MANY_PROBLEMS, Problem, UnreadableError
from fracas.common.names import close_matches, fold, match, unknown_name_message
from fracas.common.scalars import MOST_ENTRIES, read_name
from fracas.files.spreadsheets import layout
from fracas.files.spreadsheets.cell_text import cell_text, means_none
from fracas.files.spreadsheets.layout import CONFIRMED, FIGURE, LIKE, NAME, SUMMARY, VALUE
from fracas.files.spreadsheets.worksheets import Worksheet, read_text, read_worksheets
from fracas.gamekit.rulebook.tables import Rulebook, Table

Key = tuple[str, str, str]  # a table, a row and a cell
Lines = dict[int, dict[int, str]]
IGNORED = [layout.ABOUT, layout.STAND_INS, "page", "notes", "note", "comments", "remarks"]
MOST_TITLE_ROWS = 30


@dataclass(frozen=True)
class CellInput:
    """The text given for one cell, and where it was found."""

    text: str
    place: str = ""


@dataclass
class CellInputs:
    """All the text found for tables' cells. A new row also has an input for its `NAME`."""

    cells: dict[Key, CellInput] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def error(self, message: str) -> None:
        self.errors.append(message)
        if len(self.errors) >= MOST_PROBLEMS:
            self.errors.append(TOO_MANY_PROBLEMS)
            self.raise_errors()

    def raise_errors(self) -> None:
        if self.errors:
            raise UnreadableError([Problem("error", message) for message in self.errors])


def read_cell_inputs(
    path: Path, book: Rulebook, table: Table[Any] | None, default: Table[Any] | None = None
) -> CellInputs:
    """Read a file's tables, or only `table`. A lone sheet that names none is for the `default`."""
    lone = table if table is not None else default
    lone = lone if lone is not None else _named_in(path.stem, book)
    sheets = read_worksheets(path, _expected_words(lone) if lone is not None else ())
    if not (sheets := [it for it in sheets if it.rows and it.name != layout.HELP_SHEET]):
        raise UnreadableError("this is empty")
    inputs = CellInputs()
    for sheet, its_table in _tables_of(sheets, book, table, lone, inputs):
        _TableReader(sheet, its_table, inputs).read()
    inputs.raise_errors()
    return inputs


def _named_in(stem: str, book: Rulebook) -> Table[Any] | None:
    """Find the one table that a file's name mentions, as `Our tables - weapons (2)` does."""
    named = [table for name, table in book.tables.items() if fold(name) in fold(stem)]
    return named[0] if len(named) == 1 else None


def _tables_of(
    sheets: list[Worksheet],
    book: Rulebook,
    only: Table[Any] | None,
    lone: Table[Any] | None,
    inputs: CellInputs,
) -> list[tuple[Worksheet, Table[Any]]]:
    """Pair each sheet that is to be read with its table, and report those that are not."""
    named = [(it, layout.find_table(book, it.name or "")) for it in sheets]
    shown = [pair for pair in named if not pair[0].hidden]
    if only is not None and (asked := [(it, only) for it, table in named if table is only]):
        return asked
    if len(shown) == 1 and shown[0][1] is None and lone is not None:
        named = [(it, table if it.hidden else lone) for it, table in named]
    elif only is not None:
        raise UnreadableError(f"no sheet is called {quote(only.kind.name)}")
    found = []
    for sheet, table in named:
        name = sheet.name or ""
        if sheet.hidden:
            inputs.warnings.append(f"sheet {quote(name)} is hidden, and has been left out")
        elif table is not None:
            found.append((sheet, table))
        elif close_matches(name, book.tables):
            inputs.error(f"sheet {quote(name)}: {unknown_name_message('table', name, book.tables)}")
        else:
            inputs.warnings.append(f"sheet {quote(name)} is no table, and has been left out")
    if not found and not inputs.errors:
        raise UnreadableError(
            "this does not say which table it holds; add --table, or name the file or its sheet "
            f"{listing(book.tables, 'or')}"
        )
    return found


def _expected_words(table: Table[Any]) -> set[str]:
    return set(map(fold, [NAME, FIGURE, VALUE, SUMMARY, *layout.cell_names(table), *table.rows]))


def read_pasted_table(text: str, table: Table[Any]) -> CellInputs:
    """Read a pasted table, with its headings."""
    sheet, inputs = read_text(text, _expected_words(table)), CellInputs()
    _TableReader(sheet, table, inputs).read()
    inputs.raise_errors()
    return inputs


def read_pasted_block(text: str, grid: layout.Layout, line: int, column: int | None) -> CellInputs:
    """Read cells pasted at a line and column of a grid. With no column, they start with names.

    A table that has its headings goes by those, wherever it is pasted.
    """
    sheet, inputs = read_text(text, (), "\t"), CellInputs()
    reader = _TableReader(sheet, grid.table, inputs)
    if reader.has_headings():
        reader.read()
    elif column is None:
        sheet.rows = {0: dict(enumerate(grid.headings, 1))} | sheet.rows
        reader.read()
    else:
        lines, width = grid.lines[line:], len(grid.columns) - column
        if any(row > len(lines) or max(cells) > width for row, cells in sheet.rows.items()):
            raise UnreadableError(
                f"that does not fit: from this cell there is room for {plural(len(lines), 'row')} "
                f"of {plural(width, 'column')}. To add rows, paste their names too, on a name"
            )
        for row, cells in sheet.rows.items():
            target = lines[row - 1]
            for at, cell in cells.items():
                key = grid.table.kind.name, target.name, target.cells[column + at - 1]
                inputs.cells[key] = CellInput(cell)
    inputs.raise_errors()
    return inputs


class _TableReader:
    """Reads one table from a worksheet. Its headings may run across, or down the side."""

    def __init__(self, sheet: Worksheet, table: Table[Any], inputs: CellInputs) -> None:
        self.sheet, self.table, self.inputs = sheet, table, inputs
        model = table.kind.row
        self.cells = layout.cell_names(table)
        known = [*self.cells, SUMMARY, CONFIRMED, *[LIKE] * table.kind.new_rows]
        known += [FIGURE, VALUE] * (model.model_config.get("extra") == "allow")
        self.known = {fold(typed): cell for typed, cell in model.synonyms.items()}
        self.known |= {fold(cell): cell for cell in known}
        self.turned = False
        self.titles: dict[str, str] = {}  # of the rows read so far, by their folded names
        self.blanks: list[str] = []

    def place(self, line: int, at: int) -> str:
        return self.sheet.place(at, line) if self.turned else self.sheet.place(line, at)

    def likelihood(self, cells: dict[int, str], first: int) -> tuple[bool, int]:
        """Rank a line as the headings: by whether it heads the names, and by how many columns.

        Unless it does, the `first` column is that of the names, and heads nothing.
        """
        has_names = any(map(self.heads_names, cells.values()))
        texts = (text for at, text in cells.items() if has_names or at != first)
        count = len({self.known.get(fold(text)) for text in texts} - {None})
        return has_names and count > 0, count

    def find_headings(self) -> tuple[Lines, int | None]:
        """Return the sheet's lines, turned if need be, and the number of that with the headings."""
        turned: Lines = {}
        for row, cells in islice(self.sheet.rows.items(), MOST_ENTRIES):
            for column, text in cells.items():
                turned.setdefault(column, {})[row] = text
        ways = [self.sheet.rows, dict(sorted(turned.items()))]
        firsts = [min(turned, default=0), min(self.sheet.rows, default=0)]
        counts = {
            (way, number): self.likelihood(cells, firsts[way])
            for way, lines in enumerate(ways)
            for number, cells in islice(lines.items(), MOST_TITLE_ROWS)
            # A column of figures' names is not a line of headings.
            if not way or (FIGURE not in self.known and len(self.sheet.rows) <= MOST_ENTRIES)
        }
        best = max(counts, key=counts.__getitem__, default=None)
        if best is None or not counts[best][1]:
            return self.sheet.rows, None
        self.turned = bool(best[0])
        return ways[best[0]], best[1]

    def has_headings(self) -> bool:
        """Say whether most of some line is headings, which a block of values never is."""
        lines, top = self.find_headings()
        if top is None:
            return False
        others = [text for text in lines[top].values() if not self.heads_names(text)]
        return 2 * sum(fold(text) in self.known for text in others) > len(others)

    def heads_names(self, text: str) -> bool:
        kind = self.table.kind
        return fold(text) not in self.known and bool(match(text, [NAME, kind.noun, kind.name]))

    def read(self) -> None:
        lines, top = self.find_headings()
        where = f"sheet {quote(self.sheet.name)}" if self.sheet.name else "this"
        if top is None:
            example = ", ".join(layout.lay_out(self.table).headings[:4])
            self.inputs.error(
                f"{where} has no headings for {self.table.kind.name}, such as {example}"
            )
            return
        body = {number: cells for number, cells in lines.items() if number > top}
        used = {at: number for number, cells in reversed(body.items()) for at in cells}
        named = (at for at, text in lines[top].items() if self.heads_names(text))
        names_at = next(named, min([*used, *lines[top]]))
        if fold(lines[top].get(names_at, "")) in self.known:
            self.inputs.error(f'{where} needs a column of names, first or headed "{NAME}"')
            return
        errors = len(self.inputs.errors)
        columns = self.read_headings(top, lines[top], used, names_at)
        if len(self.inputs.errors) > errors:
            return
        for number, cells in body.items():
            if cells != lines[top] and not all(set(it) <= set("-=:") for it in cells.values()):
                self.read_line(number, cells, columns, names_at)
        if self.blanks:
            self.inputs.warnings.append(
                f"an empty cell keeps its value, as at {self.blanks[0]}"
                + f" and {len(self.blanks) - 1:,} more" * (len(self.blanks) > 1)
                + '; to take a value away, write "none"'
            )

    def read_headings(
        self, top: int, headings: dict[int, str], used: dict[int, int], names_at: int
    ) -> dict[str, int]:
        """Return each cell's column. `used` has the first line that fills each column."""
        columns: dict[str, int] = {}
        for at in sorted({*used, *headings} - {names_at}):
            text = headings.get(at, "")
            cell = self.known.get(fold(text))
            if cell and cell not in columns:
                columns[cell] = at
            elif at not in used or match(text, IGNORED):
                continue
            elif not text:
                self.inputs.error(f"{self.place(used[at], at)}: this has no heading")
            elif cell:
                self.inputs.error(f"{self.place(top, at)}: {quote(text)} heads two columns")
            else:
                unknown = unknown_name_message("column", text, dict.fromkeys(self.known.values()))
                advice = "" if unknown.endswith("?") else '; or head it "notes" to leave it out'
                self.inputs.error(f"{self.place(top, at)}: {unknown}{advice}")
        if FIGURE in self.known and (FIGURE in columns) != (VALUE in columns):
            self.inputs.error(f'{self.place(top, names_at)}: "{FIGURE}" and "{VALUE}" go together')
        return columns

    def read_line(
        self, number: int, cells: dict[int, str], columns: dict[str, int], names_at: int
    ) -> None:
        given = {cell: at for cell, at in columns.items() if at in cells}
        place, kind = self.place(number, names_at), self.table.kind
        if not given and names_at not in cells:
            return
        try:
            name = read_name(cells.get(names_at, ""))
        except ValueError as error:
            self.inputs.error(f"{place}: the name {error}")
            return
        row = self.table.find_typed(name)
        if row is None and not given and self.cells:
            self.inputs.warnings.append(f"{place}: {quote(name)} has no values, so is left out")
            return
        title = self.titles.setdefault(fold(row.title if row else name), row.title if row else name)
        if len(self.titles) > MOST_ENTRIES:
            raise UnreadableError(f"{place}: this is past the limit of {MOST_ENTRIES:,} rows")
        texts = {cell: CellInput(cells[at], self.place(number, at)) for cell, at in given.items()}
        if row is None:
            texts = {NAME: CellInput(title, place)} | texts
        if FIGURE in columns:
            texts = self.by_figure(texts, place, list(row.cells()) if row else self.cells)
        elif row is not None and len(given) < len(columns):
            self.blanks += [
                self.place(number, columns[cell])
                for cell, value in row.cells().items()
                if cell in columns and cell not in given and not means_none(cell_text(value))
            ]
        for cell, cell_input in texts.items():
            first = self.inputs.cells.setdefault((kind.name, title, cell), cell_input)
            if first.text != cell_input.text:
                self.inputs.error(
                    f"{cell_input.place}: {title} already has {quote(first.text)}, at {first.place}"
                )

    def by_figure(
        self, texts: dict[str, CellInput], place: str, figures: list[str]
    ) -> dict[str, CellInput]:
        """Put a line's value, and its confirmation, under the name of its figure."""
        figure, value = texts.pop(FIGURE, None), texts.pop(VALUE, None)
        confirmed = texts.pop(CONFIRMED, None)
        if value and not figure:
            self.inputs.error(f"{place}: this needs the name of a figure")
        if not (figure and value):
            return texts
        if (cell := match(figure.text, figures)) is None:
            unknown = unknown_name_message(FIGURE, figure.text, figures)
            self.inputs.error(f"{figure.place}: {unknown}")
            return texts
        return texts | {cell: value} | ({confirmation(cell): confirmed} if confirmed else {})


def confirmation(cell: str) -> str:
    """Return the name of the input that confirms one cell. `CONFIRMED` is for a whole row."""
    return f"{CONFIRMED} {cell}"
