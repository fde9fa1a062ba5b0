"""Runs numbered fights in batches: in this process, in worker processes or on a Dask cluster.

A fight's dice depend only on the seed and its number, so it does not matter where it is played. A
compiled loop holds the GIL, so batches are kept short. That keeps progress moving and lets Ctrl-C
through.
"""

import os
import time
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, TypeVar

from fracas.common.scalars import require_in_range
from fracas.lab.run.workers import MOST_WORKERS, most_workers, worker_pool

BATCH_SECONDS, CLUSTER_SECONDS = 0.05, 0.5  # how long a batch should take, locally and on a cluster
# Starting workers takes most of a second, so do it only for a job of more seconds than this.
WORTH_WORKERS = 1.5


class BatchResult(Protocol):
    """What the runner needs from the result of a batch."""

    fights: int
    seconds: float


B = TypeVar("B", bound=BatchResult)
Play = Callable[[Any, int, int, int], B]  # the job, the seed, the first fight's number, how many


@dataclass(frozen=True)
class Batch:
    """A request to play `fights` fights of one job, numbered from `first`."""

    job: Hashable
    seed: int
    first: int
    fights: int
    tag: int = 0  # for the caller's own use


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _warm_up(play: Play[Any], request: Batch) -> None:
    play(request.job, request.seed, request.first, 0)


class BatchRunner:
    """Splits requests into short batches, and runs them. Use it as a context manager.

    With neither `workers` nor a `scheduler`, it starts a worker on every core once the job looks
    long enough. `expected` is roughly how many fights there will be. `progress` is called with the
    number done.
    """

    def __init__(
        self,
        workers: int | None = 1,
        scheduler: str | None = None,
        progress: Callable[[int], None] | None = None,
        expected: int = 0,
    ) -> None:
        if workers is not None:
            require_in_range("the number of workers", workers, 1, MOST_WORKERS)
        self.wanted = workers
        self.scheduler = scheduler
        self.progress = progress
        self.expected = expected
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
        self, play: Play[B], requests: Iterable[Batch]
    ) -> Generator[tuple[Batch, B], None, None]:
        """Yield each batch and its result, in the order of the fights.

        Each result's `seconds` is set to the time elapsed since the previous one.
        """
        pending: deque[tuple[Batch, Future[B]]] = deque()
        pieces, clock = self._split(requests), time.perf_counter()
        try:
            while (piece := next(pieces, None)) or pending:
                if piece and self._start_workers(play, piece):
                    clock = time.perf_counter()
                if piece:
                    pending.append((piece, self._submit(play, piece)))
                    if self.executor and len(pending) < 3 * self.slots():
                        continue
                request, future = pending.popleft()
                batch = self.wait_for(future)
                self._record(batch)
                batch.seconds, clock = (now := time.perf_counter()) - clock, now
                yield request, batch
                if self.progress:
                    self.progress(self.played)
        finally:
            for _, future in pending:
                future.cancel()

    def in_turns(
        self, jobs: Sequence[Hashable], seed: int, first: int, last: int
    ) -> Iterator[Batch]:
        """Request these fights of each job, a batch of each in turn, tagged by the job's index."""
        while first <= last:
            fights = min(self.size, last - first + 1)
            yield from (Batch(job, seed, first, fights, at) for at, job in enumerate(jobs))
            first += fights

    def _split(self, requests: Iterable[Batch]) -> Iterator[Batch]:
        for request in requests:
            first, end = request.first, request.first + request.fights
            while first < end:
                yield (piece := replace(request, first=first, fights=min(self.size, end - first)))
                first += piece.fights

    def _submit(self, play: Play[B], request: Batch) -> "Future[B]":
        arguments = request.job, request.seed, request.first, request.fights
        if self.executor:
            return self.executor.submit(play, *arguments)
        done: Future[B] = Future()
        done.set_result(play(*arguments))
        return done

    def _record(self, batch: BatchResult) -> None:
        """Count a finished batch, and resize the next ones to take the intended time."""
        self.played += batch.fights
        self.spent += batch.seconds
        seconds = CLUSTER_SECONDS if self.scheduler else BATCH_SECONDS
        fitting = int(batch.fights * seconds / max(batch.seconds, 1e-6))
        self.size = max(1, min(fitting, 8 * max(batch.fights, self.size // 8)))

    def _start_workers(self, play: Play[Any], request: Batch) -> bool:
        """Start workers or connect to the cluster, if it is time to.

        Return whether that happened.
        """
        if self.executor:
            return False
        left = max(self.spent, (self.expected - self.played) * self.spent / max(1, self.played))
        if self.wanted is None and self.spent > BATCH_SECONDS and left > WORTH_WORKERS:
            self.wanted = usable_cores()
        if self.scheduler:
            from fracas.lab.run.cluster import cluster

            found = self.stack.enter_context(cluster(self.scheduler))
            self.executor, self.slots, self.wait_for = found, found.slots, found.wait_for
        elif (workers := min(self.wanted or 1, self.expected or MOST_WORKERS, most_workers())) > 1:
            self.executor = self.stack.enter_context(worker_pool(workers, _warm_up, play, request))
            self.slots = lambda: workers
        self.workers = self.slots()
        return self.executor is not None
