"""Turns the cells of a spreadsheet into house rules, with a preview of changes and errors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from fracas.common.english import quote
from fracas.common.errors import Finding, Findings, IllegalError, Problem, UnreadableError
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import read_flag
from fracas.files.spreadsheets.cell_text import NONE, means_none, read_cell
from fracas.files.spreadsheets.dates import without_date
from fracas.files.spreadsheets.layout import CONFIRMED, LIKE, NAME, SUMMARY, row_texts, stand_ins
from fracas.files.spreadsheets.merging import RowChanges, with_changes, written_rows
from fracas.files.spreadsheets.table_reader import CellInput, Key, confirmation
from fracas.files.spreadsheets.worksheets import NO_RESULT
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.house_rules import with_house_rules
from fracas.gamekit.rulebook.tables import Row, Rulebook

_FORMULA_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass(frozen=True)
class CellChange:
    """One cell's text before and after. `old` is None in a new row, and is `new` if confirmed."""

    table: str
    row: str
    cell: str
    old: str | None
    new: str


@dataclass(frozen=True)
class CellError:
    """Something wrong with a cell, a row (with no `cell`) or a table (with no `row` either)."""

    table: str
    row: str
    cell: str
    message: str
    place: str  # in the file, if there is one
    unreadable: bool

    def __str__(self) -> str:
        names = ", ".join(filter(None, [self.row, self.cell])) or self.table
        return (
            f"{self.place} ({names}): {self.message}" if self.place else f"{names}: {self.message}"
        )


@dataclass
class Preview:
    """What an import would do. If there are `errors`, none of it may be applied."""

    rules: dict[str, Any]  # all the house rules, afterwards
    row_changes: RowChanges = field(default_factory=dict)
    changes: list[CellChange] = field(default_factory=list)
    errors: list[CellError] = field(default_factory=list)
    unconfirmed: list[Key] = field(default_factory=list)  # given, and the same as our stand-ins
    kept: list[Key] = field(default_factory=list)  # house rules that `keep_rules` has saved

    def raise_errors(self) -> None:
        if self.errors:
            kind = UnreadableError if any(it.unreadable for it in self.errors) else IllegalError
            raise kind([Problem("error", str(error)) for error in self.errors])


def preview(
    game: Game,
    rules: dict[str, Any],
    inputs: dict[Key, CellInput],
    *,
    confirm: bool = False,
    keep_rules: bool = False,
) -> Preview:
    """Work out an import, by comparing its cells with a game's tables under these house rules.

    With `confirm`, an input that equals a stand-in confirms it. An input that has the book's value
    drops the cell's house rule, unless `keep_rules` is set.
    """
    return _Comparison(game, rules, inputs, confirm, keep_rules).run()


