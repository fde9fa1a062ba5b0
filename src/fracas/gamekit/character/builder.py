"""Describes a character builder as data: a game lists the fields, and a front end renders them.

Nothing here checks the rules. Each field says only how it edits the character, and the sheet
reports what is wrong with the result.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from fracas.common.errors import Path
from fracas.common.names import match, split_brackets
from fracas.gamekit.rulebook.figures import row_summary
from fracas.gamekit.rulebook.tables import Row, Table

UNNAMED = "New hero"
EXTRAS = "Extras"  # the step for the parts that most new heroes leave alone
Edits = Mapping[Path, Any]  # the new value at each path; None deletes the key or list item
Improvement = dict[str, str]  # the arguments to `improve` that buy one more, between fights


@dataclass(frozen=True)
class Option:
    """One choice that a field offers, and the edits that make it."""

    name: str
    edits: Edits
    rule: str = ""
    price: str = ""


@dataclass(frozen=True)
class Field:
    """The base of every builder field."""

    label: str
    path: Path  # problems found at or below these keys are shown beside it
    rule: str = field(default="", kw_only=True)
    # Set by the GM or the dice, so the optimiser leaves it alone.
    given: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Words(Field):
    """A text field."""

    value: str
    long: bool = False
    edits: Callable[[str], Edits] | None = None

    def typed(self, text: str) -> Edits:
        """Return the edits that set the field to this text."""
        return self.edits(text) if self.edits else {self.path: text}


@dataclass(frozen=True)
class Stepper(Field):
    """A number with buttons to raise and lower it."""

    value: int
    most: int
    least: int = 0
    note: str = ""  # such as the resulting total, or the cost of the next rank
    edits: Callable[[int], Edits] | None = None
    improvement: Improvement | None = None

    def set_to(self, value: int) -> Edits:
        """Return the edits that set the field to `value`, clamped to its range."""
        value = max(self.least, min(value, self.most))
        return self.edits(value) if self.edits else {self.path: value or None}


@dataclass(frozen=True)
class Pick(Field):
    """A choice of one option from a list."""

    value: str
    options: list[Option]


@dataclass(frozen=True)
class Tick(Field):
    """A checkbox."""

    on: bool
    edits: Edits  # the edits that toggle it
    improvement: Improvement | None = None


@dataclass(frozen=True)
class Catalogue(Field):
    """A list of things that can be added to the character."""

    options: list[Option]


@dataclass(frozen=True)
class Item(Field):
    """Something that the character owns, with its own fields.

    `deeds` are buttons, such as Remove.
    """

    deeds: list[Option]
    fields: list[Field] = field(default_factory=list)
    price: str = ""


@dataclass(frozen=True)
class Entries(Field):
    """A list of freely named things: either plain names, or names that each have a number."""

    entries: dict[str, int] | list[str]
    given: bool = field(default=True, kw_only=True)

    def add(self, name: str, number: int = 1) -> Edits:
        """Return the edits that add an entry. If it is there already, add to its number."""
        name = match(name, self.entries) or name
        if isinstance(self.entries, list):
            return {self.path: list(dict.fromkeys([*self.entries, name]))}
        return self.set_to(name, self.entries.get(name, 0) + number)

    def set_to(self, name: str, number: int) -> Edits:
        """Return the edits that set an entry's number. 0 removes the entry."""
        if isinstance(self.entries, list):
            return {self.path: [one for one in self.entries if one != name or number]}
        return {(*self.path, name): max(0, number) or None}


@dataclass(frozen=True)
class Branch:
    """One skill in a `Tree`, with the skills that grow from it."""

    track: Stepper
    needs: dict[str, bool]  # each prerequisite, and whether it is met
    branches: list["Branch"]


@dataclass(frozen=True)
class Tree(Field):
    """A skill tree. If `folded`, it starts collapsed."""

    branches: list[Branch]
    folded: bool = False


@dataclass(frozen=True)
class Part:
    """One titled section of the builder."""

    title: str
    keys: list[str]  # a problem under these keys that belongs to no field is shown under the title
    fields: list[Field]
    budget: str = ""  # the name of the sheet's budget that this part spends
    lead: str = ""  # introductory text
    later: str = ""  # the cost of one more once the budget is spent, if more can be bought
    step: str = ""  # the title of a step that it shares with its neighbours, if it has not its own


def is_chosen(field: Field) -> bool:
    """Say whether a field is a number that has been raised, or a box that is ticked."""
    if isinstance(field, Stepper):
        return field.value > field.least
    return isinstance(field, Tick) and field.on


def fields_in(within: Iterable[Field | Branch]) -> Iterator[Field]:
    """Yield these fields, and all the fields nested in them."""
    for one in within:
        yield one.track if isinstance(one, Branch) else one
        yield from fields_in(getattr(one, "fields", None) or getattr(one, "branches", []))


def edited(data: dict[str, Any], edits: Edits) -> dict[str, Any]:
    """Return a copy of a character's data with the edits applied."""
    data = deepcopy(data)
    for (*parents, last), value in edits.items():
        container: Any = data
        for key in parents:
            container = (
                container.setdefault(key, {}) if isinstance(container, dict) else container[key]
            )
        if value is not None:
            container[last] = value
        elif isinstance(last, int) or last in container:
            del container[last]
    return data


def swapped(ranks: dict[str, int], one: str, other: str) -> dict[str, int]:
    """Return `ranks` with the ranks of two names exchanged."""
    return {{one: other, other: one}.get(name, name): rank for name, rank in ranks.items()}


def existing_key(row: Row, table: Table[Any], typed: Iterable[str]) -> str:
    """Return the key under which a character already lists this row, or else the row's title."""
    spelt = (one for one in typed if row in (table.find(one), table.find(split_brackets(one)[0])))
    return next(spelt, row.title)


def table_pick(
    label: str, key: str, table: Table[Any], typed: str | None, none: bool = False
) -> Pick:
    """Make a field that picks one row of a table by name. With `none`, it also offers None."""
    options = [Option("None", {(key,): None})] * none + [
        Option(row.title, {(key,): row.title}, row_summary(row)) for row in table
    ]
    chosen = table.find(typed) if typed else None
    return Pick(label, (key,), chosen.title if chosen else typed or "None", options)


def remove_option(path: Path) -> Option:
    """Make the option that removes whatever is at `path`."""
    return Option("Remove", {path: None})


def weapon_options(key: str, owned: list[Any], at: int) -> list[Option]:
    """List the options for the weapon at index `at`: to wield it first, and to remove it.

    The first weapon in the list is the one in hand when a fight starts.
    """
    first = Option("Wield first", {(key,): [owned[at], *owned[:at], *owned[at + 1 :]]})
    return [first] * (at > 0) + [remove_option((key, at))]
