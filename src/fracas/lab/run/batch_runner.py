"""Shares out numbered fights: here, among worker processes, or over a Dask cluster.

A fight's dice depend only on the seed and its number, so it makes no difference who plays it. A
compiled loop holds the GIL, so batches are kept short; that keeps progress moving and lets Ctrl-C
through.
"""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, TypeVar

from fracas.common.scalars import within
from fracas.lab.run.workers import MOST_WORKERS, most_workers, worker_pool

BATCH_SECONDS, CLUSTER_SECONDS = 0.05, 0.5
# Starting workers takes most of a second, so they pay only for a job longer than this.
WORTH_WORKERS = 1.5


class BatchResult(Protocol):
    fights: int
    seconds: float


B = TypeVar("B", bound=BatchResult)
Play = Callable[[Any, int, int, int], B]  # the job, the seed, the first fight's number, how many


@dataclass(frozen=True)
class Batch:
    job: Hashable
    seed: int
    first: int
    fights: int
    tag: int = 0  # the caller's


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _warm_up(play: Play[Any], order: Batch) -> None:
    play(order.job, order.seed, order.first, 0)


class BatchRunner:
    """With neither `workers` nor a `scheduler`, it takes every core once that seems to pay.

    `expected` is about how many fights there will be, and `progress` is told how many are done.
    """

    def __init__(
        self,
        workers: int | None = 1,
        scheduler: str | None = None,
        progress: Callable[[int], None] | None = None,
        expected: int = 0,
    ) -> None:
        if workers is not None:
            within("the number of workers", workers, 1, MOST_WORKERS)
        self.wanted, self.scheduler, self.progress, self.expected = (
            workers,
            scheduler,
            progress,
            expected,
        )
        self.stack = ExitStack()
        self.executor: Executor | None = None
        self.slots: Callable[[], int] = lambda: 1
        self.wait_for: Callable[[Future[Any]], Any] = Future.result
        self.workers, self.size, self.played, self.spent = 1, 1, 0, 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *why: Any) -> None:
        self.stack.__exit__(*why)

    def batches(
        self, play: Play[B], orders: Iterable[Batch]
    ) -> Generator[tuple[Batch, B], None, None]:
        """In the order of the fights. Each batch has the seconds since the one before."""
        pending: deque[tuple[Batch, Future[B]]] = deque()
        pieces, clock = self._pieces(orders), time.perf_counter()
        try:
            while (piece := next(pieces, None)) or pending:
                if piece and self._start_workers(play, piece):
                    clock = time.perf_counter()
                if piece:
                    pending.append((piece, self._submit(play, piece)))
                    if self.executor and len(pending) < 3 * self.slots():
                        continue
                order, future = pending.popleft()
                batch = self.wait_for(future)
                self._note(batch)
                batch.seconds, clock = (now := time.perf_counter()) - clock, now
                yield order, batch
                if self.progress:
                    self.progress(self.played)
        finally:
            for _, future in pending:
                future.cancel()

    def _pieces(self, orders: Iterable[Batch]) -> Iterator[Batch]:
        for order in orders:
            first, end = order.first, order.first + order.fights
            while first < end:
                yield (piece := replace(order, first=first, fights=min(self.size, end - first)))
                first += piece.fights

    def _submit(self, play: Play[B], order: Batch) -> "Future[B]":
        arguments = order.job, order.seed, order.first, order.fights
        if self.executor:
            return self.executor.submit(play, *arguments)
        done: Future[B] = Future()
        done.set_result(play(*arguments))
        return done

    def _note(self, batch: BatchResult) -> None:
        self.played += batch.fights
        self.spent += batch.seconds
        seconds = CLUSTER_SECONDS if self.scheduler else BATCH_SECONDS
        fitting = int(batch.fights * seconds / max(batch.seconds, 1e-6))
        self.size = max(1, min(fitting, 8 * max(batch.fights, self.size // 8)))

    def _start_workers(self, play: Play[Any], order: Batch) -> bool:
        """Says whether it has just done so."""
        if self.executor:
            return False
        left = max(self.spent, (self.expected - self.played) * self.spent / max(1, self.played))
        if self.wanted is None and self.spent > BATCH_SECONDS and left > WORTH_WORKERS:
            self.wanted = usable_cores()
        if self.scheduler:
            from fracas.lab.run.cluster import cluster

            found = self.stack.enter_context(cluster(self.scheduler))
            self.executor, self.slots, self.wait_for = found.executor, found.slots, found.wait_for
        elif (workers := min(self.wanted or 1, self.expected or MOST_WORKERS, most_workers())) > 1:
            self.executor = self.stack.enter_context(worker_pool(workers, _warm_up, play, order))
            self.slots = lambda: workers
        self.workers = self.slots()
        return self.executor is not None
