"""A campaign's house rules as tables of rows of cells, and comparing or merging two sets."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from fracas.campaign.state import World
from fracas.common.names import fold, match
from fracas.gamekit.rulebook.house_rules import merge_row_changes
from fracas.gamekit.rulebook.tables import Rulebook, Table

ENEMIES = "enemies"
Tables = dict[str, dict[str, dict[str, Any]]]


def next_rulebook(world: World) -> Rulebook:
    """Return the rulebook for the next fight. A fight under way keeps the one it began with."""
    return replace(world, fight_info=None).book


def tables_of(world: World) -> Tables:
    """Return a copy of the campaign's house rules, with its enemies among them."""
    library = world.library
    written = (library.house_rules or {}).get("house_rules") or {}
    return deepcopy(tidied(written | {ENEMIES: library.blocks}, world.game.book))


def document(world: World) -> dict[str, Any]:
    """Return the campaign's house rules and enemies as their file would hold them."""
    heading = world.library.house_rules or {}
    game = {} if match("game", heading) else {"game": world.game.key}
    return game | heading | {"house_rules": tables_of(world)}


def tidied(written: dict[str, Any] | None, book: Rulebook) -> Tables:
    """Spell every table, row and cell as the book does, so that two sets can be compared."""
    tables: Tables = {}
    for typed, rows in (written or {}).items():
        if (table := book.tables.get(match(typed, book.tables) or "")) is None:
            continue
        for name, cells in (rows or {}).items():
            row, model = table.find(name), table.kind.row
            cells = cells if isinstance(cells, dict) else {model.shorthand: cells}
            spelt = {
                model.key_for(key) or match(key, [*(row.source if row else ()), "like"]) or key: it
                for key, it in cells.items()
            }
            own = tables.setdefault(table.kind.name, {})
            title = row.title if row else name
            own[title] = merge_row_changes(own.get(title, {}), spelt)
    return tables


def _rows(tables: Tables) -> Iterator[tuple[str, str, dict[str, Any]]]:
    return ((table, *row) for table, rows in tables.items() for row in rows.items())


def _cells(tables: Tables, table: str, name: str) -> dict[str, Any]:
    rows = tables.get(table, {})
    return rows.get(match(name, rows) or name, {})


def row_names(tables: Tables) -> list[str]:
    """List the names of the rows of every table."""
    return [name for _, name, _ in _rows(tables)]


def _differ(ours: object, theirs: object) -> bool:
    """Say whether two values of a cell differ. In a mapping, only the keys that both have count."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        shared = ((it, match(key, theirs)) for key, it in ours.items())
        return any(_differ(it, theirs[key]) for it, key in shared if key is not None)
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) != len(theirs) or any(map(_differ, ours, theirs))
    return fold(str(ours)).lstrip("+") != fold(str(theirs)).lstrip("+")


def _replaces(cells: dict[str, Any], own: dict[str, Any], table: Table[Any]) -> bool:
    """Say whether their row's `cells` replace our `own`, rather than change some of it."""
    return _differ(own.get("like"), cells["like"]) if "like" in cells else table.kind.whole_rows


def _differing(own: dict[str, Any], cells: dict[str, Any], table: Table[Any]) -> list[str]:
    """List the `cells` that differ from our `own` row.

    If their row would replace ours, and any of ours be lost, every cell of both differs.
    """
    changed = [cell for cell in cells if cell in own and _differ(own[cell], cells[cell])]
    if not (own and _replaces(cells, own, table)):
        return changed
    if "like" in cells:
        return list(cells)
    lost = changed or merge_row_changes(own, cells) != cells
    return ([cell for cell in cells | own if cell != "like"] or ["like"]) if lost else []


def clashes(ours: Tables, theirs: Tables, book: Rulebook) -> list[str]:
    """Name each row in which two sets of rules differ, with its cells, as in `Sabre (damage)`."""
    rows = (
        (name, _differing(_cells(ours, table, name), cells, book.tables[table]))
        for table, name, cells in _rows(theirs)
    )
    return [f"{name} ({', '.join(cells).replace('_', ' ')})" for name, cells in rows if cells]


def agreeing(theirs: Tables, ours: Tables, book: Rulebook) -> Tables:
    """Return their rules without the cells that differ from ours."""
    tables: Tables = {}
    for table, name, cells in _rows(theirs):
        differing = _differing(_cells(ours, table, name), cells, book.tables[table])
        if rest := {cell: it for cell, it in cells.items() if cell not in differing}:
            tables.setdefault(table, {})[name] = rest
    return tables


def combined(ours: Tables, theirs: Tables, book: Rulebook) -> Tables:
    """Merge their rules over ours, cell by cell.

    A row made `like` another replaces ours. So does one with no `like`, in a table of whole rows.
    """
    tables = deepcopy(ours)
    for table, name, cells in _rows(theirs):
        rows, own = tables.setdefault(table, {}), _cells(ours, table, name)
        afresh = _replaces(cells, own, book.tables[table])
        rows[match(name, rows) or name] = cells if afresh else merge_row_changes(own, cells)
    return {table: in_order(rows) for table, rows in tables.items()}


def in_order(rows: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Sort rows so that each comes after the one that it is `like`."""
    ordered: dict[str, dict[str, Any]] = {}
    for name in rows:
        line: list[str] = []
        at: str | None = name
        while at and at not in ordered and at not in line:
            line.append(at)
            at = match(str(rows[at].get("like", "")), rows)
        ordered |= {one: rows[one] for one in reversed(line)}
    return ordered


def without(ours: Tables, imported: Tables, printed: Rulebook) -> Tables:
    """Return our rules without the cells that are still as an `imported` file gave them.

    A new row, or one in a table of whole rows, stays whole if it has since been changed by hand,
    since it needs its other cells.
    """
    tables: Tables = {}
    for table, name, cells in _rows(ours):
        filed = _cells(imported, table, name)
        typed = {cell: it for cell, it in cells.items() if cell not in filed or it != filed[cell]}
        if typed:
            known = printed.tables[table]
            whole = known.kind.whole_rows or not known.find(name)
            tables.setdefault(table, {})[name] = cells if whole else typed
    return tables
