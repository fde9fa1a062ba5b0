"""A character file, as it is typed."""

from typing import Annotated

from pydantic import Field

from fracas.games.questfrp.cells import ByStatistic
from fracas.games.questfrp.tables import MOST_WEAPONS, Outfit, WeaponChoice
from fracas.kit.schema import Count, Document, Flag, Listed, Name, Ranks


class Character(Outfit, Document):
    synonyms = {"stats": "statistics", "species": "race"}

    name: Name
    race: Name = "Human"
    statistics: ByStatistic  # before any improvement
    rolled: Flag = False
    weapons: Annotated[list[WeaponChoice], Listed, Field(max_length=MOST_WEAPONS)] = []
    xp: Count | None = None  # all that there has been to spend, what a new hero has included
    money: Count = 0
    gear: Ranks = {}
