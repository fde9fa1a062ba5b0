"""The `state` key of a character file: what play has done to the hero."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from fracas.common.english import quote
from fracas.common.errors import Findings
from fracas.common.models import Flag, Model
from fracas.common.names import fold
from fracas.common.scalars import LARGEST_NUMBER, describe, read_number
from fracas.gamekit.downtime.state import span_in_words


class HeroState(Model):
    """What play has done to a hero, as its file holds it. Each game adds its own keys.

    Times are in minutes, counted from the moment of export.
    """

    dead: Flag = False


def time_left(minutes: int) -> str:
    return f"{span_in_words(minutes)} left"


def state_field(model: Callable[[], HeroState]) -> Any:
    """Declare a character's `state`. It is read from a file, and never dumped with the build."""
    return Field(default_factory=model, exclude=True)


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
CountOrUnlimited = Annotated[Any, PlainValidator(_CountOr(UNLIMITED))]


def capped(number: int) -> int:
    """Bring a count or a time within what a file can hold."""
    return max(0, min(number, LARGEST_NUMBER))


def check_at_most(key: str, number: int, most: int, findings: Findings) -> None:
    """Warn of more being lost than the hero has. House rules may differ, so it is no error."""
    if number > most:
        findings.at(key).warning(f"{quote(key)} is {number:,}, but this hero has only {most:,}")
