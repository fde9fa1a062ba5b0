"""Finds the stand-ins that matter in a fight, in three stages that each play fewer of them more.

Random mixes screen them all. A shortlist is tried briefly, one at a time, since one may matter far
more beside our other values than on average. The finalists are then measured on fresh dice.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import NormalDist

from fracas.common.errors import FracasError
from fracas.files.encounters import Encounter
from fracas.files.stand_ins import members_of, names_of, rests_on
from fracas.gamekit.rulebook.ranges import RULING, StandIn
from fracas.lab.play import heroes_of
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.run.fight_counts import count_batch
from fracas.lab.scenarios import Scenario, Score, play_scenario
from fracas.lab.sensitivity.mixes import (
    Mix,
    by_influence,
    middle_nine_tenths,
    random_mixes,
    reach_of_ends,
)
from fracas.lab.sensitivity.results import TO_LOOK_UP, Sensitivity, SensitivityRow, Span

MOST_MIXES, FEWEST_MIXES = 200, 20
FIGHTS_PER_MIX = 40
SHORTLISTED, SURE = 24, 4  # of the most influential in the mixes; the first few need no trial
TRIAL_SHARE = 8  # a trial has this many times fewer fights than a measurement
MEASURED = 9  # a few more may be added from the book, and of rulings
FEWEST_FIGHTS, MOST_FIGHTS = 400, 2000  # at each value, by default
LIMIT = 1_000_000  # fights at each value, since the result of each is kept
WORK = 650_000  # at each value, by default: actions, times the combatants that each must consider
FALSE_ALARMS = 0.05  # the chance that noise alone makes any row clear


@dataclass
class _Played:
    """Some fights of one mix. There are none in `won` if it does not load."""

    fights: int = 0
    seconds: float = 0.0
    score: Score = field(default_factory=Score)
    won: list[bool] = field(default_factory=list)


def _play(job: str, seed: int, first: int, fights: int) -> _Played:
    try:
        score, won = play_scenario(job, seed, first, fights)
    except FracasError:  # such as fewer Hit Points than a fighter's wounds
        return _Played(fights)
    return _Played(fights, score.seconds, score, won)


def usual_fights(encounter: Encounter, seed: int) -> int:
    """Return how many fights to play at each value: fewer, the more work that one takes."""
    start, trials = encounter.start, 20
    work = count_batch(start, seed, 1, trials).actions / trials * len(start.combatants)
    return max(FEWEST_FIGHTS, min(100 * round(WORK / 100 / max(1, work)), MOST_FIGHTS))


def finalists(ranked: list[StandIn]) -> list[StandIn]:
    """Pick the most influential, and enough of the book's numbers and the rulings to advise on."""
    rulings = [one for one in ranked if one.origin == RULING]
    numbers = [one for one in ranked if one.origin != RULING and not one.invented]
    chosen = {*ranked[:MEASURED], *numbers[: TO_LOOK_UP + 1], *rulings[:2]}
    return [one for one in ranked if one in chosen]


def beyond_noise(best: list[bool], worst: list[bool], comparisons: int) -> bool:
    """Say whether two sets of fights on the same dice differ, allowing for so many comparisons.

    This is McNemar's test, with Bonferroni's correction.
    """
    differing = sum(one != other for one, other in zip(best, worst, strict=True))
    least = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / comparisons)
    return sum(best) - sum(worst) > least * math.sqrt(differing)


