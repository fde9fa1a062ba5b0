"""The model of a character file."""

from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from fracas.common.models import (
    Count,
    Document,
    Flag,
    Listed,
    Model,
    Name,
    OptionalName,
    Positive,
    Rank,
    Ranks,
    Text,
)
from fracas.gamekit.downtime.descriptions import Descriptions
from fracas.gamekit.downtime.file_state import CountOrRuined, HeroState, state_field
from fracas.gamekit.effects.tables import EffectNames, SpecialNames
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.martin.tables import Paws


def _ranked_areas(value: object) -> object:
    """Convert a plain list of areas to priorities, from A down."""
    if isinstance(value, list) and len(value) <= 6 and all(isinstance(area, str) for area in value):
        if len(set(value)) < len(value):
            raise ValueError("lists an area twice")
        return dict(zip(value, "ABCDEF", strict=False))
    return value


def _counted(value: object) -> object:
    """Convert a plain list of upgrades to counts: each is taken as often as it is named."""
    names = [value] if isinstance(value, str) else value
    if isinstance(names, list) and len(names) < 100 and all(isinstance(one, str) for one in names):
        return {name: names.count(name) for name in names}
    return value


class WeaponChoice(Model):
    shorthand: ClassVar[str] = "name"

    name: Name
    upgrades: Annotated[dict[str, Rank], BeforeValidator(_counted)] = {}
    grip: Paws | None = None
    off_paw: Flag = False


class State(HeroState):
    """What a hero carries from one fight to the next."""

    wounds: Count = 0
    unconscious: Flag = False  # from stun damage or a ruling, whatever its Hit Points
    wakes_in: Positive | None = None
    minutes_since_sleep: Count | None = None  # since the start of the last sleep that healed
    # For each weapon name, the Hit Points that each such weapon has lost.
    damaged: Annotated[dict[Name, Annotated[list[CountOrRuined], Listed]], RefersTo("weapons")] = {}


class Character(Document):
    """A character file, with its names not yet checked against the tables."""

    mends: ClassVar[dict[str, str]] = {"xp": 'this game counts "advances" instead'}

    name: Name
    species: Name
    species_choice: Annotated[OptionalName, RefersTo("skills")] = None
    priorities: Annotated[dict[str, Name], BeforeValidator(_ranked_areas)]
    abilities: Ranks = {}
    skills: Ranks = {}
    expertise: Ranks = {}
    talents: Ranks = {}
    weapons: Annotated[list[WeaponChoice], Listed, Field(max_length=50)] = []
    off_paw: Annotated[WeaponChoice | None, RefersTo("weapons")] = None
    armor: OptionalName = None
    shield: OptionalName = None
    effects: EffectNames = []
    specials: SpecialNames = []
    advances: Count = 0
    money: Text = ""
    gear: Ranks = {}
    packed: Annotated[
        list[WeaponChoice], Listed, RefersTo("weapons")
    ] = []  # weapons in `gear` that have upgrades
    descriptions: Descriptions = {}
    state: State = state_field(State)
