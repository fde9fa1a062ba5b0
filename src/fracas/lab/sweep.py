"""Plays every variant in a grid, and ranks them by the party's chance."""

import hashlib
import pickle
import time
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fracas.common.lazy_list import LazyList
from fracas.common.seeds import derived_seed, seed_or_new
from fracas.files.stand_ins import stand_ins_of
from fracas.lab.checkpoint import Checkpoint, ScoreTable
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.scenarios import Scores
from fracas.lab.statistics import Chance
from fracas.lab.variant_batches import batches_up_to, play_variants
from fracas.lab.variations import VariantGrid

USUAL_SWEEP = 2000  # fights of each variant
MOST_LISTED = 10_000  # past this many rows, each is made only when it is read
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
    rows: Sequence[SweepRow]
    winner: Chance | None
    resumed: int
    interrupted: bool
    no_difference: bool
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on

    def to_dict(self) -> dict[str, Any]:
        return asdict(replace(self, rows=list(self.rows)))


def sweep(
    grid: VariantGrid,
    fights: int,
    seed: int | None,
    runner: BatchRunner,
    folder: Path | None,
    on_row: Callable[[SweepRow], None] | None = None,
) -> Sweep:
    """Play every variant on the same dice. Progress is saved in `folder` until the sweep ends.

    `on_row` is called for each variant that is resumed, and whenever one finishes a pass.
    """
    grid.check()
    digest = hashlib.sha256(f"{version('fracas')} {seed} {fights} {grid.fingerprint()}".encode())
    checkpoint = Checkpoint(
        folder and folder / f"{digest.hexdigest()[:20]}.jsonl", seed_or_new(seed), len(grid)
    )
    table, stops, pickled = checkpoint.table, _pass_ends(fights), pickle.dumps(grid)
    row, done = partial(_row, grid, table), table.fights()
    runner.played = resumed = sum(done)
    requests = _passes(stops, pickled, done, checkpoint.seed)
    winner, alike, finished = None, False, False
    with suppress(KeyboardInterrupt):
        if on_row:
            for at in _played(table):
                on_row(row(at))
        try:
            for _, batch in runner.batches(play_variants, requests):
                for at, score, problems in batch.scores:
                    if checkpoint.note(at, score, problems).fights in stops and on_row:
                        on_row(row(at))
        finally:
            checkpoint.save()
        alike = all(table.counts_of(at) == table.counts_of(0) for at in range(len(grid)))
        if not alike:
            fresh = Scores(runner, derived_seed(checkpoint.seed, "fresh"))
            fresh.bring_to(fights, [best := grid.variant(_ranked(table)[0]).scenario.job])
            winner = fresh[best].chance
        finished = True
    if finished:
        checkpoint.discard()
    else:
        _play_the_unplayed(pickled, checkpoint, runner)
    rows, base = LazyList(row, _ranked(table)), grid.scenarios[0]
    return Sweep(
        base.encounter["name"],
        base.game.key,
        checkpoint.seed,
        grid.labels(),
        len(grid),
        rows if len(rows) > MOST_LISTED else list(rows),
        winner,
        resumed,
        not finished,
        alike,
        stand_ins_of(*(one.encounter for one in grid.samples())),
    )


def _row(grid: VariantGrid, table: ScoreTable, at: int) -> SweepRow:
    score = table.score(at)
    return SweepRow(
        grid.choices(at),
        score.chance,
        score.draw_share,
        score.rounds / score.fights,
        score.health_left,
        list(table.problems[at]),
    )


def _played(table: ScoreTable) -> Iterator[int]:
    return (at for at, fights in enumerate(table.fights()) if fights)


def _ranked(table: ScoreTable) -> Sequence[int]:
    """Order the variants that have been played: by their wins, and then by their margins."""
    by_margin = sorted(_played(table), key=lambda at: -table.score(at).margin)
    return array("l", sorted(by_margin, key=lambda at: -table.score(at).chance.share))


def _pass_ends(fights: int) -> list[int]:
    """List how many fights a variant has after each pass: each is four times the one before."""
    stops = [fights]
    while stops[0] >= 16:
        stops.insert(0, stops[0] // 4)
    return stops


def _passes(stops: list[int], grid: bytes, done: Sequence[int], seed: int) -> Iterator[Batch]:
    """Yield passes over all the variants, so that an early stop leaves none out."""
    for start, stop in zip([0, *stops], stops, strict=False):
        yield from batches_up_to(stop, grid, map(partial(max, start), done), seed)


def _play_the_unplayed(grid: bytes, checkpoint: Checkpoint, runner: BatchRunner) -> None:
    """Play one fight of each unplayed variant, for a sweep interrupted in its first pass.

    Give up once it is plain that there are too many.
    """
    done, began = checkpoint.table.fights(), time.monotonic()
    unplayed, played = done.count(0), 0
    requests = batches_up_to(1, grid, done, checkpoint.seed)
    runner.progress, runner.size = None, 1  # each of these fights has a variant to build
    with suppress(KeyboardInterrupt), closing(runner.batches(play_variants, requests)) as batches:
        for _, batch in batches:
            for at, score, problems in batch.scores:
                checkpoint.note(at, score, problems)
            played, seconds = played + batch.fights, time.monotonic() - began
            if seconds > STOPPING_SECONDS / 10 and seconds * unplayed / played > STOPPING_SECONDS:
                break
    checkpoint.save()
