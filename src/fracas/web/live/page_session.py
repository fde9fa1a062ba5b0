"""The server's side of one open page: it handles events in order, and renders after each change."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from fracas.common.errors import FracasError, OutOfDateError
from fracas.render.text import printable
from fracas.web.components.icons import with_icon_symbols
from fracas.web.live.browser_actions import ActionOutbox
from fracas.web.live.handlers import Handler, collecting
from fracas.web.live.regions import Outline, outline
from fracas.web.pages.base import Page
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.error import ErrorPage
from fracas.web.state import ServerState

POLL_SECONDS = 0.5  # to notice what another program does to a campaign's file
VERSIONS_KEPT = 64  # renderings whose handlers a slow connection can still reach
MAX_QUEUED_EVENTS = 64
FAILURE = "Something went wrong in Fracas; its terminal has the details"
# Shown when even the error page cannot be rendered.
LAST_RESORT = Outline(f'<div class="app"><p class="page" role="alert">{FAILURE}.</p></div>')
T = TypeVar("T")


@dataclass(frozen=True)
class PageEvent:
    """An event from the browser: a handler to run, or an error to show."""

    version: int
    handler: int
    value: object  # the handler's argument, or a FracasError
    number: int = 0  # its place among the socket's events; 0 for an upload
    done: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(frozen=True)
class Rendering:
    """What the browser should show, and which of its events that takes into account."""

    version: int = 0
    outline: Outline = field(default_factory=Outline)
    title: str = ""
    answered: int = 0  # the number of the last socket event that was handled
    handled: int = 0  # how many events have been handled, uploads included


class LiveSession:
    """Runs one `Page`. The page's code runs in a worker thread, but never in two at once.

    `make_page` builds the page, and `check_access` raises once its viewer may no longer have it.
    `back_url` returns the address that the error page then links to.
    """

    def __init__(
        self,
        server: ServerState,
        make_page: Callable[[], Page],
        check_access: Callable[[], None],
        back_url: Callable[[], str],
    ) -> None:
        self.rendering = Rendering()
        self.outbox = ActionOutbox()
        self._server, self._make_page = server, make_page
        self._check_access, self._back_url = check_access, back_url
        self._page: Page = ErrorPage(server, FracasError(""), back_url())
        self._handlers: dict[int, list[Handler]] = {}  # by version
        self._version, self._outline = 0, Outline()
        self._events = asyncio.Queue[PageEvent](MAX_QUEUED_EVENTS)
        self._last_received, self._receiving = 0, asyncio.Lock()
        self._wake = asyncio.Event()
        self._watcher: asyncio.Event | None = None
        self._closed = False

    @property
    def offers_upload(self) -> bool:
        """Whether the page now shows a button that uploads a file."""
        return ' data-upload="' in self.rendering.outline.whole()

    @property
    def shows_error(self) -> bool:
        """Whether the page is now an error, as it is for anyone who has no seat."""
        return isinstance(self._page, ErrorPage)

    def explain(self, term: str, within: str) -> str:
        """Say what a game term means, from the rules that this page's viewer may know."""
        self._check_access()
        if not isinstance(page := self._page, CampaignPage) or page.game is None:
            return ""
        at_table = page.context.section in ("table", "screen")
        return page.campaign.reference.meaning(term, within, at_table=at_table)

    async def submit(self, event: PageEvent) -> None:
        """Queue an event, waiting while the queue is full. Skip one that was received before."""
        async with self._receiving:
            if 0 < event.number <= self._last_received:
                return
            await self._events.put(event)
            self._last_received = max(self._last_received, event.number)
        self._wake.set()
        if self._closed:
            self._discard_events()

    def watch(self, watcher: asyncio.Event | None) -> None:
        """Have `watcher` set after every update, starting with a fresh one.

        With no watcher, the page stops following its campaign, and so costs no time.
        """
        self._watcher = watcher
        if watcher is None:
            self._server.notifier.unsubscribe(self._wake)
        else:
            self._server.notifier.subscribe(self._wake)
            self._wake.set()

    def close(self) -> None:
        """Make `run` return, once the events already queued have been handled."""
        self._closed = True
        self._wake.set()

    async def run(self) -> None:
        """Update the page whenever there is an event or a change, until `close` is called."""
        try:
            while True:
                wait = min(POLL_SECONDS, self._page.refresh_due - time.monotonic())
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait if self._watcher else None):
                        await self._wake.wait()
                if self._closed:
                    # The user did these before leaving the page.
                    if not self._events.empty():
                        await self.update()
                    return
                await self.update()
        finally:
            self._closed = True
            self.watch(None)
            self._discard_events()
            self._page.close()

    async def update(self) -> None:
        """Check access, handle the queued events, and bring `rendering` up to date."""
        self._wake.clear()
        # One that starts watching from here on must wait for its own access check.
        watcher = self._watcher
        events, page = self._take_events(), self._page
        try:
            # Taking turns lets the first pages go out while the rest are still to be rendered.
            async with nullcontext() if events else self._server.render_lock:
                if self._events.empty() and self._watcher is watcher and not self._closed:
                    self._wake.clear()  # this update covers the changes made while it waited
                await run_in_threadpool(self._advance, events)
        finally:
            for event in events:
                event.done.set()
        answered = max([self.rendering.answered, *(event.number for event in events)])
        handled = self.rendering.handled + len(events)
        title = printable(self._page.title)
        self.rendering = Rendering(self._version, self._outline, title, answered, handled)
        if self._page is not page:
            self.outbox.downloads.clear()  # its viewer may have lost a hero, or been revoked
        while self._page.browser_actions:
            self.outbox.add(self._page.browser_actions.pop(0))
        self.outbox.downloads.expire()
        if watcher is not None:
            watcher.set()
        if events:
            # Only now, so that the page which was used goes out before the others are rendered.
            self._server.notifier.notify()

    def _take_events(self) -> list[PageEvent]:
        return [self._events.get_nowait() for _ in range(self._events.qsize())]

    def _discard_events(self) -> None:
        for event in self._take_events():
            event.done.set()

    def _advance(self, events: list[PageEvent]) -> None:
        """Do the part of an update that runs the page's code. Access is checked between events."""
        changed = self._refresh()
        for event in events:
            self._page.notice = None
            if isinstance(error := _result_or_error(partial(self._handle, event)), FracasError):
                self._page.show_error(error)
            self._page.after_event()
            self._refresh()
        if changed or events or not self._version:
            self._render()

    def _handle(self, event: PageEvent) -> None:
        if isinstance(event.value, FracasError):
            raise event.value
        handlers = self._handlers.get(event.version, [])
        if not 0 <= event.handler < len(handlers):
            raise OutOfDateError("the page has moved on since you saw it; look again")
        handlers[event.handler](event.value)

    def _refresh(self) -> bool:
        """Re-check access and reload the page's data. Return whether it needs rendering again.

        On failure, show the error page. Each later call tries to build the real page again.
        """
        before = self._page
        before.refresh_due = math.inf

        def reload() -> bool:
            self._check_access()
            if isinstance(before, ErrorPage):
                self._page = self._make_page()
            elif before.is_outdated():
                # Its dialog and its handlers may hold what the viewer can no longer have.
                self._page, self._handlers = self._make_page(), {}
                self._page.take_over_from(before)
                before.close()
            build_changed = self._page.gm and self._page.build_notice.refresh()
            return self._page.refresh() or build_changed or self._page is not before

        if isinstance(outcome := _result_or_error(reload), FracasError):
            if isinstance(before, ErrorPage) and str(before.error) == str(outcome):
                self._page = before
                return False
            self._show_error_page(outcome)
        return bool(outcome)

    def _show_error_page(self, error: FracasError) -> None:
        """Replace the page, and drop all of its handlers."""
        self._page.close()
        self._page, self._handlers = ErrorPage(self._server, error, self._back_url()), {}

    def _render(self) -> None:
        """Render the page and record its handlers. The version goes up only if the HTML differs."""
        with collecting() as handlers:
            result = _result_or_error(partial(_outline_of, self._page))
        if isinstance(result, FracasError) and isinstance(self._page, ErrorPage):
            result, handlers = LAST_RESORT, []
        elif isinstance(result, FracasError):
            # What a dialog is about may have been undone since it was opened.
            if self._page.dialog:
                self._page.close_dialog()
                self._page.show_error(result)
            else:
                self._show_error_page(result)
            return self._render()
        if result != self._outline:
            self._version, self._outline = self._version + 1, result
        self._handlers[self._version] = handlers
        self._handlers.pop(self._version - VERSIONS_KEPT, None)


def _outline_of(page: Page) -> Outline:
    return outline(with_icon_symbols("".join(page.render().iter_chunks())))


def _result_or_error(action: Callable[[], T]) -> T | FracasError:
    """Return what `action` returns or raises. An unexpected error is logged, and not shown."""
    try:
        return action()
    except FracasError as error:
        return error
    except Exception:
        logging.getLogger(__name__).exception("a page has failed")
        return FracasError(FAILURE)
