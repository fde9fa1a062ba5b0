"""What a click on a door does, and the buttons that do the same by keyboard."""

from functools import partial

import htpy as h

from fracas.engine.walls import DOOR_STATES, OPEN_DOOR, WINDOW
from fracas.gamekit.referee import Spot
from fracas.web.components.map_layers import MapDoor
from fracas.web.components.widgets import button, buttons, sentence, toggle
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost


def _verb(door: MapDoor) -> str:
    return "shut" if door.state == OPEN_DOOR else "open"


def use_door(host: PanelHost, revision: str, door: MapDoor) -> None:
    """Have the player's hero open or shut a door, or ask the GM what to do with it."""
    if host.gm:
        host.open("The door", partial(_door_dialog, host, door.id))
    elif door.state != WINDOW:
        host.do(revision, {"do": f"{_verb(door)} door", "door": door.id})


def door_buttons(host: PanelHost, doors: tuple[MapDoor, ...], spot: Spot) -> h.Node:
    """Render a button for each door at a square."""
    found = [
        button(
            f"Change the {door.name}…" if host.gm else sentence(f"{_verb(door)} this door"),
            clicked(use_door, host, host.view.revision, door),
            "small",
        )
        for door in doors
        if door.is_at(spot) and (host.gm or door.state != WINDOW)
    ]
    return buttons(found) if found else None


def _door_dialog(host: PanelHost, id: int) -> h.Node:
    """Render the GM's choices: to have someone who is at a door use it, or to set its state."""
    doors = host.view.fight.doors if host.view.fight else []
    if (door := next((one for one in doors if one.id == id), None)) is None:
        return h.p["This door has gone."]
    uses = [
        button(offer.label, host.controls.give_data(offer.command), "primary")
        for offer in host.campaign.offers(odds=False)
        if offer.command.get("door") == id and not offer.refusal
    ]
    states = [
        toggle(
            sentence(state),
            state == door.state,
            host.controls.give("set door", door=id, state=state),
        )
        for state in DOOR_STATES
    ]
    return h.div(".stack")[
        buttons(uses) if uses else None,
        h.p(".hint")["Or change it yourself. This uses nobody's action."],
        buttons(states),
    ]
