"""Sums that `smart` caches on a fighter. They are not saved, and no rule reads them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class AttackOption:
    """One way of declaring an attack, and what it adds to the rolls."""

    def __init__(
        self, time: i64, trade: i64, dual: bool, slice: i64, to_hit: i64, damage: i64, aimed: i64
    ) -> None:
        self.time: Final[i64] = time
        self.trade: Final[i64] = trade
        self.dual: Final = dual
        self.slice: Final[i64] = slice
        self.to_hit: Final[i64] = to_hit
        self.most_to_hit: i64 = to_hit  # among this option and those that are listed after it
        self.damage: Final[i64] = damage
        self.aimed_damage: Final[i64] = aimed


@mypyc_attr(acyclic=True)
class CachedOptions:
    """The attack options for one strike and one way of holding things, which `key` encodes."""

    def __init__(self, key: i64, options: list[AttackOption]) -> None:
        self.key: Final[i64] = key
        self.options: Final = options
