"""The tool that adds, edits and removes room notes."""

import math
from functools import partial

import htpy as h

from fracas.campaign.drafts.encounter_edits import Data
from fracas.campaign.drafts.map_edits import write_note
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import FieldMap
from fracas.web.components.widgets import button, buttons, labelled, submit
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.editor.tools.base import Tool

REACH = 0.75  # squares, which takes in the corners of the one that is pressed
MARK_RADIUS = 14  # in the map's own units


class NoteTool(Tool):
    """Opens the note at a spot, or a new one."""

    name = "Notes"

    def is_usable(self) -> bool:
        return bool(self.drawn)

    def options(self) -> h.Node:
        count = len(self.drawn.get("notes", []))
        show = clicked(self.host.open, "Room notes", self.note_list)
        return bool(count) and button(f"List the notes ({count})", show, "small")

    def hint(self) -> str:
        return "Press a place to add a note, or a note to edit it. Only you see them."

    def press(self, spot: Spot) -> None:
        if isinstance(self.map, FieldMap):
            at, reach = [float(it) for it in spot], max(REACH, MARK_RADIUS / self.map.scale)
        else:
            at, reach = [it + 0.5 for it in spot], REACH
        near = [it for it in self.drawn.get("notes", []) if math.dist(it["at"], at) <= reach]
        new = {"at": at, "text": ""}
        self.open(min(near, key=lambda it: math.dist(it["at"], at), default=new))

    def open(self, note: Data) -> None:
        self.host.open("Room note", partial(self.form, note))

    def note_list(self) -> h.Node:
        return h.ul(".wares")[
            [
                h.li[h.div[it["text"]], button("Edit", clicked(self.open, it), "small")]
                for it in self.drawn.get("notes", [])
            ]
        ]

    def form(self, note: Data) -> h.Node:
        box = h.textarea(name="text", rows=5, data_autofocus=True)[note["text"]]
        return h.form(".stack", submitted(self.save, note))[
            labelled(
                "Note", box, 'Begin with a number, as in "3. The kitchen", to show it on the map.'
            ),
            buttons(
                submit("Save"),
                bool(note["text"]) and button("Remove", clicked(self.save, note, {}), "danger"),
            ),
        ]

    def save(self, note: Data, filled: FormValues) -> None:
        self.change(write_note, note, str(filled.get("text", "")))
        self.host.close_dialog()
