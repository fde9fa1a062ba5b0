"""Refuses requests that another site's page could have made, and those that are too large.

A proxy's requests arrive on loopback, so where a request comes from never gives it a right. Any
sign of the proxy makes this demand the public `Origin`, and give the request the public URL, which
makes its cookies Secure.
"""

import re
import socket
from collections.abc import Mapping
from http import HTTPMethod
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.files.source import LARGEST_FILE
from fracas.web.access.network import LOOPBACK, Network, server_address
from fracas.web.access.public_address import PublicAddress

STREAMED = re.compile(r"/api/campaigns/[^/]+/restore|/upload/[^/]+")


def problem_response(
    status: int, message: str, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    """Return an error response in the API's usual shape."""
    problem = {"severity": "error", "message": message, "file": None, "line": None}
    return JSONResponse({"message": message, "problems": [problem]}, status, headers)


def method_not_allowed(request: Request) -> JSONResponse:
    """Return a 405 that lists the methods of every route at the address, not only the first's."""

    def allows(method: str) -> bool:
        scope = {**request.scope, "method": method}
        return any(route.matches(scope)[0] == Match.FULL for route in request.app.routes)

    refusal = problem_response(405, "Method Not Allowed")
    methods = [one for one in HTTPMethod if one != request.method and allows(one)]
    refusal.headers["Allow"] = ", ".join(methods)
    return refusal


class RequestFilter:
    """Checks each request's Host, Origin and size. It is plain ASGI, so it covers sockets too.

    A request that came by the public address is passed on with that address as its URL.
    """

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self.app, self.network = app, network
        own = socket.gethostname().lower()
        self.own_names = {own, f"{own}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        public = self.network.public
        used = public if public and public.was_used(Headers(scope=scope)) else None
        if reason := self._refusal(scope, used):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await problem_response(403, reason)(scope, receive, send)
        if used:
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
            MutableHeaders(scope=scope)["host"] = used.host
        if scope["type"] != "http" or STREAMED.fullmatch(scope["path"]):
            # These are streamed, and only once their key has been checked.
            await self.app(scope, receive, send)
        else:
            await self._call_with_limited_body(scope, receive, send)

    def _refusal(self, scope: Scope, public: PublicAddress | None) -> str:
        """Return why a request is refused, or an empty string if it is allowed."""
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = None if "@" in host or "/" in host else urlsplit(f"//{host}").hostname
        except ValueError:
            name = None
        own = LOOPBACK | (
            {*self.own_names, server_address(scope)} if self.network.is_open else set()
        )
        if closed := self.network.refusal(scope):
            return closed
        if name not in own and not (public and public.is_host(host)):
            return "this server does not answer to that Host; a proxy's must be its --public-url"
        if origin is not None and origin.lower() != (public.url if public else f"http://{host}"):
            return "requests from another site's pages are refused"
        return ""

    async def _call_with_limited_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Read the whole body, and pass the request on unless that is too large."""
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
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay_body() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, replay_body, send)
