"""One open page: it takes each event in turn, and redraws whenever something has changed."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fastapi.concurrency import run_in_threadpool
from nicegui import Client, ui

from fracas.kit.problems import FracasError, OutOfDateError
from fracas.printing.documents import printable
from fracas.web.live.events import Handler, collecting
from fracas.web.pages.gate import Barred
from fracas.web.pages.page import Page

POLL_SECONDS = 0.5  # for what another program does to a campaign's file
DRAWINGS_KEPT = 64  # whose handlers a slow connection can still reach


class Canvas(ui.element, component="canvas.js"):
    pass


@dataclass(frozen=True)
class Act:
    version: Any
    handler: Any
    value: object
    done: asyncio.Event = field(default_factory=asyncio.Event)


class Screen:
    """Its page runs in a thread, but never in two at once."""

    def __init__(self, page: Page, client: Client) -> None:
        self.page, self.client = page, client
        self.acts, self.wake = deque[Act](), asyncio.Event()
        self.handlers: dict[int, list[Handler]] = {}
        self.version, self.html = 0, ""
        self.canvas = Canvas().on("act", lambda event: self.take(Act(*_read(event.args))))

    def take(self, act: Act) -> None:
        self.acts.append(act)
        self.wake.set()

    async def show(self) -> None:
        self.wake.clear()
        acts = [self.acts.popleft() for _ in range(len(self.acts))]
        # Drawn one by one, the first pages are on their way while the rest are still to do.
        async with nullcontext() if acts else self.page.site.drawing:
            await run_in_threadpool(self._step, acts)
        for act in acts:
            act.done.set()
        if self.client.is_deleted:
            return
        if self.canvas.props.get("version") != self.version:
            self.canvas.props.update(html=self.html, version=self.version)
        while self.page.errands:
            self.page.errands.pop(0)(self.client)

    async def run(self) -> None:
        bell = self.page.site.bell
        bell.listeners[self.wake] = asyncio.get_running_loop()
        try:
            while not self.client.is_deleted:
                await self.show()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.wake.wait(), POLL_SECONDS)
        finally:
            del bell.listeners[self.wake]
            self.page.close()

    def _step(self, acts: list[Act]) -> None:
        changed = self._refresh()
        for act in acts:
            self.page.notice = None
            self._guarded(partial(self._handle, act))
            self.page.touched()
            self._refresh()
        if acts:
            self.page.site.bell.ring()
        if changed or acts or not self.version:
            self._guarded(self._draw)

    def _handle(self, act: Act) -> None:
        try:
            handler = self.handlers[act.version][act.handler]
        except (LookupError, TypeError):
            raise OutOfDateError("the page has moved on since you saw it; look again") from None
        handler(act.value)

    def _guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except FracasError as error:
            self.page.refuse(error)
        except Exception:
            logging.getLogger(__name__).exception("a page has failed")
            self.page.refuse(FracasError("Fracas has gone wrong there; its terminal says how"))

    def _refresh(self) -> bool:
        """Whoever may no longer see the page loses it, with all that its buttons could do."""
        try:
            return self.page.refresh()
        except FracasError as error:
            self.page.close()
            self.page, self.handlers = Barred(self.page.site, error, self.page.errands), {}
            return True

    def _draw(self) -> None:
        with collecting() as handlers:
            html = printable(str(self.page.draw()))
        if html != self.html:
            self.version, self.html = self.version + 1, html
        self.handlers[self.version] = handlers
        self.handlers.pop(self.version - DRAWINGS_KEPT, None)


def _read(sent: object) -> tuple[Any, Any, object]:
    given = sent if isinstance(sent, dict) else {}
    return given.get("version"), given.get("handler"), given.get("value")
