"""Identifies browsers, without putting any lasting secret in a cookie.

A browser sends its cookies to every port of a host, so any other server on this machine gets them.
A cookie therefore holds a session token, which opens only pages, for an hour at most, and is
forgotten when the server stops. What lasts is a pass in the browser's local storage, which only
this port's pages can read. A page that finds no session trades the passes for new ones.
"""

import hmac
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache
from fastapi import Request, Response
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from fracas.common.errors import UnknownKeyError
from fracas.web.access.network import Network, on_loopback, server_address

HOUR = 60 * 60
YEAR = 365 * 24 * HOUR
MAX_SESSIONS = 5000
# Earlier versions kept the keys themselves in these. Each is traded in once, and deleted.
OLD_GM_COOKIE, OLD_PLAYER_COOKIE = "fracas-gm", "fracas-player"
# Safari empties local storage after a week without a visit. So another device also keeps its
# player's pass in this cookie, which is sent only to the address where passes are traded.
SPARE_COOKIE = "fracas-pass"


class NoSessionError(UnknownKeyError):
    """Raised for a browser that has no session, and has yet to send its passes."""


class Passes(BaseModel):
    """A browser's lasting secrets. `player` is its seat's key; `gm` opens pages but not the API."""

    gm: str = Field(default="", max_length=200)
    player: str = Field(default="", max_length=200)


@dataclass
class Visitor:
    """Who has a page open. It is `settled` unless the browser may still send passes."""

    gm: bool
    player_key: str
    settled: bool


class Sessions:
    """Issues session cookies, and looks up the pass that each stands for."""

    def __init__(self, gm_key: str, network: Network) -> None:
        self.network, port = network, network.port
        self.gm_key, self.gm_pass = gm_key, _derive_secret(gm_key, "the GM's pass")
        self.gm_cookie, self.player_cookie = f"fracas-{port}-gm", f"fracas-{port}-player"
        self.path = f"/session/{_derive_secret(gm_key, 'the address for passes')[:12]}"
        self._lock = threading.Lock()
        # The wall clock, unlike the default one, runs on while the computer sleeps.
        self._passes = TTLCache[str, str](MAX_SESSIONS, HOUR, time.time)  # by token

    def visitor(self, request: HTTPConnection, *, playing: bool) -> Visitor:
        """Identify a browser by its cookies. With `playing`, a player's session is needed."""
        cookies = self._cookies(request)
        gm = _same(self._pass_for(cookies.get(self.gm_cookie)), self.gm_pass)
        key = self._pass_for(cookies.get(self.player_cookie))
        old_gm = _same(cookies.get(OLD_GM_COOKIE, ""), self.gm_key)
        as_player = playing or self.gm_cookie not in cookies
        settled = bool(key if as_player else gm) and not old_gm
        return Visitor(gm or old_gm, key or cookies.get(OLD_PLAYER_COOKIE, ""), settled)

    def is_same_visitor(self, connection: HTTPConnection, visitor: Visitor) -> bool:
        """Say whether a connection's cookies prove the identity that a page was opened with."""
        now = self.visitor(connection, playing=False)
        if visitor.gm:
            return now.gm
        return not visitor.player_key or _same(now.player_key, visitor.player_key)

    def begin_as_gm(self, request: Request, response: Response) -> None:
        """Set the cookie of a new session for the GM."""
        domain = None
        if self.network.public and not (request.url.is_secure or "origin" in request.headers):
            # This may be a proxy that leaves no sign. A browser at the public address drops a
            # cookie for ours. Left with no session, it trades its passes for Secure ones.
            domain = server_address(request.scope)
            response.delete_cookie(self.player_cookie)
        _set_cookie(request, response, self.gm_cookie, self._new_token(self.gm_pass), domain=domain)
        response.delete_cookie(OLD_GM_COOKIE, secure=request.url.is_secure)

    def set_test_cookie(self, request: Request, response: Response) -> None:
        """Set a cookie that opens nothing, to learn whether the browser keeps cookies."""
        _set_cookie(request, response, self.player_cookie, "none")

    def renew(
        self, request: Request, response: Response, passes: Passes, is_seated: Callable[[str], bool]
    ) -> Passes:
        """Begin a session for each good pass, and return the passes that the browser should store.

        A session's token is not accepted as a pass, or a stolen one could be renewed for ever.
        """
        cookies = self._cookies(request)
        gm = _same(passes.gm, self.gm_pass) or _same(cookies.get(OLD_GM_COOKIE, ""), self.gm_key)
        if gm:
            self.begin_as_gm(request, response)
        elif not self._pass_for(cookies.get(self.gm_cookie)):
            response.delete_cookie(self.gm_cookie, secure=request.url.is_secure)
        known = [passes.player, cookies.get(SPARE_COOKIE)]
        # An old cookie whose key has no seat here may be another server's.
        if (old := cookies.get(OLD_PLAYER_COOKIE)) and is_seated(old):
            known.insert(0, old)
            response.delete_cookie(OLD_PLAYER_COOKIE, secure=request.url.is_secure)
        key = next((one for one in known if one and len(one) >= 24), secrets.token_urlsafe(24))
        _set_cookie(request, response, self.player_cookie, self._new_token(key))
        if request.url.is_secure or not on_loopback(request.scope):
            _set_cookie(request, response, SPARE_COOKIE, key, self.path)
        return Passes(gm=self.gm_pass * gm, player=key)

    def _new_token(self, proven_pass: str) -> str:
        token = secrets.token_urlsafe(24)
        with self._lock:
            self._passes[token] = proven_pass
        return token

    def _cookies(self, request: HTTPConnection) -> dict[str, str]:
        """Return a request's cookies. In public, the old ones would be a way to guess unchecked."""
        ignored = (OLD_GM_COOKIE, OLD_PLAYER_COOKIE) if self.network.public else ()
        return {name: it for name, it in request.cookies.items() if name not in ignored}

    def _pass_for(self, token: str | None) -> str:
        with self._lock:
            return self._passes.get(token or "", "")


def _set_cookie(
    request: Request,
    response: Response,
    name: str,
    value: str,
    path: str = "/",
    domain: str | None = None,
) -> None:
    secure = request.url.is_secure
    response.set_cookie(
        name, value, YEAR, path=path, domain=domain, secure=secure, httponly=True, samesite="lax"
    )


def _derive_secret(gm_key: str, purpose: str) -> str:
    """Derive a secret from the GM's key. The slash keeps it apart from campaigns' invitations."""
    return hmac.new(gm_key.encode(), f"/{purpose}".encode(), "sha256").hexdigest()


def _same(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())
