"""All that never changes about a fighter, worked out once before the first fight."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.effects.definitions import Traits
from fracas.engine.modifiers import Bonus

KINDS: Final = ["handheld", "thrown", "bow", "mechanical", "spell"]
HANDHELD: Final = 0
THROWN: Final = 1
SPELL: Final = 4

BARE: Final = 0  # the place of fists or teeth among the weapons
NO_INDEX: Final = -1  # the place of a special that is rolled as a weapon
SHIELD_SLOT: Final = -2  # of a shield's traits; a weapon's slot is its bit


@dataclass(frozen=True)
class Weapon:
    """One way of using an item. A spear has two, which share a `bit`."""

    name: str
    index: i64
    twin: i64  # the item's other use, or else this one
    bit: i64
    kind: i64
    innate: bool  # cannot be dropped or broken
    hands: i64
    cr: Bonus
    dr: Bonus
    pr: Bonus
    dice: Pool
    damage: Bonus
    thrusting: bool
    range: i64  # short range; 0 in melee
    blows: list[int]  # the subphases of a Round that they fall on
    equip: i64
    shots: i64  # between reloads; 0 if it needs none
    reload: i64


@dataclass(frozen=True)
class Profile:
    statistics: dict[str, int]
    dexterity: i64
    agility: i64
    hit_points: i64
    limits: list[int]  # of each location
    assessment: Bonus
    initiative: Bonus  # added to that when a fight opens in melee
    reaction: Bonus
    weapons: list[Weapon]
    listed: list[int]  # each item in the order of the sheet, by its ranged use if it has one
    # Absorption at each location, and what is left of that against a thrust.
    armor: list[int]
    pierced: list[int]
    armor_dr: i64
    missile_dr: Bonus
    dodge_dr: i64
    shield: str
    shield_absorption: i64
    shield_equip: i64
    shield_locations: i64  # how many can be declared
    usual_cover: i64
    # General skills. A rating that is None, or a bonus of 0, has not been learnt.
    skills: dict[str, int]  # those that are rolled on d100
    acrobatics_dr: i64
    quick_draw: i64
    side_step: i64
    parry_thrown: Bonus | None
    parry_missiles: Bonus | None
    # Each handheld weapon in the tables, as it would use one that it picked up.
    handling: dict[str, list[Weapon]] | None = None
    traits: list[Traits] = field(default_factory=list)
    items: dict[str, int] = field(default_factory=dict)  # those in its pack that the tables have
