"""Takes an uploaded picture or map file, asking first about whatever the file leaves open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.drafts import map_edits, picture_edits
from fracas.campaign.drafts.encounter_edits import Data
from fracas.common.errors import IllegalError
from fracas.common.scalars import read_as
from fracas.files.maps.inlining import has_squares
from fracas.files.maps.map_files import read_bytes
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import read_length
from fracas.web.components.widgets import buttons, labelled, sentence, submit
from fracas.web.live.handlers import FormValues, submitted
from fracas.web.pages.panel_host import PanelHost

MAP_ENDINGS = ".png,.jpg,.jpeg,.webp,.dd2vtt,.uvtt,.df2vtt,.json"
Edit = Callable[[Data], None]


def across_label(game: Game) -> str:
    return f"{'Squares' if has_squares(game) else sentence(game.unit)} across"


def _lay_picture(game: Game, picture: Data, typed: str, data: Data) -> None:
    """Lay a picture under an encounter's map, at a typed width."""
    across = read_as("the picture's width", read_length, typed)
    picture_edits.lay_picture(data, picture, across, squares=has_squares(game))


def take_map(
    host: PanelHost,
    old: Data | None,
    change: Callable[[Edit], None],
    file: Path,
    after_picture: Callable[[], None] = lambda: None,
) -> None:
    """Read a file, and pass `change` the edit that gives it to an encounter whose map is `old`.

    If the file is a bare picture, `after_picture` is called next.
    """
    found = host.campaign.pictures.import_map(read_bytes(file))
    picture, remarks = found.map.get("picture"), list(found.warnings)
    if not (picture or found.map.get("rows")):
        raise IllegalError(remarks[-1])
    if old and not found.size_is_guessed:
        remarks.append("it replaces the current map, and everyone is lined up again")

    def agreed(filled: FormValues) -> None:
        if picture and found.size_is_guessed:
            change(partial(_lay_picture, host.game, picture, str(filled.get("across", ""))))
            after_picture()
        else:
            change(partial(map_edits.replace_map, drawn=found.map))
        host.close_dialog()

    if not (remarks or found.size_is_guessed):
        return agreed({})
    width_box = None
    if picture and found.size_is_guessed:
        usual = len(old["rows"][0]) if old and old["rows"] else round(picture["size"][0]) or 1
        box = h.input(name="across", type="number", min=1, step="any", value=usual, autofocus=True)
        hint = "From its left edge to its right. A guess will do: you can set it by dragging next."
        width_box = labelled(across_label(host.game), box, hint)
    host.open(
        "Use this map?",
        lambda: h.form(".stack", submitted(agreed))[
            [h.p[sentence(it), "."] for it in remarks], width_box, buttons(submit("Use it"))
        ],
    )
