"""The dialog in which a token is given a portrait or an icon."""

from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.views.models import TokenView
from fracas.files.maps.map_files import read_bytes
from fracas.gamekit.token_art import CREATURE_ICONS
from fracas.web.components.icons import icon_credit
from fracas.web.components.tokens import badge
from fracas.web.components.widgets import button, buttons, upload
from fracas.web.live.handlers import Attributes, clicked, picked, uploaded
from fracas.web.pages.panel_host import PanelHost

PICTURE_ENDINGS = ".png,.jpg,.jpeg,.webp"
Whose = dict[str, str]  # the `who` or the `enemy` of the command `token`


def token_dialog(host: PanelHost, name: str, whose: Whose, side: int) -> Attributes:
    """Make a button open the dialog in which a token's icon or portrait is chosen."""
    return clicked(host.open, f"The token of {name}", partial(_choices, host, whose, side))


def enemy_tokens(host: PanelHost) -> h.Node:
    """Render a button for each enemy that the campaign can use."""
    return buttons(
        [
            button((badge(look, 1), name), token_dialog(host, name, {"enemy": name}, 1), "chip")
            for name, look in host.campaign.pictures.enemy_tokens().items()
        ]
    )


def _choices(host: PanelHost, whose: Whose, side: int) -> h.Node:
    def choose(**art: str) -> None:
        host.do(host.campaign.view().revision, {"do": "token", **whose, **art})

    def take(file: Path) -> None:
        choose(portrait=host.campaign.portraits.keep(read_bytes(file)))

    icons = [
        h.button(type="button", data_value=name, aria_label=name.replace("-", " "))[
            badge(TokenView(label="", icon=name), side)
        ]
        for name in CREATURE_ICONS
    ]
    return h.div(".stack")[
        buttons(
            upload("Upload a portrait", uploaded(take), PICTURE_ENDINGS),
            button("Use the usual icon", clicked(choose), "quiet"),
        ),
        h.p(".hint")[
            "A PNG, JPEG or WEBP of up to 30 MB. A square is cut from it. Or pick an icon:"
        ],
        h.div(".icon-choices", picked(lambda name: choose(icon=name)))[icons],
        icon_credit(),
    ]
