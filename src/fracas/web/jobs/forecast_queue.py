"""Works out the forecasts that open pages ask for, in the background, the most urgent first."""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from cachetools import FIFOCache

from fracas.campaign.queries.odds import Position, forecast
from fracas.common.errors import FracasError
from fracas.common.seeds import new_seed
from fracas.lab.forecast import Forecast, combine_forecasts
from fracas.web.jobs.forecast_process import BusyError, ForecastProcess, is_cancelled
from fracas.web.live.notifier import ChangeNotifier

T = TypeVar("T")
MOST_RESULTS = 2000
MOST_PASSES = 3  # the first answer, and the refinements that add more fights to it
REFINEMENT_FACTOR = 4  # a refinement may take this many times as long as a first answer
DELAY_SECONDS = 0.25  # after a new request, so that the move behind it reaches every screen first
# A forecast's key, and a function that returns its position, or None if that no longer exists.
ForecastRequest = tuple[Hashable, Callable[[], Position | None]]


class _Results(FIFOCache[Hashable, Forecast | None]):
    """Forecasts by key, with None for one that could not be made."""

    def __missing__(self, key: Hashable) -> None:
        # Pages read without a lock, so an entry can be evicted in the middle of `get`.
        return None


class ForecastQueue:
    """Runs the forecasts that pages ask for, and keeps their results in `known`.

    Each gets a first answer within `seconds` and one more fight. A new request interrupts the
    forecast under way. With nothing new to do, it refines each owner's first request until it has
    played `fights` fights.
    """

    def __init__(
        self,
        forecast_process: ForecastProcess,
        notifier: ChangeNotifier,
        fights: int,
        seconds: float,
    ) -> None:
        self.known = _Results(MOST_RESULTS)
        self._process, self._notifier = forecast_process, notifier
        self._fights, self._seconds = fights, seconds
        self._requests: dict[object, list[ForecastRequest]] = {}  # by owner
        self._passes = FIFOCache[Hashable, int](MOST_RESULTS)
        self._delay_began = 0.0
        self._thread: threading.Thread | None = None
        self._lock, self._working = threading.Lock(), False

    def set_requests(self, owner: object, requests: list[ForecastRequest]) -> None:
        """Replace the owner's requests with these, which are in order of urgency.

        The very first call starts the worker process, even with no requests.
        """
        with self._lock:
            earlier = self._requests.pop(owner, [])
            if requests:
                self._requests[owner] = requests
            if requests and not (earlier and earlier[0][0] == requests[0][0]):
                self._delay_began, self._process.cancelled.value = time.monotonic(), True
            if not self._working and (requests or self._thread is None):
                self._working, first = True, self._thread is None
                self._thread = threading.Thread(target=self._work, args=[first], daemon=True)
                self._thread.start()

    def run_at_once(self, job: Callable[[], T]) -> T:
        """Run a job that a person is waiting for. Any forecast under way starts again after it."""
        self._process.cancelled.value = True
        return self._process.run(job)

    def close(self) -> None:
        self._process.close()
        if self._thread:
            self._thread.join()

    def _next_request(self) -> ForecastRequest | None:
        """Return the most urgent request, first answers before refinements, or None if idle."""
        with self._lock:
            waiting = [
                ((key in self.known, place), (key, get_position))
                for requests in self._requests.values()
                for place, (key, get_position) in enumerate(requests)
                if key not in self.known or (place == 0 and self._needs_refining(key))
            ]
            self._working = bool(waiting) and not self._process.closed
            return min(waiting, key=lambda pair: pair[0])[1] if self._working else None

    def _needs_refining(self, key: Hashable) -> bool:
        known = self.known[key]
        if known is None or known.cut_off:  # its fights are too long for more time to help
            return False
        return known.fights < self._fights and self._passes[key] < MOST_PASSES

    def _run_pass(self, at: Position | None, earlier: Forecast | None) -> Forecast | None:
        """Play as many of the fights that `earlier` lacks as there is time for."""
        if at is None:
            return None
        fights = self._fights - (earlier.fights if earlier else 0)
        seconds = self._seconds * (REFINEMENT_FACTOR if earlier else 1)
        result = self._process.run(forecast, at, fights, new_seed(), seconds, is_cancelled)
        # One that was cut off in mid-fight would bias the fair sample that there is already.
        return None if earlier and result.cut_off else result

    def _work(self, first: bool) -> None:
        """Answer requests until none is left."""
        if first:
            with suppress(FracasError):
                self._process.run(int)  # an empty job, which starts the worker
        while request := self._next_request():
            key, get_position = request
            self._process.cancelled.value = False
            if (wait := self._delay_began + DELAY_SECONDS - time.monotonic()) > 0:
                time.sleep(wait)
                continue
            try:
                result = self._run_pass(get_position(), self.known.get(key))
            except BusyError:
                self._delay_began = time.monotonic()
                continue
            except FracasError:
                result = None
            except Exception:
                logging.getLogger(__name__).exception("a forecast has failed")
                result = None
            if self._process.cancelled.value:
                continue
            earlier = self.known.get(key)
            self._passes[key] = self._passes.get(key, 0) + 1
            self.known[key] = (
                combine_forecasts(earlier, result) if earlier and result else earlier or result
            )
            self._notifier.notify()
