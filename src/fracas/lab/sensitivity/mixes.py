"""Random mixes of the stand-ins' values, and what can be learnt from playing each a few times.

Every mix varies every stand-in, so each fight is evidence about all of them at once.
"""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean, quantiles, variance

from fracas.gamekit.rulebook.ranges import StandIn
from fracas.lab.statistics import Z_95

Mix = dict[str, str]  # a value for each stand-in, by name


def random_mixes(stand_ins: Sequence[StandIn], count: int, seed: int) -> list[Mix]:
    """Deal each stand-in's values evenly among so many mixes, at random."""
    mixes: list[Mix] = [{} for _ in range(count)]
    for one in stand_ins:
        values = (one.values * count)[:count]
        Random(f"{seed} {one.name}").shuffle(values)
        for mix, value in zip(mixes, values, strict=True):
            mix[one.name] = value
    return mixes


def by_influence(mixes: Sequence[Mix], outcomes: Sequence[float]) -> list[str]:
    """Order the stand-ins' names by how much of the mixes' outcomes each explains.

    This is forward selection: a large effect is taken out before the smaller are judged.
    """
    groups: dict[str, dict[str, list[int]]] = {name: {} for name in mixes[0]}
    for at, mix in enumerate(mixes):
        for name, value in mix.items():
            groups[name].setdefault(value, []).append(at)
    left, order = list(outcomes), []

    def explained(name: str) -> float:
        return sum(sum(map(left.__getitem__, it)) ** 2 / len(it) for it in groups[name].values())

    while groups:
        order.append(max(groups, key=explained))
        for group in groups.pop(order[-1]).values():
            mean = fmean(left[at] for at in group)
            for at in group:
                left[at] -= mean
    return order


def middle_nine_tenths(shares: Sequence[float], fights: int) -> tuple[float, float]:
    """Estimate the range of nine in ten true chances, from shares of so many `fights` each.

    Noise spreads the shares wider than the chances, so they are first drawn in towards their mean.
    """
    mean, spread = fmean(shares), variance(shares)
    noise = fmean(share * (1 - share) for share in shares) / (fights - 1)
    scale = max(0, 1 - noise / spread) ** 0.5 if spread else 0
    low, *_, high = quantiles(shares, n=20, method="inclusive")
    return mean + scale * (low - mean), mean + scale * (high - mean)


def reach_of_ends(shares: Sequence[float]) -> float:
    """Estimate how far other mixes might move either end of `middle_nine_tenths`.

    The number of mixes beyond a true end is binomial, which gives a 95% interval by rank.
    """
    beyond = len(shares) / 20
    spread = Z_95 * math.sqrt(beyond * 0.95)
    ranks = [max(0, round(beyond + off - 0.5)) for off in (-spread, 0, spread)]
    return max(
        abs(ordered[at] - ordered[ranks[1]])
        for ordered in (sorted(shares), sorted(shares, reverse=True))
        for at in ranks
    )
