"""Painting the map, and standing everyone on it."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from fracas.campaign.drafts import encounter_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.errors import IllegalError
from fracas.common.scalars import read_as, read_number
from fracas.engine.grid import along, apart
from fracas.gamekit.grid.maps import LARGEST_MAP, USUAL_TERRAINS
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import Hooks, Marked, map_for, spot_of
from fracas.web.components.tokens import SIZE
from fracas.web.components.widgets import button, buttons, labelled, sentence, toggle
from fracas.web.live.handlers import changed, clicked, picked, pointed, steered

if TYPE_CHECKING:
    from fracas.web.pages.editor.page import EditorPage

PLACE = "move tokens"
USUAL_SIZE = 18, 12


def _resize(data: Data, axis: int, typed: str) -> None:
    size = [len(data["map"]["rows"][0]), len(data["map"]["rows"])]
    size[axis] = read_as("a map's size", read_number, typed)
    encounter_edits.resize(data, *size)


def _set_distance(data: Data, typed: str) -> None:
    data["distance"] = max(0, read_as("the distance", read_number, typed or 0))
    encounter_edits.line_up(data)


class MapEditor:
    def __init__(self, page: "EditorPage") -> None:
        self.page, self.map = page, map_for(page.rules)
        self.tool = PLACE
        self.held: str | None = None
        self.cursor: Spot | None = None

    def draw(self) -> h.Element:
        page, data = self.page, self.page.draft.data
        rows, legend = (
            (data["map"]["rows"], encounter_edits.legend_of(data)) if "map" in data else ([], {})
        )
        painting = bool(rows) and self.tool != PLACE
        ground = (
            pointed(self.point)
            | steered(self.steer)
            | ({"data-drag": str(SIZE)} if painting else {})
        )
        hooks = Hooks(ground, {} if painting else picked(self.lift))
        tools = [
            toggle(sentence(name), name == self.tool, clicked(setattr, self, "tool", name))
            for name in (PLACE, *USUAL_TERRAINS)
        ]
        lead = (
            "Click or drag to paint."
            if painting
            else f"Now click where {self.held} should stand."
            if self.held
            else "Click a token, and then where it should stand."
        )
        placed = any("at" in one for one in encounter_edits.members(data))
        return h.section(".card.ground", aria_label="The ground")[
            h.div(".inline")[
                labelled(
                    f"Apart, in {page.rules.unit}",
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
                            changed(page.change, _resize, axis), type="number", min=2, value=size
                        ),
                    )
                    for axis, (name, size) in enumerate(
                        [("Width", len(rows[0])), ("Height", len(rows))] if rows else []
                    )
                ],
                placed
                and button("Line them up", clicked(page.change, encounter_edits.line_up), "quiet"),
                page.rules.scale == 1 and self.map_switch(bool(rows)),
            ],
            buttons(tools) if rows else None,
            h.div(".viewport")[
                self.map.draw(
                    page.preview.start, rows, legend, Marked(self.held, self.cursor), hooks
                )
            ],
            h.p(".hint", role="status")[lead, self.cursor and " At {},{}.".format(*self.cursor)],
        ]

    def set_distance(self, placed: bool, typed: str) -> None:
        change = partial(self.page.change, _set_distance, typed)
        if not placed:
            return change()
        warning = "Everyone leaves the place that you have given them."
        self.page.confirm("Line them up?", warning, "Line them up", change)

    def map_switch(self, mapped: bool) -> h.Element:
        if mapped:
            return button(
                "Remove the map",
                clicked(
                    self.page.confirm,
                    "Remove the map?",
                    "Its walls, cover and drops go with it.",
                    "Remove the map",
                    partial(self.page.change, lambda data: data.pop("map", None)),
                ),
                "quiet",
            )
        return button("Draw a map", clicked(self.begin_map), picture="map")

    def begin_map(self) -> None:
        self.page.change(encounter_edits.resize, *USUAL_SIZE)
        self.tool = "wall"

    def lift(self, name: str) -> None:
        self.held = None if name == self.held else name

    def point(self, point: list[float]) -> None:
        """In a stroke, the point before comes too, and all between them is painted."""
        self.cursor, (x, y) = None, self.map.spot_at(point)
        if point[2:] and self.tool != PLACE and "map" in self.page.draft.data:
            from_x, from_y = self.map.spot_at(point[2:])
            steps = min(max(1, apart(from_x, from_y, x, y)), 2 * LARGEST_MAP)
            line = [
                (along(from_x, x, step, steps), along(from_y, y, step, steps))
                for step in range(steps + 1)
            ]
            self.page.change(encounter_edits.paint, line, self.tool)
        else:
            self.take((x, y))

    def steer(self, step: list[int]) -> None:
        start = self.page.preview.start
        self.cursor = self.map.stepped(
            self.cursor or (spot_of(start.combatants[0]) if start else (0, 0)), step
        )
        if not any(step):
            self.take(self.cursor)

    def take(self, spot: Spot) -> None:
        page, start = self.page, self.page.preview.start
        there = next(
            (one.name for one in (start.combatants if start else []) if spot_of(one) == spot), None
        )
        if self.tool != PLACE and "map" in page.draft.data:
            page.change(encounter_edits.paint, [spot], self.tool)
        elif there and (self.held is None or page.rules.scale == 1):
            self.lift(there)
        elif self.held:
            page.change(self.place, self.held, spot)
            self.held = None

    def place(self, data: Data, name: str, spot: Spot) -> None:
        """One that would leave no fight to draw is refused, since it could not be moved back."""
        start = self.page.preview.start
        names = [one.name for one in start.combatants] if start else []
        if start and name in names:
            encounter_edits.pin(data, start)
            encounter_edits.members(data)[names.index(name)]["at"] = list(spot)
            if (after := self.page.campaign.encounters.preview(data)).start is None:
                raise IllegalError(after.problems)
