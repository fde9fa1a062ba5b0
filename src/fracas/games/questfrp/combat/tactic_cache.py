"""Sums that `smart` caches on a fighter. They are not saved, and no rule reads them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.games.questfrp.combat.numbers import NEVER


@mypyc_attr(acyclic=True)
class ExpectedDamage:
    """What one weapon does on average to one foe."""

    def __init__(self, shield: i64, means: list[int], harmful: bool) -> None:
        self.shield: Final[i64] = shield  # what the foe's shield covered, or -1
        self.means: Final = means  # the wound at each location, in hundredths
        self.harmful: Final = harmful  # exact, because a slim chance can round to nothing
        # The last worth of an attack, and the column and the foe's wounds that it was based on.
        self.worth: i64 = 0
        self.column: i64 = NEVER
        self.wounds: list[int] | None = None
        self.unhurt: dict[int, int] = {}  # the worth by column, while the foe has no wounds
