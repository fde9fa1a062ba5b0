"""Runs numbered fights in short batches, here or on worker processes.

A compiled loop holds the GIL, so batches are kept to about 50 ms. That keeps progress moving
and lets Ctrl-C through.
"""

import os
import time
from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from fracas.engine.fight import Fight
from fracas.engine.tally import play_batch
from fracas.kit.game import Game, find_game
from fracas.kit.saving import load, save
from fracas.kit.seeds import seeded_dice
from fracas.lab.workers import worker_pool

BATCH_SECONDS = 0.05
# Starting workers takes most of a second, so they pay only for a job longer than this.
WORTH_WORKERS = 1.5


@dataclass
class Counts:
    """What came of some fights. Plain data, so that it can pass between processes."""

    fights: int = 0
    draws: int = 0
    actions: int = 0
    seconds: float = 0.0
    wins: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(**{name: value + getattr(other, name) for name, value in vars(self).items()})


def count_batch(start: Fight, seed: int, first: int, fights: int) -> Counts:
    began = time.perf_counter()
    tally = play_batch(start, seeded_dice(seed), first, fights)
    records = list(enumerate(tally.records))
    return Counts(
        fights,
        tally.draws,
        tally.actions,
        time.perf_counter() - began,
        Counter(dict(enumerate(tally.wins))),
        Counter(tally.rounds),
        Counter({id: record.falls for id, record in records}),
        Counter({id: record.dealt for id, record in records}),
        Counter({id: record.taken for id, record in records}),
    )


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Run:
    """Yields batches in the order of their fights, so stopping early leaves fights 1 to n."""

    def __init__(
        self, game: Game, start: Fight, seed: int, fights: int, workers: int | None
    ) -> None:
        self.game, self.start, self.seed, self.fights = game, start, seed, fights
        self.wanted = workers
        self.workers = 1
        self.handed_out = 0
        self.size = 1

    def batches(self) -> Generator[Counts, None, None]:
        spent = 0.0
        while self.handed_out < self.fights and self.wanted in (None, 1):
            counts = count_batch(self.start, self.seed, *self._next_batch())
            self._resize(counts)
            spent += counts.seconds
            yield counts
            left = (self.fights - self.handed_out) * spent / self.handed_out
            if self.wanted is None and spent > BATCH_SECONDS and left > WORTH_WORKERS:
                self.wanted = usable_cores()
        if self.handed_out < self.fights and self.wanted:
            self.workers = min(self.wanted, self.fights - self.handed_out)
            yield from self._on_workers()

    def _next_batch(self) -> tuple[int, int]:
        first, size = self.handed_out + 1, min(self.size, self.fights - self.handed_out)
        self.handed_out += size
        return first, size

    def _resize(self, last: Counts) -> None:
        fitting = int(last.fights * BATCH_SECONDS / max(last.seconds, 1e-6))
        self.size = max(1, min(fitting, 8 * last.fights))

    def _on_workers(self) -> Iterator[Counts]:
        with worker_pool(self.workers, _receive, self.game.key, save(self.start)) as pool:
            pending: deque[Future[Counts]] = deque()
            clock = time.perf_counter()
            while pending or self.handed_out < self.fights:
                while len(pending) < 3 * self.workers and self.handed_out < self.fights:
                    pending.append(pool.submit(_count_received, self.seed, *self._next_batch()))
                counts = pending.popleft().result()
                self._resize(counts)
                # Batches overlap, so each is credited only with the time since the last.
                now = time.perf_counter()
                counts.seconds, clock = now - clock, now
                yield counts


_received: list[Fight] = []


def _receive(game: str, saved: Any) -> None:
    _received[:] = [load(find_game(game), saved)]


def _count_received(seed: int, first: int, fights: int) -> Counts:
    return count_batch(_received[0], seed, first, fights)
