"""Finds and changes the names of rows, wherever a model's cells hold them.

The data may be in any form that people type, such as `[Defender 2]` for `{Defender: 2}`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from fracas.common.names import fold, match, match_typed, split_brackets
from fracas.common.scalars import split_rank
from fracas.gamekit.rulebook.cells import Cell, cells_of
from fracas.gamekit.rulebook.tables import Rulebook

# Given the tables that a cell refers to and one name in it, returns the name to put there.
NameChange = Callable[[tuple[str, ...], str], str]
Mention = tuple[str, str]  # a table, and the folded name of one of its rows
PACK_KEYS = ("gear", "descriptions")  # of what anyone carries, from any table of items


@dataclass(frozen=True)
class References:
    """Goes through a game's data, and passes each name of a row to `change`."""

    book: Rulebook
    item_tables: tuple[str, ...]
    change: NameChange

    def in_model(self, model: type[BaseModel], data: Any) -> Any:
        """Return a copy of a model's data with its names changed."""
        return self._in_cells(model, cells_of(model), data)

    def in_row(self, table: str, cells: Any) -> Any:
        """Return a copy of a row's cells with their names changed, and the row that it is like."""
        cells = self.in_model(self.book.tables[table].kind.row, cells)
        if isinstance(cells, dict) and (like := match("like", cells)):
            cells[like] = self.change((table,), str(cells[like]))
        return cells

    def in_tables(self, tables: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        """Return a copy of some house rules, with the rows' own names changed too."""
        return {
            table: {
                self.change((table,), name): self.in_row(table, it) for name, it in rows.items()
            }
            for table, rows in tables.items()
        }

    def in_pack(self, pack: dict[str, int]) -> dict[str, int]:
        """Return counts of items under their changed names. Two that become one are added."""
        counts: dict[str, int] = {}
        for typed, count in pack.items():
            name = self._in_name(self.item_tables, typed)
            counts[name] = counts.get(name, 0) + count
        return counts

    def _in_cells(self, model: type[BaseModel], cells: Iterable[Cell], data: Any) -> Any:
        by_key = {cell.key: cell for cell in cells}
        if not isinstance(data, dict):
            short = by_key.get(getattr(model, "shorthand", ""))
            return self._in_cell(short, data) if short else data
        key_for = getattr(model, "key_for", str)
        found = {key: by_key.get(key_for(str(key))) for key in data}
        return {key: self._in_cell(it, data[key]) if it else data[key] for key, it in found.items()}

    def _in_cell(self, cell: Cell, value: Any) -> Any:
        if cell.key in PACK_KEYS and cell.takes_names:
            cell = replace(cell, refers_to=self.item_tables)
        if not (tables := cell.tables(self.book)) and not cell.model:
            return value
        if isinstance(value, list):
            return [self._in_cell(cell, one) for one in value]
        if cell.shape == "figures" and isinstance(value, dict):
            return {
                self._in_name(tables, name): self._in_group(cell, it) for name, it in value.items()
            }
        if cell.shape == "figures" and isinstance(value, str):
            name = split_rank(value)[0]
            return self._in_name(tables, name) + value.removeprefix(name)
        if cell.model:
            return self._in_group(cell, value)
        return self._in_name(tables, value) if isinstance(value, str) else value

    def _in_group(self, cell: Cell, value: Any) -> Any:
        return self._in_cells(cell.model, cell.inner(self.book), value) if cell.model else value

    def _in_name(self, tables: tuple[str, ...], name: str) -> str:
        """Change a whole name, or else its parts, where it is a row's and an item's in brackets."""
        if not tables or (whole := self.change(tables, name)) != name:
            return whole if tables else name
        parts = row, item = split_brackets(name)
        if not item or any(self.book.tables[one].find(name) for one in tables):
            return name
        changed = self.change(tables, row), self.change(self.item_tables, item)
        return name if changed == parts else "{} ({})".format(*changed)


def renaming(table: str, old: str, new: str) -> NameChange:
    """Make the change that gives one row a new name."""
    return lambda tables, name: new if table in tables and match_typed(name, [old]) else name


class Mentions(set[Mention]):
    """A change that alters nothing, but collects each name with each table that it may be in."""

    def __call__(self, tables: tuple[str, ...], name: str) -> str:
        self.update((table, fold(name)) for table in tables)
        return name
