"""The application: its routes, its guard, and what becomes of errors."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

import fracas
from fracas.kit import problems
from fracas.web import addresses
from fracas.web.forecaster import BusyError
from fracas.web.guard import Guard, method_refusal, problem_response
from fracas.web.routes import api, plain_message
from fracas.web.shelf import NotFoundError
from fracas.web.site import Site

DOCS = "/api/docs"
STATUSES = {
    problems.UnknownKeyError: 401,
    problems.ForbiddenError: 403,
    NotFoundError: 404,
    problems.OutOfDateError: 409,
    problems.IllegalError: 422,
    problems.StorageError: 503,
    BusyError: 503,
}
DESCRIPTION = """Campaigns and live fights. Send the GM's key, or a player's, as a bearer token.

Everything that changes a campaign is a command, in words (`attack rat 2`) or as data. A bot needs
little more than `POST commands` and the `events` stream."""


def create_app(site: Site, closing: Callable[[], bool]) -> FastAPI:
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
    app.add_middleware(Guard, network=site.network)

    @app.exception_handler(problems.FracasError)
    def refused(_: Request, error: problems.FracasError) -> Response:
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

    addresses.mount(app, site)
    return app
