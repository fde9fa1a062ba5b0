"""Searches for line-ups of enemies that give a party a target chance of winning.

It first finds how many of each enemy alone would do it, which gives each enemy a weight. It then
races mixtures whose weights add up to about 1. The closest are adjusted and raced again.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import combinations
from random import Random
from typing import Any

from fracas.common.english import several
from fracas.common.scalars import LONGEST_NAME
from fracas.common.seeds import derived_seed
from fracas.lab.difficulty import difficulty_word
from fracas.lab.racing import Estimate, Stage, race
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Data, Scenario, Scores
from fracas.lab.statistics import Chance

Mix = tuple[tuple[str, int], ...]  # each enemy's name and count
TOLERANCE = 0.05
MOST_LINE_UPS = 6
WEIGHING_FIGHTS = (8, 32)  # the second only if the first leaves it in doubt
HEATS = [Stage(40, 16), Stage(20, 48), Stage(10, 112)]
FINAL = [Stage(16, 48), Stage(12, 112), Stage(8, 256), Stage(6, 512)]
FRESH_FIGHTS = 1000
EXPECTED_FIGHTS = 10_000


@dataclass(frozen=True)
class LineUp:
    """One line-up of enemies, and how the party does against it.

    `chance` is measured on dice that the search did not use. `on_target` means that its whole
    interval is close enough to the target. `rounds`, and the share of its `health` that the party
    has left, are means.
    """

    enemies: dict[str, int]
    chance: Chance
    verdict: str
    on_target: bool
    encounter: Data
    rounds: float
    health: float
    play: dict[str, float] = field(default_factory=dict)  # the party's chance with each play


@dataclass(frozen=True)
class Balance:
    """The result of `balance`.

    Unless the target is `reached`, to within 5 points, the line-ups are only the closest found.
    """

    game: str
    seed: int
    target: float
    reached: bool
    line_ups: list[LineUp]
    interrupted: bool
    play: str | None = None  # the play that they are balanced for, unless a tactic was given
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def _mix(counts: dict[str, int]) -> Mix:
    return tuple(sorted((name, count) for name, count in counts.items() if count > 0))


def _logit(share: float) -> float:
    return math.log(share / (1 - share))


class LineUpSearch:
    """The state of one search for line-ups.

    `base` supplies the party and the map. The line-up replaces its other sides.
    """

    def __init__(
        self,
        base: Scenario,
        enemies: list[str],
        most: int,
        target: float,
        seed: int,
        runner: BatchRunner,
    ) -> None:
        self.base = base
        self.enemies = enemies
        self.most = most
        self.target = target
        self.seed = seed
        self.scores, self.fresh = Scores(runner, seed), Scores(runner, derived_seed(seed, "fresh"))
        self.jobs: dict[Mix, str] = {}
        self.weights: dict[str, float] = {}

    def scenario(self, mix: Mix) -> Scenario:
        """Return the base scenario with this line-up as the party's opponents."""
        sides, party = self.base.encounter["sides"], self.base.party
        foes = next((name for name in sides if name != party), "Foes")
        # The new enemies start where the encounter's own did.
        places = [{"at": one["at"]} for one in sides.get(foes, []) if "at" in one]
        members = [
            {"enemy": name, "count": count} | (places[at] if at < len(places) else {})
            for at, (name, count) in enumerate(mix)
        ]
        return self.base.but(sides={party: sides[party], foes: members})

    def play(self, fights: int, mixes: Iterable[Mix], scores: Scores | None = None) -> None:
        """Play each line-up until it has this many fights."""
        mixes = list(mixes)
        self.jobs |= {mix: self.scenario(mix).job for mix in mixes if mix not in self.jobs}
        (scores or self.scores).bring_to(fights, (self.jobs[mix] for mix in mixes))

    def share(self, mix: Mix) -> float:
        """Return the party's share of wins, smoothed so that it is never 0 or 1."""
        score = self.scores[self.jobs[mix]]
        return (score.wins + 0.5) / (score.fights + 1)

    def closeness(self, mix: Mix) -> Estimate:
        """Return minus the distance from the target. Of two that tie, the less one-sided wins."""
        score = self.scores[self.jobs[mix]]
        distance = abs(score.chance.share - self.target) + abs(score.margin) / 10_000
        return Estimate(-distance, score.chance.error)

    def closest_first(self, mixes: Iterable[Mix]) -> list[Mix]:
        return sorted(mixes, key=lambda mix: -self.closeness(mix).value)

    def probe(self, mixes: list[Mix]) -> None:
        """Play line-ups to learn which side of the target each is on."""
        for fights in WEIGHING_FIGHTS:
            self.play(fights, mixes)
            chances = {mix: self.scores[self.jobs[mix]].chance for mix in mixes}
            mixes = [mix for mix, it in chances.items() if it.low < self.target < it.high]

    def weigh(self) -> None:
        """Find each enemy's weight, by bisecting between too few of it and enough."""
        bounds = dict.fromkeys(self.enemies, (0, self.most + 1))
        while probes := {
            name: (low + high) // 2 if low else min(2, high - 1)
            for name, (low, high) in bounds.items()
            if high - low > 1
        }:
            self.probe([((name, count),) for name, count in probes.items()])
            for name, count in probes.items():
                low, high = bounds[name]
                easy = self.scores[self.jobs[((name, count),)]].chance.share > self.target
                bounds[name] = (count, high) if easy else (low, count)
        for name, (low, _) in bounds.items():
            self.weights[name] = 1 / max(0.1, self.enough(name, low))

    def enough(self, name: str, too_few: int) -> float:
        """Estimate how many of an enemy give the target chance, from the most that are too few."""
        if too_few == self.most:
            # The harm that a crowd does grows with the square of its size.
            harm = max(0.01, 1 - self.scores[self.jobs[((name, too_few),)]].margin)
            return too_few * math.sqrt(max(1, (1.5 - self.target) / harm))
        above = _logit(self.share(((name, too_few),))) if too_few else 6.0
        below = _logit(self.share(((name, too_few + 1),)))
        between = (above - _logit(self.target)) / max(0.1, above - below)
        return too_few + min(max(between, 0), 1)

    def mixtures(self) -> Iterator[Mix]:
        """Yield mixtures of two kinds, then three, with enough of the last to make the weight 1."""
        for kinds in (2, 3):
            groups = list(
                combinations(sorted(self.enemies, key=lambda name: -self.weights[name]), kinds)
            )
            for *leaders, last in Random(self.seed).sample(groups, min(len(groups), 300)):
                for count in range(1, self.most):
                    counts = dict.fromkeys(leaders, 1) | {leaders[-1]: count}
                    rest = round((1 - self.weight(_mix(counts))) / self.weights[last])
                    if 0 < rest <= self.most - sum(counts.values()):
                        yield _mix(counts | {last: rest})

    def weight(self, mix: Mix) -> float:
        return sum(self.weights[name] * count for name, count in mix)

    def neighbours(self, mix: Mix) -> list[Mix]:
        """List up to two untried line-ups, one enemy different, that should be closer."""
        wanted = self.weight(mix) * (1 + (_logit(self.share(mix)) - _logit(self.target)) / 6)
        near = [
            Counter(dict(mix)) + Counter([new] if new else []) - Counter([old] if old else [])
            for old in (None, *dict(mix))
            for new in (None, *self.enemies)
        ]
        fitting = {
            _mix(one) for one in near if 0 < one.total() <= self.most and len(one) <= 3
        } - self.jobs.keys()
        return sorted(fitting, key=lambda one: (abs(self.weight(one) - wanted), one))[:2]

    def candidates(self) -> list[Mix]:
        """List the closest line-ups of one kind, and then mixtures, the likeliest first.

        Among mixtures of about the same weight, those with fewer enemies tend to come first. They
        are quicker to play, here and at the table.
        """
        random = Random(self.seed)
        mixtures = sorted(
            sorted(set(self.mixtures())),
            key=lambda mix: (
                round(10 * abs(self.weight(mix) - 1)),
                random.random() * len(mix) * sum(dict(mix).values()) ** 2,
            ),
        )
        return [*self.closest_first(self.jobs)[: HEATS[0].most // 5], *mixtures]

    def search(self, wanted: int) -> list[Mix]:
        """Race the candidates, and then the best of them and their neighbours.

        Return those that last, closest first.
        """
        self.weigh()
        best = race(self.candidates(), HEATS, self.play, self.closeness, MOST_LINE_UPS)
        adjusted = [one for mix in best[:3] for one in self.neighbours(mix)]
        return race([*best, *adjusted], FINAL, self.play, self.closeness, wanted)

    def line_up(self, mix: Mix) -> LineUp:
        score = self.fresh[self.jobs[mix]]
        chance = score.chance
        on_target = self.target - TOLERANCE <= chance.low and chance.high <= self.target + TOLERANCE
        counts = dict(sorted(mix, key=lambda pair: pair[1]))
        name = " and ".join(several(count, enemy) for enemy, count in counts.items())[:LONGEST_NAME]
        return LineUp(
            counts,
            chance,
            difficulty_word(chance.share, score.draw_share),
            on_target,
            self.scenario(mix).but(name=name, notes="").encounter,
            score.rounds / max(1, score.fights),
            score.health_left,
        )

    def confirm(self, mixes: list[Mix]) -> None:
        """Play the finalists on fresh dice.

        Those that are near the target, but not clearly on it, play more: once, and again while no
        other is on it.
        """
        unsure = mixes
        for doubling in range(4):
            self.play(FRESH_FIGHTS * 2**doubling, unsure, self.fresh)
            found = {mix: self.line_up(mix) for mix in mixes}
            if doubling and any(one.on_target for one in found.values()):
                return
            unsure = [
                mix
                for mix, one in found.items()
                if not one.on_target and abs(one.chance.share - self.target) < TOLERANCE
            ]


def _most_varied(mixes: list[Mix], wanted: int, near: list[Mix]) -> list[Mix]:
    """Choose `wanted` line-ups. Among the `near` ones, prefer enemies that are not yet chosen."""
    chosen: list[Mix] = []
    while len(chosen) < min(wanted, len(mixes)):
        seen = {name for mix in chosen for name, _ in mix}
        left = [mix for mix in mixes if mix not in chosen]
        chosen.append(
            min(
                left,
                key=lambda mix: (mix not in near, mix in near and len(seen & dict(mix).keys())),
            )
        )
    return chosen


def balance(search: LineUpSearch, wanted: int) -> Balance:
    """Run the search, and return up to `wanted` line-ups. On Ctrl-C, return the best so far."""
    finalists: list[Mix] = []
    finished = False
    with suppress(KeyboardInterrupt):
        ranked = search.search(wanted)
        finalists = _most_varied(
            ranked,
            wanted,
            [mix for mix in ranked if -search.closeness(mix).value < TOLERANCE / 2],
        )
        search.confirm(finalists)
        finished = True
    if not finished:
        # Even after an interruption, report only results on dice that the search did not use.
        played = [mix for mix, job in search.jobs.items() if search.scores[job].fights]
        finalists = finalists or search.closest_first(played)[:wanted]
        search.scores.runner.progress = None
        search.play(FRESH_FIGHTS // 5, finalists, search.fresh)
    found = sorted(
        map(search.line_up, finalists),
        key=lambda one: (not one.on_target, abs(one.chance.share - search.target)),
    )
    reached = any(one.on_target for one in found)
    return Balance(search.base.game.key, search.seed, search.target, reached, found, not finished)
