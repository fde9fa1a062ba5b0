"""Which page is at which address, and whose browser may have it."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import FastAPI, Form, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from nicegui import Client, background_tasks, ui
from nicegui import app as pages
from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import ClientDisconnect
from starlette.routing import Match, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fracas.campaign.campaign import as_onlooker
from fracas.campaign.data_dir import data_folder
from fracas.common.errors import FracasError, UnknownKeyError
from fracas.render.sheets import fonts
from fracas.web import assets
from fracas.web.access.middleware import method_refusal
from fracas.web.access.sessions import NoSessionError, Passes, Visitor
from fracas.web.live.session import LiveSession, PageEvent
from fracas.web.pages.base import Page
from fracas.web.pages.builder import BuilderPage
from fracas.web.pages.campaign_base import CampaignPage, PageContext, address
from fracas.web.pages.dice import DicePage
from fracas.web.pages.editor.page import EditorPage
from fracas.web.pages.encounters import EncountersPage
from fracas.web.pages.error import ChooseGame
from fracas.web.pages.hero import HeroPage
from fracas.web.pages.home import HomePage
from fracas.web.pages.join import JoinPage
from fracas.web.pages.lab.page import LabPage
from fracas.web.pages.party import PartyPage
from fracas.web.pages.player_home import PlayerHomePage, tables_of
from fracas.web.pages.players import PlayersPage
from fracas.web.pages.rules import RulesPage
from fracas.web.pages.table.page import TablePage
from fracas.web.state import ServerState
from fracas.web.uploads import receive

# NiceGUI needs inline scripts and eval. What matters here is that nothing leaves the machine.
POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'self'; "
    "frame-ancestors 'none'"
)
SECTIONS: dict[str, Callable[[PageContext], CampaignPage]] = {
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
_screens: WeakValueDictionary[str, LiveSession] = WeakValueDictionary()
_visitors: WeakValueDictionary[str, Visitor] = WeakValueDictionary()


async def _show(
    site: ServerState,
    client: Client,
    visitor: Visitor,
    make: Callable[[], Page],
    back: Callable[[], str],
) -> None:
    def check() -> None:
        if reason := site.network.refusal(client.request.scope):
            raise FracasError(reason)

    def make_or_wait() -> Page:
        try:
            return make()
        except UnknownKeyError:
            if visitor.settled:
                raise
            raise NoSessionError("this needs a session") from None

    _visitors[client.id] = visitor
    screen = _screens[client.id] = LiveSession(site, client, make_or_wait, check, back)
    if not visitor.settled:
        screen.canvas.props["session"] = site.sessions.path
    await screen.show()
    background_tasks.create(screen.run(), name="screen")


def mount(app: FastAPI, site: ServerState) -> None:
    """NiceGUI keeps its pages in one application for the whole process."""
    sessions = site.sessions

    @ui.page("/", response_timeout=60)
    async def home(request: Request, client: Client) -> Response | None:
        visitor = sessions.visitor(request, playing=False)
        if visitor.settled and not visitor.gm:
            tables = await run_in_threadpool(tables_of, site, visitor.player_key)
            if len(tables) == 1:
                return RedirectResponse(next(iter(tables)), 303)

        def make() -> Page:
            if visitor.gm:
                return HomePage(site)
            return PlayerHomePage(site, visitor.player_key if visitor.settled else "")

        await _show(site, client, visitor, make, lambda: "/")
        return None

    # In the GM's own browser too, an address under /play is a player's.
    @ui.page("/play/{id}/{section}", response_timeout=60)
    @ui.page("/campaigns/{id}/{section}", response_timeout=60)
    async def campaign(
        request: Request, client: Client, id: str, section: str, of: str = ""
    ) -> None:
        for_players = request.url.path.startswith("/play/")
        visitor = sessions.visitor(request, playing=for_players)

        def is_playing() -> bool:
            return for_players or not visitor.gm

        def make() -> Page:
            if playing := is_playing():
                # It may yet turn out to be the GM's browser.
                key = visitor.player_key if for_players or visitor.settled else ""
            else:
                key = site.campaigns.gm_key
            held = site.campaigns.campaign(id, key)
            if section not in SECTIONS:
                raise FracasError("there is no such page")
            seat = PageContext(
                site, id, as_onlooker(held) if section == "screen" else held, section, of, playing
            )
            return SECTIONS[section](seat) if held.view().game else ChooseGame(seat)

        def back() -> str:
            return address(id, "table", playing=True) if is_playing() else "/"

        await _show(site, client, visitor, make, back)

    @ui.page("/join/{id}/{invitation}", response_timeout=60)
    async def join(request: Request, client: Client, id: str, invitation: str) -> Response | None:
        keeps_cookies = sessions.player_cookie in request.cookies
        if not keeps_cookies and "again" not in request.query_params:
            sessions.try_cookies(response := RedirectResponse("?again", 303))
            return response
        visitor = sessions.visitor(request, playing=True)

        def make() -> Page:
            if not keeps_cookies:
                raise FracasError(
                    "this browser keeps no cookies, and a seat at the table needs one"
                )
            return JoinPage(site, id, invitation, visitor.player_key if visitor.settled else "")

        await _show(site, client, visitor, make, lambda: "/")
        return None

    @pages.get("/enter")
    def enter(key: str = "") -> Response:
        if not (key and site.campaigns.is_gm(key)):
            return RedirectResponse("/", 303)
        sessions.begin_as_gm(response := RedirectResponse(f"/#gm={sessions.gm_pass}", 303))
        return response

    @pages.post("/enter")
    def enter_by_form(key: Annotated[str, Form()] = "") -> Response:
        return enter(key.strip())

    @pages.post(sessions.path)
    def renew(request: Request, response: Response, passes: Passes, page: str = "") -> Passes:
        """The page that asks carries on as whoever the passes show, with no reloading."""
        kept = sessions.renew(request, response, passes, lambda key: bool(tables_of(site, key)))
        if visitor := _visitors.get(page):
            visitor.gm, visitor.player_key = visitor.gm or bool(kept.gm), kept.player
            visitor.settled = True
            site.notifier.notify()
        return kept

    @pages.post("/upload/{client_id}")
    async def upload(request: Request, client_id: str, version: int, handler: int) -> Response:
        """Only the page knows its id. It may have been open for longer than a session."""
        screen, visitor = _screens.get(client_id), _visitors.get(client_id)
        if not (screen and visitor and visitor.gm):
            return Response(status_code=403)
        with ExitStack() as stack:
            try:
                # The usual temporary folder may be in memory, and too small for a campaign.
                folder = stack.enter_context(TemporaryDirectory(".tmp", ".", data_folder()))
                await receive(request.stream(), path := Path(folder, "upload"))
                act = PageEvent(version, handler, path)
            except OSError as error:
                act = PageEvent(
                    version, handler, FracasError(f"it cannot be saved: {error.strerror}")
                )
            except ClientDisconnect:
                return Response(status_code=400)
            screen.take(act)
            await act.done.wait()
        return Response(status_code=204)

    @pages.exception_handler(405)
    def wrong_method(request: Request, _: Exception) -> Response:
        return method_refusal(pages, request)

    @pages.get("/looks.css")
    def styles() -> Response:
        return Response(
            assets.style_sheet(),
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
    ui.add_head_html(assets.head(), shared=True)
    ui.run_with(
        app,
        title="Fracas",
        favicon=assets.FAVICON,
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
