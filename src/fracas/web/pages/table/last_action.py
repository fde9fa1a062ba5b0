"""The card that shows what has just happened, made from the viewer's own log."""

from typing import Protocol

import htpy as h

from fracas.campaign.views.models import LogLine
from fracas.campaign.views.recent import (
    Action,
    end_of_last_turn,
    recent_actions,
    this_fight,
    worth_showing,
)
from fracas.common.english import listing
from fracas.engine.events import HARM
from fracas.web.components.action_card import action_in_full, action_summary
from fracas.web.components.widgets import button, icon_button
from fracas.web.live.handlers import clicked
from fracas.web.live.regions import region
from fracas.web.pages.log_panel import LogPanel
from fracas.web.pages.panel_host import PanelHost

EARLIER, LATER = "M15 5l-7 7 7 7", "M9 5l7 7-7 7"


class LastActionHost(PanelHost, Protocol):
    log: LogPanel


class LastActionPanel:
    """Shows one of the recent actions. It moves on by itself whenever the log changes."""

    def __init__(self, host: LastActionHost) -> None:
        self.host = host
        self.actions: list[Action] = []
        self.shown = 0  # its index
        self.party: tuple[str, ...] = ()
        self.own_harm = ""
        self.last_line: LogLine | None = None

    def load(self) -> None:
        view, log = self.host.view, self.host.log
        if view.fight is None or not log.lines:
            self.actions, self.last_line = [], None
            return
        if log.lines[-1] is self.last_line:
            return
        heroes = {one.name: one.hero for one in view.fight.combatants if one.hero}
        own = [name for name, hero in heroes.items() if hero in (view.yours or [])]
        if own and self.last_line is None:
            log.load_earlier()
        lines = this_fight(log.lines, view.fight.name)
        turn_ends = {name: end_of_last_turn(lines, name) for name in own}
        since = min(turn_ends.values(), default=log.lines[-1].number)
        self.party, self.actions = tuple(heroes), recent_actions(lines, since)
        self.own_harm = _harm_since(lines, turn_ends)
        # A page that has just opened shows the last action. So does a prompt, which is about it.
        is_asked = view.prompt and view.prompt.yours
        seen = log.kept if self.last_line and not is_asked else log.lines[-1].number
        self.shown = worth_showing(self.actions, seen, own or self.party * (view.yours == []))
        self.last_line = log.lines[-1]

    def render(self) -> h.Node:
        watching, shown = self.host.view.yours == [], self.actions[self.shown :][:1]
        # The shared screen has no buttons, but room for the latest action as well.
        shown += self.actions[self.shown + 1 :][-1:] * watching
        return region(
            h.section(
                class_="card last-action" + " for-gm" * self.host.gm,
                aria_label="What just happened",
                data_key="last action",
            )[
                h.div(tabindex="0")[
                    [action_summary(one, self.party) for one in shown]
                    or h.p(".hint")["Each action will be shown here."]
                ],
                bool(shown and not watching) and self.footer(),
            ]
        )

    def footer(self) -> h.Element:
        """Render the damage to the viewer's heroes, and buttons for earlier and later actions."""

        def step(picture: str, label: str, by: int) -> h.Element:
            possible = 0 <= self.shown + by < len(self.actions)
            state = {"data_repeats": True, "aria_disabled": str(not possible).lower()}
            return icon_button(picture, label, clicked(self.step, by), **state)

        look = "quiet" + " danger" * bool(self.own_harm)
        return h.footer[
            button(self.own_harm or "See these actions in full", clicked(self.open_all), look),
            step(EARLIER, "Earlier action", -1),
            h.small[f"{self.shown + 1} of {len(self.actions)}"],
            step(LATER, "Later action", 1),
        ]

    def step(self, by: int) -> None:
        self.shown = max(0, min(len(self.actions) - 1, self.shown + by))

    def open_all(self) -> None:
        self.host.open(
            "What happened, latest first",
            lambda: h.div(".actions-in-full")[map(action_in_full, self.actions[::-1])],
        )


def _harm_since(lines: list[LogLine], turn_ends: dict[str, int]) -> str:
    """Say how much damage each hero has taken since a line's number, if any has."""
    harms = [one for one in lines if one.kind == HARM and one.who in turn_ends]
    taken = {
        name: sum(one.amount or 0 for one in harms if one.who == name and one.number > end)
        for name, end in turn_ends.items()
    }
    if not (told := [f"{name} took {amount} damage" for name, amount in taken.items() if amount]):
        return ""
    return f"{'Since your last turn' if any(turn_ends.values()) else 'So far'}, {listing(told)}"
