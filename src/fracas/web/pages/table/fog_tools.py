"""The GM's tools for lifting and lowering fog by hand. Each use is one step to undo."""

from functools import partial
from math import floor

import htpy as h

from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.referee import Spot
from fracas.web.components.map_layers import MapFog
from fracas.web.components.strokes import brush, stroke
from fracas.web.components.widgets import buttons, toggle
from fracas.web.live.handlers import Attributes, clicked
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState

VERBS = {"Reveal": "lift fog", "Hide": "lower fog"}
BRUSH_WIDTHS = {"Brush": 3, "Fine brush": 1, "Rectangle": 0}  # in cells


class FogTools:
    """Holds the selected fog tool and shape. By keyboard, every shape is a rectangle."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state = host, state
        self.tool: str | None = None
        self.shape = "Brush"
        self.corner: Spot | None = None  # the first of a rectangle's two

    def pick(self, name: str) -> None:
        """Select a tool, or deselect it if it is already selected."""
        self.tool = None if name == self.tool else name
        self.corner = self.state.spot = None

    def toggles(self) -> h.Node:
        return [toggle(name, name == self.tool, clicked(self.pick, name)) for name in VERBS]

    def brush(self, revision: str, fog: MapFog, *, squares: bool) -> Attributes:
        """Return the map's attributes for dragging the selected tool, if there is one."""
        if not self.tool:
            return {}
        if not (width := BRUSH_WIDTHS[self.shape]):
            return stroke("box", partial(self._box, revision, squares))
        paint, look = partial(self._paint, revision, self.tool), "dark" * (self.tool == "Hide")
        return brush(paint, look, width=width, cell=fog.cell, origin=(fog.origin[0], fog.origin[1]))

    def _paint(self, revision: str, tool: str, cells: list[Spot]) -> None:
        self.corner = None
        self.host.do(revision, {"do": VERBS[tool], "cells": list(map(list, cells))})

    def _box(self, revision: str, squares: bool, *ends: Place) -> None:
        """Take a drag as both corners of the rectangle, and a press as one of them."""
        spots = [(floor(x), floor(y)) if squares else (round(x), round(y)) for x, y in ends]
        if len(set(ends)) > 1:
            self.corner = spots[0]
        if spots:
            self.click(revision, spots[-1])

    def click(self, revision: str, spot: Spot) -> None:
        """Take a spot as a corner of the rectangle."""
        if self.tool and self.corner:
            corner, self.corner, self.state.spot = self.corner, None, None
            self.host.do(revision, {"do": VERBS[self.tool], "at": list(corner), "to": list(spot)})
        else:
            self.corner = spot

    def caption(self) -> h.Node:
        """Render the choice of shape, and what to do next."""
        step = "Press the opposite corner of" if self.corner else "Drag over"
        return buttons(
            [
                toggle(name, name == self.shape, clicked(setattr, self, "shape", name))
                for name in BRUSH_WIDTHS
            ]
        ), h.p(".hint", role="status")[f"{step} the area to {(self.tool or '').lower()}."]
