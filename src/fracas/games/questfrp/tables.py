"""The row models of the tables in `data/`."""

from collections import Counter
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from fracas.common.models import (
    DiceCell,
    Flag,
    Listed,
    Model,
    Name,
    Number,
    OptionalName,
    Positive,
    Rank,
    Ranks,
    Text,
    between,
    one_of,
    whole_message,
)
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS, EffectNames, OnHit, SpecialNames
from fracas.gamekit.rulebook.cells import Labels
from fracas.gamekit.rulebook.shared_rows import Figures, Modest, Size
from fracas.gamekit.rulebook.tables import RULINGS, SETTINGS, RefersTo, Row, TableKind
from fracas.games.questfrp import labels as forms
from fracas.games.questfrp.cell_types import (
    ByRank,
    ByStatistic,
    Hundredths,
    Locations,
    Rolls,
    Statistic,
)
from fracas.games.questfrp.combat.profile import KINDS

MOST_WEAPONS = 50  # each needs a bit of a 64-bit set
Kind = Annotated[str, one_of("kind", *KINDS)]
MANIPULATION = "manipulation"  # the spells whose rate is set by Manipulation Blows
Use = Annotated[str, one_of("kind", *KINDS, MANIPULATION)]
Counted = Annotated[Number, between(1, 1000)]


class Carrier(Row):
    """A row that can give effects and specials to whoever has it."""

    effects: EffectNames = []
    specials: SpecialNames = []


class Gear(Carrier):
    """An item in a pack. One that is `used_up` gives nothing until it is used."""

    used_up: Flag = False


class Tree(Row):
    entries: Size
    numbers: Text = ""


class Skill(Carrier):
    """A skill with one or more ranks. Each figure is a number per rank, or a table by rank."""

    labels: ClassVar[Labels] = forms.SKILL
    synonyms: ClassVar[dict[str, str]] = {"base_cost": "cost", "lr": "learning_rate"}

    tree: Name = "General Fighter Skills"
    ranks: Annotated[Number, between(1, 100)] = 1
    dom: Size = 0  # the Degree of Mastery of a skill with one rank, if it is not 1
    cost: ByRank
    learning_rate: ByStatistic
    needs: Annotated[Ranks, RefersTo("skills")] = {}
    available: Flag = True
    # None for all weapons.
    applies_to: Use | None = None
    per_weapon: Flag = False  # a Discipline, taken for one weapon
    improves: Statistic | None = None
    cr: ByRank = 0
    dr: ByRank = 0
    pr: ByRank = 0
    blows: ByRank = 0
    damage: ByRank = 0
    missile_dr: ByRank = 0
    assessment: ByRank = 0
    initiative: ByRank = 0
    reaction: ByRank = 0
    quick_draw: ByRank = 0
    side_step: ByRank = 0
    parry_thrown: ByRank | None = None
    parry_missiles: ByRank | None = None

    @model_validator(mode="after")
    def _can_be_priced(self) -> "Skill":
        if not any(self.learning_rate.values()) or min(self.learning_rate.values()) < 0:
            raise whole_message(
                "a learning rate needs weights above 0, as in {Dexterity: 3, Will: 2}"
            )
        if min(self.cost.values(), default=0) < 0 if isinstance(self.cost, dict) else self.cost < 0:
            raise whole_message("a skill cannot cost less than nothing")
        if self.per_weapon and not self.applies_to:
            raise whole_message('a skill that is taken per weapon needs "applies to"')
        return self


class WeaponRow(Carrier):
    labels: ClassVar[Labels] = forms.WEAPON

    kind: Kind = "handheld"
    group: OptionalName = None
    counts_as: Annotated[OptionalName, RefersTo("weapons")] = None  # for its wielder's Disciplines
    damage: DiceCell
    thrown: DiceCell | None = None  # the damage of a handheld weapon that can also be thrown
    thrusting: Flag = False
    range: Size = 0
    hands: Annotated[Number, between(0, 2)] = 1
    innate: Flag = False
    manipulation: Flag = False  # a spell that is an Elemental Manipulation, not a Missile Spell
    base_cr: Modest = 0
    equip: Size = 10
    reload: Size = 0
    improvement: Size = 0
    shots: Counted = 1
    on_hit: OnHit = []

    @model_validator(mode="after")
    def _fits_its_kind(self) -> "WeaponRow":
        if bool(self.range) != (self.kind != "handheld" or self.thrown is not None):
            raise whole_message('a weapon has a "range" if, and only if, it is shot or "thrown"')
        if self.thrown and self.kind != "handheld":
            raise whole_message('only a handheld weapon has a second, "thrown" damage')
        if (self.kind == "mechanical") != bool(self.reload and self.improvement):
            raise whole_message('a mechanical weapon, and no other, has "reload" and "improvement"')
        if self.shots > 1 and self.kind != "mechanical":
            raise whole_message("only a mechanical weapon holds several shots")
        if self.manipulation and self.kind != "spell":
            raise whole_message('only a spell can be a "manipulation"')
        return self


class Armor(Carrier):
    labels: ClassVar[Labels] = forms.ARMOR

    absorption: Size
    covers: Locations
    one_of_them: Flag = False  # if set, a piece covers just one of the locations in `covers`
    chain: Flag = False
    dr: Hundredths = 0


class Shield(Carrier):
    labels: ClassVar[Labels] = forms.SHIELD

    absorption: Size
    equip: Size
    locations: Annotated[Number, between(0, 7)]
    dr: Hundredths = 0


