"""A pool of worker processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
import types
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.synchronize import Barrier
from typing import Any

from fracas.common.errors import FracasError

MOST_WORKERS = 61  # the most that Windows can wait on
_starting = threading.Lock()


class _Worker(SpawnProcess):
    """A spawned process that does not run its parent's script."""

    def start(self) -> None:
        # Spawning runs the parent's script again in each child. Workers need nothing from it,
        # and hiding it spares callers the `if __name__ == "__main__"` guard.
        with _starting, _interrupts_blocked():
            script = sys.modules["__main__"]
            sys.modules["__main__"] = types.ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = script


class _Context(SpawnContext):
    Process = _Worker


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Block Ctrl-C. A child inherits the mask, so it cannot be interrupted while it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _initialize_worker(ready: Barrier, prepare: Callable[..., None], *arguments: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    prepare(*arguments)
    ready.wait()


def most_workers() -> int:
    """Return how many workers this process may use.

    That is 1 inside a `multiprocessing.Pool`, whose processes may start no others.
    """
    return 1 if multiprocessing.current_process().daemon else MOST_WORKERS


def lower_priority() -> None:
    """Lower this process's priority, so that a live table stays quick on few cores."""
    if hasattr(os, "nice"):
        os.nice(10)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def worker_pool(workers: int, prepare: Callable[..., None], *arguments: Any) -> Iterator[Executor]:
    """Yield a pool once every worker has run `prepare`, so that start-up is not timed as work."""
    context = _Context()
    ready = context.Barrier(workers)
    pool = ProcessPoolExecutor(
        workers, context, partial(_initialize_worker, ready, prepare, *arguments)
    )
    try:
        # Each task starts a worker, since none can be idle until all have met at the barrier.
        with _interrupts_blocked():
            started = [pool.submit(os.getpid) for _ in range(workers)]
        for task in started:
            task.result()
        yield pool
    except BrokenProcessPool:
        raise FracasError("a worker process was killed; try again with fewer workers") from None
    finally:
        pool.shutdown(cancel_futures=True)
