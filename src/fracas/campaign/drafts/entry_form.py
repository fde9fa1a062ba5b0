"""The form for an entry of any table: its fields, and the cells that they stand for.

A form's *values* are as they were typed, right or wrong: text, ticks, and lists and dicts of those.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from fracas.common.errors import Path
from fracas.common.names import match
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.cells import Cell, Label, Shape, alternatives_of, cells_of
from fracas.gamekit.rulebook.figures import format_value
from fracas.gamekit.rulebook.tables import PROSE, Row, Rulebook, Table

Values = dict[str, Any]
_CARRIED = (EFFECTS.name, SPECIALS.name, "on_hit")
_BLANKS: dict[Shape, Any] = {"names": [], "groups": [], "figures": {}, "group": {}}


@dataclass(frozen=True)
class Field:
    """One control of a form, or a group of them. `path` leads to its value."""

    path: Path
    cell: Cell
    label: str
    hint: str
    value: Any
    options: dict[str, str]  # the words for each name that is offered
    tables: tuple[str, ...]  # those that its names come from
    groups: list[list["Field"]] = field(default_factory=list)


def every_field(fields: list[Field]) -> Iterator[Field]:
    for one in fields:
        yield one
        for group in one.groups:
            yield from every_field(group)


def as_text(value: object) -> str:
    """Write a value as it would be typed in one box."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_text(it)}" for key, it in value.items())
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "none" if value is None else format_value(value)


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _choice_key(options: Any) -> str:
    return f"choice of {next(filter(None, options))}"


class EntryForm:
    """The form for one table's entries. `row` is the one that it changes, if it is not new."""

    def __init__(self, game: Game, book: Rulebook, table: Table[Any], row: Row | None) -> None:
        self.game, self.book, self.model = game, book, table.kind.row
        cells = [
            replace(one, choices=tuple(getattr(row, "choices", ()))) if one.key == "value" else one
            for one in cells_of(self.model)
            if one.key not in PROSE and (table.kind.new_cells or (row and one.key in row.source))
        ]
        cells.sort(key=lambda one: (not one.label.first, one.key in _CARRIED))
        extras = (row and row.model_extra) or {}
        shapes: dict[str, Shape] = {
            key: "values" if isinstance(it, list) else "text" for key, it in extras.items()
        }
        self.cells = [Cell(key, shape, required=True) for key, shape in shapes.items()] + cells
        if table.kind.new_rows:
            self.cells += [one for one in cells_of(self.model) if one.key == "summary"]

    def values_of(self, row: Row) -> Values:
        """Fill the form in from a row."""
        data = row.model_dump(mode="json", exclude_unset=True) | {"summary": row.text()}
        unset = [one.key for one in self.cells if one.default is None and not one.required]
        given = {key: it for key, it in data.items() if not (it is None and key in unset)}
        return self._values(self.cells, given)

    def _values(self, cells: list[Cell], data: dict[str, Any]) -> Values:
        return {one.key: self._value(one, data[one.key]) for one in cells if one.key in data}

    def _value(self, cell: Cell, value: Any) -> Any:
        match cell.shape:
            case "flag" if value is not None:
                return value
            case "names":
                return value or []
            case "figures" if not isinstance(value, dict):
                return {cell.label.whole: as_text(value)} if value else {}
            case "figures":
                return {name: as_text(it) for name, it in value.items()}
            case "group":
                given = {key: it for key, it in (value or {}).items() if it is not None}
                return self._values(cell.inner(self.book), given)
            case "groups":
                return [self._values(cell.inner(self.book), one) for one in value]
        is_blank = (
            value is None and not cell.required and (cell.takes_names or cell.shape == "flag")
        )
        return "" if is_blank else as_text(value)

    def fields(self, values: Values) -> list[Field]:
        """List the fields that apply, given the values so far."""
        return self._fields(self.model, self.cells, values, ())

    def _fields(
        self, model: type[BaseModel] | None, cells: list[Cell], values: Values, path: Path
    ) -> list[Field]:
        now = {one.key: values.get(one.key, _usual_value(one)) for one in cells}
        sets = {key: one for one in alternatives_of(model or BaseModel) for key in one.options}
        for one in sets.values():
            filled = next(
                (key for key in one.options if now.get(key) not in (None, "", "0", {})), ""
            )
            now[_choice_key(one.options)] = values.get(_choice_key(one.options), filled)
        fields = []
        for cell in cells:
            applies = cell.label.when is None or cell.label.when(now)
            if among := sets.get(cell.key):
                key = _choice_key(among.options)
                offered = among.when is None or among.when(now)
                if offered and key == f"choice of {cell.key}":
                    label = Label(among.text, words=among.options)
                    choice = Cell(key, label=label, default="", choices=tuple(among.options))
                    fields.append(self._field(choice, now[key], path))
                applies = applies and offered and now[key] == cell.key
                cell = replace(cell, required=True)
            if applies:
                fields.append(self._field(cell, now[cell.key], path))
            else:
                now[cell.key] = _BLANKS.get(cell.shape, "")
        return fields

    def _field(self, cell: Cell, value: Any, above: Path) -> Field:
        label, terms, path = cell.label, self.game.effect_terms, (*above, cell.key)
        tables = cell.tables(self.book)
        names = [*cell.choices, *(name for it in tables for name in self.book.tables[it].rows)]
        names += [label.whole] * bool(label.whole)
        names += label.names(terms, self.book) if label.names else []
        words = vars(terms) if terms else {}
        groups = {(): value} if cell.shape == "group" else {}
        if cell.shape == "groups":
            groups = {(at,): one for at, one in enumerate(value)}  # type: ignore[misc]
        return Field(
            path,
            cell,
            label.text.format_map(words) or cell.key.replace("_", " ").capitalize(),
            label.hint.format_map(words),
            value,
            {name: label.words.get(name, name) for name in names},
            tables,
            [
                self._fields(cell.model, cell.inner(self.book), one, (*path, *at))
                for at, one in groups.items()
            ],
        )

    def cells_in(self, values: Values) -> dict[str, Any]:
        """Return the cells that the values stand for, less any that are blank or do not apply."""
        return _cells(self.fields(values))


