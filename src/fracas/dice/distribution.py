"""The chance of each total of a dice expression."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any


@dataclass(frozen=True)
class Distribution:
    """The chance of each total of a dice expression, and the mean.

    `exact` is false if a die explodes, since its rarest totals are then cut off.
    """

    mean: Fraction
    chances: dict[int, Fraction]
    label: str
    reading: str
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        return {
            "mean": str(self.mean),
            "distribution": {str(total): str(chance) for total, chance in self.chances.items()},
            "label": self.label,
            "reading": self.reading,
            "exact": self.exact,
        }
