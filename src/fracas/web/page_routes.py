"""Which page is at which address, and whose browser may have it."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from fracas.campaign.campaign import as_onlooker
from fracas.common.errors import FracasError, UnknownKeyError
from fracas.web.access.network import source_of
from fracas.web.access.sessions import NoSessionError, Visitor
from fracas.web.live.document import CONTENT_SECURITY_POLICY, document
from fracas.web.live.open_pages import OpenPages
from fracas.web.live.page_session import LiveSession
from fracas.web.pages.approval import ApprovalPage
from fracas.web.pages.base import Page
from fracas.web.pages.builder import BuilderPage
from fracas.web.pages.campaign_base import CampaignPage, PageContext, address
from fracas.web.pages.chat import ChatPage
from fracas.web.pages.choose_game import ChooseGamePage
from fracas.web.pages.dice import DicePage
from fracas.web.pages.editor.page import EditorPage
from fracas.web.pages.encounters import EncountersPage
from fracas.web.pages.hero import HeroPage
from fracas.web.pages.home import HomePage
from fracas.web.pages.homebrew.entry import EntryPage
from fracas.web.pages.homebrew.page import HomebrewPage
from fracas.web.pages.join import JoinPage
from fracas.web.pages.lab.page import LabPage
from fracas.web.pages.party import PartyPage
from fracas.web.pages.player_home import PlayerHomePage, campaigns_joined
from fracas.web.pages.players import PlayersPage
from fracas.web.pages.recap import RecapPage
from fracas.web.pages.rules import RulesPage
from fracas.web.pages.table.page import TablePage
from fracas.web.state import ServerState

PAGE_HEADERS = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-store"}
SECTIONS: dict[str, Callable[[PageContext], CampaignPage]] = {
    "table": TablePage,
    "screen": TablePage,
    "party": PartyPage,
    "hero": HeroPage,
    "builder": BuilderPage,
    "encounters": EncountersPage,
    "editor": EditorPage,
    "homebrew": HomebrewPage,
    "entry": EntryPage,
    "players": PlayersPage,
    "lab": LabPage,
    "rules": RulesPage,
    "dice": DicePage,
    "chat": ChatPage,
    "recap": RecapPage,
    "approval": ApprovalPage,
}
WITHOUT_GAME = ("players", "chat", "dice")  # these work before the game has been chosen


def campaign_page(context: PageContext) -> CampaignPage:
    """Make a section's page, or else the one on which the game that it needs is chosen."""
    needs_game = context.section not in WITHOUT_GAME and not context.seat.view().game
    return ChooseGamePage(context) if needs_game else SECTIONS[context.section](context)


def page_router(server: ServerState, pages: OpenPages) -> APIRouter:
    router, sessions = APIRouter(), server.sessions

    async def open_page(
        request: Request,
        visitor: Visitor,
        make_page: Callable[[], Page],
        back_url: Callable[[], str] = lambda: "/",
    ) -> Response:
        """Start a live session for a page, and respond with its first rendering."""

        def check_network() -> None:
            if reason := server.network.refusal(request.scope):
                raise FracasError(reason)

        def make_page_or_wait_for_passes() -> Page:
            try:
                return make_page()
            except UnknownKeyError:
                if visitor.settled:
                    raise
                raise NoSessionError("this needs a session") from None

        session = LiveSession(server, make_page_or_wait_for_passes, check_network, back_url)
        await session.update()
        page = pages.add(session, visitor, source_of(request))
        return HTMLResponse(document(page, sessions.path), 200, PAGE_HEADERS)

    @router.get("/")
    async def home(request: Request) -> Response:
        """Show the GM the campaigns, and send a player to their table."""
        visitor = sessions.visitor(request, playing=False)
        if visitor.settled and not visitor.gm:
            tables = await run_in_threadpool(campaigns_joined, server, visitor.player_key)
            if len(tables) == 1:
                return RedirectResponse(next(iter(tables)), 303)

        def make_page() -> Page:
            if visitor.gm:
                return HomePage(server)
            return PlayerHomePage(server, visitor.player_key if visitor.settled else "")

        return await open_page(request, visitor, make_page)

    @router.get("/play/{id}/{section}")
    @router.get("/campaigns/{id}/{section}")
    async def section_page(request: Request, id: str, section: str, of: str = "") -> Response:
        """Show one section of a campaign. Under /play it is a player's, in any browser."""
        for_players = request.url.path.startswith("/play/")
        visitor = sessions.visitor(request, playing=for_players)

        def is_playing() -> bool:
            return for_players or not visitor.gm

        def make_page() -> Page:
            if playing := is_playing():
                # Until its passes arrive, this may yet turn out to be the GM's browser.
                key = visitor.player_key if for_players or visitor.settled else ""
            else:
                key = server.campaigns.gm_key
            campaign = server.campaigns.campaign(id, key)
            if section not in SECTIONS:
                raise FracasError("there is no such page")
            viewed = as_onlooker(campaign) if section == "screen" else campaign
            context = PageContext(server, id, viewed, campaign, section, of, playing)
            return campaign_page(context)

        def back_url() -> str:
            return address(id, "table", playing=True) if is_playing() else "/"

        return await open_page(request, visitor, make_page, back_url)

    @router.get("/join/{id}/{invitation}")
    async def join(request: Request, id: str, invitation: str) -> Response:
        """Show the form for asking to join, after one redirect to test that cookies work."""
        await server.guesses.wait_turn(request)
        if not server.join_requests.is_invitation(id, invitation):
            server.guesses.count_wrong()
        keeps_cookies = sessions.player_cookie in request.cookies
        if not keeps_cookies and "again" not in request.query_params:
            sessions.set_test_cookie(request, response := RedirectResponse("?again", 303))
            return response
        visitor = sessions.visitor(request, playing=True)

        def make_page() -> Page:
            if not keeps_cookies:
                raise FracasError(
                    "this browser keeps no cookies, and a seat at the table needs one"
                )
            key = visitor.player_key if visitor.settled else ""
            return JoinPage(server, id, invitation, key, source_of(request))

        return await open_page(request, visitor, make_page)

    return router
