"""A house-rules file."""

from typing import Any

from fracas.files.sources import Location, Reading, Source
from fracas.kit.game import Game
from fracas.kit.house_rules import with_house_rules
from fracas.kit.schema import Document, Text, validate
from fracas.kit.tables import Rulebook


class HouseRules(Document):
    name: Text = ""
    house_rules: dict[str, Any] = {}


def read_house_rules(source: Source, game: Game) -> Rulebook:
    rules = validate(HouseRules, source.data, source.findings)
    if rules is None:
        return game.book
    findings = source.findings.at("house_rules")
    book = with_house_rules(game.book, rules.house_rules, findings)
    game.check_book(book, findings)
    return book


def rulebook(game: Game, house_rules: Location | None) -> Rulebook:
    """The game's tables under these house rules. Raises if anything is wrong with them."""
    if house_rules is None:
        return game.book
    reading = Reading()
    source = reading.open(house_rules).expect("house-rules")
    book = read_house_rules(source, source.game(game))
    reading.raise_errors()
    return book
