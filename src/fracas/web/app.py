"""Builds the application from its routes, its request filter and its error handlers."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Match, Mount
from starlette.types import Scope

import fracas
from fracas.common import errors
from fracas.web import asset_routes, assets, tile_routes
from fracas.web.access.request_filter import RequestFilter, method_not_allowed, problem_response
from fracas.web.api import chat_routes
from fracas.web.api.routes import api, plain_message
from fracas.web.campaigns import NotFoundError
from fracas.web.jobs.forecast_process import BusyError
from fracas.web.live.open_pages import OpenPages
from fracas.web.live.routes import live_router
from fracas.web.page_routes import page_router
from fracas.web.session_routes import session_router
from fracas.web.state import ServerState

DOCS, DOCS_FILES, OPENAPI = "/api/docs", "/api/static", "/api/openapi.json"
STATUSES = {
    errors.UnknownKeyError: 401,
    errors.ForbiddenError: 403,
    NotFoundError: 404,
    errors.OutOfDateError: 409,
    errors.IllegalError: 422,
    errors.StorageError: 503,
    BusyError: 503,
}
DESCRIPTION = """Campaigns and live fights. Send the GM's key, or a player's, as a bearer token.

Everything that changes a campaign is a command, in words (`attack rat 2`) or as data. A bot needs
little more than `POST commands` and the `events` stream."""


def create_app(server: ServerState, closing: Callable[[], bool]) -> FastAPI:
    """Build the whole application. The API's event streams end once `closing` returns true."""
    pages = OpenPages()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        server.network.resume()
        yield
        await pages.close_all()
        server.close()

    app = FastAPI(
        title="Fracas",
        version=fracas.__version__,
        description=DESCRIPTION,
        openapi_url=OPENAPI,
        docs_url=None,  # FastAPI's own pages need the internet
        redoc_url=None,
        lifespan=lifespan,
        dependencies=[Depends(server.guesses.wait_turn)],
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.server, app.state.closing = server, closing
    app.get(DOCS, include_in_schema=False)(_docs_page)
    swagger_ui = assets.FOLDER / "vendor/swagger-ui"  # fetched by the build
    app.mount(DOCS_FILES, StaticFiles(directory=swagger_ui, check_dir=False))
    app.include_router(api)
    app.include_router(chat_routes.router)
    app.add_middleware(RequestFilter, network=server.network)

    @app.exception_handler(errors.FracasError)
    def refused(_: Request, error: errors.FracasError) -> Response:
        status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 400)
        problems = [vars(problem) | {"file": None} for problem in error.problems]
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse(
            {"message": plain_message(error), "problems": problems}, status, challenge
        )

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])).encode(errors="replace").decode()
        return problem_response(400, f"{place[:200]}: {first['msg']}")

    @app.exception_handler(errors.UnknownKeyError)
    async def wrong_key(request: Request, error: errors.UnknownKeyError) -> Response:
        try:
            server.guesses.count_wrong()
        except HTTPException as too_many:
            return _http_error(request, too_many)
        return refused(request, error)

    app.exception_handler(HTTPException)(_http_error)
    app.router.routes.append(_OutsideTheApi("/", _browser_app(server, pages)))
    return app


def _docs_page() -> Response:
    return get_swagger_ui_html(
        openapi_url=OPENAPI,
        title="The Fracas API",
        swagger_js_url=f"{DOCS_FILES}/bundle.js",
        swagger_css_url=f"{DOCS_FILES}/styles.css",
        swagger_favicon_url=f"{DOCS_FILES}/favicon.png",
    )


def _browser_app(server: ServerState, pages: OpenPages) -> FastAPI:
    """Build the part that browsers use. It is compressed, and not in the API's description."""
    app = FastAPI(openapi_url=None)
    app.include_router(page_router(server, pages))
    app.include_router(session_router(server, pages))
    app.include_router(live_router(pages, server.sessions))
    app.include_router(tile_routes.router)
    app.include_router(asset_routes.router)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.exception_handler(HTTPException)(_http_error)
    return app


def _http_error(request: Request, error: HTTPException) -> Response:
    if error.status_code == 405:
        return method_not_allowed(request)
    return problem_response(error.status_code, error.detail, error.headers)


class _OutsideTheApi(Mount):
    """A mount that leaves everything under /api/ to the API, even addresses that do not exist."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return (Match.NONE, {}) if scope["path"].startswith("/api/") else super().matches(scope)
