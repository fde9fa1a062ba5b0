"""Limits how fast keys and invitations can be guessed, on a server that has a public address.

Visitors cannot be told apart for certain behind a proxy, so nobody is ever banned. Instead, while
there are many wrong guesses, every key waits its turn to be checked, and a right one still works.
A browser that has been let in uses its session and its pass, and so never waits.
"""

import asyncio
import time
from collections import Counter, deque
from weakref import WeakValueDictionary

from fastapi import HTTPException, Request

from fracas.web.access.network import source_of

WRONG_PER_MINUTE = 20
TURN_SECONDS = 0.1
MAX_QUEUED, MAX_QUEUED_FROM_ONE = 200, 50


class Guesses:
    """Counts wrong guesses, and slows all checks while there are too many."""

    def __init__(self, *, limited: bool) -> None:
        self._limited = limited
        self._wrong_at = deque[float](maxlen=WRONG_PER_MINUTE + 1)
        self._queued = Counter[str]()  # by source
        self._turn, self._own_turns = asyncio.Lock(), WeakValueDictionary[str, asyncio.Lock]()

    @property
    def too_many(self) -> bool:
        wrong = self._wrong_at
        return len(wrong) > WRONG_PER_MINUTE and time.monotonic() - wrong[0] < 60

    async def wait_turn(self, request: Request) -> None:
        """Wait until this request's key may be checked. Raise a 429 if the queue is full."""
        if not self.too_many:
            return
        source = source_of(request)
        if self._queued[source] >= MAX_QUEUED_FROM_ONE or self._queued.total() >= MAX_QUEUED:
            raise _refusal("too many keys are being tried; try again in a minute")
        self._queued += Counter([source])
        try:
            # Each source has one place in the shared queue, so a flood delays only its sender.
            async with self._own_turns.setdefault(source, asyncio.Lock()), self._turn:
                await asyncio.sleep(TURN_SECONDS)
        finally:
            self._queued -= Counter([source])

    def count_wrong(self) -> None:
        """Record a wrong guess. Raise a 429 if there have been too many."""
        if self._limited:
            self._wrong_at.append(time.monotonic())
        if self.too_many:
            raise _refusal("that key or invitation is wrong, and too many have been tried")


def _refusal(message: str) -> HTTPException:
    return HTTPException(429, message, {"Retry-After": "60"})
