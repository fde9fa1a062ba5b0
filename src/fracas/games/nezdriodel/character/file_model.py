"""The model of a character file."""

from typing import Annotated, ClassVar

from pydantic import Field

from fracas.common.models import (
    Count,
    Document,
    Flag,
    Listed,
    Model,
    Name,
    Names,
    Number,
    OptionalName,
    Positive,
    Ranks,
    one_of,
)
from fracas.gamekit.downtime.descriptions import Descriptions
from fracas.gamekit.downtime.file_state import HeroState, state_field
from fracas.gamekit.effects.tables import EffectNames, SpecialNames
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.nezdriodel.coins import Coins
from fracas.games.nezdriodel.tables import MOST_WEAPONS, WeaponChoice

Purchase = Annotated[str, one_of("kind", "Stats", "Skills", "Edges", "Secrets", "Languages")]


class BackfiredGun(Model):
    shorthand: ClassVar[str] = "name"

    name: Name
    packed: Flag = False
    failures: Count = 0  # failed attempts to repair it
    ruined: Flag = False


class State(HeroState):
    """What a hero carries from one fight to the next."""

    wounds: Count = 0
    wakes_in: Positive | None = None
    failed_revivals: Count = 0
    next_revival_in: Count = 0
    luck_spent: Count = 0
    second_winds_spent: Count = 0
    secrets_used: Annotated[
        dict[Name, Annotated[list[Count], Listed]], RefersTo("secrets")
    ] = {}  # minutes since each use
    backfired: Annotated[list[BackfiredGun], Listed, RefersTo("weapons")] = []
    meal: Annotated[OptionalName, RefersTo("foods")] = None
    minutes_since: dict[Name, Count] = {}  # for each thing that can be done only once a day
    bought_with_xp: Annotated[list[Purchase], Listed] = []  # since the last Adventure


class Character(Document):
    """A character file, with its names not yet checked against the tables."""

    synonyms: ClassVar[dict[str, str]] = {"off_paw": "off_hand"}

    name: Name
    species: Name
    stats: dict[str, Number]
    skills: Ranks = {}
    edges: Names = []
    secrets: Ranks = {}
    languages: Names = []
    weapons: Annotated[list[WeaponChoice], Listed, Field(max_length=MOST_WEAPONS)] = []
    off_hand: Annotated[OptionalName, RefersTo("weapons")] = None
    armor: OptionalName = None
    shield: OptionalName = None
    mount: OptionalName = None
    gear: Ranks = {}
    effects: EffectNames = []
    specials: SpecialNames = []
    feast_hit_points: Count = 0
    xp: Count = 0  # all that has been earned, spent or not
    adventures: Count | None = None
    money: Coins | None = None  # the purse plus the price of everything owned
    descriptions: Descriptions = {}
    state: State = state_field(State)
