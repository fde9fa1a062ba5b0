"""Forecasts in a process of their own, since a compiled fight would hold up every request."""

import threading
from concurrent.futures import Executor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack

from fracas.kit.game import find_game, game_keys
from fracas.kit.problems import FracasError
from fracas.lab.forecast import Forecast
from fracas.lab.workers import worker_pool
from fracas.table.chances import Position, forecast

MOST_WAITING = 4


class BusyError(FracasError):
    pass


def _warm_up() -> None:
    for key in game_keys():
        find_game(key)


class Forecaster:
    """The process starts with the first forecast, and is kept."""

    def __init__(self) -> None:
        self.lock, self.stack = threading.Lock(), ExitStack()
        self.queue = threading.Semaphore(MOST_WAITING)
        self.pool: Executor | None = None

    def forecast(self, position: Position, fights: int, seed: int) -> Forecast:
        if not self.queue.acquire(blocking=False):
            raise BusyError("too many forecasts are waiting; ask again in a moment")
        try:
            with self.lock:
                pool = self.pool = self.pool or self.stack.enter_context(worker_pool(1, _warm_up))
            return pool.submit(forecast, position, fights, seed).result()
        except BrokenProcessPool:
            self.close()
            raise BusyError("the forecasting process was killed; ask again") from None
        finally:
            self.queue.release()

    def close(self) -> None:
        with self.lock:
            self.pool = None
            self.stack.close()
