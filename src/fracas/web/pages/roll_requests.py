"""The rolls that the GM has asked for: a player's card, the GM's results, and their buttons."""

from typing import Any, Protocol

import htpy as h

from fracas.campaign.views.dice_wording import roll_in_words
from fracas.campaign.views.models import AskedRoll, RequestView, View
from fracas.common.errors import UnreadableError
from fracas.web.components.dice_prompt import face_boxes, given_dice
from fracas.web.components.log import briefly
from fracas.web.components.widgets import button, buttons, submit, tag
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.command_controls import CommandControls, CommandHost


class RequestHost(CommandHost, Protocol):
    """What the cards and buttons need of their page."""

    gm: bool
    controls: CommandControls

    def show_notice(self, *lines: str) -> None: ...


def roll_buttons(host: RequestHost, look: str = "small") -> h.Node:
    """Render the buttons that roll a skill test, and that ask players for one."""
    who = _likely_roller(host.view)
    test = who and button("Roll a test", host.controls.form("test", who=who), look, picture="die")
    ask = ask_button(host, look)
    return buttons(test, ask) if test or ask else None


def ask_button(host: RequestHost, look: str = "") -> h.Node:
    """Render the GM's button that asks for a roll, with all the living heroes ticked."""
    if not (host.gm and (heroes := [one.name for one in host.view.heroes if not one.dead])):
        return None
    return button("Ask for a roll", host.controls.form("ask", who=heroes), look)


def _likely_roller(view: View) -> str | None:
    """Name whom the form for a test starts with, or return None if it has no button just now.

    While the party explores, each hero's own options have that button.
    """
    fight, own = view.fight, view.yours
    if view.prompt or (fight and (fight.over or fight.exploring)):
        return None
    if fight is None:
        return next((one.name for one in view.heroes if own is None or one.name in own), None)
    names = [one.name for one in fight.combatants if own is None or one.hero in own]
    return fight.up if fight.up in names else next(iter(names), None)


def request_cards(host: RequestHost) -> h.Node:
    """Render each request: for the GM how it stands, and for a player what they have to roll."""
    if host.gm:
        cards = [_results(host, one) for one in host.view.requests]
    else:
        cards = [
            _card(host, one, roll) for one in host.view.requests for roll in one.rolls if roll.dice
        ]
    return h.div(".requests", data_key="requests")[cards] if cards else None


def _card(host: RequestHost, request: RequestView, roll: AskedRoll) -> h.Element:
    key = f"{request.number} {roll.hero}"
    return h.details(".prompt", open=True, data_key=key, data_reveal=key)[
        h.summary[h.span(role="alert")[f"The GM asks {roll.hero} to roll {request.skill}"]],
        h.p[roll_in_words(request, roll), request.secret and " Only the GM sees the result."],
        _controls(host, request, roll, real_dice=True),
    ]


def _results(host: RequestHost, request: RequestView) -> h.Element:
    real = {one.name for one in host.view.heroes if one.dice == "real"}
    waiting = sum(one.waiting for one in request.rolls)
    rows = [
        h.li(data_key=one.hero)[
            h.div[h.b[one.hero], h.p(".hint")[roll_in_words(request, one)]],
            one.dice and _controls(host, request, one, real_dice=one.hero in real),
            not one.waiting and (tag("Passed", "good") if one.success else tag("Failed", "bad")),
        ]
        for one in request.rolls
    ]
    closing = host.controls.give("withdraw request", number=request.number)
    return h.details(".prompt", open=True, data_key=request.number)[
        h.summary[
            h.span(role="status")[f"{request.skill}: {len(rows) - waiting} of {len(rows)} rolled"],
            request.secret and h.small["secret"],
        ],
        h.ul(".wares")[rows],
        buttons(button("Withdraw" if waiting else "Close", closing, "small quiet")),
    ]


def _controls(
    host: RequestHost, request: RequestView, roll: AskedRoll, *, real_dice: bool
) -> h.Element:
    """Render the button that rolls virtual dice, and perhaps the boxes for real ones."""
    command = {"do": "reply", "who": roll.hero, "skill": request.skill, "request": request.number}
    look = "small" if host.gm else "primary"
    return h.form(".inline", submitted(_give_real_dice, host, command, request.secret))[
        button(
            "Roll",
            clicked(_reply, host, command, request.secret),
            look,
            picture="die",
            aria_label=f"Roll {request.skill} for {roll.hero}",
        ),
        real_dice and (face_boxes(roll.count or 1), submit("Enter", "")),
    ]


def _give_real_dice(
    host: RequestHost, command: dict[str, Any], secret: bool, filled: FormValues
) -> None:
    if not (dice := given_dice(filled))["faces"]:
        raise UnreadableError("type the number on your die, or press Roll")
    _reply(host, command | dice, secret)


def _reply(host: RequestHost, command: dict[str, Any], secret: bool) -> None:
    """Give a reply, and tell a player its result, which the log may not have in sight."""
    lines = host.campaign.do(command).lines
    if not host.gm:
        # The lines of a paused command come again, after the reply's.
        told = [] if secret else [briefly(one) for one in lines if one.roll]
        host.show_notice(*told[:1] or ["The GM has your roll."])
