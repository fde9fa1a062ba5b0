"""A character file, as it is typed."""

from typing import Annotated, ClassVar

from pydantic import Field

from fracas.games.nezdriodel.coins import Coins
from fracas.games.nezdriodel.tables import MOST_WEAPONS, WeaponChoice
from fracas.kit.schema import Count, Document, Listed, Name, Names, Number, OptionalName, Ranks


class Character(Document):
    synonyms: ClassVar[dict[str, str]] = {"off_paw": "off_hand"}

    name: Name
    species: Name
    stats: dict[str, Number]
    skills: Ranks = {}
    edges: Names = []
    secrets: Ranks = {}
    languages: Names = []
    weapons: Annotated[list[WeaponChoice], Listed, Field(max_length=MOST_WEAPONS)] = []
    off_hand: OptionalName = None
    armor: OptionalName = None
    shield: OptionalName = None
    mount: OptionalName = None
    gear: Ranks = {}
    feast_hit_points: Count = 0
    xp: Count = 0  # all that has been earned, spent or not
    adventures: Count | None = None
    money: Coins | None = None  # the purse and the price of all that is owned, together
