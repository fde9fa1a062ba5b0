"""The public functions that write a game's tables as spreadsheets, and read them back."""

import os
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from fracas.common.english import listing
from fracas.common.errors import FracasError, Problem, UnreadableError
from fracas.common.names import fold
from fracas.files.house_rules import load_rulebook
from fracas.files.source import Location, open_source
from fracas.files.spreadsheets.importing import CellChange, preview
from fracas.files.spreadsheets.layout import require_table
from fracas.files.spreadsheets.saving import save_house_rules, with_numbers
from fracas.files.spreadsheets.table_reader import read_cell_inputs
from fracas.files.writing import require_writable, write_file
from fracas.gamekit.registry import find_game
from fracas.render.spreadsheets import table_csv, tables_xlsx


@dataclass(frozen=True)
class TablesExport:
    """The result of `export_tables`: the file that was written, and the tables in it."""

    file: str
    tables: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class TablesImport:
    """The result of `import_tables`. Any function takes its `document` as `house_rules`."""

    file: str | None
    changes: list[CellChange]
    unconfirmed: int  # how many stand-ins the spreadsheet repeats, without confirming them
    warnings: list[str]
    document: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def export_tables(
    game: str,
    output: str | os.PathLike[str],
    *,
    table: str | None = None,
    house_rules: Location | None = None,
    force: bool = False,
) -> TablesExport:
    """Write one `table` as CSV, or one or all as XLSX, by the ending of `output`.

    An existing file is replaced only with `force`.
    """
    chosen, path = find_game(game), Path(output)
    book = load_rulebook(chosen, house_rules)
    tables = list(book.tables.values()) if table is None else [require_table(book, table)]
    if path.suffix.lower() == ".xlsx":
        content = tables_xlsx(chosen.title, tables)
    elif path.suffix.lower() != ".csv":
        raise UnreadableError("the file's name must end in .csv or .xlsx")
    elif table is None:
        raise UnreadableError(
            "a CSV file holds one table; write an .xlsx file, or add --table with one of "
            + listing(book.tables, "or")
        )
    else:
        content = table_csv(tables[0])
    write_file(path, content, lambda _: force)
    return TablesExport(str(path), [one.kind.name for one in tables])


def import_tables(
    game: str,
    file: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    table: str | None = None,
    house_rules: Location | None = None,
    confirm: bool = False,
    force: bool = False,
) -> TablesImport:
    """Read a CSV or XLSX file's tables as house rules, and write them to `output` if it is given.

    The result is `house_rules` with the spreadsheet's changes, and needs `force` to replace any
    other file. Without `house_rules`, it adds to the rules in `output`, and takes none away.
    With `confirm`, a value that equals our stand-in counts as the book's.
    """
    chosen, path = find_game(game), None if output is None else Path(output)
    exists = path is not None and path.is_file() and path.stat().st_size > 0
    adding = exists and house_rules is None and not force
    base = path if adding else house_rules
    in_place = exists and isinstance(base, str | os.PathLike) and _same_file(base, path)
    require_writable(path, force or in_place)
    book = load_rulebook(chosen, base)
    source = open_source(base if base is not None else {"game": chosen.key})
    only = None if table is None else require_table(book, table)
    rules = source.get("house_rules") or {}
    try:
        inputs = read_cell_inputs(Path(file), book, only)
        found = preview(chosen, rules, inputs.cells, confirm=confirm, keep_rules=adding)
        found.raise_errors()
    except FracasError as error:
        raise type(error)([_in_file(one, file) for one in error.problems]) from None
    warnings = inputs.warnings + [
        f"{row}, {cell}: your house rule is kept, though the spreadsheet has the book's value; "
        f"to drop it, add --house-rules {path}"
        for _, row, cell in found.kept
    ]
    heading = {key: it for key, it in source.data.items() if fold(key) != fold("house_rules")}
    heading = {key: it for key, it in heading.items() if fold(key) != "game"}
    document = {"game": chosen.key, **heading, "house_rules": with_numbers(found.rules)}
    if path is not None and (found.row_changes or not in_place):
        if copy := save_house_rules(path, chosen.key, document, force or in_place):
            warnings.append(f"the comments in {path} could not be kept; the old file is now {copy}")
    written = None if path is None else str(path)
    return TablesImport(written, found.changes, len(found.unconfirmed), warnings, document)


def _same_file(one: str | os.PathLike[str], other: Path | None) -> bool:
    return other is not None and os.path.exists(one) and other.samefile(one)


def _in_file(problem: Problem, file: str | os.PathLike[str]) -> Problem:
    return replace(problem, file=os.fspath(file))
