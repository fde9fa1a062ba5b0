"""The API's routes. Each passes a request to a campaign, as the holder of its key."""

import json
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import anyio
from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.background import BackgroundTask

from fracas.campaign.campaign import Campaign, log_backwards
from fracas.campaign.queries.forecasts import USUAL_FIGHTS
from fracas.campaign.views.models import (
    Advice,
    CommandView,
    LogLine,
    OfferView,
    Player,
    Recap,
    Update,
    View,
)
from fracas.common.errors import (
    ForbiddenError,
    FracasError,
    StorageError,
    UnknownKeyError,
    UnreadableError,
)
from fracas.lab.forecast import Forecast
from fracas.web.api import models
from fracas.web.api.strict_json import StrictRoute
from fracas.web.campaigns import CampaignRegistry

POLL_SECONDS = 0.1
POLLS_BETWEEN_PINGS = 150
REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": models.Refusal, "description": meaning}
    for status, meaning in {
        400: "Unreadable, or past a limit",
        401: "The key is missing, wrong or revoked",
        403: "Not for this key; or a foreign Host or Origin",
        404: "There is no such campaign",
        409: "Out of date: the revision has changed",
        413: "The request is past the limit of 2 MB",
        422: "Against the rules",
        429: "With a public address: too many wrong keys have been tried",
        503: "The campaign's file cannot be read or written; nothing has changed",
    }.items()
}
_bearer = HTTPBearer(auto_error=False, description="The GM's key, or a player's.")
api = APIRouter(prefix="/api", responses=REFUSALS, route_class=StrictRoute)


def _key(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str | None:
    return given.credentials if given else None


def _registry(request: Request) -> CampaignRegistry:
    campaigns: CampaignRegistry = request.app.state.server.campaigns
    return campaigns


Key = Annotated[str | None, Depends(_key)]
Registry = Annotated[CampaignRegistry, Depends(_registry)]


def _campaign(id: str, key: Key, campaigns: Registry) -> Campaign:
    return campaigns.campaign(id, key)


KeyedCampaign = Annotated[Campaign, Depends(_campaign)]
CAMPAIGN_PATH = "/campaigns/{id}"


def plain_message(error: FracasError) -> str:
    """Return an error's messages without their file names, which are the server's paths."""
    return "\n".join(problem.message for problem in error.problems)


@api.get("/campaigns", tags=["campaigns"])
def list_campaigns(key: Key, campaigns: Registry) -> list[models.CampaignEntry]:
    """List the campaigns that the key opens."""
    gm, entries = campaigns.is_gm(key), []
    for id in campaigns.ids():
        try:
            view = campaigns.campaign(id, key).view()
            entries.append(models.CampaignEntry(id=id, name=view.name, game=view.game))
        except FracasError as error:
            entries += [models.CampaignEntry(id=id, problem=plain_message(error))] * gm
    if not (gm or entries):
        raise UnknownKeyError("that key is wrong, or has been revoked")
    return entries


@api.post("/campaigns", status_code=201, tags=["campaigns"])
def create_campaign(
    body: models.NewCampaign, key: Key, campaigns: Registry
) -> models.CampaignEntry:
    """Make a new campaign. For the GM."""
    if not campaigns.is_gm(key):
        list_campaigns(key, campaigns)
        raise ForbiddenError("only the GM can make a campaign")
    view = campaigns.campaign(id := campaigns.create(body.name, body.game), key).view()
    return models.CampaignEntry(id=id, name=view.name, game=view.game)


@api.get(CAMPAIGN_PATH, tags=["campaigns"])
def view(campaign: KeyedCampaign) -> View:
    """Get the party, the fight under way, and any question that is waiting."""
    return campaign.view()


@api.patch(CAMPAIGN_PATH, tags=["campaigns"])
def rename(campaign: KeyedCampaign, body: models.NewName) -> View:
    """Give the campaign another name. Its id stays."""
    campaign.rename(body.name)
    return campaign.view()


@api.get(f"{CAMPAIGN_PATH}/export", tags=["campaigns"], response_class=Response)
def export(campaign: KeyedCampaign) -> Response:
    """Download the whole campaign as one file, without the players' keys.

    Anything damaged is left out, and named in the header `Fracas-Warnings`.
    """
    with ExitStack() as stack:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "export")
        warnings = [one.message for one in campaign.export(path)]
        return FileResponse(
            path,
            headers={"Fracas-Warnings": json.dumps(warnings)} if warnings else None,
            media_type="application/vnd.sqlite3",
            filename="campaign.fracas",
            background=BackgroundTask(stack.pop_all().close),
        )


