"""The application: its routes, its guard, and what becomes of errors."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

import fracas
from fracas.common import errors
from fracas.web import page_routes
from fracas.web.access.middleware import RequestFilter, method_refusal, problem_response
from fracas.web.api.routes import api, plain_message
from fracas.web.campaigns import NotFoundError
from fracas.web.jobs.forecast_process import BusyError
from fracas.web.state import ServerState

DOCS = "/api/docs"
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


def create_app(site: ServerState, closing: Callable[[], bool]) -> FastAPI:
    """Streams end once `closing` is true."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        site.network.resume()
        yield
        site.close()

    app = FastAPIOffline(
        DOCS,
        None,
        title="Fracas",
        version=fracas.__version__,
        description=DESCRIPTION,
        openapi_url="/api/openapi.json",
        static_url="/api/static",
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site, app.state.closing = site, closing
    app.include_router(api)
    app.add_middleware(RequestFilter, network=site.network)

    @app.exception_handler(errors.FracasError)
    def refused(_: Request, error: errors.FracasError) -> Response:
        status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 400)
        found = [vars(problem) | {"file": None} for problem in error.problems]
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
        return JSONResponse({"message": plain_message(error), "problems": found}, status, challenge)

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])).encode(errors="replace").decode()
        return problem_response(400, f"{place[:200]}: {first['msg']}")

    @app.exception_handler(HTTPException)
    def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 405:
            return method_refusal(app, request)
        return problem_response(error.status_code, error.detail)

    page_routes.mount(app, site)
    return app
