"""Sums that `smart` caches on a fighter. They are not saved, and no rule reads them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.effects.active import NO_EFFECTS, EffectTotals
from fracas.games.questfrp.combat.numbers import NEVER


@mypyc_attr(acyclic=True, free_list_len=1)
class Extras:
    """What effects change about one weapon's hits on one foe."""

    def __init__(self, mean: i64, most: i64) -> None:
        # What is added to its damage, less the foe's resistance.
        self.mean: Final[i64] = mean  # in tenths
        self.most: Final[i64] = most
        # What each hit sets off, in hundredths of a wound.
        self.harm: i64 = 0
        self.hindrance: i64 = 0

    def equals(self, other: "Extras") -> bool:
        if self.mean != other.mean or self.most != other.most:
            return False
        return self.harm == other.harm and self.hindrance == other.hindrance


NO_EXTRAS: Final = Extras(0, 0)


@mypyc_attr(acyclic=True)
class ExpectedDamage:
    """What one weapon does on average to one foe."""

    def __init__(self, shield: i64, extras: Extras, means: list[int], harmful: bool) -> None:
        self.shield: Final[i64] = shield  # what the foe's shield covered, or -1
        self.extras: Final = extras
        # Those of the attacker and the foe when `extras` was last checked.
        self.own_effects: EffectTotals = NO_EFFECTS
        self.foe_effects: EffectTotals = NO_EFFECTS
        self.means: Final = means  # the wound at each location, in hundredths
        self.harmful: Final = harmful  # exact, because a slim chance can round to nothing
        # The last worth of an attack, and the column and the foe's wounds that it was based on.
        self.worth: i64 = 0
        self.column: i64 = NEVER
        self.wounds: list[int] | None = None
        self.unhurt: dict[int, int] = {}  # the worth by column, while the foe has no wounds
