"""The tool that draws and erases walls, doors and windows as lines."""

from functools import partial

import htpy as h

from fracas.campaign.drafts import map_edits
from fracas.engine.walls import LOCKED, SECRET, SHUT, WINDOW
from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import Highlights, MapHandlers
from fracas.web.components.strokes import stroke
from fracas.web.components.widgets import checkbox, toggle
from fracas.web.live.handlers import clicked, toggled
from fracas.web.pages.editor.tools.base import Tool

WALL, ROOM, ERASE = "Wall", "Room", "Erase"
DOORS = {"Door": SHUT, "Locked": LOCKED, "Secret": SECRET, "Window": WINDOW}
HINTS = {
    WALL: "Drag along a wall, or press each of its ends.",
    ROOM: "Drag from one corner of a room to the opposite one.",
    ERASE: "Press a door or a piece of wall, or drag along a stretch of one.",
}


class LineTool(Tool):
    """Draws or erases walls, rooms and doors, by a drag or by a click on each end."""

    name = "Walls"
    kind, snaps = WALL, True
    first_end: Place | None = None

    def options(self) -> h.Node:
        kinds = (WALL, ROOM, *DOORS, ERASE)
        return (
            [toggle(it, it == self.kind, clicked(self.pick, it)) for it in kinds],
            checkbox("Snap to grid", self.snaps, toggled(partial(setattr, self, "snaps"))),
        )

    def hint(self) -> str:
        if self.first_end:
            return f"Now press {'the opposite corner' if self.kind == ROOM else 'its other end'}."
        return HINTS.get(self.kind, "Drag across a doorway, or along a wall to put one into it.")

    def handlers(self) -> MapHandlers:
        rows = self.drawn["rows"]
        return MapHandlers(
            stroke(
                "room" if self.kind == ROOM else "line",
                self.finish,
                "erasing" * (self.kind == ERASE),
                size=(len(rows[0]), len(rows)),
                snaps=self.snaps,
            )
        )

    def highlights(self, cursor: Spot | None) -> Highlights:
        return Highlights(spot=cursor, pins=tuple(filter(None, (self.first_end, cursor))))

    def reset(self) -> None:
        self.first_end = None

    def pick(self, kind: str) -> None:
        self.kind, self.first_end = kind, None

    def finish(self, start: Place, end: Place, pointer: Place) -> None:
        """Take a drag's snapped ends. If they are the same it was a click, at `pointer`."""
        if start != end:
            self.draw(start, end)
        elif self.kind == ERASE:
            self.change(map_edits.erase_at, pointer)
        else:
            self.take_end(end)

    def press(self, spot: Spot) -> None:
        self.take_end(map_edits.snapped(self.host.draft.data, spot))

    def take_end(self, end: Place) -> None:
        """Take one end of a line. A second click on the first end gives the line up."""
        start, self.first_end = self.first_end, None if self.first_end else end
        if start and start != end:
            self.draw(start, end)

    def draw(self, start: Place, end: Place) -> None:
        self.first_end = None
        if self.kind == ERASE:
            self.change(map_edits.erase_line, start, end)
        elif self.kind == ROOM:
            self.change(map_edits.draw_room, start, end)
        else:
            self.change(map_edits.draw_line, start, end, DOORS.get(self.kind))
