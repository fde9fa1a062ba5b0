"""Describes what an audit can try in a build: a game lists its slots, and what can fill each."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, get_origin

from fracas.common.models import Document
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.rulebook.tables import Row, Rulebook, Table

Data = dict[str, Any]


@dataclass(frozen=True)
class Entry:
    """Something that a hero can have, with the rows that define it. Most have just one."""

    name: str
    rows: list[Any]
    note: str = ""  # a sentence on any cost that its price leaves out


@dataclass(frozen=True)
class Vacancy:
    """One build, with a slot opened in it."""

    hero: Data  # the whole build, to which its foes are matched
    # The build with an entry in the slot, or None if the entry does not suit it. The audit checks
    # that the result is legal.
    filled: Callable[[Entry], Data | None]
    empty: Data | None = None  # the build with nothing in the slot, if it can go without
    price: Callable[[Entry], float] | None = None  # in the slot's currency


@dataclass(frozen=True)
class Slot:
    """A place in a build, and the entries of one table that are judged in it.

    Its builds are random characters, each started from one of `begun` and drawn until one `suits`.
    """

    table: str
    entries: list[Entry]
    vacate: Callable[[Random, Data], Vacancy]
    rivals: list[Entry] | None = None  # what they are compared with; by default, one another
    begun: Sequence[Data] = field(default_factory=lambda: [{}])
    suits: Callable[[Data], object] = lambda hero: True
    currency: str = ""  # if the entries differ in price
    homebrew_only: bool = False  # the game's own entries are judged only when they are named


def entries_of(rows: Iterable[Row]) -> list[Entry]:
    return [Entry(row.title, [row]) for row in rows]


def grouped(entries: list[Entry], key: Callable[[Entry], Hashable]) -> dict[Any, list[Entry]]:
    """Group entries by a key, keeping their order."""
    groups: dict[Any, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return groups


def without(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def pick_slot(table: Table[Any], key: str, *, optional: bool = True) -> Slot:
    """Make the slot for a key that names one row, such as a hero's armor."""

    def vacate(random: Random, hero: Data) -> Vacancy:
        empty = without(hero, key) if optional else None
        return Vacancy(hero, lambda entry: hero | {key: entry.name}, empty)

    return Slot(table.kind.name, entries_of(table), vacate)


def list_slot(table: Table[Any], key: str) -> Slot:
    """Make the slot for a key that lists names. An entry replaces the last of them, if any."""

    def vacate(random: Random, hero: Data) -> Vacancy:
        kept = hero.get(key, [])[:-1]

        def filled(entry: Entry) -> Data | None:
            return None if entry.name in kept else hero | {key: [*kept, entry.name]}

        return Vacancy(hero, filled, hero | {key: kept})

    return Slot(table.kind.name, entries_of(table), vacate)


def ranks_vacancy(
    hero: Data, key: str, freed: str | None, ranks: int, label: Callable[[Entry], str | None]
) -> Vacancy:
    """Take ranks from `freed`, if the hero has anything to free, and offer them to each entry.

    `label` gives the name under which the hero would list an entry, or None if it does not suit.
    """
    held = hero.get(key, {})
    kept = {name: left for name in held if (left := held[name] - ranks * (name == freed))}

    def filled(entry: Entry) -> Data | None:
        name = label(entry)
        return None if name is None else hero | {key: kept | {name: kept.get(name, 0) + ranks}}

    return Vacancy(hero, filled, hero | {key: kept})


def ranks_slot(table: Table[Any], key: str, entries: list[Entry] | None = None) -> Slot:
    """Make the slot for a key that maps names to ranks or counts. An entry gains one from another.

    With `entries`, only those are judged, against the whole table.
    """
    judged = entries or entries_of(table)

    def vacate(random: Random, hero: Data) -> Vacancy:
        held = list(hero.get(key, {}))
        freed = [one.name for one in judged if one.name in held] or held
        return ranks_vacancy(hero, key, random.choice(freed or [None]), 1, lambda one: one.name)

    return Slot(table.kind.name, judged, vacate, entries_of(table))


def usual_slots(file: type[Document], book: Rulebook, tables: Iterable[str]) -> list[Slot]:
    """Make a slot for each of these tables that a key of the character file is named after."""
    slots = []
    for table in (book.tables[name] for name in tables):
        keys = [key for key in (table.kind.name, table.kind.noun) if key in file.model_fields]
        if not keys:
            continue
        declared = file.model_fields[keys[0]]
        if table.kind in (EFFECTS, SPECIALS):
            # The GM gives these for nothing, so they displace nothing.
            slots.append(replace(list_slot(table, keys[0]), rivals=[], homebrew_only=True))
        elif get_origin(declared.annotation) is list:
            slots.append(list_slot(table, keys[0]))
        elif get_origin(declared.annotation) is dict:
            slots.append(ranks_slot(table, keys[0]))
        else:
            slots.append(pick_slot(table, keys[0], optional=declared.default is None))
    return slots
