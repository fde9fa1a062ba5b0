"""Forecasts in a process of their own, since a compiled fight would hold up every request."""

import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from importlib import import_module
from typing import Any, TypeVar

from fracas.common.errors import FracasError
from fracas.gamekit.registry import find_game, game_keys
from fracas.lab.run.workers import give_way, worker_pool

MOST_WAITING = 4
T = TypeVar("T")
_flags: list[Any] = []


class BusyError(FracasError):
    pass


def is_overtaken() -> bool:
    """For a job to ask, in the forecaster's process."""
    return bool(_flags[0].value)


def _warm_up(overtaken: object) -> None:
    _flags.append(overtaken)
    for key in game_keys():
        find_game(key)
    import_module("fracas.campaign.queries.odds")
    give_way()


class ForecastProcess:
    """The process starts with the first forecast, and is kept."""

    def __init__(self) -> None:
        self.lock, self.stack = threading.Lock(), ExitStack()
        self.queue = threading.Semaphore(MOST_WAITING)
        self.pool: Executor | None = None
        self.closed = False
        self.overtaken = multiprocessing.get_context("spawn").RawValue("b", False)

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        if not self.queue.acquire(blocking=False):
            raise BusyError("too many forecasts are waiting; ask again in a moment")
        try:
            with self.lock:
                if self.closed:
                    raise BusyError("the server is stopping")
                pool = self.pool = self.pool or self.stack.enter_context(
                    worker_pool(1, _warm_up, self.overtaken)
                )
            return pool.submit(job, *arguments).result()
        except CancelledError:
            raise BusyError("the server is stopping") from None
        except BrokenProcessPool:
            self._stop()
            raise BusyError("the forecasting process was killed; ask again") from None
        finally:
            self.queue.release()

    def close(self) -> None:
        self.closed = True
        self._stop()

    def _stop(self) -> None:
        with self.lock:
            self.pool = None
            self.stack.close()
