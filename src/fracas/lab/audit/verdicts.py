"""Turns the differences that an entry made, one for each build, into an interval and a verdict."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean

from fracas.lab.statistics import Difference

DOMINANT, SOUND, WEAK, NEVER_USED = "dominant", "sound", "weak", "never used"
MATTERS = 0.15  # a difference that turns an even fight into about two wins in three
# How far an interval may reach past its verdict's range. With none, an entry near the line between
# two verdicts could never be given either.
LEEWAY = 0.05
RISK = 0.05  # that any interval of a whole audit misses the truth


def mean_difference(differences: Sequence[float], fights: int, comparisons: int) -> Difference:
    """Return the mean, with Student's interval, widened by Bonferroni's rule for `comparisons`.

    Each of the differences is between shares of so many `fights`.
    """
    mean, freedom, spread = fmean(differences or [0]), len(differences) - 1, 2.0
    if freedom > 0:
        z = NormalDist().inv_cdf(1 - RISK / 2 / comparisons)
        # Wallace's approximation of Student's t, which errs on the wide side.
        t = math.sqrt(freedom * math.expm1(z**2 / (freedom - 0.5)))
        # One build's worth of noise is added, so that a few which happen to agree prove nothing.
        squares = math.fsum((one - mean) ** 2 for one in differences) + 0.5 / fights
        spread = t * math.sqrt(squares / freedom / len(differences))
    low, high = max(-1.0, mean - spread), min(1.0, mean + spread)
    return Difference(
        mean, low, high, "better" if low > 0 else "worse" if high < 0 else "too close to call"
    )


def verdict_of(difference: Difference) -> tuple[str, bool]:
    """Return a verdict, and whether it is proven. Only `sound` may be unproven."""
    if difference.share >= MATTERS and difference.low >= MATTERS - LEEWAY:
        return DOMINANT, True
    if difference.share <= -MATTERS and difference.high <= LEEWAY - MATTERS:
        return WEAK, True
    return SOUND, max(-difference.low, difference.high) <= MATTERS + LEEWAY
