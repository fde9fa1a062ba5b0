"""One open page: it takes each event in turn, and redraws whenever something has changed."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from fastapi.concurrency import run_in_threadpool
from nicegui import Client, ui

from fracas.common.errors import FracasError, OutOfDateError
from fracas.web.live.changes import changes, tags_of
from fracas.web.live.handlers import Handler, collecting
from fracas.web.pages.base import Page
from fracas.web.pages.error import ErrorPage
from fracas.web.state import ServerState

POLL_SECONDS = 0.5  # for what another program does to a campaign's file
DRAWINGS_KEPT = 64  # whose handlers a slow connection can still reach
FAILURE = "Fracas has gone wrong there; its terminal says how"
# For when not even the page that tells of an error can be drawn.
LAST_RESORT = f'<div class="app"><p class="page" role="alert">{FAILURE}.</p></div>'
T = TypeVar("T")


class Canvas(
    ui.element, component="canvas.js", dependencies=["drawing.js", "presses.js", "session.js"]
):
    pass


@dataclass(frozen=True)
class PageEvent:
    version: Any
    handler: Any
    value: object  # or the error that kept it from arriving
    done: asyncio.Event = field(default_factory=asyncio.Event)


class LiveSession:
    """Its page runs in a thread, but never in two at once.

    `make` gives the page, and `check` raises once its viewer may no longer have it. `back` gives
    the address to offer then.
    """

    def __init__(
        self,
        site: ServerState,
        client: Client,
        make: Callable[[], Page],
        check: Callable[[], None],
        back: Callable[[], str],
    ) -> None:
        self.site, self.client, self.make, self.check, self.back = site, client, make, check, back
        self.page: Page = ErrorPage(site, FracasError(""), back())
        self.acts, self.wake = deque[PageEvent](), asyncio.Event()
        self.handlers: dict[int, list[Handler]] = {}
        self.version, self.html, self.handled = 0, "", 0
        self.sent_version, self.sent_tags = 0, list[str]()
        self.canvas = Canvas().on("act", lambda event: self.take(PageEvent(*_read(event.args))))
        lost = FracasError("the file has not arrived; choose it again")
        self.canvas.on("lost", lambda event: self.take(PageEvent(*_read(event.args)[:2], lost)))

    def take(self, act: PageEvent) -> None:
        if self.client.is_deleted:
            return act.done.set()
        self.acts.append(act)
        self.wake.set()

    async def show(self) -> None:
        self.wake.clear()
        acts = [self.acts.popleft() for _ in range(len(self.acts))]
        # Drawn one by one, the first pages are on their way while the rest are still to do.
        async with nullcontext() if acts else self.site.drawing:
            await run_in_threadpool(self._step, acts)
        for act in acts:
            act.done.set()
        if self.client.is_deleted:
            return
        self.handled += len(acts)
        if self.client.title != self.page.title:
            with self.client:
                ui.page_title(self.page.title)
        if acts or self.sent_version != self.version:
            self._send()
        while self.page.errands:
            self.page.errands.pop(0)(self.client)

    def _send(self) -> None:
        """The first drawing goes with the page, and after that only what has changed."""
        tags = tags_of(self.html)
        redraw = [self.sent_version, self.version, changes(self.sent_tags, tags), self.handled]
        if self.sent_version:
            self.canvas.run_method("redraw", *redraw)
        else:
            self.canvas.props["first"] = redraw
        self.sent_version, self.sent_tags = self.version, tags

    async def run(self) -> None:
        notifier = self.site.notifier
        notifier.listeners[self.wake] = asyncio.get_running_loop()
        try:
            while not self.client.is_deleted:
                await self.show()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.wake.wait(), POLL_SECONDS)
        finally:
            del notifier.listeners[self.wake]
            for act in self.acts:
                act.done.set()
            self.page.close()

    def _step(self, acts: list[PageEvent]) -> None:
        changed = self._refresh()
        for act in acts:
            self.page.notice = None
            if error := _tried(partial(self._handle, act)):
                self.page.refuse(error)
            self.page.touched()
            self._refresh()
        if acts:
            self.site.notifier.notify()
        if changed or acts or not self.version:
            self._draw()

    def _handle(self, act: PageEvent) -> None:
        try:
            handler = self.handlers[act.version][act.handler]
        except (LookupError, TypeError):
            raise OutOfDateError("the page has moved on since you saw it; look again") from None
        if isinstance(act.value, FracasError):
            raise act.value
        handler(act.value)

    def _refresh(self) -> bool:
        """A page that cannot be had is lost, with all that its buttons could do, until it can."""
        before = self.page

        def catch_up() -> bool:
            self.check()
            if isinstance(before, ErrorPage):
                self.page = self.make()
            return self.page.refresh() or self.page is not before

        if isinstance(outcome := _tried(catch_up), FracasError):
            if isinstance(before, ErrorPage) and str(before.error) == str(outcome):
                self.page = before
                return False
            self._bar(outcome)
        return bool(outcome)

    def _bar(self, error: FracasError) -> None:
        self.page.close()
        self.page, self.handlers = ErrorPage(self.site, error, self.back()), {}

    def _draw(self) -> None:
        with collecting() as handlers:
            drawn = _tried(lambda: "".join(self.page.draw().iter_chunks()))
        if isinstance(drawn, FracasError) and isinstance(self.page, ErrorPage):
            drawn, handlers = LAST_RESORT, []
        elif isinstance(drawn, FracasError):
            # What a dialog is about may have been undone since it was opened.
            if self.page.dialog:
                self.page.shut()
                self.page.refuse(drawn)
            else:
                self._bar(drawn)
            return self._draw()
        if drawn != self.html:
            self.version, self.html = self.version + 1, drawn
        self.handlers[self.version] = handlers
        self.handlers.pop(self.version - DRAWINGS_KEPT, None)


def _tried(action: Callable[[], T]) -> T | FracasError:
    try:
        return action()
    except FracasError as error:
        return error
    except Exception:
        logging.getLogger(__name__).exception("a page has failed")
        return FracasError(FAILURE)


def _read(sent: object) -> tuple[Any, Any, object]:
    given = sent if isinstance(sent, dict) else {}
    return given.get("version"), given.get("handler"), given.get("value")
