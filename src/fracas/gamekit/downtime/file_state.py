"""The `state` key of a character file: what play has done to the hero."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeGuard

from pydantic import Field, PlainSerializer, PlainValidator

from fracas.common.english import quote
from fracas.common.errors import Findings
from fracas.common.models import Count, Flag, Listed, Model, Name, Positive
from fracas.common.names import fold
from fracas.common.scalars import LARGEST_NUMBER, describe, read_number
from fracas.engine.effects.definitions import MOST_EFFECTS
from fracas.gamekit.downtime.state import HOUR, span_in_words
from fracas.gamekit.effects.tables import SPANS, EffectRow
from fracas.gamekit.rulebook.tables import RefersTo


@dataclass(frozen=True)
class _CountOr:
    """A validator that takes a positive number, or this one word."""

    word: str

    def __call__(self, value: object) -> int | str:
        if isinstance(value, str) and fold(value) == self.word:
            return self.word
        try:
            if (number := read_number(value)) > 0:
                return number
        except ValueError:
            pass
        raise ValueError(
            f"needs a number from 1 to {LARGEST_NUMBER:,}, or {quote(self.word)}, "
            f"not {describe(value)}"
        )


NO_TIME_LIMIT = "no time limit"
RUINED, UNLIMITED = "ruined", "unlimited"
CountOrRuined = Annotated[Any, PlainValidator(_CountOr(RUINED))]


@dataclass(frozen=True)
class EffectState:
    """An effect in a file: its minutes left or `unlimited`, or else the keys of a table's row."""

    minutes: int | None
    rounds: int
    turns: int
    cells: dict[str, Any]  # if there are none, it is the table's

    def written(self) -> object:
        if not (self.cells or self.rounds or self.turns):
            return self.minutes or UNLIMITED
        time = {"minutes": self.minutes, "rounds": self.rounds, "turns": self.turns}
        return self.cells | {key: count for key, count in time.items() if count}


class _MadeUp(EffectRow):
    minutes: Positive | None = None  # a clock can run longer than any one row lasts


def _read_effect(value: object) -> EffectState:
    if isinstance(value, EffectState):
        return value
    if not isinstance(value, dict):
        left = _CountOr(UNLIMITED)(value)
        return EffectState(left if isinstance(left, int) else None, 0, 0, {})
    row = _MadeUp.model_validate(value)
    cells = row.model_dump(mode="json", exclude_unset=True, exclude=set(SPANS))
    minutes = row.minutes or (row.hours or 0) * HOUR
    return EffectState(minutes or None, row.rounds or 0, row.turns or 0, cells)


WrittenEffect = Annotated[Any, PlainValidator(_read_effect), PlainSerializer(EffectState.written)]


class HeroState(Model):
    """What play has done to a hero, as its file holds it. Each game adds its own keys.

    Times are in minutes, counted from the moment of export.
    """

    dead: Flag = False
    effects: Annotated[dict[Name, WrittenEffect], Field(max_length=MOST_EFFECTS)] = {}
    # How long ago each use was.
    specials_used: Annotated[dict[Name, Annotated[list[Count], Listed]], RefersTo("specials")] = {}


def time_left(minutes: int) -> str:
    return f"{span_in_words(minutes)} left"


def state_field(model: Callable[[], HeroState]) -> Any:
    """Declare a character's `state`. It is read from a file, and never dumped with the build."""
    return Field(default_factory=model, exclude=True)


def capped(number: int) -> int:
    """Bring a count or a time within what a file can hold."""
    return max(0, min(number, LARGEST_NUMBER))


def check_at_most(key: str, number: int, most: int, findings: Findings) -> None:
    """Warn of more being lost than the hero has. House rules may differ, so it is no error."""
    if number > most:
        findings.at(key).warning(f"{quote(key)} is {number:,}, but this hero has only {most:,}")


def shares_effects(state: object) -> TypeGuard[HeroState]:
    """Return whether a file's `state` has the usual `effects`, and not a game's own such key."""
    usual = HeroState.model_fields["effects"].annotation
    return isinstance(state, HeroState) and type(state).model_fields["effects"].annotation == usual
