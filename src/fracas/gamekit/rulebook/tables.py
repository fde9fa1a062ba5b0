"""A game's rule tables: named rows, in which each cell records where its value came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

from pydantic import PrivateAttr, field_validator

from fracas.common.english import listing, quote
from fracas.common.errors import Findings, UnreadableError
from fracas.common.models import Model, Text, whole_message
from fracas.common.names import fold, match, match_typed, unknown_name_message
from fracas.common.scalars import read_flag, read_number, read_text

Origin = Literal["printed", "derived", "sibling", "stand-in", "house"]
PROSE = ("summary", "page", "reason", "choices")  # the keys of a row that are not cells
PLAUSIBLE = "plausible"  # in a game's data, the key of the ranges of stand-ins
RowKey = tuple[str, str]  # one of a game's own tables, and a row of it
CellKey = tuple[str, str, str]  # a `RowKey`, and a cell


class Row(Model):
    """One named entry of a table. Subclasses declare its cells as fields."""

    summary: Text = ""
    page: Text = ""

    _name: str = PrivateAttr("")
    _origins: dict[str, Origin] = PrivateAttr(default_factory=dict)
    _aliases: list[str] = PrivateAttr(default_factory=list)
    _source: dict[str, Any] = PrivateAttr(default_factory=dict)
    _printed_as: RowKey | None = PrivateAttr(None)

    def _private(self) -> dict[str, Any]:
        """Return the private attributes, which pydantic is slow to look up one at a time."""
        return self.__pydantic_private__ or {}

    @property
    def title(self) -> str:
        name: str = self._private()["_name"]
        return name

    @property
    def aliases(self) -> list[str]:
        aliases: list[str] = self._private()["_aliases"]
        return aliases

    @property
    def source(self) -> dict[str, Any]:
        """The row's data as it was typed."""
        source: dict[str, Any] = self._private()["_source"]
        return source

    @property
    def printed_as(self) -> RowKey | None:
        """The game's own row that this one is, or is `like`, and has any stand-ins from."""
        printed_as: RowKey | None = self._private()["_printed_as"]
        return printed_as

    def labelled(
        self,
        name: str,
        source: dict[str, Any],
        origins: dict[str, Origin],
        aliases: list[str],
        printed_as: RowKey | None = None,
    ) -> None:
        """Set the row's name, source data, cells' origins, aliases and `printed_as`."""
        self._name, self._source, self._origins, self._aliases = name, source, origins, aliases
        self._printed_as = printed_as

    def cells(self) -> dict[str, Any]:
        """Return the cells that the row sets, as JSON values, without its prose."""
        values = self.model_dump(mode="json", exclude_unset=True)
        return {cell: values[cell] for cell in self.source if cell in values and cell not in PROSE}

    def origin(self, cell: str) -> Origin:
        origins: dict[str, Origin] = self._private()["_origins"]
        return origins.get(cell, "printed")

    def cleared(self) -> list[str]:
        """List the cells that house rules have taken away."""
        origins: dict[str, Origin] = self._private()["_origins"]
        return [cell for cell in origins if cell not in self.source and cell not in PROSE]

    def stands_in(self, *cells: str) -> bool:
        """Return whether any of these cells is not known to be the author's value for this game."""
        return any(self.origin(cell) in ("stand-in", "sibling") for cell in cells)

    def text(self) -> str:
        """Return the summary, with the row's current values filled in."""
        cells = self.cells()
        return re.sub(r"\{(\w+)\}", lambda blank: str(cells.get(blank[1], blank[0])), self.summary)


class RefersTo:
    """Marks a cell that names rows of these tables, so that a rename can follow them."""

    def __init__(self, *tables: str) -> None:
        self.tables = tables


class Ruling(Row):
    """Our decision on a point that the book leaves open."""

    reason: Text = ""


