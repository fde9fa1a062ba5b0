"""The dice tray: roll any dice, in private or in the chat, and see the chance of each total."""

import htpy as h

import fracas
from fracas.common.errors import UnreadableError
from fracas.web.components.charts import distribution_chart
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    empty,
    gauges,
    labelled,
    percent,
    sentence,
    submit,
)
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.chat_panel import Audience
from fracas.web.pages.roll_requests import roll_buttons

COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "2d20kh", "4d6kh3"]
IN_WORDS = {"2d20kh": "Best of 2d20", "4d6kh3": "Best 3 of 4d6"}
ROLLS_SHOWN = 8
NOBODY = "nobody"


class DicePage(CampaignPage):
    """Keeps the viewer's latest rolls. Only those that are shown to others are stored."""

    def set_up(self) -> None:
        self.expression = "2d6"
        self.audience = Audience({NOBODY: "Only me"})
        self.rolls: list[fracas.Rolled] = []
        self.seen_by = ""  # who saw the latest roll
        self.odds: fracas.Distribution | str = fracas.roll_odds(self.expression)

    def roll(self, expression: str) -> None:
        """Roll an expression, and work out its odds if it is a new one."""
        if self.audience.chosen == NOBODY:
            rolled = fracas.roll(expression)
            self.seen_by = "Only you saw this."
        else:
            rolled = self.campaign.chat.show_roll(expression, self.audience.person)
            self.seen_by = f"Shown to {self.audience.person or 'everyone'} in the chat."
        if expression != self.expression:
            try:
                self.odds = self.server.forecast_process.run(fracas.roll_odds, expression)
            except UnreadableError as error:
                self.odds = str(error)
        self.expression, self.rolls = expression, [rolled, *self.rolls][:ROLLS_SHOWN]

    def contents(self) -> h.Node:
        def send(filled: FormValues) -> None:
            self.roll(str(filled.get("dice", "")))

        box = h.input(
            name="dice",
            value=self.expression,
            required=True,
            autocomplete="off",
            autocapitalize="off",
        )
        shown_to = self.chat.can_send and labelled(
            "Show to", self.audience.render(self.chat.recipients)
        )
        last = [
            (
                h.p(".total")[one.total],
                one.working != f"[{one.total}]" and h.p[one.working],
                one.label and h.p[one.label],
                h.p(".hint")[sentence(one.reading)],
                [h.p(".hint")[note] for note in (*one.notes, self.seen_by)],
            )
            for one in self.rolls[:1]
        ]
        earlier = [h.li[h.span[one.working], h.b[one.total]] for one in self.rolls[1:]]
        return (
            h.div(".heading")[h.h1["Dice tray"], roll_buttons(self, "")],
            h.div(".halves")[
                card(
                    "Roll",
                    h.form(".inline", submitted(send))[
                        labelled("Dice", box), shown_to, submit("Roll")
                    ],
                    buttons(
                        [
                            button(IN_WORDS.get(one, one), clicked(self.roll, one), "small chip")
                            for one in COMMON_DICE
                        ]
                    ),
                    h.div(".tray", role="status")[
                        last or empty("A roll that you show to others goes in the chat.")
                    ],
                    h.ul(".glance")[earlier] if earlier else None,
                ),
                card(f"The odds of {self.expression}", self.chances()),
            ],
        )

    def chances(self) -> h.Node:
        """Render the chart of the odds, or why there is none."""
        if isinstance(odds := self.odds, str):
            return empty(sentence(odds))
        total = self.rolls[0].total if self.rolls else None
        facts = {
            "average": f"{float(odds.mean):,.2f}",
            "range": f"{min(odds.chances):,} to {max(odds.chances):,}"
            if odds.exact
            else "open-ended",
        }
        if total is not None:
            facts[f"{total:,} or more"] = percent(
                float(sum(it for one, it in odds.chances.items() if one >= total))
            )
        return distribution_chart(odds.chances, total), gauges(facts)
