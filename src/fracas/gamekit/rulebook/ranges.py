"""A game's stand-ins one by one, each with the values that we think plausible for it.

A table's ranges are in its game's data, under `stand-ins in TABLE`. A row's own `plausible` holds
its exceptions. `docs/adding-a-game.md` gives the notation.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from fracas.common.errors import Findings
from fracas.common.scalars import Dice, read_dice, read_number
from fracas.gamekit.rulebook.house_rules import changed_row
from fracas.gamekit.rulebook.tables import (
    PLAUSIBLE,
    PROSE,
    SETTINGS,
    CellKey,
    Row,
    Rulebook,
    Table,
)

FIXED = "fixed"  # the range of a cell that is no figure, such as a name
RULING = "ruling"
SMALLEST_DIE, LARGEST_DIE = 4, 12
_SPREAD = re.compile(r"±(\d+)(%?)")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
_DICE = re.compile(r"\d*d\d+([+-]\d+)?")
Changes = dict[str, dict[str, Any]]  # to one table: cells, by row


@dataclass(frozen=True)
class Shift:
    """A change to each figure in a cell: so many more, or so many percent. Dice change size."""

    by: int
    percent: bool = False

    def __str__(self) -> str:
        amount = f"{abs(self.by)}{'%' * self.percent}"
        return f"{amount} {'more' if self.by > 0 else 'less'}" if self.by else "ours"

    def of(self, value: Any) -> Any:
        """Return a cell's value with its figures changed."""
        if isinstance(value, dict):
            return {key: self.of(it) for key, it in value.items()}
        if isinstance(value, list):
            return list(map(self.of, value))
        if self.by and _DICE.fullmatch(value):
            return str(self._of_dice(read_dice(value))).removeprefix("1" * value.startswith("d"))
        if self.by and (number := _NUMBER.fullmatch(value)):
            step = abs(float(value)) * self.by / 100 if self.percent else self.by
            return f"{float(value) + round(step, 2 if number[1] else 0):g}"
        return value

    def _of_dice(self, dice: Dice) -> Dice:
        if self.percent:
            mean = dice.count * (dice.sides + 1) / 2 + dice.bonus
            return replace(dice, bonus=dice.bonus + round(mean * self.by / 100))
        sides = dice.sides + 2 * self.by
        return replace(dice, sides=sides) if SMALLEST_DIE <= sides <= LARGEST_DIE else dice


@dataclass(frozen=True, eq=False)
class StandIn:
    """One figure of ours in a game's own tables, or one ruling that a setting can change.

    `part` is its key within a cell that has several figures. `plausible` is its range as the data
    has it, or None if the game gives none. One that is `invented` is in no edition of the book.
    """

    name: str
    origin: str
    table: Table[Any] = field(repr=False)
    row: str
    cell: str
    part: str = ""
    plausible: Any = None
    invented: bool = False

    @property
    def key(self) -> str:
        """Where house rules set it, as in `weapons.Sabre.damage`."""
        cell = self.cell * (self.origin != RULING)
        return ".".join(filter(None, [self.table.kind.name, self.row, cell]))

    @property
    def page(self) -> str:
        """The page of the book that would have it, if that is known."""
        return str(self.table[self.row].page) if self.row else ""

    @property
    def values(self) -> list[str]:
        """Its plausible values in order, with ours among them."""
        return list(self._steps)

    @cached_property
    def ours(self) -> str:
        return self._label(Shift(0))

    def set_in(self, changes: Changes, value: str) -> None:
        """Add to a table's house rules those that give it one of its `values`."""
        self._take(self._steps[value], changes)

    @cached_property
    def _steps(self) -> dict[str, Any]:
        """Map each value to a `Shift`, or to what its cell then holds."""
        steps = self.plausible if isinstance(self.plausible, list) else self._shifts()
        found = {self._label(step): step for step in steps}
        return found if self.ours in found else {self.ours: Shift(0)} | found

    def _shifts(self) -> list[Shift]:
        """List the steps of a range such as `±2`, less those that the table would refuse."""
        if not (spread := _SPREAD.fullmatch(self.plausible or "")):
            return []
        most, percent = int(spread[1]), bool(spread[2])
        sizes = range(-most, most + 1) if most <= 2 else [-most, 0, most]
        return [it for size in sizes if self._fits(it := Shift(size, percent))]

    def _fits(self, step: Shift) -> bool:
        changes: Changes = {}
        self._take(step, changes)
        rows = (changed_row(self.table, name, it, Findings()) for name, it in changes.items())
        return all(row is not None for row in rows)

    def _take(self, step: Any, changes: Changes) -> None:
        row = self.table[self.row]
        cells = changes.setdefault(self.row, self.table.kind.empty_rule(row))
        old = cells.get(self.cell, row.source[self.cell])
        cells[self.cell] = _with_step(old, self.part, step) if isinstance(step, Shift) else step

    def _label(self, step: Any) -> str:
        """Write a value: as its figures if they are a plain list or just one, or else as a step."""
        if isinstance(step, Shift):
            old = self.table[self.row].source[self.cell]
            figures = list(_parts(_with_step(old, self.part, step), self.part))
            if isinstance(figures[0], dict) and not figures[1:]:
                figures = list(figures[0].values())
            if figures[1:]:
                return str(step)
            step = figures[0]
        return ", ".join(step) if isinstance(step, list) else str(step).removeprefix("+")


