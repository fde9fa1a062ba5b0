"""A grid of variants, ranked by the party's chance."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from typing import Any

from fracas.common.seeds import derived_seed, new_seed
from fracas.lab.checkpoint import Checkpoint
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.scenarios import Score, Scores, score_fights
from fracas.lab.statistics import Chance
from fracas.lab.variations import VariantGrid

USUAL_SWEEP = 2000  # fights of each variant
STOPPING_SECONDS = 20  # the longest that a stopped sweep spends on variants with no fight yet


@dataclass(frozen=True)
class Cell:
    """`health` is the party's share left. `problems` are the rules of building that it breaks."""

    choices: dict[str, str]
    chance: Chance
    draws: float
    rounds: float
    health: float
    problems: list[str]


@dataclass(frozen=True)
class Sweep:
    """`rows` are the best first. `winner` is the first row's chance again, on fresh dice.

    `axes` has each thing's values in the order given. `resumed` fights had been played before.
    With `no_difference`, every variant's fights went alike, and there is no `winner`.
    """

    name: str
    game: str
    seed: int
    axes: dict[str, list[str]]
    variants: int
    rows: list[Cell]
    winner: Chance | None
    resumed: int
    interrupted: bool
    no_difference: bool

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def sweep(
    grid: VariantGrid, fights: int, seed: int | None, runner: BatchRunner, folder: Path | None
) -> Sweep:
    """Every variant is played on the same dice. Progress is kept in `folder` until the end."""
    variants = list(grid)
    jobs = [one.scenario.job for one in variants]
    digest = hashlib.sha256(f"{version('fracas')} {seed} {fights}".encode())
    for job in jobs:
        digest.update(job.encode())
    journal = Checkpoint(
        folder and folder / f"{digest.hexdigest()[:20]}.jsonl", new_seed() if seed is None else seed
    )
    done = [journal.scores.get(at, Score()).fights for at in range(len(jobs))]
    runner.played = resumed = sum(done)
    orders = _orders(jobs, done, fights, journal.seed)

    def ranked() -> list[int]:
        scores = journal.scores
        return sorted(scores, key=lambda at: (-scores[at].chance.share, -scores[at].margin, at))

    winner, alike, finished = None, False, False
    with suppress(KeyboardInterrupt):
        try:
            for order, score in runner.batches(score_fights, orders):
                journal.note(order.tag, score)
        finally:
            journal.save()
        alike = all(one.same_as(journal.scores[0]) for one in journal.scores.values())
        if not alike:
            fresh = Scores(runner, derived_seed(journal.seed, "fresh"))
            fresh.bring_to(fights, [best := jobs[ranked()[0]]])
            winner = fresh[best].chance
        finished = True
    if finished:
        journal.discard()
    else:
        _play_the_unplayed(jobs, journal, runner)
    rows = [
        Cell(
            variants[at].choices,
            it.chance,
            it.draw_share,
            it.rounds / it.fights,
            it.health_left,
            variants[at].problems,
        )
        for at in ranked()
        for it in [journal.scores[at]]
    ]
    axes = {name: list({one.choices[name]: 0 for one in variants}) for name in variants[0].choices}
    base = grid.scenarios[0]
    return Sweep(
        base.encounter["name"],
        base.game.key,
        journal.seed,
        axes,
        len(jobs),
        rows,
        winner,
        resumed,
        not finished,
        alike,
    )


def _orders(jobs: list[str], done: list[int], fights: int, seed: int) -> Iterator[Batch]:
    """In passes over all the variants, each four times as long, so that a stop leaves none out."""
    stops = [fights]
    while stops[0] >= 16:
        stops.insert(0, stops[0] // 4)
    for start, stop in pairwise([0, *stops]):
        for at, job in enumerate(jobs):
            played = max(start, done[at])
            yield Batch(job, seed, played + 1, stop - played, at)


def _play_the_unplayed(jobs: list[str], journal: Checkpoint, runner: BatchRunner) -> None:
    """One fight each, for a sweep that was stopped in its first pass."""
    runner.progress, deadline = None, time.monotonic() + STOPPING_SECONDS
    orders = [
        Batch(job, journal.seed, 1, 1, at)
        for at, job in enumerate(jobs)
        if at not in journal.scores
    ]
    with suppress(KeyboardInterrupt), closing(runner.batches(score_fights, orders)) as batches:
        for order, score in batches:
            journal.note(order.tag, score)
            if time.monotonic() > deadline:
                break
    journal.save()