class BodyPart(Row):
    labels: ClassVar[Labels] = forms.LOCATION

    limit_percent: Counted
    vital: Flag


class GaitRow(Row):
    labels: ClassVar[Labels] = forms.GAIT

    divisor: Counted
    dodging: Flag = False
    sprinting: Flag = False
    limping: Flag = False


class AttackColumn(Row):
    synonyms: ClassVar[dict[str, str]] = {"break": "breaks"}

    breaks: Rolls = []
    miss: Rolls = []
    shield_arm: Rolls = []
    weapon_arm: Rolls = []
    left_leg: Rolls = []
    right_leg: Rolls = []
    groin: Rolls = []
    abdomen: Rolls = []
    chest: Rolls = []
    head: Rolls = []

    def results(self) -> dict[str, list[int]]:
        return {name: rolls for name, rolls in self if isinstance(rolls, list)}

    @model_validator(mode="after")
    def _each_roll_once(self) -> "AttackColumn":
        seen = Counter(roll for rolls in self.results().values() for roll in rolls)
        if wrong := [roll for roll in range(1, 101) if seen[roll] != 1]:
            fault = "more than one result" if seen[wrong[0]] else "no result"
            raise whole_message(f"in this column, a roll of {wrong[0]} has {fault}")
        return self


class ParryColumn(Row):
    """One column of the parry chart. On any roll that it does not list, the hit lands."""

    shorthand: ClassVar[str] = "block"
    synonyms: ClassVar[dict[str, str]] = {"break": "breaks"}

    block: Rolls
    breaks: Rolls = []

    @model_validator(mode="after")
    def _no_roll_twice(self) -> "ParryColumn":
        if both := set(self.block) & set(self.breaks):
            raise whole_message(f"in this column, a roll of {min(both)} has more than one result")
        return self


class Schedule(Row):
    shorthand: ClassVar[str] = "subphases"

    subphases: Annotated[
        list[Counted],
        BeforeValidator(lambda it: it.replace(",", " ").split() if isinstance(it, str) else it),
    ]


class WeaponChoice(Model):
    shorthand: ClassVar[str] = "name"

    name: Name
    telekinesis: Flag = False  # whether it is held by Telekinesis, and not in the hand


class EnemyWeapon(WeaponChoice):
    """An enemy's weapon, whose ratings may be stated outright.

    With its own `damage`, it is part of the creature.
    """

    labels: ClassVar[Labels] = forms.ENEMY_WEAPON

    cr: Modest | None = None
    dr: Modest | None = None
    pr: Modest | None = None
    blows: Counted | None = None
    damage: DiceCell | None = None
    thrusting: Flag | None = None
    range: Size | None = None
    effects: EffectNames = []
    specials: SpecialNames = []
    on_hit: OnHit = []


class Acrobatics(Model):
    rank: Annotated[Rank, between(1, 100)]
    skill: Size


class Outfit(Model):
    """The keys that heroes and enemies share."""

    synonyms: ClassVar[dict[str, str]] = {"stats": "statistics", "hp": "hit_points"}

    assessment: Size | None = None
    skills: Ranks = {}
    acrobatics: Acrobatics | None = None
    other_skills: dict[str, Size] = {}
    armor: Annotated[list[Name], Listed] = []
    shield: OptionalName = None
    shield_covers: Locations | None = None
    effects: EffectNames = []
    specials: SpecialNames = []


class Enemy(Outfit, Row):
    labels: ClassVar[Labels] = forms.ENEMY

    statistics: ByStatistic = {}
    hit_points: Positive | None = None
    hide: Size = 0
    gear: Ranks = {}
    weapons: Annotated[list[EnemyWeapon], Listed, Field(max_length=MOST_WEAPONS)] = []


BASICS = TableKind("basics", "rule", Figures, new_cells=False)
TREES = TableKind("trees", "tree", Tree, new_rows=True)
SKILLS = TableKind("skills", "skill", Skill, new_rows=True)
WEAPONS = TableKind("weapons", "weapon", WeaponRow, new_rows=True)
ARMOR = TableKind("armor", "armor", Armor, new_rows=True)
SHIELDS = TableKind("shields", "shield", Shield, new_rows=True)
GEAR = TableKind("gear", "item", Gear, new_rows=True)
RACES = TableKind("races", "race", Carrier, new_rows=True)
BODY = TableKind("locations", "location", BodyPart)
GAITS = TableKind("gaits", "gait", GaitRow, new_rows=True)
COMBAT = TableKind("combat", "combat entry", Figures, new_cells=False)
ATTACK_CHART = TableKind("attack chart", "attack column", AttackColumn, new_rows=True)
PARRY_CHART = TableKind("parry chart", "parry column", ParryColumn, new_rows=True)
SCHEDULE = TableKind("blow schedule", "number of Blows", Schedule, new_rows=True)
ENEMIES = TableKind("enemies", "enemy", Enemy, new_rows=True)

ALL_TABLES: list[TableKind[Any]] = [
    *(BASICS, TREES, SKILLS, WEAPONS, ARMOR, SHIELDS, GEAR, RACES, BODY, GAITS, COMBAT),
    *(ATTACK_CHART, PARRY_CHART, SCHEDULE, EFFECTS, SPECIALS, ENEMIES, SETTINGS, RULINGS),
]
