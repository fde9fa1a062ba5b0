"""All that never changes about a fighter, worked out once from its sheet or stat block."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import NO_SLOT, Effect, Special, Traits
from fracas.engine.modifiers import Amount, Bonus

# Every profile's first weapon is its unarmed attack, which is always ready.
UNARMED: Final = 0
SHIELD_SLOT: Final = -2


@dataclass(frozen=True)
class Weapon:
    name: str
    bit: i64  # its place in a fighter's sets of weapons; 0 for one that is part of the body
    hands: i64
    range: i64  # in squares; 0 in melee
    to_hit: Bonus
    damage: list[Amount]  # one, or with Impact one for each range band
    reload: i64  # in Half-Actions
    versatile: bool
    gripped_in_two: bool  # as its owner prefers
    light: bool
    stun: bool
    tangle: bool
    impale: bool
    spread: bool
    volatile: bool
    slot: i64 = NO_SLOT  # of its traits: its place in `Profile.weapons`


@dataclass(frozen=True)
class Item:
    """Something to use in a fight: a potion, unless it is a `switch` or `crumbles`.

    Its `effect` is only a reminder, unless it `gives` one from the table of effects.
    """

    name: str
    count: i64
    healing: Amount | None
    effect: str
    minutes: Amount | None
    switch: bool = False  # turns its effect on and off, and is never used up
    crumbles: Amount | None = None  # used up only when this shows 1
    gives: Effect | None = None


@dataclass(frozen=True)
class Meal:
    """What a meal does that no `Effect` can, for as long as its eater bears its `effect`."""

    name: str
    effect: str
    secret_damage: i64
    advantage: str  # on rolls of this Stat or Skill


@dataclass(frozen=True)
class Profile:
    hero: bool
    hit_points: i64
    speed: i64  # in squares
    agility: i64
    initiative: Bonus
    defense: Bonus  # with no shield
    shielded: Bonus  # the same with its shield
    shield: str
    shield_hands: i64
    rolls: dict[str, Bonus]  # for every Stat and Skill
    heal_level: i64
    weapons: list[Weapon]
    ready: i64  # the set of weapons in hand when a fight starts
    first: i64
    items: list[Item]
    secrets: list[Special]  # each one's `price` is in Luck
    luck: i64
    winds: i64
    double_strike: bool
    point_blank_shot: bool
    advantages: list[str]  # rolls outside combat that gear helps,
    disadvantages: list[str]  # hinders,
    lacking: dict[str, str]  # or bars, with the tools that they need
    traits: list[Traits] = field(default_factory=list)  # all but the Secrets
    has_effect_potions: bool = False  # one of its `items` gives an effect from the table
    lasting_gear: dict[str, int] = field(default_factory=dict)  # that has traits while carried

    def all_traits(self) -> list[Traits]:
        """List its traits with the Secrets first, so that a Secret's number is its special's."""
        return [Traits("", [], self.secrets, []), *self.traits] if self.secrets else self.traits
