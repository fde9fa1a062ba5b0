"""The tool that resizes the map, or removes it."""

from functools import partial

import htpy as h

from fracas.campaign.drafts import encounter_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.scalars import read_as, read_number
from fracas.web.components.widgets import button, labelled
from fracas.web.live.handlers import changed, clicked
from fracas.web.pages.editor.tools.base import Tool


def _resize(data: Data, axis: int, typed: str) -> None:
    """Set the map's width (axis 0) or height (axis 1) to a typed number."""
    size = [len(data["map"]["rows"][0]), len(data["map"]["rows"])]
    size[axis] = read_as("a map's size", read_number, typed)
    encounter_edits.resize(data, *size)


class SizeTool(Tool):
    """Resizes or removes the map, with boxes and a button. A click on the map does nothing."""

    name = "Size"

    def options(self) -> h.Node:
        host, rows = self.host, self.drawn["rows"]
        remove = partial(host.change, lambda data: data.pop("map", None))
        title, warning = "Remove the map", "Its walls, doors, cover, picture and notes go with it."
        return (
            [
                labelled(
                    name,
                    h.input(changed(self.change, _resize, axis), type="number", min=2, value=it),
                )
                for axis, (name, it) in enumerate([("Width", len(rows[0])), ("Height", len(rows))])
            ],
            button(
                title, clicked(host.confirm, f"{title}?", warning, title, remove), "small quiet"
            ),
        )

    def hint(self) -> str:
        return "The map grows and shrinks at its right and bottom edges."
