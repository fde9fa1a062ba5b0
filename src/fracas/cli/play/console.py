"""One sitting at a terminal: what is typed goes to the campaign, and what comes of it is shown."""

import os
import sys
from pathlib import Path

from fracas.campaign.campaign import Campaign
from fracas.campaign.queries.look_commands import LookCommands, Show
from fracas.campaign.views import terminal as screen
from fracas.campaign.views.models import Update
from fracas.cli.play.export import export
from fracas.common.errors import OutOfDateError, UnreadableError
from fracas.render.terminal.widgets import text


class Console(LookCommands):
    def __init__(self, campaign: Campaign, show: Show, *, redraw: bool) -> None:
        super().__init__(campaign, show)
        self.redraw = redraw
        self.kept = sys.maxsize  # how many of the log's lines this sitting has left as they were

    def take(self, line: str) -> None:
        if self.look_at(line):
            return
        word, _, rest = line.strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        file = rest.removesuffix(" replace").removesuffix(" held").strip("\"' ")
        if word in ("import", "join") and _is_file(file):
            self.told(self.campaign.add(file, replace=rest.endswith(" replace")))
        elif word == "start" and _is_file(file):
            self.told(self.campaign.start(file, held=rest.endswith(" held")))
        elif not self.view.prompt and (offer := self.numbered(line)):
            self._give(offer.command)
        else:
            self._give(line)

    def _give(self, command: str | dict[str, object]) -> None:
        try:
            self.told(self.campaign.do(command, revision=self.view.revision))
        except OutOfDateError:
            self.offers = []
            self.look_at("log")
            self.look_at("look")
            raise

    def told(self, update: Update) -> None:
        before, self.view, self.offers = self.view, update.view, []
        self.kept = min(self.kept, update.kept)
        undone = (update.done or "").startswith(("Undone", "Redone", "overrule"))
        if undone:
            self.show([text(update.done, "magenta")])
        self.show(screen.show_log(update.lines, self.view))
        old, new = before.fight, self.view.fight
        turned = new and old and (new.up != old.up or undone) and not new.over and self.redraw
        if not self.view.prompt and (bool(old) != bool(new) or turned):
            self.look_at("look")
        else:
            self.show([screen.what_next(self.view)])

    def export(self, hero: str | None, file: str) -> None:
        if not file:
            raise UnreadableError("say export FILE, or export HERO to FILE")
        export(self.campaign, Path(file), hero, force=False)
        self.show([text(f"Wrote {file}")])

    def quit(self) -> None:
        raise EOFError


def _is_file(typed: str) -> bool:
    """One that is missing counts if it looks like a file, so that the error says so."""
    return os.path.isfile(typed) or typed.lower().endswith((".yaml", ".yml", ".json"))
