"""The log as a page shows it: the latest lines, one of which may be opened to its rules."""

from collections.abc import Callable, Hashable

import htpy as h
from markupsafe import Markup

from fracas.campaign.campaign import Campaign
from fracas.campaign.views.models import LogLine, Update
from fracas.gamekit.registry import find_game
from fracas.web.components.log import log_lines, runs, without_typed_mark
from fracas.web.components.widgets import button
from fracas.web.live.handlers import clicked, picked
from fracas.web.live.regions import region

LINES_SHOWN, LINES_LOADED = 50, 400


class LogPanel:
    """Holds a copy of the end of the viewer's log. `render_shared` is its page's."""

    def __init__(
        self, campaign: Campaign, render_shared: Callable[[Hashable, Callable[[], h.Node]], Markup]
    ) -> None:
        self.campaign, self.render_shared = campaign, render_shared
        self.lines: list[LogLine] = []
        self.lines_shown, self.opened_line = LINES_SHOWN, 0
        self.kept = 0  # the number of the last line that the latest update left as it was
        self.tick = ""  # the unit of the clock, in a game that has no turns
        self.watching = False  # this is a shared screen

    def apply(self, update: Update) -> None:
        """Bring the copy up to date. It is reloaded if a long undo has left too little of it."""
        kept = [line for line in self.lines if line.number <= update.kept]
        self.lines, self.kept = [*kept, *update.lines][-LINES_LOADED:], update.kept
        self.watching = update.view.yours == []
        game = find_game(update.view.game) if update.view.game else None
        self.tick = game.tick if game and game.ticks else ""
        if len(self.lines) < self.lines_shown and update.kept > len(kept):
            self.load_earlier()

    def load_earlier(self) -> None:
        """Load as much of the log as the copy can hold."""
        if not self.lines or self.lines[0].number > 1:
            self.lines = self.campaign.log(last=LINES_LOADED)

    def render(self, *footer: h.Node, header: h.Node = None) -> h.Element:
        shown = runs(self.lines, last=self.lines_shown)
        first = shown[0][0].number if shown else 0

        def items() -> h.Node:
            line = next((one for one, *_ in shown if one.number == self.opened_line), None)
            rules = self.campaign.reference.for_line(line) if line else []
            told = (
                [tuple(map(without_typed_mark, run)) for run in shown] if self.watching else shown
            )
            return log_lines(told, self.opened_line, rules, self.tick)

        has_earlier = first > 1 and self.lines_shown < LINES_LOADED
        return h.section(".card.log", aria_label="Log", data_key="log")[
            header or h.h2["Log"],
            h.div(".scroll", tabindex="0", role="log", aria_label="The story so far")[
                h.div[
                    has_earlier and button("Earlier", clicked(self._show_earlier), "small quiet"),
                    region(
                        h.ol(picked(self._toggle_line), data_later=True)[
                            self.render_shared(
                                ("log", first, self.opened_line, self.watching), items
                            )
                        ]
                    ),
                ]
            ],
            footer,
        ]

    def _toggle_line(self, number: str) -> None:
        self.opened_line = 0 if number == str(self.opened_line) else int(number)

    def _show_earlier(self) -> None:
        self.lines_shown = min(LINES_LOADED, 2 * self.lines_shown)
        self.load_earlier()
