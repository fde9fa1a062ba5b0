"""The tool that places tokens, or lines the sides up."""

from functools import partial

import htpy as h

from fracas.campaign.drafts import encounter_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.scalars import read_as, read_number
from fracas.gamekit.referee import Spot
from fracas.web.components.map_data import dropped
from fracas.web.components.maps import Highlights, MapHandlers, spot_of
from fracas.web.components.widgets import button, labelled
from fracas.web.live.handlers import changed, clicked, picked
from fracas.web.pages.editor.tools.base import Tool


def _set_distance(data: Data, typed: str) -> None:
    """Set the distance between the sides, and line everyone up at it."""
    data["distance"] = max(0, read_as("the distance", read_number, typed or 0))
    encounter_edits.line_up(data)


class TokenTool(Tool):
    """Moves tokens to their starting places. `lifted` is the one that has been picked up."""

    name = "Tokens"
    lifted: str | None = None

    def is_usable(self) -> bool:
        return True

    def options(self) -> h.Node:
        host, data = self.host, self.host.draft.data
        placed = any("at" in one for one in encounter_edits.members(data))
        distance = "" if placed else data.get("distance", "")
        box = h.input(changed(self.set_distance, placed), type="number", min=0, value=distance)
        line_up = clicked(host.change, encounter_edits.line_up)
        return (
            labelled(f"Distance apart, in {host.game.unit}", box),
            placed and button("Line them up", line_up, "small"),
        )

    def hint(self) -> str:
        if not self.host.preview.line_up:
            return "Tokens appear once a side has someone on it, and any errors are fixed."
        if self.lifted:
            return f"Now press where {self.lifted} should stand."
        return "Drag a token, or press it and then where it should stand."

    def handlers(self) -> MapHandlers:
        drop = dropped(lambda it: self.put_down(it.name, it.spot))
        return MapHandlers(super().handlers().ground | drop, picked(self.lift))

    def highlights(self, cursor: Spot | None) -> Highlights:
        return Highlights(self.lifted, cursor)

    def reset(self) -> None:
        self.lifted = None

    def set_distance(self, placed: bool, typed: str) -> None:
        """Set the distance, asking first if that would undo places set by hand."""
        change = partial(self.host.change, _set_distance, typed)
        if not placed:
            return change()
        warning = "This moves everyone from where you have placed them."
        self.host.confirm("Line them up?", warning, "Line them up", change)

    def lift(self, name: str) -> None:
        """Pick a token up, or put it back if it is the one in hand."""
        self.lifted = None if name == self.lifted else name

    def press(self, spot: Spot) -> None:
        """Pick up a spot's token, or put one down there."""
        line_up = self.host.preview.line_up
        there = next(
            (one.name for one in (line_up.combatants if line_up else []) if spot_of(one) == spot),
            None,
        )
        if there and (self.lifted is None or self.host.game.scale == 1):
            self.lift(there)
        elif self.lifted:
            self.put_down(self.lifted, spot)

    def put_down(self, name: str, spot: Spot) -> None:
        self.change(self.place, name, spot)
        self.lifted = None

    def place(self, data: Data, name: str, spot: Spot) -> None:
        """Place a combatant, and fix everyone else where they stand."""
        line_up = self.host.preview.line_up
        names = [one.name for one in line_up.combatants] if line_up else []
        if line_up and name in names:
            encounter_edits.pin(data, line_up)
            encounter_edits.members(data)[names.index(name)]["at"] = list(spot)
