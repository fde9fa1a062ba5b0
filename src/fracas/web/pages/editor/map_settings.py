"""The editor's controls for a map as a whole: its file, its size and its picture."""

from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.drafts import encounter_edits, map_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.scalars import read_as, read_number
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import read_length
from fracas.web.components.widgets import button, labelled, upload
from fracas.web.live.handlers import changed, clicked, uploaded
from fracas.web.pages.editor.host import EditorHost
from fracas.web.pages.map_upload import MAP_ENDINGS, across_label, lay_picture, take_map


def _resize(data: Data, axis: int, typed: str) -> None:
    """Set the map's width (axis 0) or height (axis 1) to a typed number."""
    size = [len(data["map"]["rows"][0]), len(data["map"]["rows"])]
    size[axis] = read_as("a map's size", read_number, typed)
    encounter_edits.resize(data, *size)


def _scale_picture(data: Data, game: Game, typed: str) -> None:
    lay_picture(game, data["map"]["picture"], typed, data)


def _shift_picture(data: Data, axis: int, typed: str) -> None:
    data["map"]["picture"]["at"][axis] = read_as("the picture's edge", read_length, typed or "0")


def size_boxes(host: EditorHost, rows: tuple[str, ...]) -> h.Node:
    """Render the boxes for the width and height of a map of squares."""
    return [
        labelled(name, h.input(changed(host.change, _resize, axis), type="number", min=2, value=it))
        for axis, (name, it) in enumerate(
            [("Width", len(rows[0])), ("Height", len(rows))] if rows else []
        )
    ]


def upload_button(host: EditorHost) -> h.Element:
    def take(file: Path) -> None:
        take_map(host, host.draft.data.get("map"), host.change, file)

    return upload("Upload a map", uploaded(take), MAP_ENDINGS)


def remove_button(host: EditorHost) -> h.Element:
    remove = partial(host.change, lambda data: data.pop("map", None))
    title, warning = "Remove the map", "Its walls, doors, cover, picture and notes go with it."
    return button(title, clicked(host.confirm, f"{title}?", warning, title, remove), "quiet")


def picture_settings(host: EditorHost, picture: Data) -> h.Element:
    """Render the boxes that line a picture up with the grid, and the button that removes it."""
    boxes = {
        across_label(host.game): (
            partial(host.change, _scale_picture, host.game),
            picture["size"][0],
        ),
        "Left edge at": (partial(host.change, _shift_picture, 0), picture["at"][0]),
        "Top edge at": (partial(host.change, _shift_picture, 1), picture["at"][1]),
    }
    return h.details(data_key="picture")[
        h.summary["The picture"],
        h.div(".inline")[
            [
                labelled(name, h.input(changed(action), type="number", step="any", value=f"{it:g}"))
                for name, (action, it) in boxes.items()
            ],
            button("Remove the picture", clicked(host.change, map_edits.remove_picture), "quiet"),
        ],
    ]
