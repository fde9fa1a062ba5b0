"""The routes by which a browser gets a session: with the GM's key, or with its stored passes."""

from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from fracas.web.access.sessions import Passes
from fracas.web.live.open_pages import OpenPages
from fracas.web.pages.player_home import campaigns_joined
from fracas.web.state import ServerState


def session_router(server: ServerState, pages: OpenPages) -> APIRouter:
    router, sessions = APIRouter(), server.sessions

    @router.get("/enter")
    async def enter(request: Request, key: str = "") -> Response:
        """Start the GM's session if the key is right, and go to the home page either way."""
        await server.guesses.wait_turn(request)
        if not (key and server.campaigns.is_gm(key)):
            server.guesses.count_wrong()
            return RedirectResponse("/", 303)
        response = RedirectResponse(f"/#gm={sessions.gm_pass}", 303)
        sessions.begin_as_gm(request, response)
        return response

    @router.post("/enter")
    async def enter_by_form(request: Request) -> Response:
        fields = dict(parse_qsl((await request.body()).decode(errors="replace")))
        return await enter(request, fields.get("key", "").strip())

    @router.post(sessions.path)
    async def renew(request: Request, response: Response, passes: Passes, page: str = "") -> Passes:
        """Trade passes for sessions, and return the passes that the browser should store.

        If `page` came without a session, it carries on as the passes' holder, without reloading.
        """
        kept = await run_in_threadpool(
            sessions.renew,
            request,
            response,
            passes,
            lambda key: bool(campaigns_joined(server, key)),
        )
        if (waiting := pages.get(page)) and not (visitor := waiting.visitor).settled:
            visitor.gm, visitor.player_key = visitor.gm or bool(kept.gm), kept.player
            visitor.settled = True
            server.notifier.notify()
        return kept

    return router
