"""95% confidence intervals: of a chance, and of the difference between two on the same dice."""

import math
from dataclasses import dataclass

Z_95 = 1.959963984540054


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's score interval, which stays accurate near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    spread /= trials + Z_95**2
    return (centre - spread if successes else 0.0), (centre + spread if successes < trials else 1.0)


def fights_for(precision: float) -> int:
    """Return how many fights give an interval within plus or minus `precision`, even at 50%."""
    return math.ceil((Z_95 / 2 / max(precision, 1e-9)) ** 2)


@dataclass(frozen=True)
class Chance:
    """The party's chance of winning, with its 95% interval. A draw does not count as a win."""

    fights: int
    wins: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, fights: int) -> "Chance":
        return cls(fights, wins, wins / max(1, fights), *wilson(wins, fights))

    @property
    def error(self) -> float:
        """The standard error that the interval implies. It is never 0."""
        return (self.high - self.low) / 2 / Z_95

    @property
    def reach(self) -> float:
        """How far the interval reaches from the share, on its longer side."""
        return max(self.high - self.share, self.share - self.low)


@dataclass(frozen=True)
class Difference:
    """The difference between two chances measured on the same dice, with its 95% interval."""

    share: float
    low: float
    high: float
    verdict: str  # better, worse, or too close to call

    @classmethod
    def of(cls, gained: int, lost: int, fights: int) -> "Difference":
        """Compute Agresti and Min's interval, from the fights that only one of the two won."""
        padded, gap = fights + 2, gained - lost
        spread = Z_95 * math.sqrt(gained + lost + 1 - gap**2 / padded) / padded
        low, high = max(-1, gap / padded - spread), min(1, gap / padded + spread)
        verdict = "better" if low > 0 else "worse" if high < 0 else "too close to call"
        return cls(gap / max(1, fights), low, high, verdict)
