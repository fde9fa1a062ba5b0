"""The tool that lines a picture up with the grid or, where there is none, sets its scale."""

import math
from functools import partial

import htpy as h

from fracas.campaign.drafts import picture_edits
from fracas.common.errors import IllegalError
from fracas.common.scalars import read_as, read_number, require_in_range
from fracas.gamekit.grid.map_parts import Place, read_length
from fracas.gamekit.grid.maps import LARGEST_MAP
from fracas.web.components.maps import MapHandlers
from fracas.web.components.strokes import stroke
from fracas.web.components.widgets import button, buttons, checkbox, labelled, submit, toggle
from fracas.web.live.handlers import FormValues, changed, clicked, submitted, toggled
from fracas.web.pages.editor.tools.base import Tool
from fracas.web.pages.map_upload import across_label

BOX, SLIDE = "Drag a box", "Slide the grid"


def _number_box(name: str, value: float, *, first: bool = False) -> h.Node:
    return h.input(name=name, type="number", step="any", value=str(value), data_autofocus=first)


class PictureTool(Tool):
    """Moves and scales the map's picture, alone or with all that is on it."""

    name = "Picture"
    way, count, carries = BOX, 5, True

    def is_usable(self) -> bool:
        return bool(self.drawn.get("picture"))

    @property
    def can_move_alone(self) -> bool:
        return bool(self.drawn["rows"]) and picture_edits.has_contents(self.host.draft.data)

    @property
    def alone(self) -> bool:
        """Whether the picture moves by itself, under what is on the map."""
        return not self.carries and self.can_move_alone

    def options(self) -> h.Node:
        squares = bool(self.drawn["rows"])
        count = h.input(changed(self.set_count), type="number", min=1, value=self.count)
        carry = toggled(partial(setattr, self, "carries"))
        return (
            squares
            and [
                toggle(it, it == self.way, clicked(setattr, self, "way", it)) for it in (BOX, SLIDE)
            ],
            squares and self.way == BOX and labelled("Box width, in squares", count),
            button("Type its size", clicked(self.host.open, "The picture", self.form), "small"),
            button(
                "Remove the picture",
                clicked(self.change, picture_edits.remove_picture),
                "small quiet",
            ),
            self.can_move_alone
            and checkbox("Walls and tokens stay on the picture", self.carries, carry),
        )

    def hint(self) -> str:
        if not self.drawn["rows"]:
            return "To set the scale, drag along something whose length you know."
        if self.way == SLIDE:
            return "Drag the grid until it lines up with the one in the picture."
        size = f"{self.count} by {self.count}"
        return f"If the grid is off, drag a box over {size} of the picture's squares."

    def handlers(self) -> MapHandlers:
        area = [*self.drawn["picture"]["at"], *self.drawn["picture"]["size"]]
        if not self.drawn["rows"]:
            return MapHandlers(stroke("span", self.ask_length))
        if self.way == SLIDE:
            return MapHandlers(stroke("slide", self.slide, area=area, withLines=self.alone))
        return MapHandlers(stroke("squares", self.fit_box, area=area, count=self.count))

    def set_count(self, typed: str) -> None:
        count = read_as("the number of squares", read_number, typed)
        require_in_range("the number of squares", count, 1, LARGEST_MAP)
        self.count = count

    def move(self, at: Place, across: float) -> None:
        self.require_usable()
        self.change(partial(picture_edits.move_picture, alone=self.alone), at, across)

    def fit_box(self, start: Place, end: Place) -> None:
        self.require_usable()
        if start[0] != end[0]:
            self.move(*picture_edits.grid_from_box(self.drawn["picture"], start, end, self.count))

    def slide(self, start: Place, end: Place) -> None:
        """Move the grid from one point to another, by moving the picture the other way."""
        self.require_usable()
        (x, y), size = self.drawn["picture"]["at"], self.drawn["picture"]["size"]
        if start != end:
            self.move((x + start[0] - end[0], y + start[1] - end[1]), size[0])

    def ask_length(self, start: Place, end: Place) -> None:
        """Ask how long a dragged line really is, and scale the picture to suit."""
        self.require_usable()
        if not (length := math.dist(start, end)):
            return
        picture = self.drawn["picture"]

        def scale(filled: FormValues) -> None:
            if (real := read_as("the length", read_length, filled.get("span"))) <= 0:
                raise IllegalError("the length must be above 0")
            self.move(picture["at"], picture["size"][0] * real / length)
            self.host.close_dialog()

        box = _number_box("span", round(length, 1), first=True)
        self.host.open(
            "How long is that line?",
            lambda: h.form(".inline", submitted(scale))[
                labelled(f"Length, in {self.host.game.unit}", box), submit("Set the scale")
            ],
        )

    def form(self) -> h.Node:
        self.require_usable()
        (left, top), size = self.drawn["picture"]["at"], self.drawn["picture"]["size"]
        unit = "squares" if self.drawn["rows"] else self.host.game.unit
        return h.form(".stack", submitted(self.take_figures))[
            h.div(".fields")[
                labelled(across_label(self.host.game), _number_box("width", size[0], first=True)),
                labelled(f"Left edge, in {unit}", _number_box("left edge", left)),
                labelled(f"Top edge, in {unit}", _number_box("top edge", top)),
            ],
            buttons(submit("Save")),
        ]

    def take_figures(self, filled: FormValues) -> None:
        across, left, top = (
            read_as(f"the picture's {it}", read_length, filled.get(it))
            for it in ("width", "left edge", "top edge")
        )
        self.move((left, top), across)
        self.host.close_dialog()
