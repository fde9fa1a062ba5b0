"""The tool that paints squares with terrain."""

from functools import partial

import htpy as h

from fracas.campaign.drafts import encounter_edits
from fracas.gamekit.grid.maps import USUAL_TERRAINS
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import MapHandlers
from fracas.web.components.strokes import brush
from fracas.web.components.widgets import checkbox, labelled, select, sentence
from fracas.web.live.handlers import changed, toggled
from fracas.web.pages.editor.tools.base import Tool

WIDE = 3  # squares


class PaintTool(Tool):
    """Paints squares with the chosen terrain, with a narrow or a wide brush."""

    name = "Paint"
    terrain, is_wide = "wall", False

    def options(self) -> h.Node:
        names = {it: sentence(it).replace("Drop", "Pit, drop") for it in USUAL_TERRAINS}
        names["open"] = "Open floor (erase)"
        pick = changed(partial(setattr, self, "terrain"))
        return (
            labelled("Paint with", select(names, self.terrain, pick)),
            checkbox("Wide brush", self.is_wide, toggled(partial(setattr, self, "is_wide"))),
        )

    def hint(self) -> str:
        return "Press or drag to paint squares."

    def handlers(self) -> MapHandlers:
        return MapHandlers(brush(self.paint, width=WIDE if self.is_wide else 1))

    def press(self, spot: Spot) -> None:
        self.paint([spot])

    def paint(self, squares: list[Spot]) -> None:
        self.change(encounter_edits.paint, squares, self.terrain)
