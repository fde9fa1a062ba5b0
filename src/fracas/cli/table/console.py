"""One sitting at a terminal: what is typed goes to the campaign, and what comes of it is shown."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.console import RenderableType

from fracas.cli.table import screen
from fracas.cli.table.exporting import export
from fracas.kit.names import match, quote, unknown
from fracas.kit.problems import IllegalError, OutOfDateError, UnreadableError
from fracas.printing.terminal.chances import show_forecast, show_odds
from fracas.printing.terminal.parts import table, text
from fracas.printing.terminal.sheets import show_sheet
from fracas.table.campaign import Campaign
from fracas.table.naming import candidates
from fracas.table.views import OfferView, Update

RECENT = 300
USUAL_LOG = 20
Show = Callable[[Iterable[RenderableType]], None]
# What only the terminal understands.
LOOKING = {
    "look": "The map or timeline, and everyone in the fight",
    "actions": "What whoever is up can do; with `all` or a word, what it cannot too",
    "odds": "TARGET: exact damage of each attack that whoever is up has",
    "hint": "What smart would do; `auto` has its own tactic act",
    "forecast": "Each side's chance from here",
    "log": "The last lines; or so many, or `all`, or `fight 2`",
    "party": "The heroes between fights, and what the campaign keeps",
    "sheet": "HERO: its sheet",
    "notes": "All the notes",
    "export": "FILE for the campaign, or HERO to FILE",
    "help": "COMMAND: how to say it",
    "quit": "Everything is saved already",
}


class Console:
    def __init__(self, campaign: Campaign, show: Show, *, redraw: bool) -> None:
        self.campaign, self.show, self.redraw = campaign, show, redraw
        self.view = campaign.view()
        self.offers: list[OfferView] = []
        self.kept = sys.maxsize  # how many of the log's lines this sitting has left as they were

    def take(self, line: str) -> None:
        word, _, rest = line.strip().partition(" ")
        word, rest = "help" if word == "?" else word.lower(), rest.strip()
        file = rest.removesuffix(" replace").removesuffix(" held").strip("\"' ")
        if word in LOOKING:
            getattr(self, f"_{word}")(rest)
        elif word in ("import", "join") and _is_file(file):
            self.told(self.campaign.add(file, replace=rest.endswith(" replace")))
        elif word == "start" and _is_file(file):
            self.told(self.campaign.start(file, held=rest.endswith(" held")))
        elif word.isdecimal() and not rest and self.offers and not self.view.prompt:
            if not 1 <= int(word[:9]) <= len(self.offers):
                raise UnreadableError(f"the actions are numbered from 1 to {len(self.offers)}")
            self._give(self.offers[int(word[:9]) - 1].command)
        else:
            self._give(line)

    def _give(self, command: str | dict[str, object]) -> None:
        try:
            self.told(self.campaign.do(command, revision=self.view.revision))
        except OutOfDateError:
            self.offers = []
            self._log("")
            self._look("")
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
            self._look("")
        else:
            self.show([screen.what_next(self.view)])

    def _look(self, _: str) -> None:
        self.view = self.campaign.view()
        timed = self.view.fight and self.view.fight.ticks
        recent = self.campaign.log(last=RECENT) if timed else []
        self.show([*screen.show_table(self.view, recent), screen.what_next(self.view)])

    def _actions(self, rest: str) -> None:
        self.view, offers = self.campaign.view(), self.campaign.offers()
        if not offers:
            raise IllegalError("nobody has an action to choose just now")
        wanted = [one for one in offers if rest == "all" or candidates(rest, [one.label])]
        if rest and not wanted:
            raise UnreadableError(f"no action on offer has {quote(rest)} in it")
        self.offers = wanted if rest else [one for one in offers if not one.refusal]
        self.show(screen.show_offers(self.offers, 0 if rest else len(offers) - len(self.offers)))

    def _odds(self, rest: str) -> None:
        if not (self.view.fight and self.view.fight.up and rest):
            raise UnreadableError("say odds TARGET, when somebody is up")
        self.show(show_odds(self.campaign.odds(self.view.fight.up, rest)))

    def _hint(self, _: str) -> None:
        advice = self.campaign.advice()
        self.offers = [
            OfferView(label=advice.label, command=advice.command, cost="", refusal=None, hit=None)
        ]
        self.show([text(f"For {advice.who}, smart would: {advice.label}. Type 1 to do so.")])

    def _forecast(self, _: str) -> None:
        self.show(show_forecast(self.campaign.forecast()))

    def _log(self, rest: str) -> None:
        number = rest.removeprefix("fight").strip()
        if rest not in ("", "all") and not number.isdecimal():
            raise UnreadableError("say log, log 50, log all or log fight 2")
        if rest.startswith("fight"):
            lines = self.campaign.log(fight=int(number[:9]))
        else:
            lines = self.campaign.log(last=None if rest == "all" else int(rest[:9] or USUAL_LOG))
        self.show(screen.show_log(lines, self.view))

    def _party(self, _: str) -> None:
        self.show(screen.show_party(self.campaign.view()))

    def _sheet(self, rest: str) -> None:
        up = self.view.fight.up if self.view.fight else None
        self.show(show_sheet(self.campaign.sheet(rest or up or "")))

    def _notes(self, _: str) -> None:
        notes = enumerate(self.campaign.view().notes, 1)
        rows = [[str(at), one.by, "shared" * one.shared, one.text] for at, one in notes]
        self.show(
            [
                table(["", "By", "", "Note"], rows, words=(1, 2, 3))
                if rows
                else text("There are no notes.")
            ]
        )

    def _export(self, rest: str) -> None:
        hero, _, file = rest.partition(" to ")
        if not (file and candidates(hero, [one.name for one in self.view.heroes])):
            hero, file = "", rest.removeprefix("to ")
        if not file:
            raise UnreadableError("say export FILE, or export HERO to FILE")
        export(self.campaign, Path(file.strip("\"' ")), hero or None, force=False)
        self.show([text(f"Wrote {file}")])

    def _help(self, rest: str) -> None:
        commands = self.campaign.commands()
        if not rest:
            self.show(screen.show_commands(commands))
            self.show([table(["To look", ""], LOOKING.items(), words=(0, 1))])
        elif local := match(rest, LOOKING):
            self.show([text(f"{local}: {LOOKING[local]}")])
        elif found := [one for one in commands if match(rest, [one.verb, *one.also])]:
            self.show(screen.show_command(found[0]))
        else:
            raise UnreadableError(unknown("command", rest, [one.verb for one in commands]))

    def _quit(self, _: str) -> None:
        raise EOFError


def _is_file(typed: str) -> bool:
    """One that is missing counts if it looks like a file, so that the error says so."""
    return os.path.isfile(typed) or typed.lower().endswith((".yaml", ".yml", ".json"))
