"""The model of a character file."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from fracas.common.models import Count, Document, Flag, Listed, Name, Names, OneOf, Ranks
from fracas.common.scalars import read_wounds
from fracas.gamekit.downtime.descriptions import Descriptions
from fracas.gamekit.downtime.file_state import HeroState, state_field
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.questfrp.cell_types import ByStatistic
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.tables import MOST_WEAPONS, Outfit, WeaponChoice


def _by_location(value: object) -> dict[str, int]:
    """Read wounds by hit location. A plain number counts against the total, but no location."""
    wounds, place_of = read_wounds(value), OneOf("location", (*LOCATIONS, "elsewhere"))
    found: dict[str, int] = {}
    for typed, amount in (wounds if isinstance(wounds, dict) else {"elsewhere": wounds}).items():
        if (place := place_of(typed)) in found:
            raise ValueError(f"lists the {place} twice")
        found[place] = amount
    return {place: amount for place, amount in found.items() if amount}


class State(HeroState):
    """What a hero carries from one fight to the next."""

    wounds: Annotated[dict[str, int], BeforeValidator(_by_location)] = {}
    broken: Annotated[Names, RefersTo("weapons")] = []  # weapons


class Character(Outfit, Document):
    """A character file, with its names not yet checked against the tables."""

    synonyms = {"stats": "statistics", "species": "race"}

    name: Name
    race: Annotated[Name, RefersTo("races")] = "Human"
    statistics: ByStatistic  # before any improvement
    rolled: Flag = False
    weapons: Annotated[list[WeaponChoice], Listed, Field(max_length=MOST_WEAPONS)] = []
    xp: Count | None = None  # all XP, spent or not, including a new hero's
    money: Count = 0
    gear: Ranks = {}
    descriptions: Descriptions = {}
    state: State = state_field(State)
