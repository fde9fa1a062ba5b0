"""The box under the log, which takes any command that the terminal does."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import htpy as h
from markupsafe import Markup
from rich.console import RenderableType

from fracas.campaign import data_dir
from fracas.campaign.queries.look_commands import LookCommands
from fracas.campaign.views.models import Advice
from fracas.common.errors import Problem, UnreadableError
from fracas.files.writing import as_yaml
from fracas.lab.forecast import Forecast
from fracas.web.components.terminal_output import output_as_html
from fracas.web.components.tokens import is_out, side_numbers
from fracas.web.components.widgets import icon_button, submit
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.panel_host import PanelHost
from fracas.web.state import ServerState

FOR_TALK = "Nobody else saw that. This box is for commands; to talk, press Chat."


class CommandBox(LookCommands):
    """Takes typed commands. A look command's answer stays up until the next command."""

    def __init__(self, host: PanelHost, server: ServerState) -> None:
        super().__init__(host.campaign, self.add_to_answer)
        self.host, self.server, self.lines_typed = host, server, 0
        self.asked, self.answer = "", Markup()

    def add_to_answer(self, parts: Iterable[RenderableType]) -> None:
        """Add terminal output to the answer."""
        self.answer += Markup(h.fragment[output_as_html(parts)])

    def clear_answer(self) -> None:
        self.answer = Markup()

    def run_line(self, revision: str, filled: FormValues) -> None:
        """Run the submitted line: an action's number, a look command, or any other command."""
        self.clear_answer()
        self.asked = line = str(filled.get("words", "")).strip()
        if not self.host.view.prompt and (offer := self.numbered_offer(line)):
            self.host.do(self.view.revision, offer.command)
        elif not self.try_look_command(line):
            self.give(revision, line)
        self.lines_typed += 1

    def give(self, revision: str, line: str) -> None:
        """Give a command. If it cannot be read, add a hint in case it was meant for the chat."""
        try:
            self.host.do(revision, line)
        except UnreadableError as error:
            raise UnreadableError([*error.problems, Problem("error", FOR_TALK)]) from None

    def forecast(self) -> Forecast:
        return self.server.forecast_process.run(self.campaign.forecasts.job())

    def hint(self) -> Advice:
        return self.server.hint(self.campaign)

    def export(self, hero: str | None, file: str) -> None:
        """Export as a download. Nothing that is typed on a page may name a server's file."""
        if hero is not None:
            data = self.campaign.character(hero)
            return self.host.download(as_yaml(data["game"], data), data["name"], ".yaml")
        with tempfile.TemporaryDirectory() as folder:
            self.campaign.export(path := Path(folder, "export"))
            self.host.download(path.read_bytes(), self.host.view.name, data_dir.ENDING)

    def quit(self) -> None:
        self.host.show_notice("Everything is saved. You can close this page.")

    def render(self) -> h.Element:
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
            self.answer and self.answer_panel(),
            h.form(".inline.typing", submitted(self.run_line, self.host.view.revision))[
                box, submit("Run", "small")
            ],
        ]

    def example(self) -> str:
        """Return the box's placeholder, which names a real foe if there is one."""
        if (fight := self.host.view.fight) is None:
            return "Type a command, or help"
        sides = side_numbers(fight)
        foes = [one.name for one in fight.combatants if sides[one.side] and not is_out(one)]
        return f"A command: attack {foes[0].lower()}" if foes else "Type a command, or help"

    def answer_panel(self) -> h.Element:
        """Render the answer to the latest look command."""
        # The map and the timeline of `look` are drawn in characters.
        look = "answer drawn" if self.asked.lower().startswith("look") else "answer"
        return h.section(".readout", role="status", data_key=self.lines_typed, data_reveal="it")[
            h.header[
                h.h3[self.asked],
                icon_button("close", "Close the answer", clicked(self.clear_answer)),
            ],
            h.div(class_=look, tabindex="0")[self.answer],
        ]
