"""Reading and editing a house-rules file."""

from copy import deepcopy
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import Document, Text, require_valid, validate
from fracas.common.names import match
from fracas.files.source import Location, ReadContext, Source
from fracas.gamekit.effects.check import check_effects
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.house_rules import merge_row_changes, with_house_rules
from fracas.gamekit.rulebook.ranges import house_rules_for
from fracas.gamekit.rulebook.tables import Rulebook, Table


class HouseRules(Document):
    """The model of a house-rules file."""

    name: Text = ""
    house_rules: dict[str, Any] = {}


def read_house_rules(source: Source, game: Game) -> Rulebook:
    """Apply an opened file's house rules to a game's tables. Problems go to its findings."""
    rules = validate(HouseRules, source.data, source.findings)
    if rules is None:
        return game.book
    findings = source.findings.at("house_rules")
    book = with_house_rules(game.book, rules.house_rules, findings)
    if game.effect_terms:
        check_effects(game.effect_terms, book, findings)
    game.check_book(book, findings)
    return book


def load_rulebook(game: Game, house_rules: Location | None) -> Rulebook:
    """Load a game's tables under these house rules, if any. Raise if they have errors."""
    if house_rules is None:
        return game.book
    reading = ReadContext()
    source = reading.open(house_rules).expect("house-rules")
    book = read_house_rules(source, source.game(game))
    reading.raise_errors()
    return book


def varied_rulebook(
    game: Game, values: dict[str, str], document: dict[str, Any] | None
) -> Rulebook:
    """Give the named stand-ins other values, and then apply a valid house-rules file's data.

    In that order, a row that is `like` one of the game's changes with it.
    """
    named = {one.name: one for cell in game.stand_ins.values() for one in cell}
    changes = house_rules_for({named[name]: value for name, value in values.items()})
    book = with_house_rules(game.book, changes, findings := Findings())
    book = with_house_rules(book, require_valid(HouseRules, document or {}).house_rules, findings)
    findings.raise_errors()
    return book


def with_row_changes(
    document: dict[str, Any], table: Table[Any], name: str, cells: dict[str, Any] | None
) -> dict[str, Any]:
    """Return a house-rules file's data with `cells` set on one row.

    None removes the row's entry.
    """
    document = deepcopy(document)
    tables = document["house_rules"] = (
        document.pop(match("house_rules", document) or "", None) or {}
    )
    key = match(table.kind.name, tables) or table.kind.name
    rows = tables[key] = tables.get(key) or {}
    row = table.find(name)
    row_key = next((one for one in rows if row and table.find(one) is row), name)
    old = rows.get(row_key, table.kind.empty_rule(row)) or {}
    if cells is None:
        rows.pop(row_key, None)
    else:
        old = old if isinstance(old, dict) else {table.kind.row.shorthand: old}
        rows[row_key] = merge_row_changes(old, cells)
    return document