class Setting(Row):
    """A ruling that house rules can change. With no `choices`, its value is a positive number."""

    shorthand: ClassVar[str] = "value"

    choices: list[Text] = []
    value: Text

    @field_validator("value", mode="before")
    @classmethod
    def _one_of_its_choices(cls, value: object, info: Any) -> str:
        choices = info.data.get("choices")
        if choices == ["no", "yes"]:
            return "yes" if read_flag(value) else "no"
        if not choices:
            if not 1 <= read_number(value) <= 10_000:
                raise whole_message("this setting must be from 1 to 10,000")
            return str(read_number(value))
        if (choice := match(read_text(value), choices)) is None:
            raise whole_message(
                f"this setting must be {listing(choices, 'or')}, not {quote(value)}"
            )
        return choice


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class TableKind(Generic[R]):
    """Declares a table: its name, the noun for one row, and the rows' type."""

    name: str
    noun: str
    row: type[R]
    # Whether house rules may add rows, and cells that a row does not have in the book.
    new_rows: bool = False
    new_cells: bool = True
    # Whether a house rule replaces the row with its name, unless it is `like` that row. This is
    # for a table whose rows are only our examples, and have names that anyone might pick.
    whole_rows: bool = False

    def empty_rule(self, row: "Row | None") -> dict[str, Any]:
        """Return the house rule that leaves one of the game's rows as it is, to add cells to."""
        return {"like": row.title} if row and self.whole_rows else {}


RULINGS = TableKind("rulings", "ruling", Ruling)
SETTINGS = TableKind("settings", "setting", Setting, new_cells=False)


class Table(Generic[R]):
    """The rows of one table, found by name or alias however it is cased and joined."""

    def __init__(self, kind: TableKind[R], rows: list[R]) -> None:
        self.kind = kind
        self.rows = {row.title: row for row in rows}
        self._index = {fold(alias): row for row in rows for alias in row.aliases}
        self._index |= {fold(row.title): row for row in rows}

    def __iter__(self) -> Iterator[R]:
        return iter(self.rows.values())

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, name: str) -> R:
        return self._index[fold(name)]

    def put(self, row: R) -> None:
        """Add a row, replacing any with its name. Use it only while a table is being built."""
        old, self.rows[row.title] = self.rows.get(row.title), row
        self._index |= {fold(name): row for name in row.aliases if self.find(name) is old}
        self._index[fold(row.title)] = row

    def find(self, name: str) -> R | None:
        return self._index.get(fold(name))

    def find_typed(self, name: str) -> R | None:
        """Find a row by a typed name, whose accents may be left off."""
        return self.find(name) or self.find(match_typed(name, self.rows) or name)

    def look_up(self, name: str, findings: Findings) -> R | None:
        """Find a row by a typed name. If there is none, report it and return None."""
        row = self.find_typed(name)
        if row is None:
            findings.error(unknown_name_message(self.kind.noun, name, self.rows))
        return row

    def require(self, name: str) -> R:
        """Find a row by a typed name, or raise `UnreadableError`."""
        if (row := self.find_typed(name)) is None:
            raise UnreadableError(unknown_name_message(self.kind.noun, name, self.rows))
        return row

    def ranks(self, typed: dict[str, int], findings: Findings) -> dict[str, int]:
        """Return the same ranks keyed by the rows' titles. Report unknown or repeated names."""
        ranks: dict[str, int] = {}
        for name, rank in typed.items():
            if (row := self.look_up(name, findings.at(name))) is not None:
                if row.title in ranks:
                    findings.at(name).error(f"{row.title} is listed twice")
                ranks[row.title] = rank
        return ranks


class Rulebook:
    """All of one game's tables, with any house rules already applied."""

    def __init__(self, tables: list[Table[Any]]) -> None:
        self.tables = {table.kind.name: table for table in tables}

    def __getitem__(self, kind: TableKind[R]) -> Table[R]:
        return cast("Table[R]", self.tables[kind.name])

    def setting(self, name: str) -> str:
        return self[SETTINGS][name].value


def printed_rulebook(kinds: list[TableKind[Any]], data: Mapping[str, Any]) -> Rulebook:
    """Build a game's tables from its own data, with no house rules."""
    return Rulebook(
        [
            Table(kind, [_printed_row(kind, name, row) for name, row in data[kind.name].items()])
            for kind in kinds
        ]
    )


def _printed_row(kind: TableKind[R], name: str, source: dict[str, Any]) -> R:
    cells = dict(source)
    aliases, derived = cells.pop("aliases", []), cells.pop("derived", [])
    sibling, _ = cells.pop("sibling", []), cells.pop(PLAUSIBLE, None)
    stand_in = cells.pop("stand_in", "all" if kind.name == SETTINGS.name else [])
    origins: dict[str, Origin] = dict.fromkeys(cells if stand_in == "all" else stand_in, "stand-in")
    origins |= dict.fromkeys(derived, "derived")
    origins |= dict.fromkeys(sibling, "sibling")
    row = kind.row.model_validate(cells)
    row.labelled(name, cells, origins, aliases, (kind.name, name))
    return row
