"""Loads a sheet, a hero or an encounter from a file, or lists everything wrong with the file."""

from dataclasses import replace
from typing import Any

from fracas.common.errors import Findings, IllegalError, UnreadableError
from fracas.common.names import match
from fracas.engine.answers import Answers
from fracas.engine.fight import Fight
from fracas.files.encounters import Encounter, carry_in, read_encounter
from fracas.files.house_rules import load_rulebook, read_house_rules
from fracas.files.source import Location, ReadContext, Source, open_source
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.base import check_character, full_sheet
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.serialize import check_size
from fracas.gamekit.types import Occasion, Recruit, Wounds


def check_file(location: Location, house_rules: Location | None) -> ReadContext:
    """Check a file of any kind. Nothing is raised: the result holds every problem."""
    reading = ReadContext(keeps_pictures=True)
    try:
        source = reading.open(location)
        game = source.game()
        if source.kind == "house-rules":
            read_house_rules(source, game)
        elif source.kind == "encounter":
            read_encounter(reading, source, game, load_rulebook(game, house_rules))
        elif hero := game.hero(
            source.data, book := load_rulebook(game, house_rules), source.findings
        ):
            check_size(hero, source.findings)
            check_character(game, source.data, book, source.findings)
    except IllegalError as error:
        reading.breaches += error.problems
    except UnreadableError as error:
        reading.failures += error.problems
    return reading


def load_sheet(location: Location, house_rules: Location | None = None) -> Sheet:
    """Load a character's sheet. An illegal character still has one, which lists its problems."""
    reading = ReadContext()
    source = reading.open(location).expect("character")
    game = source.game()
    sheet = full_sheet(game, source.data, book := load_rulebook(game, house_rules), source.findings)
    check_character(game, source.data, book, source.findings)
    if sheet is None or not reading.readable():
        reading.raise_errors()
    assert sheet is not None
    return replace(sheet, problems=reading.problems())


def load_hero(
    location: Location, house_rules: Location | None = None
) -> tuple[Game, Rulebook, Recruit]:
    """Load a legal character, with its game and rulebook. Raise if it has errors."""
    source = open_source(location).expect("character")
    game = source.game()
    book = load_rulebook(game, house_rules)
    return game, book, _legal_hero(source, game, book)


def load_occasion(
    character: Location,
    other: Location | None,
    wounds: Wounds,
    dice: Answers,
    house_rules: Location | None = None,
) -> tuple[Game, Occasion]:
    """Load a hero for a test or a rest, with any opponent or healer. Each has its file's `state`.

    `wounds` apply if they are worse than the hero's own.
    """
    source = open_source(character).expect("character")
    game = source.game()
    book = load_rulebook(game, house_rules)
    hero = _legal_hero(source, game, book)
    second, theirs = (None, {}) if other is None else _character_or_enemy(other, game, book)

    def prepare(fight: Fight) -> None:
        downtime = game.camp(game, game.camp.state(), book, dice)
        log, fight.log = fight.log, None
        for me, data, lost in zip(
            fight.combatants, (source.data, theirs), (wounds, 0), strict=False
        ):
            if match("state", data):
                carry_in(downtime, downtime.arrival(data), fight, me.id, lost)
        fight.log = log

    return game, Occasion(hero, second, wounds, book, dice, prepare)


def _character_or_enemy(
    location: Location, game: Game, book: Rulebook
) -> tuple[Recruit, dict[str, Any]]:
    """Load a character, with its file's data, or else one of the enemies."""
    try:
        source = open_source(location).expect("character")
    except UnreadableError:
        if isinstance(location, str) and (enemy := game.enemy(location, book, Findings())):
            return enemy, {}
        raise
    return _legal_hero(source, source.game(game), book), source.data


def _legal_hero(source: Source, game: Game, book: Rulebook) -> Recruit:
    hero = game.hero(source.data, book, source.findings)
    if hero is not None:
        check_size(hero, source.findings)
        check_character(game, source.data, book, source.findings)
    ReadContext([source]).raise_errors()
    assert hero is not None
    return hero


def load_encounter(
    location: Location,
    house_rules: Location | None = None,
    tactic: str | None = None,
    *,
    keeps_pictures: bool = False,
) -> Encounter:
    """Load an encounter. Raise if it, or a file that it names, has errors."""
    reading = ReadContext(keeps_pictures=keeps_pictures)
    source = reading.open(location).expect("encounter")
    game = source.game()
    encounter = read_encounter(reading, source, game, load_rulebook(game, house_rules), tactic)
    reading.raise_errors()
    assert encounter is not None
    return encounter