class Study:
    """One run of `sensitivity`. Every value of every finalist is played on the same dice."""

    def __init__(self, scenario: Scenario, fights: int | None, seed: int, runner: BatchRunner):
        self.scenario, self.seed, self.runner = scenario, seed, runner
        self.encounter = it = scenario.load()
        self.found = rests_on(it.game, it.book, members_of(it.written), it.start)
        self.varied = {one.name: one for one in self.found if one.values[1:]}
        self.fights = fights or usual_fights(it, seed)
        self.mixes: list[tuple[Mix, Score]] = []
        self.rows: list[SensitivityRow] = []

    def run(self) -> Sensitivity:
        """Play it all. On Ctrl-C, return what there is, if that gives a range."""
        count = max(FEWEST_MIXES, min(MOST_MIXES, self.fights // 2)) * bool(self.varied)
        measured = 3 * min(len(self.varied), MEASURED + 2)  # values, roughly, with the trials
        self.runner.expected = count * FIGHTS_PER_MIX + (1 + measured) * self.fights
        (ours,) = self._play([({}, 1, self.fights)])
        with suppress(KeyboardInterrupt):
            self._screen(count)
            self._measure(finalists(self._ranked()), ours)
            return self._result(ours, interrupted=False)
        if len(self.mixes) < FEWEST_MIXES:
            raise KeyboardInterrupt
        return self._result(ours, interrupted=True)

    def _play(self, asked: Iterable[tuple[Mix, int, int]]) -> Iterator[_Played]:
        """Play each mix, from a first fight and for so many, and yield the results in turn."""
        requests = (
            Batch(replace(self.scenario, stand_ins=mix).job, self.seed, first, fights, tag)
            for tag, (mix, first, fights) in enumerate(asked)
        )
        for _, batches in groupby(self.runner.batches(_play, requests), lambda it: it[0].tag):
            whole = _Played()
            for _, batch in batches:
                whole.score += batch.score
                whole.won += batch.won
            yield whole

    def _screen(self, count: int) -> None:
        """Play each mix on dice of its own, which no finalist is then measured on."""
        mixes = random_mixes(list(self.varied.values()), count, self.seed)
        asked = (
            (mix, self.fights + 1 + at * FIGHTS_PER_MIX, FIGHTS_PER_MIX)
            for at, mix in enumerate(mixes)
        )
        for mix, played in zip(mixes, self._play(asked), strict=True):
            if played.won:
                self.mixes.append((mix, played.score))

    def _each_value(
        self, stand_ins: list[StandIn], ours: _Played, first: int
    ) -> Iterator[tuple[StandIn, dict[str, _Played]]]:
        """Change one at a time, and play each value that loads on the same fights as `ours`."""
        others = [{one.name: it} for one in stand_ins for it in one.values if it != one.ours]
        results = self._play((mix, first, ours.score.fights) for mix in others)
        for one in stand_ins:
            played = {it: ours if it == one.ours else next(results) for it in one.values}
            yield one, {value: it for value, it in played.items() if it.won}

    def _ranked(self) -> list[StandIn]:
        """Order the stand-ins by how much they seem to matter.

        It goes by the margin of victory, which tells more than a win and moves in a safe fight too.
        """
        margins = [score.margin for _, score in self.mixes]
        names = by_influence([mix for mix, _ in self.mixes], margins) if margins else self.varied
        ranked = [self.varied[name] for name in names]
        if len(ranked) <= MEASURED:
            return ranked
        first = self.fights + 1 + MOST_MIXES * FIGHTS_PER_MIX
        (ours,) = self._play([({}, first, math.ceil(self.fights / TRIAL_SHARE))])
        spreads = {}
        for one, played in self._each_value(ranked[SURE:SHORTLISTED], ours, first):
            margins = [it.score.margin for it in played.values()]
            spreads[one] = max(margins) - min(margins)
        tried = sorted(spreads, key=lambda one: -spreads[one])
        return [*ranked[:SURE], *tried, *ranked[SHORTLISTED:]]

    def _measure(self, chosen: list[StandIn], ours: _Played) -> None:
        others = sum(len(one.values) - 1 for one in chosen)
        self.runner.expected = self.runner.played + others * self.fights
        comparisons = sum(math.comb(len(one.values), 2) for one in chosen)
        for one, played in self._each_value(chosen, ours, 1):
            self.rows.append(_row(one, {key: it.won for key, it in played.items()}, comparisons))

    def _result(self, ours: _Played, *, interrupted: bool) -> Sensitivity:
        share, shares = ours.score.chance.share, [it.chance.share for _, it in self.mixes]
        low, high = middle_nine_tenths(shares, FIGHTS_PER_MIX) if shares[1:] else (share, share)
        rows = sorted(self.rows, key=lambda row: -row.swing)
        # Below a swing that may be noise, nothing is ranked.
        clear = next((at for at, row in enumerate(rows) if not row.clear), len(rows))
        encounter, measured = self.encounter, {row.name for row in rows}
        heroes = [encounter.start.combatants[id] for id in heroes_of(encounter)]
        return Sensitivity(
            name=encounter.name,
            game=encounter.game.key,
            seed=self.seed,
            tactics=sorted({one.tactic.name for one in heroes}),
            fights=self.fights,
            mixes=len(self.mixes),
            share=share,
            overall=Span(min(low, share), max(high, share)),
            overall_reach=reach_of_ends(shares) if shares else 0,
            rows=[replace(row, clear=at < clear) for at, row in enumerate(rows)],
            smaller=[name for name in self.varied if name not in measured],
            unvaried=names_of(one for one in self.found if one.name not in self.varied),
            stand_ins=names_of(self.found),
            interrupted=interrupted,
        )


def _row(one: StandIn, won: dict[str, list[bool]], comparisons: int) -> SensitivityRow:
    """Make a stand-in's row, from which fights the party `won` at each of its values."""
    worst, best = min(won.values(), key=sum), max(won.values(), key=sum)
    shares = [sum(it) / len(it) for it in won.values()]
    return SensitivityRow(
        name=one.name,
        origin=one.origin,
        values=list(map(_plain, won)),
        shares=shares,
        swing=max(shares) - min(shares),
        clear=beyond_noise(best, worst, comparisons),
        ours=_plain(one.ours),
        invented=one.invented,
        page=one.page,
        key=one.key,
        table=one.table.kind.name,
        row=one.row,
        cell=one.cell,
    )


def _plain(value: str) -> int | str:
    return int(value) if value.removeprefix("-").isdecimal() else value
