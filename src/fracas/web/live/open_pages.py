"""The pages that browsers have open, by their secret ids, and when each is dropped."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fracas.web.access.sessions import Visitor
from fracas.web.live.browser_actions import Download
from fracas.web.live.page_session import LiveSession

CONNECT_SECONDS = 60  # from serving a page to its first connection
RECONNECT_SECONDS = 10 * 60  # long enough for a phone that has gone to sleep
MAX_WAITING = 100  # pages yet to connect, and as many again that may reconnect


@dataclass
class OpenPage:
    """One page in one browser tab. Only that tab is told the `id`."""

    session: LiveSession
    visitor: Visitor
    source: str  # see `source_of`
    id: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    hang_up: asyncio.Event | None = None  # set to end its connection; None while it has none


class OpenPages:
    """Runs each open page's session, and closes those that stay without a connection.

    Pages that have never connected are counted apart from those that lost their connection, so
    that a flood of requests cannot push out a player whose phone is asleep. When there are too
    many of either, those without a seat go first, from whichever source has the most.
    """

    def __init__(self) -> None:
        self._pages: dict[str, OpenPage] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Each of these holds its pages' expiry timers, oldest first.
        self._never_connected: dict[str, asyncio.TimerHandle] = {}
        self._disconnected: dict[str, asyncio.TimerHandle] = {}

    def get(self, id: str) -> OpenPage | None:
        return self._pages.get(id)

    def add(self, session: LiveSession, visitor: Visitor, source: str) -> OpenPage:
        """Start running a session whose page is about to be sent to a browser."""
        page = OpenPage(session, visitor, source)
        self._pages[page.id] = page
        self._tasks.add(task := asyncio.create_task(session.run()))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self.close(page.id))  # in case the session has failed
        self._expire_later(page.id, self._never_connected, CONNECT_SECONDS)
        return page

    @contextmanager
    def connection(self, page: OpenPage, updated: asyncio.Event) -> Iterator[asyncio.Event]:
        """Keep a page open for one connection, and have `updated` set after each of its updates.

        Yields an event that is set when the connection must end, because a newer one has replaced
        it or the page has been closed.
        """
        self._cancel_expiry(page.id)
        if page.hang_up:
            page.hang_up.set()
        page.hang_up = hang_up = asyncio.Event()
        page.session.watch(updated)
        try:
            yield hang_up
        finally:
            if page.hang_up is hang_up and page.id in self._pages:
                page.hang_up = None
                page.session.watch(None)
                self._expire_later(page.id, self._disconnected, RECONNECT_SECONDS)

    def download(self, token: str) -> Download | None:
        """Find the file that an open page has offered under this token."""
        found = (page.session.outbox.downloads.get(token) for page in self._pages.values())
        return next(filter(None, found), None)

    def close(self, id: str) -> None:
        """Drop a page, and end its session and its connection."""
        self._cancel_expiry(id)
        if page := self._pages.pop(id, None):
            page.session.close()
            if page.hang_up:
                page.hang_up.set()

    async def close_all(self) -> None:
        """Drop every page, and wait briefly for their sessions to end."""
        for id in list(self._pages):
            self.close(id)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=1)

    def _expire_later(self, id: str, timers: dict[str, asyncio.TimerHandle], delay: float) -> None:
        timers[id] = asyncio.get_running_loop().call_later(delay, self.close, id)
        if len(timers) > MAX_WAITING:
            pages = [self._pages[one] for one in timers]
            pages = [one for one in pages if one.session.shows_error] or pages
            counts = Counter(one.source for one in pages)
            self.close(max(pages, key=lambda one: counts[one.source]).id)

    def _cancel_expiry(self, id: str) -> None:
        for timers in (self._never_connected, self._disconnected):
            if timer := timers.pop(id, None):
                timer.cancel()
