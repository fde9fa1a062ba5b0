"""The editor's map, with its row of tools."""

from dataclasses import replace
from pathlib import Path

import htpy as h

from fracas.campaign.drafts import encounter_edits, map_edits, picture_edits
from fracas.campaign.state import Draft
from fracas.gamekit.grid.map_parts import PlacedPicture
from fracas.gamekit.referee import Spot
from fracas.render.narration import place_in_words
from fracas.web.components.map_data import map_data, token_list
from fracas.web.components.map_layers import Scenery
from fracas.web.components.map_viewport import ZOOM_BUTTONS, viewport
from fracas.web.components.maps import map_for, spot_of
from fracas.web.components.widgets import button, buttons, upload
from fracas.web.live.handlers import clicked, steered, uploaded
from fracas.web.pages.editor.host import EditorHost
from fracas.web.pages.editor.tools.base import Tool
from fracas.web.pages.editor.tools.lines import LineTool
from fracas.web.pages.editor.tools.notes import NoteTool
from fracas.web.pages.editor.tools.paint import PaintTool
from fracas.web.pages.editor.tools.picture import PictureTool
from fracas.web.pages.editor.tools.size import SizeTool
from fracas.web.pages.editor.tools.tokens import TokenTool
from fracas.web.pages.map_upload import MAP_ENDINGS, take_map

USUAL_SIZE = 18, 12


def _has_bare_picture(draft: Draft) -> bool:
    """Say whether a new encounter has a picture with nothing on it, which may need lining up."""
    has_picture = draft.original is None and draft.data.get("map", {}).get("picture")
    return bool(has_picture) and not picture_edits.has_contents(draft.data)


class MapEditor:
    """Keeps the tools, the one that is chosen, and the keyboard's cursor."""

    def __init__(self, host: EditorHost, draft: Draft) -> None:
        self.host, self.map = host, map_for(host.game)
        both = host, self.map
        self.tokens, self.picture = TokenTool(*both), PictureTool(*both)
        self.lines = LineTool(*both)
        self.tools = [
            *(self.tokens, self.picture, self.lines),
            *(PaintTool(*both), NoteTool(*both), SizeTool(*both)),
        ]
        self.chosen: Tool = self.picture if _has_bare_picture(draft) else self.tokens
        self.cursor: Spot | None = None

    @property
    def tool(self) -> Tool:
        """The chosen tool, unless what it works on has gone."""
        return self.chosen if self.chosen.is_usable() else self.tokens

    def scenery(self) -> Scenery:
        if "map" not in (data := self.host.draft.data):
            return Scenery()
        picture = data["map"].get("picture")
        tiles = self.host.campaign.pictures.tiles(PlacedPicture(**picture)) if picture else []
        return Scenery.of_draft(data["map"], encounter_edits.legend_of(data), tiles)

    def render(self) -> h.Element:
        tool, scenery, line_up = self.tool, self.scenery(), self.host.preview.line_up
        handlers = tool.handlers()
        handlers = replace(handlers, ground=handlers.ground | steered(self.steer))
        return h.section(".card.ground", aria_label="The map", data_tool=tool.name)[
            self.toolbar(scenery),
            h.div(".buttons.tool-options", data_key=tool.name)[tool.options()],
            viewport(
                self.map.render(line_up, scenery, tool.highlights(self.cursor), handlers),
                data_key="map",
                data_follow=line_up.combatants[0].name if line_up else None,
            ),
            h.p(".hint", role="status")[
                tool.hint(), self.cursor and f" At {place_in_words(self.host.game, *self.cursor)}."
            ],
            line_up and token_list(self.host.game, line_up),
            # For static/map-drawing.js, which snaps to them.
            tool in (self.lines, self.picture)
            and map_data("lines", map_edits.segments(self.host.draft.data)),
        ]

    def toolbar(self, scenery: Scenery) -> h.Element:
        tools = [
            button(
                it.name, clicked(self.pick, it), "small", aria_pressed=str(it is self.tool).lower()
            )
            for it in self.tools
            if it.is_usable()
        ]
        return h.div(".toolbar")[
            len(tools) > 1 and h.div(".tools", role="group", aria_label="Tools")[tools],
            self.host.game.scale == 1
            and not scenery.rows
            and button("Draw a map", clicked(self.add_map), picture="map"),
            upload("Upload a map", uploaded(self.take_file), MAP_ENDINGS),
            not scenery.is_bounded and h.span(".hint")["or drop its file here"],
            buttons(ZOOM_BUTTONS),
        ]

    def pick(self, tool: Tool) -> None:
        self.tool.reset()
        self.chosen, self.cursor = tool, None

    def add_map(self) -> None:
        self.host.change(encounter_edits.resize, *USUAL_SIZE)
        self.pick(self.lines)

    def take_file(self, file: Path) -> None:
        old = self.host.draft.data.get("map")
        take_map(self.host, old, self.host.change, file, self.offer_lining_up)

    def offer_lining_up(self) -> None:
        """Choose the tool for a new picture. What was on the map before it is to stay put."""
        self.pick(self.picture)
        data = self.host.draft.data
        self.picture.carries = not ("map" in data and picture_edits.has_contents(data))

    def steer(self, step: list[int]) -> None:
        """Move the cursor by an arrow key's step, or with Enter use the tool where it is."""
        line_up = self.host.preview.line_up
        self.cursor = self.map.stepped(
            self.cursor or (spot_of(line_up.combatants[0]) if line_up else (0, 0)), step
        )
        if not any(step):
            self.tool.press(self.cursor)