class _Comparison:
    def __init__(
        self,
        game: Game,
        rules: dict[str, Any],
        inputs: dict[Key, CellInput],
        confirm: bool,
        keep_rules: bool,
    ) -> None:
        self.game, self.rules, self.inputs = game, rules, inputs
        self.confirm, self.keep_rules = confirm, keep_rules
        self.result = Preview(rules)
        self.findings = Findings(placed=self.problems)
        self.before = self.rulebook(rules, old := Findings())
        self.known_problems = set(old.found)
        self.rows: dict[tuple[str, str], dict[str, str]] = {}
        for (table, title, cell), cell_input in inputs.items():
            self.rows.setdefault((table, title), {})[cell] = cell_input.text
        tables = {table: self.before.tables[table] for table, _ in self.rows}
        self.written = {name: written_rows(rules, table) for name, table in tables.items()}
        self.texts = {name: {it.title: row_texts(it) for it in tables[name]} for name in tables}
        self.confirmed: set[Key] = set()

    def rulebook(self, rules: dict[str, Any], findings: Findings) -> Rulebook:
        book = with_house_rules(self.game.book, rules, findings)
        self.game.check_book(book, findings)
        return book

    def run(self) -> Preview:
        changes = self.result.row_changes
        for (table, title), given in self.rows.items():
            cells = self.read_row(table, title, given)
            if cells or self.before.tables[table].find(title) is None:
                changes.setdefault(table, {})[title] = cells
        if changes:
            # Only the models can tell that `d8` is `1d8`, so all that is spelt anew is tried first.
            tried = self.rulebook(with_changes(self.rules, self.before, changes), self.findings)
            self.drop_needless(tried)
            self.result.rules = with_changes(self.rules, self.before, changes)
            after = self.rulebook(self.result.rules, Findings() if self.errors() else self.findings)
            self.result.changes = list(self.differences(after))
        self.result.errors = self.errors()
        return self.result

    def read_row(self, table: str, title: str, given: dict[str, str]) -> dict[str, Any]:
        """Read those of a row's inputs that confirm a cell, or are not spelt as it is now."""
        row = self.before.tables[table].find(title)
        texts, ours = self.texts[table][row.title] if row else {}, stand_ins(row)
        confirmed = self.confirmed_cells(table, title, given, ours)
        self.confirmed |= {(table, title, cell) for cell in confirmed}
        cells: dict[str, Any] = {}
        for cell, text in ({cell: texts[cell] for cell in confirmed} | given).items():
            if cell.split()[0] == CONFIRMED:
                continue
            key, current = (table, title, cell), texts.get(cell, "")
            if not current and self.means_no_value(key, text):
                continue
            if " ".join(text.split()) == current and cell not in confirmed:
                self.result.unconfirmed += [key] * (cell in ours)
                continue
            try:
                _require_plain(text)
                if cell != NAME:
                    cells[cell] = self.read_value(key, row, text)
            except ValueError as error:
                self.findings.at(*key).unreadable(f"this {error}")
        return cells

    def confirmed_cells(
        self, table: str, title: str, given: dict[str, str], ours: list[str]
    ) -> list[str]:
        """List a row's stand-ins that are confirmed, by their names or by a `yes`."""
        found = [cell for cell in ours if self.confirm and cell in given]
        for column, cells in {CONFIRMED: ours, **{confirmation(it): [it] for it in ours}}.items():
            text = given.get(column, "no")
            try:
                found += cells * (text.lower() in ("x", "all", "y") or read_flag(text))
            except ValueError:
                every = self.texts[table].get(title, {})
                for name in filter(None, map(str.strip, re.split("[,;]", text))):
                    if not match(name, every) and not means_none(name):
                        unknown = unknown_name_message("cell", name, every)
                        self.findings.at(table, title, column).unreadable(
                            f"this needs yes, or the names of cells: {unknown}"
                        )
                    found += [cell for cell in cells if match(name, [cell])]
        return found

    def read_value(self, key: Key, row: Row | None, text: str) -> Any:
        """Return the house rule for a cell's text, or None to drop the one that it has."""
        table, title, cell = key
        model, printed = self.before.tables[table].kind.row, self.printed(table, title)
        if cell == LIKE and printed:
            raise ValueError(f"is only for a new row, and the book has {printed.title}")
        if cell in (LIKE, SUMMARY):
            return "" if cell == SUMMARY and means_none(text) else " ".join(text.split())
        current = self.texts[table].get(title, {}).get(cell, "")
        text = without_date(text, current, (it.get(cell, "") for it in self.texts[table].values()))
        if self.means_no_value(key, text) and not (printed and cell in printed.source):
            return None
        value = read_cell(text, model, cell, row.cells().get(cell) if row else None)
        if isinstance(value, dict):
            # A house rule adds to a mapping, but a spreadsheet's cell holds all of it.
            for old in (one.source.get(cell) for one in (row, printed) if one):
                if isinstance(old, dict):
                    value |= {name: NONE for name in old if not match(name, value)}
        return value

    def means_no_value(self, key: Key, text: str) -> bool:
        """Say whether a dash or `none` leaves a cell unset, and is not itself the cell's value.

        It is a value where it would differ from the default, or from a row that this one is `like`.
        """
        table, _, cell = key
        declared = self.before.tables[table].kind.row.model_fields.get(cell)
        if not means_none(text) or cell == NAME or (declared and self.is_like(key)):
            return False
        if declared is None or declared.default is None:
            return True
        try:
            TypeAdapter(declared.rebuild_annotation()).validate_python(text)
        except ValueError:
            return True
        return False

    def printed(self, table: str, title: str) -> Row | None:
        """Return the game's own row with this name, unless a house rule has replaced it whole."""
        known, written = self.game.book.tables[table], self.written[table].get(fold(title))
        replaced = known.kind.whole_rows and written and not match(LIKE, written[1])
        return None if replaced else known.find(title)

    def is_like(self, key: Key) -> bool:
        """Say whether a cell's row takes its values from another."""
        _, written = self.written[key[0]].get(fold(key[1]), ("", {}))
        if match(str(written.get(LIKE, "")), [key[1]]):
            return False
        return bool(match(LIKE, [*written, *self.rows[key[:2]]]))

    def drop_needless(self, tried: Rulebook) -> None:
        """Drop the changes that change nothing, and the house rules that only repeat the book."""
        changes = self.result.row_changes
        broken = {(error.table, error.row) for error in self.errors()}
        for table, title in [(name, row) for name, rows in changes.items() for row in rows]:
            rows = [book.tables[table].find(title) for book in (self.before, tried)]
            rows.append(self.printed(table, title))
            if rows[0] is None or (table, title) in broken:
                continue
            old, new, printed = map(_values, rows)
            cells = changes[table][title]
            for cell in [it for it in cells if it in new]:
                key = table, title, cell
                if key in self.confirmed:
                    continue
                if new[cell] == old.get(cell):
                    del cells[cell]
                    self.result.unconfirmed += [key] * rows[0].stands_in(cell)
                elif printed and new[cell] == printed.get(cell) and not self.is_like(key):
                    cells[cell] = None
                    if self.keep_rules:
                        del cells[cell]
                        self.result.kept.append(key)
            if not cells:
                del changes[table][title]
            if not changes[table]:
                del changes[table]

    def differences(self, after: Rulebook) -> Iterator[CellChange]:
        """Compare whole tables, since a row can change by being `like` one that has."""
        for table in self.result.row_changes:
            for row in after.tables[table]:
                was, new = self.before.tables[table].find(row.title), row_texts(row)
                if was is None:
                    new = {cell: text for cell, text in new.items() if text} or {NAME: row.title}
                    yield from (CellChange(table, row.title, it, None, new[it]) for it in new)
                    continue
                old = self.texts[table][row.title]
                for cell in old | new:
                    confirmed = cell != SUMMARY and was.stands_in(cell) and not row.stands_in(cell)
                    if old.get(cell) != new.get(cell) or confirmed:
                        yield CellChange(
                            table, row.title, cell, old.get(cell, ""), new.get(cell, "")
                        )

    def errors(self) -> list[CellError]:
        found = dict.fromkeys(it for it in self.findings.errors() if it not in self.known_problems)
        return list(map(self.locate, found))

    def problems(self) -> list[Problem]:
        return [Problem("error", str(error)) for error in self.errors()]

    def locate(self, finding: Finding) -> CellError:
        """Trace a finding to the cell that was given or, failing that, to its row's first."""
        table, name, typed = [*map(str, finding.path), "", "", ""][:3]
        table = match(table, self.before.tables) or table
        row = self.before.tables[table].find(name) if table in self.before.tables else None
        title = row.title if row else name
        given = self.rows.get((table, title), {})
        cell = match(typed, given) or typed
        cell_input = self.inputs.get((table, title, cell))
        place = cell_input.place if cell_input else ""
        if given and not cell_input:
            places = [self.inputs[table, title, one].place.rpartition(", ") for one in given]
            # Where the headings run down the side, a row of the table is a column of the sheet.
            turned = len(places) > 1 and places[0][2] == places[-1][2]
            place = re.sub(r"row \d+, ", "", "".join(places[0])) if turned else places[0][0]
        return CellError(table, title, cell, finding.message, place, finding.unreadable)


def _values(row: Row | None) -> dict[str, Any]:
    """Return all of a row's values, with defaults for the cells that it does not set."""
    return row.model_dump(mode="json") if row else {}


def _require_plain(text: str) -> None:
    """Raise ValueError if a cell holds something other than its value."""
    if text == NO_RESULT:
        raise ValueError(
            "is a formula that was saved without its result; open the file in a spreadsheet and "
            "save it again, or type the value"
        )
    if _FORMULA_ERROR.fullmatch(text):
        raise ValueError(f"is a formula's error, {quote(text)}; type the value")
    if found := _CONTROL_CHARACTER.search(text):
        raise ValueError(f"holds the character U+{ord(found[0]):04X}, which is not text")
