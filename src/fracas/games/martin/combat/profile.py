"""All that never changes about a fighter, worked out once from its sheet or stat block."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.effects.definitions import Traits
from fracas.engine.modifiers import Bonus

# Every profile's first weapon is Unarmed, so this is also what an empty paw holds.
BARE: Final = 0
SHIELD_SLOT: Final = -2


@dataclass(frozen=True)
class Strike:
    """One row of the weapon table in one fighter's paws. A sling has two."""

    name: str
    weapon: i64  # its place in `Profile.weapons`
    range: i64  # 0 in melee
    thrown: bool
    stuns: bool
    to_hit: Bonus
    talent: Bonus  # to hit as well, but left out of a joint attack
    die: Pool
    damage: Bonus
    quick: bool  # False where the speed is n/a
    speed: i64


@dataclass(frozen=True)
class Weapon:
    name: str
    melee: Strike | None
    ranged: Strike | None
    parry: Bonus | None
    least_paws: i64
    most_paws: i64
    grip: i64  # the paws that its owner holds it in
    small: bool  # usable in a grapple
    natural: bool  # fangs or claws, which cannot be lost
    hit_points: i64
    off_paw_damage: i64
    disarm: i64
    hooked: i64
    destructive: i64


@dataclass(frozen=True)
class Trade:
    """One tier of Mighty Blow."""

    to_hit: i64
    damage: i64


@dataclass(frozen=True)
class Talents:
    """The talents whose effect depends on the situation. The others are already in the totals."""

    mighty_blows: list[Trade]
    critical_from: i64  # the lowest natural roll; above 10 without the talent
    critical_percent: i64
    dual_trained: bool
    dual_to_hit: i64
    dual_damage: i64
    duelist_to_hit: i64
    duelist_defense: i64
    duelist_time: i64  # of a basic attack
    flurry_to_hit: i64
    flurry_damage: i64
    aim_to_hit: i64
    aim_damage: i64
    two_handed_damage: i64
    two_handed_defense: i64


@dataclass(frozen=True)
class Level:
    """A health level, whose penalty holds while Hit Points are above `floor`."""

    floor: i64
    penalty: i64


@dataclass(frozen=True)
class Profile:
    hero: bool
    hit_points: i64
    levels: list[Level]  # none for an enemy
    defense: i64
    grace: i64  # the part of Defense that surprise or a grapple takes away
    speed: i64
    reaction: Bonus
    resistance: i64
    scores: dict[str, int]  # the total of every ability and skill
    grapple: Bonus
    parries: i64
    quills: i64  # sides of the die; 0 for all but a hedgehog
    weapons: list[Weapon]
    unarmed: Strike
    first: i64  # the weapons that it starts with in its paws
    off_paw: i64
    shield: str
    shield_defense: i64
    shield_reaction: i64
    talents: Talents
    traits: list[Traits] = field(default_factory=list)  # a weapon's slot is its place in `weapons`
    gear: list[str] = field(default_factory=list)  # an enemy's items, one entry for each
