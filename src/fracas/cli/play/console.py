"""The terminal's front end: it sends typed lines to the campaign, and shows what comes of them."""

import os
import sys
from pathlib import Path

from fracas.campaign.campaign import Campaign
from fracas.campaign.queries.look_commands import LookCommands, Show
from fracas.campaign.views import terminal as terminal
from fracas.campaign.views.models import Update
from fracas.cli.play.export import export
from fracas.common.errors import OutOfDateError, UnreadableError
from fracas.render.terminal.widgets import text


class Console(LookCommands):
    """Handles typed lines. With `redraw`, it shows the map again whenever the turn changes."""

    def __init__(self, campaign: Campaign, show: Show, *, redraw: bool) -> None:
        super().__init__(campaign, show)
        self.redraw = redraw
        self.unchanged_lines = sys.maxsize  # of the log, since this session began

    def run_line(self, line: str) -> None:
        """Run a line: a look command, a command on a file, an action's number, or any other."""
        if self.try_look_command(line):
            return
        word, _, rest = line.strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        file = rest.removesuffix(" replace").removesuffix(" held").strip("\"' ")
        if word in ("import", "join") and _is_file(file):
            self.show_update(self.campaign.add(file, replace=rest.endswith(" replace")))
        elif word == "start" and _is_file(file):
            self.show_update(self.campaign.start(file, held=rest.endswith(" held")))
        elif not self.view.prompt and (offer := self.numbered_offer(line)):
            self._give(offer.command)
        else:
            self._give(line)

    def _give(self, command: str | dict[str, object]) -> None:
        """Give a command. If it is out of date, show the log and the fight, and then re-raise."""
        try:
            self.show_update(self.campaign.do(command, revision=self.view.revision))
        except OutOfDateError:
            self.offers = []
            self.try_look_command("log")
            self.try_look_command("look")
            raise

    def show_update(self, update: Update) -> None:
        """Show what a command has done, and then the fight or what is needed next."""
        before, self.view, self.offers = self.view, update.view, []
        self.unchanged_lines = min(self.unchanged_lines, update.kept)
        rewritten = update.kind in ("undo", "redo", "overrule")
        if rewritten:
            self.show([text(update.done, "magenta")])
        self.show(terminal.show_log(update.lines, self.view))
        old, new = before.fight, self.view.fight
        turned = new and old and (new.up != old.up or rewritten) and not new.over and self.redraw
        if not self.view.prompt and (bool(old) != bool(new) or turned):
            self.try_look_command("look")
        else:
            self.show([terminal.what_next(self.view)])

    def export(self, hero: str | None, file: str) -> None:
        if not file:
            raise UnreadableError("say export FILE, or export HERO to FILE")
        export(self.campaign, Path(file), hero, force=False)
        self.show([text(f"Wrote {file}")])

    def quit(self) -> None:
        raise EOFError


def _is_file(typed: str) -> bool:
    """Say whether text names a file, or ends like one, so that a missing file is reported."""
    return os.path.isfile(typed) or typed.lower().endswith((".yaml", ".yml", ".json"))
