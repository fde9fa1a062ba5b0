"""The WebSocket between an open page and its session. The browser's side is static/connection.js.

The browser sends numbered events. The server sends the latest rendering, with the number of the
last event that it has handled, but without the regions that were in the last one sent on this
socket. A slow client is sent fewer renderings, so none pile up for it.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

import anyio
from pydantic import BaseModel, PositiveInt, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from fracas.common.errors import FracasError
from fracas.web.access.sessions import Sessions
from fracas.web.live.open_pages import OpenPage, OpenPages
from fracas.web.live.page_session import LiveSession, PageEvent

MAX_MESSAGE_BYTES = 1_000_000
HEARTBEAT_SECONDS = 5  # the browser takes a long silence for a dropped connection

# Close codes.
UNREADABLE = 1008
LEFT = 4000  # from the browser: its user has left the page
WRONG_SESSION = 4401
UNKNOWN_PAGE = 4404
REPLACED = 4409

Problem = Literal["upload failed", "too long", "unanswered"]
PROBLEMS: dict[Problem, str] = {
    "upload failed": "the file has not arrived; choose it again",
    "too long": "that is too long to send",
    "unanswered": "the connection was lost, so the last thing that you did may not have arrived",
}


class EventMessage(BaseModel, strict=True):
    """An event from the browser: a handler to run, or else a problem to show."""

    number: PositiveInt
    version: int = 0
    handler: int = 0
    value: Any = None
    problem: Problem | None = None

    def event(self) -> PageEvent:
        value = FracasError(PROBLEMS[self.problem]) if self.problem else self.value
        return PageEvent(self.version, self.handler, value, self.number)


async def serve_socket(
    socket: WebSocket, pages: OpenPages, sessions: Sessions, page_id: str, version: int
) -> None:
    """Connect a browser to its open page, until either ends. The browser is showing `version`.

    `RequestFilter` has already checked the Host and the Origin.
    """
    # A browser can read the close code only of a socket that was accepted.
    await socket.accept()
    if (page := pages.get(page_id)) is None:
        code = UNKNOWN_PAGE
    elif not sessions.is_same_visitor(socket, page.visitor):
        code = WRONG_SESSION
    else:
        code = await _exchange_messages(socket, pages, page, version)
    # Starlette and uvicorn raise RuntimeError if the socket has closed already.
    with suppress(WebSocketDisconnect, RuntimeError), anyio.move_on_after(HEARTBEAT_SECONDS):
        await socket.close(code)


async def _exchange_messages(
    socket: WebSocket, pages: OpenPages, page: OpenPage, version: int
) -> int:
    """Send updates and receive events until the connection ends. Return the code to close with."""
    updated, code = asyncio.Event(), REPLACED

    async def receive() -> None:
        nonlocal code
        try:
            await _receive_events(socket, page.session)
        except ValidationError:
            code = UNREADABLE
        except WebSocketDisconnect as closed:
            if closed.code == LEFT:
                pages.close(page.id)
        hang_up.set()

    with pages.connection(page, updated) as hang_up:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(receive)
            tasks.start_soon(_send_updates, socket, page.session, updated, version)
            await hang_up.wait()
            tasks.cancel_scope.cancel()
    return code


async def _receive_events(socket: WebSocket, session: LiveSession) -> None:
    """Pass events to the session. While its queue is full, nothing more is read."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        await session.submit(EventMessage.model_validate_json(message.get("text") or "").event())
    raise WebSocketDisconnect(message["code"])


async def _send_updates(
    socket: WebSocket, session: LiveSession, updated: asyncio.Event, version: int
) -> None:
    """Send each new rendering and browser action, and a heartbeat when there is neither."""
    sent, last_action, heartbeat_at = None, 0, 0.0
    held: Mapping[str, str] = {}  # the regions that the browser is known to have
    # The stored rendering may be for a key that has since been revoked.
    await updated.wait()
    while True:
        updated.clear()
        rendering, actions = session.rendering, session.outbox.after(last_action)
        if rendering != sent or actions or anyio.current_time() >= heartbeat_at:
            html, regions = None, {}
            if rendering.version != version:
                html, latest = rendering.outline.html, rendering.outline.regions
                regions = {id: None if id in held else it for id, it in latest.items()}
                held = latest
            message = {
                "version": rendering.version,
                "html": html,
                "regions": regions,
                "title": rendering.title,
                "answered": rendering.answered,
                "handled": rendering.handled,
                "actions": [vars(action) for action in actions],
            }
            try:
                await socket.send_json(message)
            except (WebSocketDisconnect, RuntimeError):
                return  # the receiving task learns why
            sent, version = rendering, rendering.version
            last_action = actions[-1].number if actions else last_action
            heartbeat_at = anyio.current_time() + HEARTBEAT_SECONDS
        with anyio.CancelScope(deadline=heartbeat_at):
            await updated.wait()
