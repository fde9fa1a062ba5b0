"""Forecasts that pages would like, worked out in the background, the most wanted first."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress

from fracas.campaign.queries.odds import Position, forecast
from fracas.common.errors import FracasError
from fracas.common.seeds import new_seed
from fracas.lab.forecast import Forecast, pooled
from fracas.web.jobs.forecast_process import BusyError, ForecastProcess, is_overtaken
from fracas.web.live.notifier import ChangeNotifier

MOST_KEPT, MOST_SLICES = 2000, 3
SHARPENING = 4  # times as long as a first answer
LULL_SECONDS = 0.25  # after a wish, in which whatever led to it reaches every screen
# What a forecast is known by, and how to get its position, unless that has ceased to be.
ForecastRequest = tuple[Hashable, Callable[[], Position | None]]


class ForecastQueue:
    """It answers in so many `seconds`, and drops what it is doing for a new wish.

    With nothing new to do, it sharpens each owner's first wish until that has its `fights`.
    """

    def __init__(
        self,
        forecast_process: ForecastProcess,
        notifier: ChangeNotifier,
        fights: int,
        seconds: float,
    ) -> None:
        self.forecast_process, self.notifier, self.fights, self.seconds = (
            forecast_process,
            notifier,
            fights,
            seconds,
        )
        self.wishes: dict[object, list[ForecastRequest]] = {}
        self.known: dict[Hashable, Forecast | None] = {}
        self.slices = Counter[Hashable]()
        self.last_wish = 0.0
        self.worker: threading.Thread | None = None
        self.lock, self.working = threading.Lock(), False

    def wish(self, owner: object, wishes: list[ForecastRequest]) -> None:
        """In the place of the owner's earlier ones. The very first call starts the process."""
        with self.lock:
            earlier = self.wishes.pop(owner, [])
            if wishes:
                self.wishes[owner] = wishes
            if wishes and not (earlier and earlier[0][0] == wishes[0][0]):
                self.last_wish, self.forecast_process.overtaken.value = time.monotonic(), True
            if not self.working and (wishes or self.worker is None):
                self.working = True
                self.worker = threading.Thread(target=self._work, daemon=True)
                self.worker.start()

    def close(self) -> None:
        self.forecast_process.close()
        if self.worker:
            self.worker.join()

    def _next(self) -> ForecastRequest | None:
        with self.lock:
            waiting = [
                ((key in self.known, place), (key, find))
                for wishes in self.wishes.values()
                for place, (key, find) in enumerate(wishes)
                if key not in self.known or (place == 0 and self._is_rough(key))
            ]
            self.working = bool(waiting) and not self.forecast_process.closed
            return min(waiting, key=lambda pair: pair[0])[1] if self.working else None

    def _is_rough(self, key: Hashable) -> bool:
        known = self.known[key]
        return known is not None and known.fights < self.fights and self.slices[key] < MOST_SLICES

    def _slice(self, at: Position | None, earlier: Forecast | None) -> Forecast | None:
        if at is None:
            return None
        fights = self.fights - (earlier.fights if earlier else 0)
        seconds = self.seconds * (SHARPENING if earlier else 1)
        return self.forecast_process.run(forecast, at, fights, new_seed(), seconds, is_overtaken)

    def _work(self) -> None:
        with suppress(FracasError):
            self.forecast_process.run(int)
        while wish := self._next():
            key, find = wish
            self.forecast_process.overtaken.value = False
            if (wait := self.last_wish + LULL_SECONDS - time.monotonic()) > 0:
                time.sleep(wait)
                continue
            try:
                result = self._slice(find(), self.known.get(key))
            except BusyError:
                self.last_wish = time.monotonic()
                continue
            except FracasError:
                result = None
            except Exception:
                logging.getLogger(__name__).exception("a forecast has failed")
                result = None
            if self.forecast_process.overtaken.value:
                continue
            if len(self.known) >= MOST_KEPT:
                oldest = next(iter(self.known))
                del self.known[oldest], self.slices[oldest]
            earlier = self.known.get(key)
            self.known[key] = pooled(earlier, result) if earlier and result else earlier or result
            self.slices[key] += 1
            self.notifier.notify()
