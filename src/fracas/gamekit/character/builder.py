"""The choices that make a hero, as data. A game lists them, and a front end draws them.

No choice here is checked: each says only how it edits the character, and the sheet says what is
wrong with the result.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from fracas.common.errors import Path
from fracas.common.names import match, split_brackets
from fracas.gamekit.rulebook.tables import Row, Table

UNNAMED = "New hero"
Edits = Mapping[Path, Any]  # None takes a key, or an entry of a list, away
Improvement = dict[str, str]  # the arguments with which `improve` buys one more, between fights


@dataclass(frozen=True)
class Option:
    name: str
    edits: Edits
    rule: str = ""
    price: str = ""


@dataclass(frozen=True)
class Field:
    label: str
    path: Path  # problems found at or below these keys are shown beside it
    rule: str = field(default="", kw_only=True)
    given: bool = field(default=False, kw_only=True)  # by the GM or the dice, so no search sets it


@dataclass(frozen=True)
class Words(Field):
    value: str
    long: bool = False
    edits: Callable[[str], Edits] | None = None

    def typed(self, text: str) -> Edits:
        return self.edits(text) if self.edits else {self.path: text}


@dataclass(frozen=True)
class Stepper(Field):
    value: int
    most: int
    least: int = 0
    note: str = ""  # what it comes to, or what the next would cost
    edits: Callable[[int], Edits] | None = None
    improvement: Improvement | None = None

    def set_to(self, value: int) -> Edits:
        value = max(self.least, min(value, self.most))
        return self.edits(value) if self.edits else {self.path: value or None}


@dataclass(frozen=True)
class Pick(Field):
    value: str
    options: list[Option]


@dataclass(frozen=True)
class Tick(Field):
    on: bool
    edits: Edits  # those that flip it
    improvement: Improvement | None = None


@dataclass(frozen=True)
class Catalogue(Field):
    """Things to add."""

    options: list[Option]


@dataclass(frozen=True)
class Item(Field):
    """Something owned, with choices of its own."""

    deeds: list[Option]
    fields: list[Field] = field(default_factory=list)
    price: str = ""


@dataclass(frozen=True)
class Entries(Field):
    """A list of things with any names, each with a number unless it is a list of plain names."""

    entries: dict[str, int] | list[str]
    given: bool = field(default=True, kw_only=True)

    def add(self, name: str, number: int = 1) -> Edits:
        """Add one entry, named just as it was typed. A number is added to any that is there."""
        name = match(name, self.entries) or name
        if isinstance(self.entries, list):
            return {self.path: list(dict.fromkeys([*self.entries, name]))}
        return self.set_to(name, self.entries.get(name, 0) + number)

    def set_to(self, name: str, number: int) -> Edits:
        """With 0, the entry is removed."""
        if isinstance(self.entries, list):
            return {self.path: [one for one in self.entries if one != name or number]}
        return {(*self.path, name): max(0, number) or None}


@dataclass(frozen=True)
class Branch:
    track: Stepper
    needs: dict[str, bool]  # each prerequisite, and whether it is met
    branches: list["Branch"]


@dataclass(frozen=True)
class Tree(Field):
    branches: list[Branch]
    folded: bool = False


@dataclass(frozen=True)
class Part:
    title: str
    keys: list[str]  # a problem under these, at no field, is shown under the title
    fields: list[Field]
    budget: str = ""  # the sheet's that it spends
    lead: str = ""
    later: str = ""  # what one more costs once the budget is spent, if it can still be had


def fields_in(within: Iterable[Field | Branch]) -> Iterator[Field]:
    for one in within:
        yield one.track if isinstance(one, Branch) else one
        yield from fields_in(getattr(one, "fields", None) or getattr(one, "branches", []))


def edited(data: dict[str, Any], edits: Edits) -> dict[str, Any]:
    data = deepcopy(data)
    for (*way, last), value in edits.items():
        place: Any = data
        for key in way:
            place = place.setdefault(key, {}) if isinstance(place, dict) else place[key]
        if value is not None:
            place[last] = value
        elif isinstance(last, int) or last in place:
            del place[last]
    return data


def swapped(ranks: dict[str, int], one: str, other: str) -> dict[str, int]:
    return {{one: other, other: one}.get(name, name): rank for name, rank in ranks.items()}


def in_words(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, dict):
        return ", ".join(f"{name} {in_words(one)}" for name, one in value.items())
    if isinstance(value, list):
        return ("/" if all(isinstance(one, int) for one in value) else ", ").join(
            map(in_words, value)
        )
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def in_a_line(row: Row, *without: str) -> str:
    """A row's rule and figures. A star marks a stand-in."""

    def figure(cell: str, value: object) -> str:
        name = cell.upper() if len(cell) == 2 else cell.replace("_", " ")
        return (name if value is True else f"{name} {in_words(value)}") + "*" * row.stands_in(cell)

    figures = [
        figure(cell, value)
        for cell, value in row.cells().items()
        if value and cell not in without and f"{{{cell}}}" not in row.summary
    ]
    line = "; ".join(figures)
    return " ".join(
        filter(None, [row.text().replace("`", ""), line and f"{line[0].upper()}{line[1:]}."])
    )


def key_of(row: Row, table: Table[Any], typed: Iterable[str]) -> str:
    """The row's name as the character already spells it, brackets and all."""
    spelt = (one for one in typed if row in (table.find(one), table.find(split_brackets(one)[0])))
    return next(spelt, row.title)


def pick_of(label: str, key: str, table: Table[Any], typed: str | None, none: bool = False) -> Pick:
    """One row of a table, by its name."""
    options = [Option("None", {(key,): None})] * none + [
        Option(row.title, {(key,): row.title}, in_a_line(row)) for row in table
    ]
    chosen = table.find(typed) if typed else None
    return Pick(label, (key,), chosen.title if chosen else typed or "None", options)


def removal(path: Path) -> Option:
    return Option("Remove", {path: None})


def handling(key: str, owned: list[Any], at: int) -> list[Option]:
    """For a weapon in a list whose first is in hand when a fight starts."""
    first = Option("Wield first", {(key,): [owned[at], *owned[:at], *owned[at + 1 :]]})
    return [first] * (at > 0) + [removal((key, at))]