def _usual_value(cell: Cell) -> Any:
    """Return what a field has until it is filled in."""
    if cell.shape == "flag":
        return "" if cell.default is None else cell.default
    if cell.shape == "text" and cell.choices and isinstance(cell.default, str):
        return cell.default
    return _BLANKS.get(cell.shape, "")


def _cells(fields: list[Field]) -> dict[str, Any]:
    found = {one.cell.key: cell_of(one) for one in fields}
    return {
        key: it
        for key, it in found.items()
        if it not in ("", [], {}) and not key.startswith("choice of ")
    }


def cell_of(one: Field) -> Any:
    """Return a field's value as house rules would hold it. It is empty if the field is blank."""
    cell, value = one.cell, one.value
    if value == _usual_value(cell):
        return ""
    match cell.shape:
        case "flag":
            return format_value(value)
        case "values":
            return _parts(value)
        case "figures":
            given = {name: text.strip() for name, text in value.items() if text.strip()}
            return given[cell.label.whole] if list(given) == [cell.label.whole] else given
        case "group":
            return _cells(one.groups[0])
        case "groups":
            return list(map(_cells, one.groups))
        case "names":
            return value
    pairs = [part.partition(":") for part in _parts(value)]
    if pairs and not cell.takes_names and all(colon for _, colon, _ in pairs):
        return {key.strip(): text.strip() for key, _, text in pairs}
    return value.strip()


def with_value(values: Any, path: Path, value: object) -> Any:
    """Return a copy of a form's values with one of them set, or removed by None."""
    key, *rest = path
    if isinstance(key, int):
        changed = [
            with_value(it, (*rest,), value) if rest else value for it in values[key : key + 1]
        ]
        return [*values[:key], *(it for it in changed if it is not None), *values[key + 1 :]]
    if rest:
        value = with_value(values.get(key, [] if isinstance(rest[0], int) else {}), (*rest,), value)
    return {name: it for name, it in (values | {key: value}).items() if it is not None}


def with_name_added(one: Field, name: str) -> Any:
    """Return a field's value with a name chosen, or added to those that it has."""
    match one.cell.shape:
        case "names":
            return one.value if match(name, one.value) else [*one.value, name]
        case "figures":
            return one.value if match(name, one.value) else one.value | {name: "1"}
        case "groups":
            return [*one.value, {"name": name}]
    return name
