"""What effects and specials do, and what carries them. None of this changes during a fight."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import i64

from fracas.engine.modifiers import Amount, Bonus

# On one combatant.
MOST_EFFECTS: Final = 50
MOST_SPECIALS: Final = 20

FIRE: Final = "fire"  # in `Effect.immune`, beside the names of effects and conditions

# Whom a special works on.
ANYONE: Final = 0
SELF: Final = 1
ALLIES: Final = 2  # its user too
FOES: Final = 3

NO_SLOT: Final = -1


@dataclass(frozen=True)
class Effect:
    """What an effect does to its bearer, and for how long. With no figures, it is a reminder."""

    name: str
    attack: i64 = 0
    defense: i64 = 0
    damage: Amount | None = None
    resistance: i64 = 0
    speed: i64 = 0  # in the unit that the game's sheets use
    initiative: i64 = 0
    tests: i64 = 0
    skills: dict[str, int] = field(default_factory=dict)  # added to the tests with these names
    hurts: Amount | None = None  # each round
    heals: Amount | None = None
    hurts_attacker: Amount | None = None  # whoever hits the bearer in melee
    fire: bool = False  # all its damage is fire
    immune: list[str] = field(default_factory=list)
    # At most one of these is set. With none, it lasts until it is removed.
    rounds: i64 = 0
    turns: i64 = 0
    minutes: i64 = 0
    summary: str = ""


@dataclass(frozen=True)
class Save:
    """The test by which a target resists a special."""

    test: str
    against: i64
    halves: bool  # passing halves the damage, and does not avoid it


@dataclass(frozen=True)
class Special:
    """An action that hurts, heals or gives effects. Distances are in the unit of positions.

    With neither `cone` nor `radius`, it has one target. A `radius` with no `range` is round its
    user. One that both hurts and heals hurts its targets, and heals its user.
    """

    name: str
    whom: i64 = ANYONE
    range: i64 = 0  # 0 for touch
    cone: i64 = 0
    radius: i64 = 0
    to_hit: Bonus | None = None
    save: Save | None = None
    damage: Amount | None = None
    fire: bool = False
    healing: Amount | None = None
    effects: list[Effect] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    rounds: i64 = 1  # of any condition that is timed
    harmful: bool = False
    cost: i64 = 0  # in the unit of `Action.cost`
    price: i64 = 0  # in any resource that the game's `EffectRules.pay` takes
    uses: i64 = 0  # 0 for no limit
    per: str = "fight"  # the period after which its uses come back
    own_count: bool = False  # between fights, the game's own rules count its uses
    recharge: i64 = 0  # in rounds
    item: str = ""  # what using it uses up, of which there are `uses`
    summary: str = ""

    def counter(self) -> str:
        """Return the name under which its uses are counted. One item's specials share a count."""
        return self.item or self.name

    def is_peaceful(self) -> bool:
        """Return whether it can do any good between fights, which conditions do not outlast."""
        lasts = self.healing is not None or len(self.effects) > 0 or len(self.conditions) == 0
        return lasts and not self.harmful

    def has_area(self) -> bool:
        return self.cone != 0 or self.radius != 0

    def is_aimed(self) -> bool:
        """Return whether its user picks a target or a place."""
        return self.whom != SELF and (self.radius == 0 or self.range != 0)


@dataclass(frozen=True)
class Traits:
    """The effects and specials that one thing gives: a species, a weapon, the creature itself.

    Those with a `slot` work only while `Combatant.uses_gear` says so. A weapon's effects add to
    attack and damage only in attacks with that weapon.
    """

    source: str
    effects: list[Effect]
    specials: list[Special]
    on_hit: list[Special]
    slot: i64 = NO_SLOT  # the game's own number for a thing that can be held or put away
    weapon: bool = False
