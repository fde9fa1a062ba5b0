"""Turns away requests that a page from another site could have made, or that are too large."""

import re
import socket
from http import HTTPMethod
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.files.locate import LARGEST_FILE
from fracas.web.access.network import LOOPBACK, Network

STREAMED = re.compile(r"/api/campaigns/[^/]+/restore|/upload/[^/]+")


def problem_response(status: int, message: str) -> JSONResponse:
    problem = {"severity": "error", "message": message, "file": None, "line": None}
    return JSONResponse({"message": message, "problems": [problem]}, status)


def method_refusal(app: Starlette, request: Request) -> JSONResponse:
    """A 405, with the methods of every route at that address. Starlette's has only the first's."""

    def allows(method: str) -> bool:
        scope = {**request.scope, "method": method}
        return any(route.matches(scope)[0] == Match.FULL for route in app.routes)

    refusal = problem_response(405, "Method Not Allowed")
    methods = [one for one in HTTPMethod if one != request.method and allows(one)]
    refusal.headers["Allow"] = ", ".join(methods)
    return refusal


class RequestFilter:
    """Plain ASGI, so that it covers websockets too."""

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self.app, self.network = app, network
        own = socket.gethostname().lower()
        self.own_names = {own, f"{own}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif reason := self.refusal(scope):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await problem_response(403, reason)(scope, receive, send)
        elif scope["type"] != "http" or STREAMED.fullmatch(scope["path"]):
            # These are read bit by bit, and only once their key has been checked.
            await self.app(scope, receive, send)
        else:
            await self.with_body(scope, receive, send)

    def refusal(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = None if "@" in host or "/" in host else urlsplit(f"//{host}").hostname
        except ValueError:
            name = None
        # The address that the request came in on is one of this machine's.
        reached = (scope.get("server") or [""])[0]
        if closed := self.network.refusal(scope):
            return closed
        if name not in LOOPBACK | ({*self.own_names, reached} if self.network.is_open else set()):
            return "this server does not answer to that Host"
        if origin is not None and origin.lower() != f"http://{host}":
            return "requests from another site's pages are refused"
        return ""

    async def with_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return
            body, more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > LARGEST_FILE:
                refusal = problem_response(413, "this is past the limit of 2 MB for a request")
                await refusal(scope, receive, send)
                return
        waiting: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return waiting.pop() if waiting else await receive()

        await self.app(scope, again, send)
