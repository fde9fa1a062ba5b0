"""The public functions for characters, files and the rules reference."""

from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any, Literal

from fracas.common.errors import Findings, IllegalError, Problem, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.common.scalars import LARGEST_NUMBER, read_as, read_wounds, require_in_range
from fracas.common.seeds import seed_or_new, seeded_dice
from fracas.engine.fight import Fight
from fracas.files.house_rules import load_rulebook
from fracas.files.loading import (
    check_file,
    load_encounter,
    load_occasion,
    load_sheet,
)
from fracas.files.schemas import KINDS, schema_of
from fracas.files.source import Location, open_source
from fracas.files.writing import as_yaml
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.lasting import regenerate
from fracas.gamekit.downtime.state import HOUR
from fracas.gamekit.registry import find_game
from fracas.gamekit.types import Wounds
from fracas.render.reference import Reference, look_up
from fracas.render.sheets.blank import blank_sheet
from fracas.render.sheets.pdf import Printed, cards_pdf, find_paper, sheet_pdf
from fracas.render.transcript import Outcome, narrate_outcome


@dataclass(frozen=True)
class Verdict:
    """The result of `check`. `readable` is false if a file could not even be understood."""

    problems: list[Problem]
    readable: bool

    @property
    def legal(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        return {"legal": self.legal, **asdict(self)}


def _wounds(typed: Wounds | str) -> Wounds:
    return read_as('"wounds"', read_wounds, typed)


def new(
    game: str,
    *,
    random: bool = False,
    starting_point: str | None = None,
    seed: int | None = None,
    house_rules: Location | None = None,
) -> str:
    """Return the text of a character file: a commented one to fill in, or a legal hero.

    The hero is `random`, or suits a `starting_point` such as "archer". If house rules keep that
    from being legal, or from having what it needs, raise `IllegalError` with the reason.
    """
    chosen = find_game(game)
    book = load_rulebook(chosen, house_rules)
    if not random and starting_point is None:
        return chosen.blank_character()
    seed = seed_or_new(seed)
    if starting_point is None:
        character = chosen.random_character(Random(seed), book, {})
        return as_yaml(
            chosen.key, character, f"A random hero for {chosen.title}, from seed {seed}."
        )
    point = chosen.starting_point(starting_point)
    character = chosen.suited_character(Random(seed), book, {}, point)
    chosen.sheet(character, book, findings := Findings())
    if reasons := [
        *filter(None, [point.shortfall(character)]),
        *(it.message for it in findings.errors()),
    ]:
        raise IllegalError(f"no {point.name} can be made: {'; '.join(reasons)}")
    origin = f"Our suggested {point.name} for {chosen.title}, from seed {seed}."
    return as_yaml(chosen.key, character, f"{origin} {point.summary}")


def check(*files: Location, house_rules: Location | None = None) -> Verdict:
    """List every problem in these characters, encounters or house rules.

    A bad file raises nothing.
    """
    readings = [check_file(file, house_rules) for file in files]
    problems = dict.fromkeys(problem for reading in readings for problem in reading.problems())
    return Verdict(list(problems), all(reading.readable() for reading in readings))


def sheet(character: Location, *, house_rules: Location | None = None) -> Sheet:
    """Return a character's sheet. An illegal character has one too: see `legal` and `problems`."""
    return load_sheet(character, house_rules)


def printout(
    subject: Location | Sheet,
    *,
    form: Literal["pdf", "html"] = "pdf",
    paper: str = "A4",
    blank: bool = False,
    house_rules: Location | None = None,
) -> Printed:
    """Render a character's sheet, an encounter's cards or, with `blank`, a game's empty sheet."""
    paper = find_paper(paper)
    if form not in ("pdf", "html"):
        raise UnreadableError(unknown_name_message("form", form, ["pdf", "html"]))
    if isinstance(subject, Sheet):
        drawn = subject
    elif blank:
        game = find_game(str(subject))
        drawn = blank_sheet(game, load_rulebook(game, house_rules))
    elif open_source(subject).kind != "encounter":
        drawn = load_sheet(subject, house_rules)
    elif form == "pdf":
        return cards_pdf(load_encounter(subject, house_rules), paper)
    else:
        raise UnreadableError("an encounter's stat cards are written only as PDF")
    if form == "pdf":
        return sheet_pdf(drawn, paper)
    from fracas.render.sheets.html import sheet_page

    return Printed(sheet_page(drawn, paper).encode(), [])


def rules(
    game: str,
    term: str | None = None,
    *,
    rulings: bool = False,
    house_rules: Location | None = None,
) -> Reference:
    """Look up the entries that match `term`, or all. With `rulings`, only rulings and stand-ins."""
    chosen = find_game(game)
    return look_up(chosen, load_rulebook(chosen, house_rules), term, rulings)


def skill_test(
    character: Location,
    skill: str,
    *,
    difficulty: str | int | None = None,
    against: Location | None = None,
    their_skill: str | None = None,
    wounds: Wounds | str = 0,
    seed: int | None = None,
    house_rules: Location | None = None,
) -> Outcome:
    """Roll a skill or ability test, at a difficulty or opposed by another character or an enemy."""
    if against is None and their_skill is not None:
        raise UnreadableError("the other side's skill is given, but not who it is")
    if against is not None and difficulty is not None:
        raise UnreadableError("a test is either at a difficulty or opposed, not both")
    seed = seed_or_new(seed)
    game, occasion = load_occasion(
        character, against, _wounds(wounds), seeded_dice(seed), house_rules
    )
    if occasion.other == occasion.who:
        raise UnreadableError(f"{occasion.who.name} cannot be on both sides of a test")
    if occasion.other is None:
        deed = game.skill_test(occasion, skill, None if difficulty is None else str(difficulty))
    else:
        deed = game.opposed_test(occasion, skill, their_skill or skill)
    return narrate_outcome(game, deed, seed)


def rest(
    character: Location,
    *,
    wounds: Wounds | str = 0,
    hours: int = 8,
    healer: Location | None = None,
    seed: int | None = None,
    house_rules: Location | None = None,
) -> Outcome:
    """Work out what a hero regains from one rest. No file is changed.

    `wounds` apply if they are worse than those in its file.
    """
    require_in_range("hours", hours, 0, LARGEST_NUMBER)
    seed = seed_or_new(seed)
    game, occasion = load_occasion(
        character, healer, _wounds(wounds), seeded_dice(seed), house_rules
    )
    regenerated = 0

    def prepare(fight: Fight) -> None:
        nonlocal regenerated
        assert occasion.prepare is not None
        occasion.prepare(fight)
        me = fight.combatants[0]
        before = me.health
        regenerate(fight, me, me, hours * HOUR)
        regenerated = me.health - before

    deed = game.rest(replace(occasion, prepare=prepare), hours)
    if regenerated:
        deed.facts["regained"] += regenerated
    return narrate_outcome(game, deed, seed)


def schema(game: str, kind: str, *, house_rules: Location | None = None) -> dict[str, Any]:
    """Return the JSON Schema of a `character`, `encounter` or `house-rules` file, for an editor."""
    chosen = find_game(game)
    if (known := match(kind, KINDS)) is None:
        raise UnreadableError(unknown_name_message("kind of file", kind, KINDS))
    return schema_of(chosen, load_rulebook(chosen, house_rules), known)
