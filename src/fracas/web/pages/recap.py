"""The recap of an evening, to read, copy or print."""

from functools import partial

import htpy as h

from fracas.render.sheets.pdf import recap_pdf
from fracas.web.components.widgets import button, buttons, card, empty, toggle
from fracas.web.live.handlers import clicked
from fracas.web.pages.campaign_base import GamePage
from fracas.web.pages.command_controls import Command


class RecapPage(GamePage):
    """Shows one evening. Even the GM starts with the players' version, which is safe to share."""

    tab = "chat"

    def set_up(self) -> None:
        self.show(0, secrets=False)

    def show(self, earlier: int, secrets: bool) -> None:
        """Make the recap. It does not follow the table, since a long evening is slow to read."""
        self.recap = self.campaign.recap(earlier=earlier, for_players=not secrets)
        self.earlier, self.secrets = earlier, secrets

    def do(self, revision: str, command: Command, *more: Command) -> None:
        super().do(revision, command, *more)
        self.show(self.earlier, self.secrets)

    def contents(self) -> h.Node:
        recap, earlier, secrets = self.recap, self.earlier, self.secrets
        name = f"{self.view.name}: {recap.title}" + " (GM only)" * secrets
        sections = [one.to_dict() for one in recap.sections]
        printer = partial(recap_pdf, self.game, name, sections)
        ways = buttons(
            recap.has_earlier
            and button("Earlier evening", clicked(self.show, earlier + 1, secrets)),
            earlier > 0 and button("Later evening", clicked(self.show, earlier - 1, secrets)),
            self.gm and toggle("With secrets", secrets, clicked(self.show, earlier, not secrets)),
            bool(sections)
            and (
                button("Copy", clicked(self.show_notice, "Copied."), data_copies=recap.to_text()),
                button("Print", clicked(self.offer_print, name, printer), picture="print"),
            ),
        )
        return (
            h.div(".heading")[h.div[h.h1["Recap"], h.p[recap.title]], ways],
            [card(it.title, h.ul(".glance")[[h.li[s] for s in it.lines]]) for it in recap.sections]
            or empty("Fights, loot and awards will be told here."),
        )