_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@api.post(
    f"{CAMPAIGN_PATH}/restore",
    tags=["campaigns"],
    openapi_extra={"requestBody": {"content": _A_FILE}},
)
async def restore(id: str, request: Request, key: Key, campaigns: Registry) -> View:
    """Replace the campaign, even a damaged one, with the export in the body. Players' keys stay."""
    if not campaigns.is_gm(key):
        await run_in_threadpool(campaigns.campaign, id, key)
        raise ForbiddenError("only the GM can restore the campaign")
    campaigns.file(id)
    try:
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, "upload")).open("wb") as file:
                async for chunk in request.stream():
                    file.write(chunk)
            return await run_in_threadpool(campaigns.restore, id, path)
    except OSError as error:
        raise StorageError(f"this cannot be received: {error.strerror}") from None


@api.get(f"{CAMPAIGN_PATH}/commands", tags=["play"])
def list_commands(campaign: KeyedCampaign) -> list[CommandView]:
    """List every command that this key can give in this game."""
    return campaign.commands()


@api.post(f"{CAMPAIGN_PATH}/commands", tags=["play"])
def give_command(
    campaign: KeyedCampaign, body: models.Request, key: Key, campaigns: Registry, request: Request
) -> Update:
    """Give any command that changes the campaign. It is on disk before the reply is sent."""
    if body.revision is None and not campaigns.is_gm(key):
        raise UnreadableError("a player's command needs the revision of the view that they saw")
    update = campaign.do(body.command, revision=body.revision, id=body.id)
    request.app.state.server.notifier.notify()
    return update


@api.get(f"{CAMPAIGN_PATH}/log", tags=["play"], response_model=list[LogLine])
def log(
    campaign: KeyedCampaign,
    after: Annotated[int, Query(ge=0, description="Only the lines numbered above this.")] = 0,
    last: Annotated[int | None, Query(ge=0, description="Only so many of the latest.")] = None,
    fight: Annotated[int | None, Query(description="Only this finished fight's.")] = None,
) -> Response:
    """Get the lines of the log, oldest first."""
    lines = _as_json(log_backwards(campaign, after, last, fight))
    return Response(lines, media_type="application/json")


@api.get(f"{CAMPAIGN_PATH}/recap", tags=["play"])
def recap(
    campaign: KeyedCampaign,
    earlier: Annotated[int, Query(ge=0, description="So many evenings before the latest.")] = 0,
    for_players: Annotated[bool, Query(description="Even for the GM, with no secrets.")] = False,
) -> Recap:
    """Get an evening's fights, turning points, loot and awards."""
    return campaign.recap(earlier=earlier, for_players=for_players)


def _as_json(backwards: Iterable[LogLine]) -> str:
    """Write lines as a JSON list, one by one. A single call for a long log stalls all threads."""
    return f"[{','.join([line.model_dump_json() for line in backwards][::-1])}]"


def _next_event(updates: Iterator[Update | None]) -> str | None:
    """Return the next server-sent event, or None if nothing has changed."""
    if (update := next(updates)) is None:
        return None
    rest = update.model_dump_json(exclude={"lines"}).removeprefix("{")
    data = f'{{"lines":{_as_json(reversed(update.lines))},{rest}'
    return f"event: update\nid: {update.cursor}\ndata: {data}\n\n"


@api.get(
    f"{CAMPAIGN_PATH}/events",
    tags=["play"],
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {}}}},
)
def events(
    request: Request,
    id: str,
    bearer: Key,
    campaigns: Registry,
    key: Annotated[str | None, Query(description="For clients that cannot send a header.")] = None,
    cursor: Annotated[
        str | None, Query(description="Your last update's, or 0 for all the log.")
    ] = None,
    last_event_id: Annotated[str | None, Header()] = None,
) -> StreamingResponse:
    """Stream server-sent events: an `update` at once and after each change, like a command's reply.

    The stream ends with a `refusal` if the key is revoked. Connecting again catches up.
    """
    campaign = campaigns.campaign(id, bearer or key)
    updates = campaign.updates(cursor=last_event_id or cursor)

    async def stream() -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        quiet = 0
        while not request.app.state.closing():
            try:
                event = await run_in_threadpool(_next_event, updates)
            except FracasError as error:
                refusal = models.Refusal(message=plain_message(error), problems=[])
                yield f"event: refusal\ndata: {refusal.model_dump_json()}\n\n"
                return
            if event is not None:
                yield event
            elif (quiet := quiet + 1) % POLLS_BETWEEN_PINGS == 0:
                yield ": still here\n\n"
            await anyio.sleep(POLL_SECONDS)

    # Without the second, nginx holds events back until it has a buffer's worth.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(stream(), media_type="text/event-stream", headers=headers)


