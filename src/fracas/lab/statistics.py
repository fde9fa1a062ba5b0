"""95% intervals: of a chance, and of the difference between two on the same dice."""

import math
from dataclasses import dataclass

Z_95 = 1.959963984540054


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    spread /= trials + Z_95**2
    return (centre - spread if successes else 0.0), (centre + spread if successes < trials else 1.0)


def fights_for(precision: float) -> int:
    """Enough for an interval within this either way, even at evens."""
    return math.ceil((Z_95 / 2 / max(precision, 1e-9)) ** 2)


@dataclass(frozen=True)
class Chance:
    """That the party wins. A draw is no win."""

    fights: int
    wins: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, fights: int) -> "Chance":
        return cls(fights, wins, wins / max(1, fights), *wilson(wins, fights))


@dataclass(frozen=True)
class Difference:
    share: float
    low: float
    high: float
    verdict: str  # better, worse, or too close to call

    @classmethod
    def of(cls, gained: int, lost: int, fights: int) -> "Difference":
        """From the fights that only the one won, and only the other. It is Agresti and Min's."""
        padded, gap = fights + 2, gained - lost
        spread = Z_95 * math.sqrt(gained + lost + 1 - gap**2 / padded) / padded
        low, high = max(-1, gap / padded - spread), min(1, gap / padded + spread)
        verdict = "better" if low > 0 else "worse" if high < 0 else "too close to call"
        return cls(gap / max(1, fights), low, high, verdict)
