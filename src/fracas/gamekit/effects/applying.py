"""What the GM's `effect` and `end effect` say and do, in a fight or between fights."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator

from fracas.common.english import quote
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Count, Flag, Instruction, Listed, Name, Positive, Text
from fracas.common.names import match, match_typed, unknown_name_message
from fracas.common.scalars import read_text
from fracas.engine.combatant import Combatant
from fracas.engine.effects.definitions import MOST_EFFECTS, Effect
from fracas.engine.effects.timing import (
    MINUTES_AN_HOUR,
    add_effect,
    cure,
    find_effect,
    has_room_for,
    remove_effect,
    starting_now,
)
from fracas.engine.fight import Fight
from fracas.gamekit.commands.fields import (
    AfterName,
    Duration,
    Hidden,
    InFull,
    Keyword,
    NamesOf,
    NoNumbers,
    NotTyped,
)
from fracas.gamekit.commands.overrides import mark
from fracas.gamekit.effects.definitions import effect_cells, immunities, known_effect, made_up
from fracas.gamekit.effects.tables import EachRound, read_change, read_points, read_tests
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import figures_in_words, length_in_words
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.shared_rows import Modest
from fracas.gamekit.rulebook.tables import Rulebook

_AMOUNT = re.compile(
    r"(?P<dice>.*?)(?P<fire> fire)?(?: damage)?(?P<each> (?:each|every|per|a) round)?",
    re.IGNORECASE | re.DOTALL,
)
_ONE_SKILL = re.compile(r"(\D+) ([+-]?\d+)")


def _parts(amount: str) -> re.Match[str]:
    """Split an amount as it is said, such as `d4 fire each round`."""
    found = _AMOUNT.fullmatch(amount)
    assert found is not None
    return found


def _said(read: Callable[[object], object]) -> Any:
    def check(value: object) -> str:
        read(_parts(text := read_text(value))["dice"])
        return text

    return Annotated[str, BeforeValidator(check)] | None


def _read_said_tests(value: object) -> object:
    one = _ONE_SKILL.fullmatch(value) if isinstance(value, str) else None
    return read_tests({one[1]: one[2]} if one else value)


SaidChange: Any = _said(read_change)
SaidPoints: Any = _said(read_points)
RARE = Hidden("usage")


class AddEffectBase(Instruction):
    """The base of the commands that add an effect: its name, and any figures and time."""

    synonyms = {"to hit": "attack", "defence": "defense", "healing": "heals", "test": "tests"}

    name: Annotated[Name, NamesOf.EFFECTS, InFull(), NoNumbers()]
    attack: Modest | None = None
    defense: Modest | None = None
    damage: SaidChange = None
    resistance: Modest | None = None
    speed: Modest | None = None
    initiative: Modest | None = None
    tests: Annotated[Any, PlainValidator(_read_said_tests), AfterName()] = None
    hurts: SaidPoints = None
    heals: SaidPoints = None
    each_round: Annotated[EachRound | None, RARE] = None
    hurts_attacker: Annotated[SaidPoints, RARE] = None
    fire: Annotated[Flag | None, NotTyped(), RARE] = None
    immune: Annotated[
        list[Name],
        Listed,
        Field(max_length=MOST_EFFECTS),
        Keyword("immune to"),
        NoNumbers(),
        AfterName(),
    ] = []
    summary: Annotated[Text, Field(max_length=1000), RARE, Hidden("label")] = ""
    rounds: Positive | None = None
    turns: Positive | None = None
    hours: Annotated[Count, Duration("hours")] | None = None
    minutes: Annotated[Count, Duration("minutes")] | None = None

    def put_on(
        self,
        fight: Fight,
        bearers: Sequence[Combatant],
        game: Game,
        book: Rulebook,
        *,
        innate_too: bool,
    ) -> None:
        """Put the effect on each who can take it. Raise `IllegalError` if none can.

        With `innate_too`, it can take the place of a creature's own effect of that name.
        """
        in_play = [one.effect.name for me in fight.combatants for one in me.active_effects]
        effect = self._effect(game, book, in_play)
        if same := match(effect.name, in_play):
            effect = replace(effect, name=same)
        refusals = [_refusal(me, effect.name, innate_too=innate_too) for me in bearers]
        if all(refusals):
            raise IllegalError("; ".join(refusals))
        figures = game.effect_terms and figures_in_words(game.effect_terms, effect)
        length = length_in_words(effect)
        said = effect.name + f" ({figures})" * bool(figures)
        for me, refusal in zip(bearers, refusals, strict=True):
            if refusal:
                mark(fight, me, refusal)
                continue
            new, old = starting_now(fight, me, effect, False), find_effect(me, effect.name)
            time = "the longer time that it had" if old and old.outlasts(new) else length
            mark(fight, me, said + f" for {time}" * bool(time))
            add_effect(me, new)
            cure(fight, me, effect)

    def _effect(self, game: Game, book: Rulebook, in_play: list[str]) -> Effect:
        terms, changes = game.effect_terms, self._cells()
        if terms is None and (changes.keys() - {"summary"} or self.immune):
            raise IllegalError(f"in {game.title} an effect is only a reminder, with no figures")
        effect = (terms and known_effect(terms, book, self.name)) or Effect(self.name)
        time = {"rounds": effect.rounds, "turns": effect.turns, "minutes": effect.minutes}
        if changes or self.immune:
            cells = effect_cells(effect)
            changes["each_round"] = cells.get("each_round", {}) | changes.get("each_round", {})
            if terms and self.immune:
                known = [*immunities(terms, book), *in_play]
                changes["immune"] = [it for typed in self.immune for it in _names_in(typed, known)]
            if terms and isinstance(self.tests, dict):
                _require_tests(terms, book, self.tests)
            effect = made_up(terms, book, effect.name, cells | changes)
        return replace(effect, **(self._time() or time))

    def _time(self) -> dict[str, Any]:
        minutes = (self.hours or 0) * MINUTES_AN_HOUR + (self.minutes or 0)
        time = {"rounds": self.rounds or 0, "turns": self.turns or 0, "minutes": minutes}
        if self.rounds and self.turns:
            raise UnreadableError("an effect lasts either rounds or turns, not both")
        if minutes and (self.rounds or self.turns):
            raise UnreadableError("an effect has one length of time: rounds, turns or hours")
        if not minutes and (self.hours, self.minutes) != (None, None):
            raise UnreadableError("an effect needs some time, such as 2 hours, or none at all")
        return time if any(time.values()) else {}

    def _cells(self) -> dict[str, Any]:
        """Return the figures that were given, as a row of the table would hold them."""
        plain = {"attack", "defense", "resistance", "speed", "initiative", "tests", "fire"}
        cells = self.model_dump(mode="json", include=plain | {"each_round"}, exclude_none=True)
        for key in ("damage", "hurts", "heals", "hurts_attacker"):
            if (amount := getattr(self, key)) is None:
                continue
            said = _parts(amount)
            if said["fire"]:
                cells["fire"] = True
            if key in ("hurts", "heals") or (key == "damage" and said["each"]):
                each_round = cells.setdefault("each_round", {})
                each_round["healing" if key == "heals" else "damage"] = said["dice"]
            else:
                cells[key] = said["dice"]
        return cells | ({"summary": self.summary} if self.summary else {})


def _require_tests(terms: EffectTerms, book: Rulebook, names: dict[str, int]) -> None:
    for name in names:
        if not match(name, known := terms.tests(book)):
            raise UnreadableError(unknown_name_message("test", name, known))


def _names_in(typed: str, known: list[str]) -> list[str]:
    """Split words such as `Poisoned and fire` into known names, or raise `UnreadableError`."""
    words, names = typed.split(), list[str]()
    while words:
        starts = (
            (end, match_typed(" ".join(words[:end]), known)) for end in range(len(words), 0, -1)
        )
        end, name = next((pair for pair in starts if pair[1]), (1, None))
        if name:
            names.append(name)
        elif words[0].lower() != "and":
            raise UnreadableError(
                unknown_name_message("effect or condition", " ".join(words), known)
            )
        words = words[end:]
    return names


def _refusal(me: Combatant, name: str, *, innate_too: bool) -> str:
    # A hero's own effect starts afresh in each fight, so no change to it could be kept.
    if not innate_too and (old := find_effect(me, name)) and old.innate:
        return f"{me.name} has {name} in every fight; give this one another name"
    if me.is_immune(name):
        return f"{me.name} is immune to {name}"
    if not has_room_for(me, name):
        return f"{me.name} has {MOST_EFFECTS} effects, which is the limit"
    return ""


class EndEffectBase(Instruction):
    """The base of the commands that end an effect, which they give by name."""

    name: Annotated[Name, NamesOf.ACTIVE_EFFECTS, InFull()]

    def take_off(self, fight: Fight, bearers: Sequence[Combatant], *, innate_too: bool) -> None:
        """End the effect on each who has it. Raise an error if that is nobody."""
        carried = {
            effect.name: (me, traits.source)
            for me in bearers
            for traits in me.carried_traits
            for effect in traits.effects
            if me.effect_totals().has(effect.name)
        }
        active = [one for me in bearers for one in me.active_effects]
        names = [one.effect.name for one in active if innate_too or not one.innate]
        if (wanted := match_typed(self.name, names)) is None:
            if name := match_typed(self.name, carried):
                raise IllegalError(_why_it_stays(name, *carried[name]))
            raise UnreadableError(unknown_name_message("effect", self.name, names))
        for me in bearers:
            name = match(wanted, [one.effect.name for one in me.active_effects])
            if name and (one := find_effect(me, name)) and (innate_too or not one.innate):
                mark(fight, me, f"no longer {name}")
                remove_effect(me, name)


def _why_it_stays(name: str, me: Combatant, source: str) -> str:
    if find_effect(me, name) is None:
        return f"{name} comes from {me.name}'s {source}, and works for as long as that is in use"
    origin = f"comes from {me.name}'s {source}" if source else f"is part of {me.name}"
    return f"{quote(name)} {origin}, so it can be ended only for the length of a fight"
