"""Which page is at which address, and whose browser may have it."""

import asyncio
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import FastAPI, Form, Request, Response
from fastapi.responses import RedirectResponse
from nicegui import Client, background_tasks, ui
from nicegui import app as pages
from starlette.middleware.base import RequestResponseEndpoint
from starlette.routing import Match, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fracas.files.sources import LARGEST_FILE
from fracas.kit.problems import FracasError, UnknownKeyError
from fracas.printing import fonts
from fracas.table.campaign import as_onlooker
from fracas.web import looks
from fracas.web.live.screen import Act, Screen
from fracas.web.pages.builder import BuilderPage
from fracas.web.pages.campaign import CampaignPage, Seat, address
from fracas.web.pages.dice import DicePage
from fracas.web.pages.editor.page import EditorPage
from fracas.web.pages.encounters import EncountersPage
from fracas.web.pages.gate import ChooseGame
from fracas.web.pages.hero import HeroPage
from fracas.web.pages.home import HomePage
from fracas.web.pages.join import JoinPage
from fracas.web.pages.lab.page import LabPage
from fracas.web.pages.page import Page
from fracas.web.pages.party import PartyPage
from fracas.web.pages.players import PlayersPage
from fracas.web.pages.rules import RulesPage
from fracas.web.pages.table.page import TablePage
from fracas.web.routes import LARGEST_CAMPAIGN
from fracas.web.site import Site

GM_COOKIE, PLAYER_COOKIE = "fracas-gm", "fracas-player"
YEAR = 365 * 24 * 60 * 60
# NiceGUI needs inline scripts and eval. What matters here is that nothing leaves the machine.
POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'; "
    "frame-ancestors 'none'"
)
SECTIONS: dict[str, Callable[[Seat], CampaignPage]] = {
    "table": TablePage,
    "screen": TablePage,
    "party": PartyPage,
    "hero": HeroPage,
    "builder": BuilderPage,
    "encounters": EncountersPage,
    "editor": EditorPage,
    "players": PlayersPage,
    "lab": LabPage,
    "rules": RulesPage,
    "dice": DicePage,
}
_screens: WeakValueDictionary[str, Screen] = WeakValueDictionary()


def _is_gm(site: Site, request: Request) -> bool:
    return bool(key := request.cookies.get(GM_COOKIE)) and site.shelf.is_gm(key)


def _remembering(to: str, cookie: str, key: str) -> Response:
    response = RedirectResponse(to, 303)
    response.set_cookie(cookie, key, max_age=YEAR, httponly=True, samesite="lax")
    return response


async def _show(site: Site, client: Client, make: Callable[[], Page], back: str = "/") -> None:
    def check() -> None:
        if reason := site.network.refusal(client.request.scope):
            raise FracasError(reason)

    screen = _screens[client.id] = Screen(site, client, make, check, back)
    await screen.show()
    client.title = screen.page.title
    background_tasks.create(screen.run(), name="screen")


def mount(app: FastAPI, site: Site) -> None:
    """NiceGUI keeps its pages in one application for the whole process."""

    @ui.page("/", response_timeout=60)
    async def home(request: Request, client: Client) -> None:
        def make() -> Page:
            if not _is_gm(site, request):
                raise UnknownKeyError("this needs a key")
            return HomePage(site)

        await _show(site, client, make)

    # In the GM's own browser too, an address under /play is a player's.
    @ui.page("/play/{id}/{section}", response_timeout=60)
    @ui.page("/campaigns/{id}/{section}", response_timeout=60)
    async def campaign(
        request: Request, client: Client, id: str, section: str, of: str = ""
    ) -> None:
        playing = request.url.path.startswith("/play/") or not _is_gm(site, request)

        def make() -> Page:
            held = site.shelf.campaign(
                id, request.cookies.get(PLAYER_COOKIE if playing else GM_COOKIE)
            )
            if section not in SECTIONS:
                raise FracasError("there is no such page")
            seat = Seat(
                site, id, as_onlooker(held) if section == "screen" else held, section, of, playing
            )
            return SECTIONS[section](seat) if held.view().game else ChooseGame(seat)

        await _show(site, client, make, address(id, "table", playing=True) if playing else "/")

    @ui.page("/join/{id}/{invitation}", response_timeout=60)
    async def join(request: Request, client: Client, id: str, invitation: str) -> Response | None:
        if len(key := request.cookies.get(PLAYER_COOKIE, "")) < 24:
            if "again" not in request.query_params:
                return _remembering("?again", PLAYER_COOKIE, secrets.token_urlsafe(24))
            key = ""
        await _show(site, client, lambda: JoinPage(site, id, invitation, key))
        return None

    @pages.get("/enter")
    def enter(key: str = "") -> Response:
        if key and site.shelf.is_gm(key):
            return _remembering("/", GM_COOKIE, key)
        return RedirectResponse("/", 303)

    @pages.post("/enter")
    def enter_by_form(key: Annotated[str, Form()] = "") -> Response:
        return enter(key.strip())

    @pages.post("/upload/{client_id}")
    async def upload(
        request: Request, client_id: str, version: int, handler: int, name: str
    ) -> Response:
        if (screen := _screens.get(client_id)) is None or not _is_gm(site, request):
            return Response(status_code=403)
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, "upload")).open("wb") as file:
                # A byte too many is enough for its reader to name the limit.
                most = LARGEST_CAMPAIGN if name.endswith(".fracas") else LARGEST_FILE + 1
                async for chunk in request.stream():
                    file.write(chunk[: most - file.tell()])
            screen.take(act := Act(version, handler, path))
            await asyncio.wait_for(act.done.wait(), 600)
        return Response(status_code=204)

    @pages.get("/looks.css")
    def styles() -> Response:
        return Response(
            looks.style_sheet(),
            media_type="text/css",
            headers={"Cache-Control": "max-age=31536000"},
        )

    @pages.middleware("http")
    async def confine(request: Request, rest: RequestResponseEndpoint) -> Response:
        response = await rest(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    for family, folder in fonts.FOLDERS.items():
        pages.mount(f"/fonts/{family}", StaticFiles(directory=folder))
    ui.add_head_html(looks.head(), shared=True)
    ui.run_with(
        app,
        title="Fracas",
        favicon=looks.FAVICON,
        language="en-GB",
        viewport="width=device-width, initial-scale=1, viewport-fit=cover",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=10,
        message_history_length=0,
        show_welcome_message=False,
    )
    # The API answers for all of its own addresses, even the wrong ones.
    app.router.routes[-1] = _OutsideTheApi("/", pages)


class _OutsideTheApi(Mount):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return (Match.NONE, {}) if scope["path"].startswith("/api/") else super().matches(scope)
