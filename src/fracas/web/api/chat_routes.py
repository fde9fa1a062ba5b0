"""The API's routes for chat and hand-outs."""

from typing import Annotated, TypeVar

from fastapi import APIRouter, HTTPException, Query, Request, Response

from fracas.campaign.views.models import Message
from fracas.dice.rolling import Rolled
from fracas.web.api import models
from fracas.web.api.routes import CAMPAIGN_PATH, REFUSALS, KeyedCampaign
from fracas.web.api.strict_json import StrictRoute

T = TypeVar("T")
router = APIRouter(
    prefix=f"/api{CAMPAIGN_PATH}", tags=["chat"], responses=REFUSALS, route_class=StrictRoute
)


def _announced(request: Request, reply: T) -> T:
    """Have the open pages look for new messages, and return the reply."""
    request.app.state.server.notifier.notify()
    return reply


@router.get("/messages")
def list_messages(
    campaign: KeyedCampaign,
    after: Annotated[str | None, Query(description="Only those after the one of this id.")] = None,
    last: Annotated[int | None, Query(ge=0, description="Only so many of the latest.")] = None,
) -> list[Message]:
    """List the talk, rolls and hand-outs that this key can read, oldest first."""
    return campaign.chat.messages(after=after, last=last)


@router.post("/messages", status_code=201)
def say(campaign: KeyedCampaign, body: models.NewTalk, request: Request) -> Message:
    """Say something to all, or whisper it to one. It is never taken for a command."""
    return _announced(request, campaign.chat.say(body.text, body.to))


@router.delete("/messages/{message}", status_code=204)
def delete_message(campaign: KeyedCampaign, message: str) -> None:
    """Delete a message or a hand-out. For the GM."""
    campaign.chat.delete(message)


@router.post("/rolls", status_code=201)
def roll(campaign: KeyedCampaign, body: models.NewRoll, request: Request) -> Rolled:
    """Have the server roll dice, and show the result to all or to one."""
    return _announced(request, campaign.chat.show_roll(body.dice, body.to))


@router.get("/handouts")
def list_handouts(campaign: KeyedCampaign) -> list[Message]:
    """List the hand-outs that this key can read, oldest first."""
    return campaign.chat.handouts()


@router.post("/handouts", status_code=201)
def hand_out(campaign: KeyedCampaign, body: models.NewHandout, request: Request) -> Message:
    """Give a hand-out to all or to one. For the GM."""
    return _announced(request, campaign.chat.hand_out(body.title, body.text, body.picture, body.to))


@router.get("/handouts/{message}/picture", response_class=Response)
def handout_picture(campaign: KeyedCampaign, message: str) -> Response:
    """Get a hand-out's picture, as a JPEG."""
    if (content := campaign.chat.picture(message)) is None:
        raise HTTPException(404, "there is no such picture")
    return Response(content, media_type="image/jpeg")
