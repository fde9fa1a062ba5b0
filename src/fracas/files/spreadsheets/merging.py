"""Merges changes to many rows into a set of house rules."""

from copy import deepcopy
from typing import Any

from fracas.common.names import fold, match
from fracas.files.spreadsheets.layout import require_table
from fracas.gamekit.rulebook.house_rules import merge_row_changes
from fracas.gamekit.rulebook.tables import Rulebook, Table

RowChanges = dict[str, dict[str, dict[str, Any]]]  # by table, row and cell


def written_rows(rules: dict[str, Any], table: Table[Any]) -> dict[str, tuple[str, dict[str, Any]]]:
    """Return each house rule for a table by its row's folded title: its key, and its cells."""
    found, model = {}, table.kind.row
    for key, cells in (rules.get(match(table.kind.name, rules) or "") or {}).items():
        row = table.find(key)
        cells = cells if isinstance(cells, dict) else {model.shorthand: cells}
        spelt = {model.key_for(cell) or cell: value for cell, value in cells.items()}
        found[fold(row.title if row else key)] = key, spelt
    return found


def with_changes(rules: dict[str, Any], book: Rulebook, changes: RowChanges) -> dict[str, Any]:
    """Return the house `rules` that gave `book`, with these changes. None drops a cell's rule."""
    merged = deepcopy(rules)
    for name, rows in changes.items():
        table = require_table(book, name)
        written, key = written_rows(merged, table), match(table.kind.name, merged)
        own = merged[key or table.kind.name] = merged.get(key or "") or {}
        for title, typed in rows.items():
            row = table.find(title)
            empty = table.kind.empty_rule(row)
            row_key, old = written.get(fold(row.title if row else title), (title, empty))
            cells = {table.kind.row.key_for(cell) or cell: it for cell, it in typed.items()}
            kept = {
                cell: it for cell, it in merge_row_changes(old, cells).items() if it is not None
            }
            # The order is kept, so that a changed cell does not move to the end of its row.
            own[row_key] = {cell: kept[cell] for cell in [*old, *kept] if cell in kept}
            if kept in ({}, empty) and typed:
                del own[row_key]
    return {name: rows for name, rows in merged.items() if rows}
