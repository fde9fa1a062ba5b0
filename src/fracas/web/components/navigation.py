"""The tabs of a campaign's top bar."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.campaign.drafts.submissions import Submission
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


def session_zero_alerts(
    view: View, watches: bool, asking_to_join: int, drafts: list[Submission]
) -> dict[str, str | None]:
    """Return the alerts, by tab, about those who wait to join and the heroes that they make."""
    if view.yours is None:
        waiting = asking_to_join + sum(one.awaits_gm for one in drafts)
        return {"players": f"{waiting} waiting" if waiting else None}
    if any(one.status == "sent back" for one in drafts):
        return {"party": "sent back"}
    has_begun = view.yours or watches or any(one.status == "sent" for one in drafts)
    return {"party": None if has_begun else "your hero"}


@lru_cache(maxsize=256)
def tab_link(address: str, section: str, label: str, current: bool, alert: str | None) -> Markup:
    """Render one tab, with an `alert` such as "your turn" beside its label."""
    link = h.a(href=address, aria_current="page" if current else None)
    return Markup(link[icon(ICONS[section]), h.span[label], alert and h.b(".alert")[alert]])
