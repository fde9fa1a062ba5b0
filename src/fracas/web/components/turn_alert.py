"""Tells a player, on any page, that the table is waiting for them."""

from dataclasses import dataclass

import htpy as h

from fracas.campaign.views.models import LogLine, View
from fracas.web.components.icons import icon


@dataclass(frozen=True)
class TurnAlert:
    """What a player is wanted for. `key` lasts for a whole turn, so a phone vibrates only once."""

    words: str
    hero: str
    picture: str
    key: str

    def render(self, table_address: str) -> h.Element:
        """Render it for the bar, as a link to the table."""
        return h.a(".turn-alert", href=table_address, data_alert=self.key, data_key=self.key)[
            icon(self.picture), h.b[f"{self.words}, {self.hero}"]
        ]


def turn_alert(view: View, log: list[LogLine]) -> TurnAlert | None:
    """Return what is waiting for this viewer, if they are a player and anything is."""
    if not view.yours:
        return None
    fight, prompt, turn = view.fight, view.prompt, None
    if fight and any(one.name == fight.up and one.hero in view.yours for one in fight.combatants):
        turn = f"fight {len(view.fights)} at {fight.time}: {fight.up}"
    if prompt and prompt.yours and prompt.who:
        key = turn or f"line {log[-1].number if log else 0}: {prompt.who}"
        words, picture = ("Your roll", "die") if prompt.dice else ("Your choice", "warning")
        return TurnAlert(words, prompt.who, picture, key)
    if fight and fight.up and turn and not prompt:
        return TurnAlert("Your turn", fight.up, "play", turn)
    for request in view.requests:
        if hero := next((one.hero for one in request.rolls if one.dice), None):
            return TurnAlert("Your roll", hero, "die", f"request {request.number}")
    return None


def alerted_title(title: str, alert: TurnAlert | None) -> str:
    """Return a browser tab's title, which starts with any alert."""
    return f"▶ {alert.words}, {alert.hero} · {title}" if alert else title
