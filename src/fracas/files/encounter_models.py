"""The pydantic models of an encounter file: its sides and their members."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, PlainValidator

from fracas.common.english import quote
from fracas.common.models import (
    Count,
    Document,
    Flag,
    Listed,
    Model,
    Name,
    Number,
    Positive,
    whole_message,
)
from fracas.common.names import match
from fracas.common.scalars import describe, read_wounds
from fracas.gamekit.effects.tables import EffectNames, SpecialNames
from fracas.gamekit.grid.maps import Map, Square


def _name_or_keys(value: object) -> object:
    if not isinstance(value, str | dict):
        raise ValueError(f"needs a name, or keys and values, not {describe(value)}")
    return value


def _as_member_list(value: object) -> object:
    """Wrap a lone member in a list, since a side of one may leave the list out."""
    alone = isinstance(value, dict) and (match("enemy", value) or match("character", value))
    return [value] if alone else value


def _refuse_bare_name(value: object) -> object:
    if isinstance(value, str):
        raise whole_message(f'a member needs "character:" or "enemy:" before {quote(value)}')
    return value


class StartingState(Model):
    """The keys that can be set on a whole side, or on one member."""

    tactic: Name | None = None
    surprised: Flag | None = None
    hidden: Flag | None = None
    elevation: Number | None = None
    wounds: Annotated[Any, PlainValidator(read_wounds)] = None
    conditions: Annotated[list[Name], Listed] | None = None
    effects: EffectNames | None = None
    specials: SpecialNames | None = None


class Member(StartingState):
    """One entry of a side: a character or an enemy, and how many of it there are."""

    mends: ClassVar[dict[str, str]] = dict.fromkeys(
        ("hit_points", "hp", "defense"), "to change an enemy, write enemy: {like: NAME, ...}"
    )

    character: Annotated[Any, BeforeValidator(_name_or_keys)] = None
    enemy: Annotated[Any, BeforeValidator(_name_or_keys)] = None
    count: Positive = 1
    name: Name | None = None
    at: Square | None = None

    def plain(self) -> dict[str, Any]:
        """Return the member as JSON data, without its defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)


class Side(StartingState):
    """One side of an encounter. Its own keys are the defaults for its members."""

    shorthand: ClassVar[str] = "members"
    members: list[Annotated[Member, BeforeValidator(_refuse_bare_name)]] = []


class EncounterFile(Document):
    """The model of an encounter file."""

    mends: ClassVar[dict[str, str]] = {"house_rules": "give their file with --house-rules"}

    name: Name = "Encounter"
    party: Name | None = None
    distance: Count | None = None
    map: Map | None = None
    legend: dict[str, object] = {}
    fog: Flag = False
    sides: dict[str, Annotated[Side | None, BeforeValidator(_as_member_list)]]
