"""The editor's map: painting terrain, drawing lines, and placing tokens."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.campaign.drafts import encounter_edits, map_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.errors import IllegalError
from fracas.common.scalars import read_as, read_number
from fracas.engine.walls import LOCKED, SECRET, SHUT, WINDOW
from fracas.gamekit.grid.map_parts import Place, PlacedPicture
from fracas.gamekit.grid.maps import USUAL_TERRAINS
from fracas.gamekit.referee import Spot
from fracas.web.components.map_layers import Scene
from fracas.web.components.map_viewport import ZOOM_BUTTONS, note_list, viewport
from fracas.web.components.maps import Highlights, MapHandlers, map_for, spot_of
from fracas.web.components.strokes import brush
from fracas.web.components.tokens import SIZE
from fracas.web.components.widgets import button, buttons, labelled, sentence, toggle
from fracas.web.live.handlers import changed, clicked, picked, pointed, steered
from fracas.web.pages.editor import map_settings
from fracas.web.pages.editor.host import EditorHost

PLACE = "move tokens"
ERASE = "erase a line"
# What each tool draws: a door in some state, or with None a wall.
LINES = {
    "wall line": None,
    "door line": SHUT,
    "locked door line": LOCKED,
    "secret door line": SECRET,
    "window line": WINDOW,
}
USUAL_SIZE = 18, 12


def _set_distance(data: Data, typed: str) -> None:
    """Set the distance between the sides, and line everyone up at it."""
    data["distance"] = max(0, read_as("the distance", read_number, typed or 0))
    encounter_edits.line_up(data)


class MapEditor:
    """Keeps the chosen tool, the token that has been picked up, and the keyboard's cursor."""

    def __init__(self, host: EditorHost) -> None:
        self.host, self.map = host, map_for(host.game)
        self.tool = PLACE
        self.lifted: str | None = None
        self.cursor: Spot | None = None
        self.first_end: Place | None = None  # of the line that is being drawn or erased

    @property
    def has_squares(self) -> bool:
        return bool(self.host.draft.data.get("map", {}).get("rows"))

    @property
    def painting(self) -> bool:
        return self.has_squares and self.tool in USUAL_TERRAINS

    @property
    def drawing_lines(self) -> bool:
        return self.has_squares and self.tool in (*LINES, ERASE)

    def scene(self) -> Scene:
        if "map" not in (data := self.host.draft.data):
            return Scene()
        picture = data["map"].get("picture")
        tiles = self.host.campaign.pictures.tiles(PlacedPicture(**picture)) if picture else []
        return Scene.of_draft(data["map"], encounter_edits.legend_of(data), tiles)

    def render(self) -> h.Element:
        host, data, scene = self.host, self.host.draft.data, self.scene()
        pointer = brush(self.paint) if self.painting else pointed(self.point)
        handlers = MapHandlers(
            pointer | steered(self.steer),
            {} if self.painting or self.drawing_lines else picked(self.lift),
        )
        pins = tuple(filter(None, (self.first_end, self.cursor))) if self.drawing_lines else ()
        highlights = Highlights(self.lifted, self.cursor, pins=pins)
        start = host.preview.start
        followed = start.combatants[0].name if start else None
        placed = any("at" in one for one in encounter_edits.members(data))
        return h.section(".card.ground", aria_label="The ground")[
            h.div(".inline")[
                labelled(
                    f"Apart, in {host.game.unit}",
                    h.input(
                        changed(self.set_distance, placed),
                        type="number",
                        min=0,
                        value="" if placed else data.get("distance", ""),
                    ),
                ),
                map_settings.size_boxes(host, scene.rows),
                placed
                and button("Line them up", clicked(host.change, encounter_edits.line_up), "quiet"),
            ],
            buttons(
                host.game.scale == 1
                and not scene.rows
                and button("Draw a map", clicked(self.add_map), picture="map"),
                map_settings.upload_button(host),
                bool(scene.rows) and map_settings.remove_button(host),
                scene.is_bounded and ZOOM_BUTTONS,
            ),
            bool(scene.rows)
            and buttons(map(self.tool_button, (PLACE, *USUAL_TERRAINS, *LINES, ERASE))),
            viewport(
                scene,
                self.map.render(start, scene, highlights, handlers),
                data_key="map",
                data_follow=followed,
            ),
            h.p(".hint", role="status")[
                self.hint(), self.cursor and " At {},{}.".format(*self.cursor)
            ],
            bool(scene.backdrop) and map_settings.picture_settings(host, data["map"]["picture"]),
            note_list(scene),
        ]

    def tool_button(self, name: str) -> h.Element:
        return toggle(sentence(name), name == self.tool, clicked(self.pick_tool, name))

    def hint(self) -> str:
        if self.painting:
            return "Click or drag to paint."
        if self.drawing_lines:
            return "Now click its other end." if self.first_end else "Click one end of the line."
        if self.lifted:
            return f"Now click where {self.lifted} should stand."
        return "Click a token, and then where it should stand."

    def pick_tool(self, name: str) -> None:
        self.tool, self.first_end = name, None

    def set_distance(self, placed: bool, typed: str) -> None:
        """Set the distance, asking first if that would undo places set by hand."""
        change = partial(self.host.change, _set_distance, typed)
        if not placed:
            return change()
        warning = "Everyone leaves the place that you have given them."
        self.host.confirm("Line them up?", warning, "Line them up", change)

    def add_map(self) -> None:
        self.host.change(encounter_edits.resize, *USUAL_SIZE)
        self.tool = "wall"

    def lift(self, name: str) -> None:
        """Pick a token up, or put it back if it is the one in hand."""
        self.lifted = None if name == self.lifted else name

    def paint(self, squares: list[Spot]) -> None:
        self.cursor = None
        self.host.change(encounter_edits.paint, squares, self.tool)

    def point(self, point: list[float]) -> None:
        self.cursor = None
        if self.drawing_lines:
            self.click_end((point[0] / SIZE, point[1] / SIZE))
        else:
            self.click_square(self.map.spot_at(point))

    def steer(self, step: list[int]) -> None:
        """Move the cursor by an arrow key's step, or with Enter click where it is."""
        start = self.host.preview.start
        self.cursor = self.map.stepped(
            self.cursor or (spot_of(start.combatants[0]) if start else (0, 0)), step
        )
        if not any(step):
            (self.click_end if self.drawing_lines else self.click_square)(self.cursor)

    def click_end(self, point: Place) -> None:
        """Take a point as one end of a line. A second click on the first end gives the line up."""
        start, end = self.first_end, map_edits.snapped(self.host.draft.data, point)
        self.first_end = None if start else end
        if start in (None, end):
            return
        if self.tool == ERASE:
            self.host.change(map_edits.erase_line, start, end)
        else:
            self.host.change(self.checked, map_edits.draw_line, start, end, LINES[self.tool])

    def click_square(self, spot: Spot) -> None:
        """Use the tool on a square: paint it, pick up its token, or put one down."""
        host, start = self.host, self.host.preview.start
        there = next(
            (one.name for one in (start.combatants if start else []) if spot_of(one) == spot), None
        )
        if self.painting:
            host.change(encounter_edits.paint, [spot], self.tool)
        elif there and (self.lifted is None or host.game.scale == 1):
            self.lift(there)
        elif self.lifted:
            host.change(self.checked, self.place, self.lifted, spot)
            self.lifted = None

    def place(self, data: Data, name: str, spot: Spot) -> None:
        """Place a combatant, and fix everyone else where they stand."""
        start = self.host.preview.start
        names = [one.name for one in start.combatants] if start else []
        if start and name in names:
            encounter_edits.pin(data, start)
            encounter_edits.members(data)[names.index(name)]["at"] = list(spot)

    def checked(self, data: Data, edit: Callable[..., None], *arguments: object) -> None:
        """Make an edit, but refuse one that spoils an encounter which could be played.

        There would be no tokens left on the map to put that right with.
        """
        edit(data, *arguments)
        after = self.host.campaign.encounters.preview(data)
        if self.host.preview.start and after.start is None:
            raise IllegalError(after.problems)