class StandInChart(StandIn):
    """A whole table of numbered rows that is ours. A step gives each row its neighbour's cells."""

    def _take(self, step: Any, changes: Changes) -> None:
        rows = sorted(self.table, key=lambda row: read_number(row.title))
        for at, row in enumerate(rows):
            changes[row.title] = rows[max(0, min(at + step.by, len(rows) - 1))].source

    def _label(self, step: Any) -> str:
        return f"{abs(step.by)} {'up' if step.by > 0 else 'down'}" if step.by else "ours"


def _with_step(value: Any, part: str, step: Shift) -> Any:
    if not part:
        return step.of(value)
    if isinstance(value, list):
        return [_with_step(one, part, step) for one in value]
    has_part = isinstance(value, dict) and part in value
    return value | {part: step.of(value[part])} if has_part else value


def _parts(value: Any, part: str) -> Iterator[Any]:
    """Yield what a cell has under the key `part`, or the whole cell if that is empty."""
    if not part:
        yield value
    elif isinstance(value, list):
        yield from (found for one in value for found in _parts(one, part))
    elif isinstance(value, dict) and part in value:
        yield value[part]


def house_rules_for(values: Mapping[StandIn, str]) -> dict[str, Changes]:
    """Return the house rules that give each of these stand-ins one of its `values`."""
    tables: dict[str, Changes] = {}
    for one, value in values.items():
        if value != one.ours:
            one.set_in(tables.setdefault(one.table.kind.name, {}), value)
    return tables


def stand_ins_by_cell(book: Rulebook, data: Mapping[str, Any]) -> dict[CellKey, list[StandIn]]:
    """List the stand-ins in each cell of a game's own tables. A `fixed` cell has none."""
    found: dict[CellKey, list[StandIn]] = {}
    for name, table in book.tables.items():
        usual = data.get(f"stand-ins in {name}", {})
        whole = usual.get("whole") and [
            StandInChart(name.capitalize(), "stand-in", table, "", "", "", usual["whole"])
        ]
        for row in table:
            source = data.get(name, {}).get(row.title, {})
            for cell in row.source:
                if cell not in PROSE and row.stands_in(cell):
                    stand_ins = whole or _stand_ins_in(table, row, cell, source, usual)
                    found[name, row.title, cell] = stand_ins
    return found


def _stand_ins_in(
    table: Table[Any], row: Row, cell: str, source: dict[str, Any], usual: dict[str, Any]
) -> list[StandIn]:
    """List a cell's stand-ins, by the row's `source` data and what is `usual` in its table."""
    plausible = (usual.get(PLAUSIBLE, {}) | source.get(PLAUSIBLE, {})).get(cell)
    if cell in usual.get(FIXED, []) and plausible is None:
        plausible = FIXED
    if plausible == FIXED:
        return []
    if table.kind is SETTINGS:
        readings = plausible or row.source.get("choices")
        return [StandIn(row.title, RULING, table, row.title, cell, "", readings)]
    invented = "invented" in usual and source.get("stand_in") == "all"
    # A bare number or letter needs its table's noun.
    is_word = sum(map(str.isalpha, row.title)) > 1
    title = row.title if is_word else f"{usual.get('noun', table.kind.noun)} {row.title}"
    parts = plausible if isinstance(plausible, dict) else {"": plausible}
    found = []
    for part, its_range in parts.items():
        if list(_parts(row.source[cell], part)):
            words = usual.get("words", {}).get(part or cell, (part or cell).replace("_", " "))
            name = f"{title[0].upper()}{title[1:]}: {words}"
            found.append(
                StandIn(name, row.origin(cell), table, row.title, cell, part, its_range, invented)
            )
    return found
