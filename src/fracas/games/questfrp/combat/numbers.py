"""The figures that combat runs on. Their values are in `data/`, where house rules reach them."""

from dataclasses import dataclass
from typing import ClassVar, Final

from mypy_extensions import i64

# Time is in subphases, and length in a unit that makes every gait whole.
SECOND: Final = 10
METRE: Final = 6000
NEVER: Final = 1 << 40
FIELD_METRES: Final = 10_000  # either way from the middle, so that squared distances fit 64 bits

LOCATIONS: Final = [
    *("head", "chest", "abdomen", "groin"),
    *("weapon arm", "shield arm", "left leg", "right leg"),
]
HEAD: Final = 0
WEAPON_ARM: Final = 4
SHIELD_ARM: Final = 5
LEFT_LEG: Final = 6
RIGHT_LEG: Final = 7
ANYWHERE: Final = 8  # for wounds that were given no location

BLOW: Final = -1  # as a special's cost; any other is in subphases
SURPRISED: Final = "Surprised"
UNCONSCIOUS: Final = "Unconscious"

# What a chart can say, besides a location.
MISS: Final = -1
BREAK: Final = -2
BLOCK: Final = -3


class Column:
    """One column of a d100 chart. It never changes."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("tops", "results")

    def __init__(self, tops: list[int], results: list[int]) -> None:
        self.tops: Final = tops  # the highest roll of each band
        self.results: Final = results
        # Both count results up from BLOCK, the lowest, since bytes are quicker to read than a list.
        by_roll = b""
        for band, top in enumerate(tops):
            by_roll += bytes([results[band] - BLOCK]) * (min(top, 100) - len(by_roll))
        self._by_roll: Final = by_roll
        self._percents: Final = bytes([by_roll.count(at) for at in range(len(LOCATIONS) - BLOCK)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Column) and self._by_roll == other._by_roll

    def __hash__(self) -> int:
        return hash(self._by_roll)

    def read(self, roll: i64) -> i64:
        """Return the result of a roll."""
        return i64(self._by_roll[roll - 1]) + BLOCK

    def percent(self, result: i64) -> i64:
        """Return the chance of a result."""
        return self._percents[result - BLOCK]


@dataclass(frozen=True)
class Chart:
    first: i64
    columns: list[Column]


@dataclass(frozen=True)
class Gait:
    name: str
    divisor: i64  # of Agility, for metres a second
    dodging: bool
    sprinting: bool
    limping: bool


@dataclass(frozen=True)
class Numbers:
    attack_chart: Chart
    parry_chart: Chart
    gaits: list[Gait]  # the fastest first
    vital: i64  # a bit for each location that takes a fighter down
    round_subphases: i64
    melee_metres: i64
    medium_cr: i64
    long_cr: i64
    medium_multiplier: i64
    long_multiplier: i64
    height_cr: i64
    assessment_dice: i64
    assessment_die: i64
    reaction_die: i64
    pick_up_subphases: i64
    death_multiplier: i64
    round_limit: i64
