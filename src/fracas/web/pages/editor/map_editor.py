"""The editor's map: painting terrain, and placing tokens."""

from functools import partial

import htpy as h

from fracas.campaign.drafts import encounter_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.errors import IllegalError
from fracas.common.scalars import read_as, read_number
from fracas.engine.grid import along, apart
from fracas.gamekit.grid.maps import LARGEST_MAP, USUAL_TERRAINS
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import Highlights, MapHandlers, map_for, spot_of
from fracas.web.components.tokens import SIZE
from fracas.web.components.widgets import button, buttons, labelled, sentence, toggle
from fracas.web.live.handlers import changed, clicked, picked, pointed, steered
from fracas.web.pages.editor.host import EditorHost

PLACE = "move tokens"
USUAL_SIZE = 18, 12


def _resize(data: Data, axis: int, typed: str) -> None:
    """Set the map's width (axis 0) or height (axis 1) to a typed number."""
    size = [len(data["map"]["rows"][0]), len(data["map"]["rows"])]
    size[axis] = read_as("a map's size", read_number, typed)
    encounter_edits.resize(data, *size)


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

    def render(self) -> h.Element:
        host, data = self.host, self.host.draft.data
        rows, legend = (
            (data["map"]["rows"], encounter_edits.legend_of(data)) if "map" in data else ([], {})
        )
        painting = bool(rows) and self.tool != PLACE
        ground = (
            pointed(self.point)
            | steered(self.steer)
            | ({"data-drag": str(SIZE)} if painting else {})
        )
        handlers = MapHandlers(ground, {} if painting else picked(self.lift))
        tools = [
            toggle(sentence(name), name == self.tool, clicked(setattr, self, "tool", name))
            for name in (PLACE, *USUAL_TERRAINS)
        ]
        hint = (
            "Click or drag to paint."
            if painting
            else f"Now click where {self.lifted} should stand."
            if self.lifted
            else "Click a token, and then where it should stand."
        )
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
                [
                    labelled(
                        name,
                        h.input(
                            changed(host.change, _resize, axis), type="number", min=2, value=size
                        ),
                    )
                    for axis, (name, size) in enumerate(
                        [("Width", len(rows[0])), ("Height", len(rows))] if rows else []
                    )
                ],
                placed
                and button("Line them up", clicked(host.change, encounter_edits.line_up), "quiet"),
                host.game.scale == 1 and self.map_switch(bool(rows)),
            ],
            buttons(tools) if rows else None,
            h.div(".viewport")[
                self.map.render(
                    host.preview.start, rows, legend, Highlights(self.lifted, self.cursor), handlers
                )
            ],
            h.p(".hint", role="status")[hint, self.cursor and " At {},{}.".format(*self.cursor)],
        ]

    def set_distance(self, placed: bool, typed: str) -> None:
        """Set the distance, asking first if that would undo places set by hand."""
        change = partial(self.host.change, _set_distance, typed)
        if not placed:
            return change()
        warning = "Everyone leaves the place that you have given them."
        self.host.confirm("Line them up?", warning, "Line them up", change)

    def map_switch(self, mapped: bool) -> h.Element:
        """Render the button that adds a map, or removes it."""
        if mapped:
            return button(
                "Remove the map",
                clicked(
                    self.host.confirm,
                    "Remove the map?",
                    "Its walls, cover and drops go with it.",
                    "Remove the map",
                    partial(self.host.change, lambda data: data.pop("map", None)),
                ),
                "quiet",
            )
        return button("Draw a map", clicked(self.add_map), picture="map")

    def add_map(self) -> None:
        self.host.change(encounter_edits.resize, *USUAL_SIZE)
        self.tool = "wall"

    def lift(self, name: str) -> None:
        """Pick a token up, or put it back if it is the one in hand."""
        self.lifted = None if name == self.lifted else name

    def point(self, point: list[float]) -> None:
        """Handle a click. In a drag the previous point comes too, and the line is painted."""
        self.cursor, (x, y) = None, self.map.spot_at(point)
        if point[2:] and self.tool != PLACE and "map" in self.host.draft.data:
            from_x, from_y = self.map.spot_at(point[2:])
            steps = min(max(1, apart(from_x, from_y, x, y)), 2 * LARGEST_MAP)
            line = [
                (along(from_x, x, step, steps), along(from_y, y, step, steps))
                for step in range(steps + 1)
            ]
            self.host.change(encounter_edits.paint, line, self.tool)
        else:
            self.click_square((x, y))

    def steer(self, step: list[int]) -> None:
        """Move the cursor by an arrow key's step, or with Enter click where it is."""
        start = self.host.preview.start
        self.cursor = self.map.stepped(
            self.cursor or (spot_of(start.combatants[0]) if start else (0, 0)), step
        )
        if not any(step):
            self.click_square(self.cursor)

    def click_square(self, spot: Spot) -> None:
        """Use the tool on a square: paint it, pick up its token, or put one down."""
        host, start = self.host, self.host.preview.start
        there = next(
            (one.name for one in (start.combatants if start else []) if spot_of(one) == spot), None
        )
        if self.tool != PLACE and "map" in host.draft.data:
            host.change(encounter_edits.paint, [spot], self.tool)
        elif there and (self.lifted is None or host.game.scale == 1):
            self.lift(there)
        elif self.lifted:
            host.change(self.place, self.lifted, spot)
            self.lifted = None

    def place(self, data: Data, name: str, spot: Spot) -> None:
        """Place a combatant. A place that spoils the encounter is refused.

        There would be no tokens left on the map to move it back with.
        """
        start = self.host.preview.start
        names = [one.name for one in start.combatants] if start else []
        if start and name in names:
            encounter_edits.pin(data, start)
            encounter_edits.members(data)[names.index(name)]["at"] = list(spot)
            if (after := self.host.campaign.encounters.preview(data)).start is None:
                raise IllegalError(after.problems)
