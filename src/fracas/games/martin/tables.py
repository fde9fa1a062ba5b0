"""The row models of the tables in `data/`, and look-ups in them."""

from fractions import Fraction
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from fracas.common.english import listing, quote
from fracas.common.models import (
    Count,
    DiceCell,
    Flag,
    Listed,
    Model,
    Name,
    Number,
    OptionalName,
    Positive,
    Ranks,
    between,
    one_of,
    or_none,
    whole_message,
)
from fracas.common.names import fold, split_brackets
from fracas.common.scalars import read_number
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS, EffectNames, OnHit, SpecialNames
from fracas.gamekit.rulebook.cells import Labels
from fracas.gamekit.rulebook.shared_rows import DIFFICULTIES, Figures, Modest, Size, figures_for
from fracas.gamekit.rulebook.tables import RULINGS, SETTINGS, RefersTo, Row, Rulebook, TableKind
from fracas.games.martin import labels as forms
from fracas.games.martin.combat.numbers import WHOLE, Cover, Numbers

AREAS = ["Abilities", "Skills", "Expertise", "Talents", "Equipment", "Health"]
LETTERS = ["A", "B", "C", "D", "E", "F"]
TIERS = 3

Blank = Annotated[int | None, or_none(read_number)]  # a number, or a dash for none


def _read_paws(value: object) -> object:
    words = fold(str(value)).removesuffix("paws").removesuffix("paw")
    paws = {"1": "1", "one": "1", "2": "2", "two": "2", "1or2": "1 or 2"}.get(words)
    if paws is None:
        raise ValueError(f'must be 1, 2 or "1 or 2", not {quote(value)}')
    return paws


Paws = Annotated[str, BeforeValidator(_read_paws)]


class Carrier(Model):
    """The effects and specials that something gives."""

    effects: EffectNames = []
    specials: SpecialNames = []


class WeaponCarrier(Carrier):
    on_hit: OnHit = []


def _one_for_each_tier(values: object) -> object:
    if not isinstance(values, list) or len(values) != TIERS:
        raise ValueError(
            f"needs {TIERS} numbers, one for each tier, if it is a figure of the book's talent; "
            f"any other key must be {listing(map(quote, Talent.own_keys), 'or')}"
        )
    return values


def _not_by_tier(names: object) -> object:
    if isinstance(names, dict):
        raise ValueError("is a list for every tier; for one tier, write tier_2: {effects: [...]}")
    return names


class Talent(Row):
    """A talent. Each figure of one of the book's is a list with a number for each tier.

    Its `effects` and `specials` hold at every tier. Those of a tier replace any lower tier's.
    """

    labels: ClassVar[Labels] = forms.TALENT
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[list[Modest], BeforeValidator(_one_for_each_tier)]] = (
        Field(init=False)
    )
    own_keys: ClassVar[list[str]] = ["effects", "specials", "tier_1", "tier_2", "tier_3"]

    effects: Annotated[EffectNames, BeforeValidator(_not_by_tier)] = []
    specials: Annotated[SpecialNames, BeforeValidator(_not_by_tier)] = []
    tier_1: Carrier = Carrier()
    tier_2: Carrier = Carrier()
    tier_3: Carrier = Carrier()

    @model_validator(mode="after")
    def _check_attacks(self) -> "Talent":
        if not set(self.__pydantic_extra__.get("attacks_an_action", [])) <= {2, 4, 8, 16}:
            raise whole_message('"attacks_an_action" must be 2, 4, 8 or 16')
        return self

    def figures(self) -> list[str]:
        return list(self.__pydantic_extra__)

    def at(self, tier: int, figure: str, without: int = 0) -> int:
        """Return a figure at this tier, or `without` at tier 0."""
        return self.__pydantic_extra__[figure][tier - 1] if tier else without

    def tiers(self) -> list[Carrier]:
        return [self.tier_1, self.tier_2, self.tier_3]

    def gives(self, tier: int) -> Carrier:
        """Return the talent's own effects and specials, plus those of a tier.

        A tier that lists none uses those of the nearest lower tier that does.
        """
        named = [one for one in self.tiers()[:tier] if one.effects or one.specials]
        highest = named[-1] if named else Carrier()
        return Carrier.model_construct(
            effects=self.effects + highest.effects, specials=self.specials + highest.specials
        )


class Priority(Row):
    A: Count
    B: Count
    C: Count
    D: Count
    E: Count
    F: Count


class Species(Row):
    labels: ClassVar[Labels] = forms.SPECIES

    abilities: dict[str, Modest] = {}
    skills: dict[str, Modest] = {}
    athletics: dict[str, Modest] = {}
    defense: Modest = 0
    speed: Modest = 0
    unarmed_steps: Size = 0
    quills: Size = 0
    chosen_ability: Modest = 0
    chosen_life_skill: Modest = 0
    f_priority: dict[Annotated[str, one_of("area", *AREAS)], Size] = {}
    effects: EffectNames = []
    specials: SpecialNames = []


class Skill(Row):
    labels: ClassVar[Labels] = forms.SKILL

    ability: Name
    category: Name = "Other"
    specialty: Flag = False


class Health(Row):
    labels: ClassVar[Labels] = forms.HEALTH
    shorthand: ClassVar[str] = "levels"
    levels: Annotated[list[Count], Field(min_length=4, max_length=4)]


class WeaponRow(Row):
    labels: ClassVar[Labels] = forms.WEAPON

    accuracy: Number = 0
    speed: Blank = 0
    damage: DiceCell
    parry: Blank = 0
    range: Count = 0
    paws: Paws = "1"
    group: Annotated[OptionalName, RefersTo("expertise")]
    thrown: Flag = False
    small: Flag = False
    effects: EffectNames = []
    specials: SpecialNames = []
    on_hit: OnHit = []


