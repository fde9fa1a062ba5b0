"""How a browser shows who it is, without putting anything lasting in a cookie.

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

from fastapi import Request, Response
from pydantic import BaseModel, Field

from fracas.common.errors import UnknownKeyError
from fracas.web.access.network import is_local

HOUR = 60 * 60
YEAR = 365 * 24 * HOUR
MOST_SESSIONS = 5000
# Earlier versions kept the keys themselves in these. Each is traded in once, and deleted.
OLD_GM_COOKIE, OLD_PLAYER_COOKIE = "fracas-gm", "fracas-player"
# Safari empties local storage after a week without a visit. So another device also keeps its
# player's pass in this cookie, which is sent only to the address where passes are traded.
SPARE_COOKIE = "fracas-pass"


class NoSessionError(UnknownKeyError):
    """The browser has yet to send its passes."""


class Passes(BaseModel):
    """The player's is the key of its seat. The GM's opens pages, but is no key to the API."""

    gm: str = Field(default="", max_length=200)
    player: str = Field(default="", max_length=200)


@dataclass
class Visitor:
    """Who has a page open. It is `settled` once the browser has nothing more to show."""

    gm: bool
    player_key: str
    settled: bool


class Sessions:
    def __init__(self, gm_key: str, port: int) -> None:
        self.gm_key, self.gm_pass = gm_key, _derived(gm_key, "the GM's pass")
        self.gm_cookie, self.player_cookie = f"fracas-{port}-gm", f"fracas-{port}-player"
        self.path = f"/session/{_derived(gm_key, 'the address for passes')[:12]}"
        self.lock = threading.Lock()
        self.open: dict[str, tuple[str, float]] = {}  # by token: its pass, and when it ends

    def visitor(self, request: Request, *, playing: bool) -> Visitor:
        """`playing` says that the page is a player's, even in the GM's browser."""
        cookies = request.cookies
        gm = _same(self._pass_for(cookies.get(self.gm_cookie)), self.gm_pass)
        key = self._pass_for(cookies.get(self.player_cookie))
        old_gm = _same(cookies.get(OLD_GM_COOKIE, ""), self.gm_key)
        as_player = playing or self.gm_cookie not in cookies
        settled = bool(key if as_player else gm) and not old_gm
        return Visitor(gm or old_gm, key or cookies.get(OLD_PLAYER_COOKIE, ""), settled)

    def begin_as_gm(self, response: Response) -> None:
        self._begin(response, self.gm_cookie, self.gm_pass)
        response.delete_cookie(OLD_GM_COOKIE)

    def try_cookies(self, response: Response) -> None:
        """Sets one that opens nothing, to learn whether the browser keeps them."""
        _set_cookie(response, self.player_cookie, "none")

    def renew(
        self, request: Request, response: Response, passes: Passes, is_seated: Callable[[str], bool]
    ) -> Passes:
        """Begins sessions for the passes that are good, and gives those that the browser keeps.

        A session's token counts for nothing here, or it could be made to last.
        """
        cookies = request.cookies
        gm = _same(passes.gm, self.gm_pass) or _same(cookies.get(OLD_GM_COOKIE, ""), self.gm_key)
        if gm:
            self.begin_as_gm(response)
        elif not self._pass_for(cookies.get(self.gm_cookie)):
            response.delete_cookie(self.gm_cookie)
        known = [passes.player, cookies.get(SPARE_COOKIE)]
        # One that has no seat here may be another server's.
        if (old := cookies.get(OLD_PLAYER_COOKIE)) and is_seated(old):
            known.insert(0, old)
            response.delete_cookie(OLD_PLAYER_COOKIE)
        key = next((one for one in known if one and len(one) >= 24), secrets.token_urlsafe(24))
        self._begin(response, self.player_cookie, key)
        if not is_local(request.scope):
            _set_cookie(response, SPARE_COOKIE, key, self.path)
        return Passes(gm=self.gm_pass * gm, player=key)

    def _begin(self, response: Response, cookie: str, held: str) -> None:
        token = secrets.token_urlsafe(24)
        with self.lock:
            self.open[token] = held, time.time() + HOUR
            if len(self.open) > MOST_SESSIONS:
                del self.open[next(iter(self.open))]
        _set_cookie(response, cookie, token)

    def _pass_for(self, token: str | None) -> str:
        held, end = self.open.get(token or "", ("", 0))
        return held if time.time() < end else ""


def _set_cookie(response: Response, name: str, value: str, path: str = "/") -> None:
    response.set_cookie(name, value, max_age=YEAR, path=path, httponly=True, samesite="lax")


def _derived(gm_key: str, purpose: str) -> str:
    """The slash keeps it apart from any campaign's invitation, which comes from the same key."""
    return hmac.new(gm_key.encode(), f"/{purpose}".encode(), "sha256").hexdigest()


def _same(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())
