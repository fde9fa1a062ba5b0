"""The tabs of a campaign's top bar."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import View
from fracas.web.components.icons import icon
from fracas.web.components.widgets import sentence

ICONS = {"table": "swords", "party": "party", "hero": "scroll", "encounters": "map"}
ICONS |= {"homebrew": "spark", "lab": "flask", "players": "phone", "rules": "book", "dice": "die"}
ICONS |= {"chat": "talk"}


def tab_labels(view: View) -> dict[str, str]:
    """Return the label of each section that this viewer has a tab for."""
    if view.yours is None:
        names = ["table", "party", "encounters", "homebrew", "lab", "players", "rules", "dice"]
        return {name: sentence(name) for name in [*names, "chat"]}
    own = {"hero": "Sheet"} if view.yours else {}
    return {
        "table": "Table",
        **own,
        "party": "Party",
        "rules": "Rules",
        "dice": "Dice",
        "chat": "Chat",
    }


@lru_cache(maxsize=256)
def tab_link(address: str, section: str, label: str, current: bool, alert: str | None) -> Markup:
    """Render one tab, with an `alert` such as "your turn" beside its label."""
    link = h.a(href=address, aria_current="page" if current else None)
    return Markup(link[icon(ICONS[section]), h.span[label], alert and h.b(".alert")[alert]])
