"""The reference under a campaign's house rules, and changing those one entry at a time."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fracas.campaign.history import History
from fracas.campaign.library import house_rules
from fracas.campaign.views.models import LogLine
from fracas.campaign.views.visibility import Viewer
from fracas.common.names import fold, match
from fracas.gamekit.rulebook.tables import PROSE, Rulebook
from fracas.render.reference import Entry, entry_for, look_up

ENEMIES = house_rules.ENEMIES


def coming_book(history: History, viewer: Viewer) -> Rulebook:
    """As the next fight will have it."""
    return replace(history.world, fight_info=None).book


def reference(history: History, viewer: Viewer) -> list[Entry]:
    """Players get no enemies."""
    entries = look_up(history.world.game, coming_book(history, viewer), None, False).entries
    return [one for one in entries if viewer.gm or one.table != ENEMIES]


def behind(history: History, viewer: Viewer, line: LogLine) -> list[Entry]:
    """The rules for what a line tells, and for the terms of its sums."""
    game, book = history.world.game, history.world.book
    terms = [term.name for it in (line.roll, line.against) if it for term in it.modifiers]
    explained = {fold(key): names for key, names in game.explained.items()}
    names = [
        *explained.get(fold(line.kind), []),
        *(name for term in terms for name in explained.get(fold(term), [term])),
        *filter(None, [line.thing]),
    ]
    # Where a manoeuvre and an item share a name, the manoeuvre is meant.
    tables = sorted(book.tables.keys() - {ENEMIES}, key=lambda name: (name != "combat", name))
    found: dict[str, Entry] = {}
    for name in names:
        rows = ((table, book.tables[table].find(name)) for table in tables)
        if first := next((entry_for(table, row, []) for table, row in rows if row), None):
            found.setdefault(first.name, first)
    return list(found.values())


def with_enemies(history: History, viewer: Viewer) -> dict[str, Any]:
    """Give the house rules and the campaign's own enemies, as one file would hold them."""
    viewer.require_gm("read the house rules' file")
    return house_rules.document(history.world)


def own_enemies(history: History, viewer: Viewer) -> list[str]:
    """Name the enemies that the campaign has added to the game's."""
    viewer.require_gm("see the enemies")
    printed = history.world.game.book.tables[ENEMIES]
    return [name for name in history.world.library.enemies if not printed.find(name)]


def cells_of(history: History, viewer: Viewer, table: str, name: str) -> dict[str, Any]:
    """All that can be set in an entry, with the usual values of what it leaves out."""
    viewer.require_gm("change the rules")
    known = coming_book(history, viewer).tables[table]
    row = known.require(name)
    every: dict[str, Any] = row.model_dump(mode="json")
    others = [cell for cell in every if cell not in PROSE and known.kind.new_cells]
    return {cell: every[cell] for cell in [*row.cells(), *others]}


def in_brief(history: History, viewer: Viewer, reaction: str) -> str:
    """What is at stake in a reaction."""
    names, tables = (
        history.world.game.explained.get(reaction, []),
        history.world.book.tables.values(),
    )
    return next((row.text() for name in names for table in tables if (row := table.find(name))), "")


def names_for(history: History, viewer: Viewer, cells: Iterable[str]) -> dict[str, list[str]]:
    """For each cell that is named after a table, that table's entries."""
    tables = coming_book(history, viewer).tables
    found = {cell: match(cell, tables) or match(f"{cell}s", tables) for cell in cells}
    found |= {"attacks": "weapons"} if "weapons" in tables else {}
    return {cell: list(tables[name].rows) for cell, name in found.items() if name}
