"""The "How a turn works" dialog, and the buttons that open it."""

from functools import partial

import htpy as h

from fracas.gamekit.rulebook.figures import STAND_IN_NOTE
from fracas.render.turn_guide import TITLE, has_stand_ins
from fracas.web.components.widgets import button, icon_button, tag
from fracas.web.live.handlers import clicked
from fracas.web.pages.campaign_base import GamePage


def turn_guide_button(page: GamePage, look: str = "", *, only_icon: bool = False) -> h.Node:
    """Render the button that opens the guide, or nothing if the game has none."""
    if not page.game.guide.turn:
        return None
    opens = clicked(page.open, TITLE, partial(_steps, page))
    if only_icon:
        return icon_button("help", TITLE, opens)
    return button(TITLE, opens, look, picture="help")


def turn_guide_offer(page: GamePage) -> h.Node:
    """Offer the guide to a player who is waiting for a fight."""
    if not (page.view.yours and (opener := turn_guide_button(page, "primary"))):
        return None
    return h.section(".card.heading", data_key="turn guide")[
        h.p[f"New to {page.game.title}? It takes a minute to learn enough for a fight."], opener
    ]


def _steps(page: GamePage) -> h.Node:
    steps = page.campaign.reference.turn(at_table=page.context.section == "table")
    return h.div(".turn-guide")[
        [
            h.p[
                h.b[f"{one.title}."],
                f" {one.text} ",
                one.ruling and (tag("our ruling:", "stand-in"), f" {one.ruling}"),
            ]
            for one in steps
        ],
        h.p(".hint")[
            has_stand_ins(steps) and f"{STAND_IN_NOTE} ",
            "On other screens, press a word with a dotted underline to see what it means.",
        ],
    ]
