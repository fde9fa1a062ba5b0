"""Runs forecasts in a worker process, since a compiled fight would hold up every request."""

import gc
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any, TypeVar

from fracas.common.errors import FracasError
from fracas.gamekit.registry import find_game, game_keys
from fracas.lab.run.workers import lower_priority, worker_pool
from fracas.web.jobs.compiled_build import use_compiled_build

MOST_WAITING = 4
T = TypeVar("T")
_cancel_flag: list[Any] = []  # in the worker: its `ForecastProcess.cancelled`


class BusyError(FracasError):
    """The job could not be run just now, and may be sent again."""


def is_cancelled() -> bool:
    """Return whether the server wants the running job to end early. Call it in the worker."""
    return bool(_cancel_flag[0].value)


def _initialize_worker(cancelled: object) -> None:
    _cancel_flag.append(cancelled)
    for key in game_keys():
        find_game(key)
    import_module("fracas.campaign.queries.odds")
    gc.freeze()
    lower_priority()


class ForecastProcess:
    """One worker process, which runs jobs in turn. It starts with the first job, and is kept.

    Once a pending compiled build is ready, the worker is replaced between two jobs.
    """

    def __init__(self) -> None:
        self.closed = False
        self.cancelled = multiprocessing.get_context("spawn").RawValue("b", False)
        self._lock, self._stack = threading.Lock(), ExitStack()
        self._places = threading.Semaphore(MOST_WAITING)
        self._pool: Executor | None = None
        self._pool_has_new_build = False
        self._jobs = 0  # running or waiting

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Return `job(*arguments)`, called in the worker. Raise `BusyError` if it cannot be."""
        if not self._places.acquire(blocking=False):
            raise BusyError("too many forecasts are waiting; ask again in a moment")
        try:
            with self._borrow_pool() as pool:
                done = pool.submit(job, *arguments)
                # A job's map and its caches refer to each other, so they would otherwise pile up.
                pool.submit(gc.collect)
                return done.result()
        except CancelledError:
            raise BusyError("the server is stopping") from None
        except BrokenProcessPool:
            self._stop()
            raise BusyError("the forecasting process was killed; ask again") from None
        finally:
            self._places.release()

    @contextmanager
    def _borrow_pool(self) -> Iterator[Executor]:
        """Yield the pool, started if need be. It is not replaced while it is borrowed."""
        with self._lock:
            if self.closed:
                raise BusyError("the server is stopping")
            new_build = use_compiled_build()
            if new_build and not self._pool_has_new_build and not self._jobs:
                self._pool = None
                self._stack.close()
            if self._pool is None:
                starting = worker_pool(1, _initialize_worker, self.cancelled)
                self._pool = self._stack.enter_context(starting)
                self._pool_has_new_build = new_build
            pool = self._pool
            self._jobs += 1
        try:
            yield pool
        finally:
            with self._lock:
                self._jobs -= 1

    def close(self) -> None:
        self.closed = True
        self._stop()

    def _stop(self) -> None:
        with self._lock:
            self._pool = None
            self._stack.close()