@api.get(f"{CAMPAIGN_PATH}/offers", tags=["fight"])
def offers(campaign: KeyedCampaign, odds: bool = True) -> list[OfferView]:
    """List the actions of whoever is up, if the key plays them, with their costs or refusals."""
    return campaign.offers(odds=odds)


@api.get(f"{CAMPAIGN_PATH}/advice", tags=["fight"])
def advice(campaign: KeyedCampaign, request: Request) -> Advice:
    """Get the best moves of whoever is up. For players, only while the odds are shared."""
    hint: Advice = request.app.state.server.hint(campaign)
    return hint


@api.get(f"{CAMPAIGN_PATH}/odds", tags=["fight"])
def odds(campaign: KeyedCampaign, attacker: str, target: str) -> dict[str, Any]:
    """Get the exact damage of each attack, as `fracas odds --json` gives it. For the GM."""
    return campaign.odds(attacker, target).to_dict()


@api.get(f"{CAMPAIGN_PATH}/forecast", tags=["fight"])
def forecast(
    campaign: KeyedCampaign,
    request: Request,
    fights: int = USUAL_FIGHTS,
    seed: Annotated[int | None, Query(ge=0, le=2**63)] = None,
) -> Forecast:
    """Forecast the fight from the present position. For players, only while the odds are shared."""
    result: Forecast = request.app.state.server.forecast_process.run(
        campaign.forecasts.job(fights, seed)
    )
    return result


@api.post(f"{CAMPAIGN_PATH}/characters", status_code=201, tags=["characters"])
def import_character(
    campaign: KeyedCampaign,
    character: dict[str, Any],
    replace: bool = False,
    fresh: bool = False,
    exact: bool = False,
) -> Update:
    """Import the character file in the body, as JSON. It is short for the `import` command."""
    options = {"replace": replace, "fresh": fresh, "exact": exact}
    return campaign.do({"do": "import", "document": character, **options})


@api.get(f"{CAMPAIGN_PATH}/characters/{{name:path}}/sheet", tags=["characters"])
def sheet(campaign: KeyedCampaign, name: str) -> dict[str, Any]:
    """Get a hero's sheet, as `fracas sheet --json` gives it."""
    return campaign.sheet(name).to_dict()


@api.get(f"{CAMPAIGN_PATH}/characters/{{name:path}}", tags=["characters"])
def export_character(campaign: KeyedCampaign, name: str, fresh: bool = False) -> dict[str, Any]:
    """Get a hero as a character file: gear, money, experience and, unless `fresh`, wounds."""
    return campaign.character(name, fresh=fresh)


@api.get(f"{CAMPAIGN_PATH}/players", tags=["players"])
def list_players(campaign: KeyedCampaign) -> list[Player]:
    """List the players who have been let in. For the GM."""
    return campaign.players()


@api.post(f"{CAMPAIGN_PATH}/players", status_code=201, tags=["players"])
def admit(campaign: KeyedCampaign, body: models.NewPlayer) -> Player:
    """Give a player a key, in place of any they had. With no heroes, they usually only watch."""
    return campaign.admit(body.name, body.heroes, watches=body.watches)


@api.patch(f"{CAMPAIGN_PATH}/players/{{name:path}}", tags=["players"])
def assign(campaign: KeyedCampaign, name: str, body: models.Assignment, request: Request) -> Player:
    """Change which heroes a player has, at once. They keep their key."""
    player = campaign.assign(name, body.heroes, share=body.share, watches=body.watches)
    request.app.state.server.notifier.notify()
    return player


@api.delete(f"{CAMPAIGN_PATH}/players/{{name:path}}", status_code=204, tags=["players"])
def revoke(campaign: KeyedCampaign, name: str) -> None:
    """Take away a player's key."""
    campaign.revoke(name)
