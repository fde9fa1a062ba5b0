"""Applies house rules to a game's tables."""

from typing import Any

from fracas.common.english import listing, quote
from fracas.common.errors import Findings
from fracas.common.models import validate
from fracas.common.names import fold, match, name_hint, unknown_name_message
from fracas.common.scalars import MOST_ENTRIES, describe, read_name
from fracas.gamekit.rulebook.tables import PROSE, RULINGS, SETTINGS, Origin, R, Row, Rulebook, Table
from fracas.gamekit.rulebook.watching import watched

CLEARED = "default"  # as a cell's value, it leaves the row as if it never had that cell


def with_house_rules(book: Rulebook, changes: dict[str, Any], findings: Findings) -> Rulebook:
    """Return a new rulebook with the changes applied. Invalid ones are reported and skipped."""
    tables = dict(book.tables)
    for typed, rows in changes.items():
        here = findings.at(typed)
        name = match(typed, tables)
        if name is None:
            here.unreadable(unknown_name_message("table", typed, tables))
        elif name == RULINGS.name:
            here.unreadable(f"the rulings that can be changed go under {quote(SETTINGS.name)}")
        elif isinstance(rows, dict) and len(rows) > MOST_ENTRIES:
            here.unreadable(f"{quote(typed)} is past the limit of {MOST_ENTRIES:,} entries")
        elif isinstance(rows, dict):
            tables[name] = _changed_table(tables[name], rows, here)
        elif rows is not None:
            here.unreadable(f"{quote(typed)} needs entries by name, not {describe(rows)}")
    return Rulebook(list(tables.values()))


def _changed_table(table: Table[R], changes: dict[str, Any], findings: Findings) -> Table[R]:
    changed = Table(table.kind, list(table))
    for name, cells in changes.items():
        # A new row may be `like` one that these house rules have just changed or added.
        if (row := changed_row(changed, name, cells, findings.at(name))) is not None:
            changed.put(row)
    return changed


def merge_cell(old: object, new: object) -> object:
    """Merge a new value into a cell.

    If both are dicts, keys that are left out keep their values.
    """
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    replaced = set(map(fold, new))
    return {key: value for key, value in old.items() if fold(key) not in replaced} | new


def merge_row_changes(old: dict[str, Any], new: dict[str, Any]) -> Any:
    """Combine two sets of changes to one row."""
    cells = {
        cell: merge_cell(old.get(match(cell, old) or cell), value) for cell, value in new.items()
    }
    return merge_cell(old, cells)


def _without_nones(cell: object) -> object:
    """Drop the keys set to `none` from a dict cell. That is how house rules remove one skill."""
    if not isinstance(cell, dict):
        return cell
    return {key: value for key, value in cell.items() if value not in ("none", "None")}


def stat_block(enemies: Table[R], enemy: object, findings: Findings) -> R | None:
    """Return an enemy's row: by name, or from an inline block, which may be `like` a listed one."""
    if not isinstance(enemy, dict):
        return enemies.look_up(str(enemy), findings)
    cells = dict(enemy)
    name = cells.pop(match("name", cells), None) or cells.get(match("like", cells)) or "Enemy"
    return changed_row(enemies, name, cells, findings, replace=False)


def changed_row(
    table: Table[R], name: str, changes: object, findings: Findings, *, replace: bool = True
) -> R | None:
    """Return the row `name` with these cells changed, or a new row, perhaps `like` another.

    Without `replace`, the row is always new. If the changes are invalid, report why and return
    None.
    """
    kind = table.kind
    old = table.find(name) if replace else None
    if old is None and not kind.new_rows:
        findings.unreadable(
            f"no {kind.noun} can be added: " + unknown_name_message(kind.noun, name, table.rows)
        )
        return None
    if kind.row.shorthand and not isinstance(changes, dict):
        changes = {kind.row.shorthand: changes}
    if not isinstance(changes, dict):
        cells = old.cells() if old else {}
        example = "".join(f", such as {{{cell}: {cells[cell]}}}" for cell in list(cells)[:1])
        findings.unreadable(
            f"{quote(name)} needs keys and values{example}, not {describe(changes)}"
        )
        return None
    typed = dict(changes)
    base = None if kind.whole_rows else old
    if kind.new_rows and (like := match("like", typed)):
        base = table.look_up(str(typed.pop(like)), findings.at(like))
        if base is None:
            return None
    cells = dict(base.source) if base else {}
    origins: dict[str, Origin] = {cell: base.origin(cell) for cell in cells} if base else {}
    if base is not old:
        cells = {cell: value for cell, value in cells.items() if cell not in ("summary", "page")}
    allowed = [cell for cell in cells if cell not in ("choices", "page")]
    for key, value in typed.items():
        cell = kind.row.key_for(key) or match(key, cells) or key
        if not kind.new_cells and cell not in (*allowed, "summary"):
            findings.at(key).unreadable(unknown_name_message("key", key, allowed))
        elif value is None:
            findings.at(key).unreadable(f"{quote(key)} needs a value")
        elif kind.new_cells and _clears(kind.row, cell, value):
            cells.pop(cell, None)
        else:
            cells[cell] = _without_nones(merge_cell(cells.get(cell), value))
            origins[cell] = "house"
    if _values_in(cells) > MOST_ENTRIES:
        findings.unreadable(
            f"{quote(name)} is past the limit of {MOST_ENTRIES:,} values in an entry"
        )
        return None
    required = [cell for cell, info in kind.row.model_fields.items() if info.is_required()]
    if missing := [cell for cell in required if cell not in cells]:
        unknown_keys = [key for key in typed if kind.row.key_for(key) is None]
        for key in unknown_keys:
            findings.at(key).unreadable(unknown_name_message("key", key, kind.row.model_fields))
        suggestion = name_hint(name, table.rows) if replace and not unknown_keys else ""
        findings.unreadable(
            f"the new {kind.noun} {quote(name)} lacks {listing(missing)}"
            + (suggestion if suggestion.endswith("?") else "")
        )
        return None
    findings_before = len(findings.found)
    row = validate(kind.row, cells, findings)
    if row is None or len(findings.found) > findings_before:
        return None
    try:
        title = old.title if old else read_name(name)
    except ValueError as error:
        findings.unreadable(f"the {kind.noun}'s name {error}")
        return None
    origins |= {cell: "house" for cell in (old.source if old else ()) if cell not in cells}
    row.labelled(
        title, cells, origins, old.aliases if old else [], base.printed_as if base else None
    )
    return watched(row)


def _clears(row: type[Row], cell: str, value: object) -> bool:
    """Say whether a value takes a cell away: `default` does, and so does `none` for a list."""
    if (info := row.model_fields.get(cell)) is None or cell in PROSE:
        return False
    return value == CLEARED or (value in ("none", "None") and info.default in ([], {}))


def _values_in(data: object) -> int:
    """Count the values in nested data. They are limited, since each `like` row copies them all."""
    if not isinstance(data, list | dict):
        return 1
    return 1 + sum(map(_values_in, data.values() if isinstance(data, dict) else data))
