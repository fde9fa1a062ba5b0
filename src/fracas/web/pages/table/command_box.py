"""The box under the log, which takes whatever the terminal does."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup
from rich.console import RenderableType

from fracas.campaign import data_dir
from fracas.campaign.queries.look_commands import LookCommands
from fracas.files.writing import as_yaml
from fracas.lab.forecast import Forecast
from fracas.web.components.terminal_output import readout
from fracas.web.components.tokens import is_out, side_numbers
from fracas.web.components.widgets import icon_button, submit
from fracas.web.live.handlers import Filled, clicked, submitted

if TYPE_CHECKING:
    from fracas.web.pages.table.page import TablePage


class CommandBox(LookCommands):
    """The answer to a looking command stays above the box until the viewer does something else."""

    def __init__(self, page: "TablePage") -> None:
        super().__init__(page.campaign, self.keep)
        self.page, self.lines_typed = page, 0
        self.asked, self.answer = "", Markup()

    def keep(self, parts: Iterable[RenderableType]) -> None:
        self.answer += Markup(h.fragment[readout(parts)])

    def put_away(self) -> None:
        self.answer = Markup()

    def say(self, revision: str, filled: Filled) -> None:
        self.put_away()
        self.asked = line = str(filled.get("words", "")).strip()
        if not self.page.view.prompt and (offer := self.numbered_offer(line)):
            self.page.do(self.view.revision, offer.command)
        elif not self.try_look_command(line):
            self.page.do(revision, line)
        self.lines_typed += 1

    def forecast(self) -> Forecast:
        return self.page.site.forecast_process.run(self.campaign.forecasts.job())

    def export(self, hero: str | None, file: str) -> None:
        """As a download: nothing that is typed on a page names a file of the server's."""
        if hero is not None:
            data = self.campaign.character(hero)
            return self.page.download(as_yaml(data["game"], data), data["name"], ".yaml")
        with tempfile.TemporaryDirectory() as folder:
            self.campaign.export(path := Path(folder, "export"))
            self.page.download(path.read_bytes(), self.page.view.name, data_dir.ENDING)

    def quit(self) -> None:
        self.page.say("Everything is saved. You can close this page.")

    def draw(self) -> h.Element:
        box = h.input(
            name="words",
            data_cleared=self.lines_typed,
            aria_label="A command in words",
            placeholder=self.example(),
            autocomplete="off",
            autocapitalize="off",
            required=True,
        )
        return h.div(".typed", data_key="typed")[
            self.answer and self.panel(),
            h.form(".inline.typing", submitted(self.say, self.page.view.revision))[
                box, submit("Say", "small")
            ],
        ]

    def example(self) -> str:
        if (fight := self.page.view.fight) is None:
            return "Type a command, or help"
        sides = side_numbers(fight)
        foes = [one.name for one in fight.combatants if sides[one.side] and not is_out(one)]
        return f"Or type it: attack {foes[0].lower()}" if foes else "Or type a command"

    def panel(self) -> h.Element:
        # The map and the timeline of `look` are drawn in characters.
        look = "answer drawn" if self.asked.lower().startswith("look") else "answer"
        return h.section(".readout", role="status", data_key=self.lines_typed, data_reveal="it")[
            h.header[h.h3[self.asked], icon_button("close", "Put away", clicked(self.put_away))],
            h.div(class_=look, tabindex="0")[self.answer],
        ]
