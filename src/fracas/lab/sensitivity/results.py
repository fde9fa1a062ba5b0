"""The result of `sensitivity`."""

from dataclasses import asdict, dataclass
from typing import Any

from fracas.gamekit.rulebook.ranges import RULING

TO_LOOK_UP = 5


@dataclass(frozen=True)
class SensitivityRow:
    """One stand-in or ruling: the party's `shares` of wins at each of its `values`.

    `swing` is the largest share less the smallest, and is `clear` if noise cannot explain it.
    `origin` is `stand-in`, `sibling` or `ruling`. One that is `invented` is in no book. House rules
    set it under `key`, which is its `table`, `row` and `cell`.
    """

    name: str
    origin: str
    values: list[int | str]
    shares: list[float]
    swing: float
    clear: bool
    ours: int | str
    invented: bool
    page: str
    key: str
    table: str
    row: str
    cell: str


@dataclass(frozen=True)
class Span:
    """The party's chance in nine of ten mixes of plausible values, and with our own."""

    low: float
    high: float


@dataclass(frozen=True)
class Sensitivity:
    """How far the stand-ins and rulings in a fight could move the party's chance.

    `share` is that chance with our own values. `rows` has those that seemed to matter most in the
    `mixes`, largest swing first, and `smaller` names the rest. `unvaried` names any stand-ins that
    their game gives no range. `fights` were played at each value.
    """

    name: str
    game: str
    seed: int
    tactics: list[str]  # the heroes'
    fights: int
    mixes: int
    share: float
    overall: Span
    overall_reach: float  # how far either end of it may be out
    rows: list[SensitivityRow]
    smaller: list[str]
    unvaried: list[str]
    stand_ins: list[str]
    interrupted: bool

    @property
    def look_up(self) -> list[SensitivityRow]:
        """The numbers that an owner of the book should look up first."""
        clear = (one for one in self.rows if one.clear and one.origin != RULING)
        return [one for one in clear if not one.invented][:TO_LOOK_UP]

    @property
    def rulings(self) -> list[SensitivityRow]:
        """The rulings that clearly matter."""
        return [one for one in self.rows if one.clear and one.origin == RULING]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"look_up": [one.name for one in self.look_up]}
