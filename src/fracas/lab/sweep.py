"""Plays every variant in a grid, and ranks them by the party's chance."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from typing import Any

from fracas.common.seeds import derived_seed, seed_or_new
from fracas.lab.checkpoint import Checkpoint
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.scenarios import Score, Scores, score_fights
from fracas.lab.statistics import Chance
from fracas.lab.variations import VariantGrid

USUAL_SWEEP = 2000  # fights of each variant
STOPPING_SECONDS = 20  # the longest that an interrupted sweep spends on unplayed variants


@dataclass(frozen=True)
class SweepRow:
    """One variant's results.

    `health` is the share of its health that the party has left. `problems` lists the rules for
    building a hero that the variant breaks.
    """

    choices: dict[str, str]
    chance: Chance
    draws: float
    rounds: float
    health: float
    problems: list[str]


@dataclass(frozen=True)
class Sweep:
    """The result of `sweep`.

    `rows` has the best first. `winner` is the first row's chance, measured again on fresh dice.
    `axes` has the values of each thing varied, in the order given. `resumed` counts the fights
    played before this run. `no_difference` means that every variant's fights went the same way, and
    then there is no `winner`.
    """

    name: str
    game: str
    seed: int
    axes: dict[str, list[str]]
    variants: int
    rows: list[SweepRow]
    winner: Chance | None
    resumed: int
    interrupted: bool
    no_difference: bool

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def sweep(
    grid: VariantGrid, fights: int, seed: int | None, runner: BatchRunner, folder: Path | None
) -> Sweep:
    """Play every variant on the same dice. Progress is saved in `folder` until the sweep ends."""
    variants = list(grid)
    jobs = [one.scenario.job for one in variants]
    digest = hashlib.sha256(f"{version('fracas')} {seed} {fights}".encode())
    for job in jobs:
        digest.update(job.encode())
    checkpoint = Checkpoint(
        folder and folder / f"{digest.hexdigest()[:20]}.jsonl", seed_or_new(seed)
    )
    done = [checkpoint.scores.get(at, Score()).fights for at in range(len(jobs))]
    runner.played = resumed = sum(done)
    requests = _requests(jobs, done, fights, checkpoint.seed)

    def ranked() -> list[int]:
        scores = checkpoint.scores
        return sorted(scores, key=lambda at: (-scores[at].chance.share, -scores[at].margin, at))

    winner, alike, finished = None, False, False
    with suppress(KeyboardInterrupt):
        try:
            for batch, score in runner.batches(score_fights, requests):
                checkpoint.note(batch.tag, score)
        finally:
            checkpoint.save()
        alike = all(one.same_as(checkpoint.scores[0]) for one in checkpoint.scores.values())
        if not alike:
            fresh = Scores(runner, derived_seed(checkpoint.seed, "fresh"))
            fresh.bring_to(fights, [best := jobs[ranked()[0]]])
            winner = fresh[best].chance
        finished = True
    if finished:
        checkpoint.discard()
    else:
        _play_the_unplayed(jobs, checkpoint, runner)
    rows = [
        SweepRow(
            variants[at].choices,
            it.chance,
            it.draw_share,
            it.rounds / it.fights,
            it.health_left,
            variants[at].problems,
        )
        for at in ranked()
        for it in [checkpoint.scores[at]]
    ]
    axes = {name: list({one.choices[name]: 0 for one in variants}) for name in variants[0].choices}
    base = grid.scenarios[0]
    return Sweep(
        base.encounter["name"],
        base.game.key,
        checkpoint.seed,
        axes,
        len(jobs),
        rows,
        winner,
        resumed,
        not finished,
        alike,
    )


def _requests(jobs: list[str], done: list[int], fights: int, seed: int) -> Iterator[Batch]:
    """Yield passes over all the variants, so that an early stop leaves none out.

    Each pass is four times as long as the one before.
    """
    stops = [fights]
    while stops[0] >= 16:
        stops.insert(0, stops[0] // 4)
    for start, stop in pairwise([0, *stops]):
        for at, job in enumerate(jobs):
            played = max(start, done[at])
            yield Batch(job, seed, played + 1, stop - played, at)


def _play_the_unplayed(jobs: list[str], checkpoint: Checkpoint, runner: BatchRunner) -> None:
    """Play one fight of each unplayed variant, for a sweep interrupted in its first pass."""
    runner.progress, deadline = None, time.monotonic() + STOPPING_SECONDS
    requests = [
        Batch(job, checkpoint.seed, 1, 1, at)
        for at, job in enumerate(jobs)
        if at not in checkpoint.scores
    ]
    with suppress(KeyboardInterrupt), closing(runner.batches(score_fights, requests)) as batches:
        for batch, score in batches:
            checkpoint.note(batch.tag, score)
            if time.monotonic() > deadline:
                break
    checkpoint.save()