class Upgrade(Row):
    labels: ClassVar[Labels] = forms.UPGRADE

    cost: Modest
    speed: Modest = 0
    accuracy: Modest = 0
    die_steps: Modest = 0
    disarm: Modest = 0
    trip: Modest = 0
    destroy: Modest = 0
    hit_points: Modest = 0
    range: Size = 0


class Armor(Row):
    labels: ClassVar[Labels] = forms.ARMOR

    resistance: Count
    expertise_penalty: Count = 0
    reaction_penalty: Count = 0
    effects: EffectNames = []
    specials: SpecialNames = []


class Shield(Row):
    labels: ClassVar[Labels] = forms.SHIELD

    defense: Number
    reaction: Number = 0
    effects: EffectNames = []
    specials: SpecialNames = []


class Gear(Row):
    """An item for the pack. It works while it is carried or, if it is `used_up`, when used."""

    effects: EffectNames = []
    specials: SpecialNames = []
    used_up: Flag = False


class CoverGrade(Row):
    labels: ClassVar[Labels] = forms.COVER

    defense: Number
    attack: Number
    resistance: Count


class EnemyAttack(Model):
    """One attack of a stat block. A name from the weapon table brings its speed, range and paws."""

    labels: ClassVar[Labels] = forms.ATTACK

    name: Name
    to_hit: Number
    damage: DiceCell
    speed: Blank = None
    range: Count | None = None
    count: Annotated[Number, between(1, 20)] = 1
    natural: Flag = False
    off_paw: Flag = False
    effects: EffectNames = []
    specials: SpecialNames = []
    on_hit: OnHit = []


class Enemy(Row):
    labels: ClassVar[Labels] = forms.ENEMY
    synonyms: ClassVar[dict[str, str]] = {"hp": "hit_points", "attack": "attacks"}

    hit_points: Positive
    defense: Number
    reaction: Number
    speed: Size
    resistance: Count = 0
    parry: Blank = None
    attacks: Annotated[
        list[EnemyAttack], Listed, Field(min_length=1, max_length=20), RefersTo("weapons")
    ]
    skills: dict[str, Modest] = {}
    talents: Ranks = {}
    power: Modest | None = None
    other: Modest = 0
    gear: Ranks = {}
    effects: EffectNames = []
    specials: SpecialNames = []


PRIORITIES = TableKind("priorities", "area", Priority)
BASICS = TableKind("basics", "rule", Figures, new_cells=False)
ABILITIES = TableKind("abilities", "ability", Row)
SPECIES = TableKind("species", "species", Species, new_rows=True)
SKILLS = TableKind("skills", "skill", Skill, new_rows=True)
EXPERTISE = TableKind("expertise", "expertise", Row, new_rows=True)
HEALTH = TableKind("health", "health row", Health)
TALENTS = TableKind("talents", "talent", Talent, new_rows=True)
WEAPONS = TableKind("weapons", "weapon", WeaponRow, new_rows=True)
UPGRADES = TableKind("upgrades", "upgrade", Upgrade, new_rows=True)
ARMOR = TableKind("armor", "armor", Armor, new_rows=True)
SHIELDS = TableKind("shields", "shield", Shield, new_rows=True)
GEAR = TableKind("gear", "item", Gear, new_rows=True)
COMBAT = TableKind("combat", "combat entry", Figures, new_cells=False)
COVER = TableKind("cover", "cover", CoverGrade)
ENEMIES = TableKind("enemies", "enemy", Enemy, new_rows=True)

ALL_TABLES: list[TableKind[Any]] = [
    *(PRIORITIES, BASICS, ABILITIES, SPECIES, SKILLS, DIFFICULTIES, EXPERTISE, HEALTH, TALENTS),
    *(WEAPONS, UPGRADES, ARMOR, SHIELDS, GEAR, COMBAT, COVER, EFFECTS, SPECIALS, ENEMIES),
    *(SETTINGS, RULINGS),
]


def item_name(row_name: str) -> str:
    """Return the weapon that a row belongs to: `Sling` for `Sling (Melee)` and `Sling (Ranged)`."""
    name, use = split_brackets(row_name)
    return name if fold(use) in ("melee", "ranged", "thrown") else row_name


def weapon_rows(book: Rulebook, name: str) -> list[WeaponRow]:
    """List the rows of the weapon called `name`. The list is empty if there is no such weapon."""
    table = book[WEAPONS]
    row = table.find(name) or table.find(item_name(name))
    item = fold(item_name(row.title if row else name))
    return [row for row in table if fold(item_name(row.title)) == item]


def combat_numbers(book: Rulebook) -> Numbers:
    """Collect the numbers and settings that the compiled combat code needs."""
    mobbed = book.setting("Joint Attacks On")
    return Numbers(
        **figures_for(Numbers, book[COMBAT]),
        covers=[Cover(0, 0, 0), *(Cover(c.defense, c.attack, c.resistance) for c in book[COVER])],
        shortest_attack=int(WHOLE * Fraction(book.setting("Shortest Attack"))),
        speed_can_help=book.setting("Speed Can Help") == "yes",
        leaving_provokes=book.setting("Leaving Provokes") == "yes",
        mob_heroes=mobbed != "nobody",
        mob_enemies=mobbed == "everyone",
        spent_foes_surround=book.setting("Surrounded By") == "all",
        mighty_shots=book.setting("Mighty Shots") == "yes",
        one_plain_attack=book.setting("Two Attacks a Round") == "quick",
        round_limit=int(book.setting("Round Limit")),
    )
