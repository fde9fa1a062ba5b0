"""Plays a grid's variants in batches. A worker builds each variant when it comes to it.

The fights of a run of variants are numbered end to end, so that a batch can hold a few fights of
many variants, or some of the many fights of one.
"""

import pickle
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from fracas.common.errors import FracasError, Problem
from fracas.lab.run.batch_runner import Batch
from fracas.lab.scenarios import Score, play_encounter
from fracas.lab.variations import Variant, VariantGrid


@dataclass(frozen=True)
class VariantRun:
    """Consecutive variants from number `first`, which have `played` fights and need `more`."""

    grid: bytes  # pickled
    first: int
    played: int
    more: int


@dataclass
class VariantScores:
    """A batch's result: each variant's number, its score, and the rules that it breaks."""

    scores: list[tuple[int, Score, list[str]]]
    fights: int
    seconds: float


def batches_up_to(fights: int, grid: bytes, played: Iterable[int], seed: int) -> Iterator[Batch]:
    """Yield the requests that bring each variant from its `played` fights up to `fights`."""
    first = 0
    for so_far, alike in groupby(played):
        count, more = sum(1 for _ in alike), fights - so_far
        if more > 0:
            yield Batch(VariantRun(grid, first, so_far, more), seed, 1, count * more)
        first += count


def play_variants(run: VariantRun, seed: int, first: int, fights: int) -> VariantScores:
    """Play `fights` of a run's fights, from number `first`."""
    began, scores = time.perf_counter(), []
    done, end = first - 1, first - 1 + fights
    while done < end:
        along, within = divmod(done, run.more)
        variant, count = _variant(run.grid, run.first + along), min(run.more - within, end - done)
        score, _ = play_encounter(variant.encounter, seed, run.played + within + 1, count)
        scores.append((run.first + along, score, variant.problems))
        done += count
    return VariantScores(scores, fights, time.perf_counter() - began)


@lru_cache(maxsize=2)
def _unpickled(grid: bytes) -> VariantGrid:
    unpickled: VariantGrid = pickle.loads(grid)
    return unpickled


@lru_cache(maxsize=64)
def _variant(grid: bytes, number: int) -> Variant:
    try:
        return _unpickled(grid).variant(number)
    except FracasError as error:
        choices = ", ".join(map("=".join, _unpickled(grid).choices(number).items()))
        causes = [Problem("error", f"with {choices}: {one.message}") for one in error.problems]
        raise type(error)(causes) from None
