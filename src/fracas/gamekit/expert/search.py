"""Finds the best of some actions, spending most rollouts on those that might still win."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fracas.engine.actions import Action
from fracas.engine.rollouts import WON, Rollouts

# A rollout scores its outcome, from -1 to 1, plus this share of its margin of health. The margin
# varies less than the outcome, and still guides a side that is sure to win or to lose.
MARGIN_WEIGHT = 0.5
FIRST_ROLLOUTS = 8
MOST_CUT_SHORT = 0.02  # the share of rollouts that may be unfinished in a reported chance
SETTLED = 3.0  # standard errors of lead, past which more rollouts are a waste
# Most actions are worse than the usual one, so the rougher a lead, the more it is doubted.
DOUBT = 5.0

Play = Callable[[Rollouts, int], None]  # plays this many more rollouts of an action


@dataclass(frozen=True)
class Gain:
    """How much better an action scores than the usual one, on the same dice."""

    mean: float
    error: float

    @classmethod
    def of(cls, one: Rollouts, usual: Rollouts) -> "Gain":
        gains = [ours - theirs for ours, theirs in zip(scores(one), scores(usual), strict=True)]
        count = len(gains)
        mean = sum(gains) / count
        squares = sum((gain - mean) ** 2 for gain in gains)
        # The added 1 allows for an upset that these rollouts happen not to include.
        return cls(mean, math.sqrt(squares + 1) / count)

    def plus(self, errors: float) -> float:
        return self.mean + errors * self.error

    @property
    def clear(self) -> float:
        """The part of the gain that is left after allowing for chance."""
        return self.plus(-1 - DOUBT * self.error)


def scores(one: Rollouts) -> list[float]:
    weight = MARGIN_WEIGHT / 1000
    return [won + weight * margin for won, margin in zip(one.outcomes, one.margins, strict=True)]


def win_chance(one: Rollouts) -> float | None:
    """Return the share of rollouts that were won, or None if too many were cut short to tell."""
    count = len(one.outcomes)
    return None if int(one.cut_short) > MOST_CUT_SHORT * count else one.outcomes.count(WON) / count


def search(actions: list[Action], play: Play, budget: int, wanted: int = 1) -> list[Rollouts]:
    """Return the rollouts of the `wanted` best actions, the best first.

    The first of the `actions` is the usual one, and gives way only to a clear gain. The others are
    halved in stages, each of which has an equal part of the `budget` of steps.
    """
    everything = usual, *rivals = [Rollouts(action) for action in actions]
    gains: dict[Rollouts, Gain] = {}

    def play_stage(count: int) -> list[Rollouts]:
        play(usual, count)
        for one in rivals:
            play(one, len(usual.outcomes) - len(one.outcomes))
        gains.update({one: Gain.of(one, usual) for one in rivals})
        # One that might be much better comes before one that is surely about the same.
        return sorted(_distinct(usual, rivals), key=lambda one: -gains[one].plus(1))

    play(usual, FIRST_ROLLOUTS)
    if 2 * usual.cut_short > FIRST_ROLLOUTS:
        return [usual]  # health alone is a poor guide to who will win
    rivals = play_stage(0)
    # The best of many at the first look is mostly chance, so there is always a second.
    budget = max(budget, 2 * sum(one.steps for one in everything))
    while rivals and (left := budget - sum(one.steps for one in everything)) > 0:
        if wanted == 1:
            rivals = [one for one in rivals if gains[one].plus(SETTLED - 1) > 0]
            if not rivals or (len(rivals) == 1 and gains[rivals[0]].plus(-SETTLED) > 0):
                break
        stages = 1 + math.ceil(math.log2(max(1, len(rivals) / wanted)))
        steps_for_one_each = sum(one.steps / len(one.outcomes) for one in (usual, *rivals))
        # It at most doubles, so that a choice that is soon settled is also quick.
        count = min(math.ceil(left / stages / steps_for_one_each), len(usual.outcomes))
        spends_its_part = count < len(usual.outcomes)
        rivals = play_stage(count)
        if spends_its_part:
            rivals = rivals[: max(wanted, math.ceil(len(rivals) / 2))]
    rivals.sort(key=lambda one: -gains[one].mean)
    best = max(rivals, key=lambda one: gains[one].clear, default=None)
    if best is None or gains[best].clear <= 0:
        return [usual, *rivals][:wanted]
    rest = [usual, *(one for one in rivals if one is not best)]
    return [best, *sorted(rest, key=lambda one: -sum(scores(one)))][:wanted]


def _distinct(usual: Rollouts, rivals: list[Rollouts]) -> list[Rollouts]:
    """Leave out each action whose every rollout has ended as an earlier one's did."""
    first: dict[tuple[int, ...], Rollouts] = {}
    for one in (usual, *rivals):
        first.setdefault((*one.outcomes, *one.margins), one)
    return list(first.values())[1:]
