"""Plays variants on the same dice, and compares each with the first."""

import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from operator import add
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.files.stand_ins import stand_ins_of
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.scenarios import Score, play_scenario
from fracas.lab.statistics import Chance, Difference
from fracas.lab.variations import VariantGrid

MOST_COMPARED = 50


@dataclass(frozen=True)
class Contender:
    """One variant in a comparison.

    `difference` is from the first variant. `problems` lists the rules for building a hero that it
    breaks. `no_difference` means that its fights went exactly as the first's did.
    """

    choices: dict[str, str]
    chance: Chance
    health: float
    difference: Difference | None
    problems: list[str]
    draws: float
    no_difference: bool


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`."""

    name: str
    game: str
    seed: int
    variants: list[Contender]
    interrupted: bool
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class PairedScores:
    """Totals for several jobs played on the same dice, with one entry for each job.

    `gained` counts the fights that the job won and the first job did not. `lost` counts the
    reverse.
    """

    scores: list[Score]
    gained: list[int]
    lost: list[int]
    fights: int = 0
    seconds: float = 0.0

    def difference(self, at: int) -> Difference:
        return Difference.of(self.gained[at], self.lost[at], self.fights)


def _play(jobs: tuple[str, ...], seed: int, first: int, fights: int) -> PairedScores:
    began = time.perf_counter()
    scores, won = zip(*(play_scenario(job, seed, first, fights) for job in jobs), strict=True)
    gained = [sum(it and not base for it, base in zip(one, won[0], strict=True)) for one in won]
    lost = [gain + scores[0].wins - one.wins for gain, one in zip(gained, scores, strict=True)]
    return PairedScores(list(scores), gained, lost, fights, time.perf_counter() - began)


def play_paired(rows: list[list[str]], fights: int, seed: int, runner: BatchRunner) -> PairedScores:
    """Play variants on the same dice, and total the results. On Ctrl-C, return those so far.

    Each of the `rows` has the same variants' jobs, for a different encounter.
    """
    count = len(rows[0])
    total = PairedScores([Score()] * count, [0] * count, [0] * count)
    requests = [Batch(tuple(jobs), seed, 1, fights) for jobs in rows]
    with suppress(KeyboardInterrupt):
        for _, batch in runner.batches(_play, requests):
            total = PairedScores(
                list(map(add, total.scores, batch.scores)),
                list(map(add, total.gained, batch.gained)),
                list(map(add, total.lost, batch.lost)),
                total.fights + batch.fights,
            )
    if not total.fights:
        raise KeyboardInterrupt
    return total


def compare(grid: VariantGrid, fights: int, seed: int, runner: BatchRunner) -> Comparison:
    """Play every variant of the grid on the same dice, and compare each with the first."""
    if not 2 <= len(grid) <= MOST_COMPARED:
        raise UnreadableError(
            f"a comparison is of 2 to {MOST_COMPARED} variants, not {len(grid):,}; "
            + (
                "sweep them instead"
                if len(grid) > 1
                else "give another encounter, or something to vary"
            )
        )
    variants = list(grid)
    paired = play_paired([[one.scenario.job for one in variants]], fights, seed, runner)
    contenders = [
        Contender(
            one.choices,
            score.chance,
            score.health_left,
            paired.difference(at) if at else None,
            one.problems,
            score.draw_share,
            at > 0 and score.same_as(paired.scores[0]),
        )
        for at, (one, score) in enumerate(zip(variants, paired.scores, strict=True))
    ]
    base = grid.scenarios[0]
    return Comparison(
        base.encounter["name"],
        base.game.key,
        seed,
        contenders,
        paired.fights < fights,
        stand_ins_of(*(one.encounter for one in variants)),
    )
