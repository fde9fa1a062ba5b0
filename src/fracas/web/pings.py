"""Pings: someone at the table pointing at a place. They are in no campaign, and are never saved."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from threading import Lock
from typing import NamedTuple

from fracas.gamekit.referee import Spot

KEPT = 8  # for each campaign
LEAST_SECONDS_APART = 1


class Ping(NamedTuple):
    number: int
    by: str
    at: Spot


class Pings:
    """The latest pings of each campaign."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock, self._count = clock, Lock(), 0
        self._latest = defaultdict[Hashable, deque[Ping]](lambda: deque(maxlen=KEPT))
        self._sent_at: dict[tuple[Hashable, str], float] = {}

    def add(self, campaign: Hashable, by: str, at: Spot) -> None:
        """Record a ping, unless its sender has only just sent one."""
        with self._lock:
            now, last = self._clock(), self._sent_at.get((campaign, by))
            if last is None or now - last >= LEAST_SECONDS_APART:
                self._count, self._sent_at[campaign, by] = self._count + 1, now
                self._latest[campaign].append(Ping(self._count, by, at))

    def after(self, campaign: Hashable, number: int) -> list[Ping]:
        """Return a campaign's pings that came after the one with this number."""
        with self._lock:
            return [one for one in self._latest[campaign] if one.number > number]
