"""Commands that only look, such as `look`, `actions` and `help`, for the terminal and the web app.

Each asks the campaign as its viewer has it, so a player learns no more than a player may.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from rich.console import RenderableType

from fracas.campaign.campaign import Campaign
from fracas.campaign.parsing.references import candidates, pick
from fracas.campaign.queries.hints import basis_of
from fracas.campaign.views import terminal as terminal
from fracas.campaign.views.models import Advice, OfferView
from fracas.common.english import quote
from fracas.common.errors import ForbiddenError, IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.lab.forecast import Forecast
from fracas.render.terminal.forecasts import show_forecast, show_odds
from fracas.render.terminal.sheets import show_sheet
from fracas.render.terminal.widgets import table, text

RECENT = 300
USUAL_LOG = 20
Show = Callable[[Iterable[RenderableType]], None]
LOOK_COMMANDS = {
    "look": "The map or timeline, and everyone in the fight",
    "actions": "The actions for this turn. Add “all”, or a word, to see the others too",
    "odds": "Add a target, for the exact damage of each attack on it",
    "effects": "Everyone's effects and specials, and what each does",
    "hint": "The few best moves, and the chance of winning after each",
    "forecast": "Each side's chance from here",
    "log": "The last few lines. Add a number, “all” or “fight 2” for others",
    "party": "The heroes between fights, and the campaign's encounters and enemies",
    "sheet": "Add a hero's name, for their sheet",
    "notes": "All the notes",
    "export": "Saves the campaign with “export FILE”, or a hero with “export HERO to FILE”",
    "help": "Add a command, to see how to type it",
    "quit": "Leaves. Everything is already saved",
}


class LookCommands(ABC):
    """Answers the commands that only look. A front end supplies `show`, `export` and `quit`.

    `view` is the one last shown, and `offers` are the actions that were last numbered.
    """

    def __init__(self, campaign: Campaign, show: Show) -> None:
        self.campaign, self.show = campaign, show
        self.view = campaign.view()
        self.offers: list[OfferView] = []

    def try_look_command(self, line: str) -> bool:
        """Show the answer if the line is one of these commands, and say whether it is."""
        word, _, rest = line.strip().partition(" ")
        word = "help" if word == "?" else word.lower()
        if word in LOOK_COMMANDS:
            getattr(self, f"_{word}")(rest.strip())
        return word in LOOK_COMMANDS

    def numbered_offer(self, line: str) -> OfferView | None:
        """Return the action that the line picks, if it is just a number."""
        if not (self.offers and line.strip().isdecimal()):
            return None
        if not 1 <= (number := int(line.strip()[:9])) <= len(self.offers):
            raise UnreadableError(f"the actions are numbered from 1 to {len(self.offers)}")
        return self.offers[number - 1]

    def forecast(self) -> Forecast:
        """Run a forecast. A front end may override this to run it elsewhere."""
        return self.campaign.forecast()

    def hint(self) -> Advice:
        """Work out a hint. A front end may override this too."""
        return self.campaign.advice()

    @abstractmethod
    def export(self, hero: str | None, file: str) -> None:
        """Export a hero, or without one the whole campaign. `file` is empty if none was named."""

    @abstractmethod
    def quit(self) -> None: ...

    def _look(self, _: str) -> None:
        before, self.view = self.view, self.campaign.view()
        self.offers = self.offers if before.revision == self.view.revision else []
        timed = self.view.fight and self.view.fight.ticks
        recent = self.campaign.log(last=RECENT) if timed else []
        self.show([*terminal.show_table(self.view, recent), terminal.what_next(self.view)])

    def _actions(self, rest: str) -> None:
        self.view, offers = self.campaign.view(), self.campaign.offers()
        if not offers:
            raise IllegalError("nobody has an action to choose just now")
        wanted = [one for one in offers if rest == "all" or candidates(rest, [one.label])]
        if rest and not wanted:
            raise UnreadableError(f"no action on offer has {quote(rest)} in it")
        self.offers = wanted if rest else [one for one in offers if not one.refusal]
        self.show(terminal.show_offers(self.offers, 0 if rest else len(offers) - len(self.offers)))

    def _odds(self, rest: str) -> None:
        view = self.campaign.view()
        if not (view.fight and view.fight.up and rest):
            raise UnreadableError("say odds TARGET, when somebody is up")
        if view.yours is None:
            return self.show(show_odds(self.campaign.odds(view.fight.up, rest)))
        # The damage would give away a foe's armor, so a player gets only the chances to hit.
        if not view.odds_shared:
            raise ForbiddenError("the GM has not shared the odds")
        target = pick("combatant", rest, [one.name for one in view.fight.combatants])
        aimed = [one for one in self.campaign.offers() if one.command.get("target") == target]
        if not (attacks := [one for one in aimed if one.hit is not None]):
            raise IllegalError(f"you have no attack on {target} just now")
        self.view, self.offers = view, attacks
        self.show(terminal.show_offers(attacks, 0))

    def _hint(self, _: str) -> None:
        self.view, advice = self.campaign.view(), self.hint()
        self.offers = [
            OfferView(label=one.label, command=one.command, cost="", refusal=None, hit=None)
            for one in (advice, *advice.others)
        ]
        self.show(terminal.show_hint(advice, basis_of(advice)))

    def _forecast(self, _: str) -> None:
        found = self.forecast()
        self.show([*show_forecast(found), *(text(one.message, "yellow") for one in found.warnings)])

    def _log(self, rest: str) -> None:
        number = rest.removeprefix("fight").strip()
        if rest not in ("", "all") and not number.isdecimal():
            raise UnreadableError("say log, log 50, log all or log fight 2")
        if rest.startswith("fight"):
            lines = self.campaign.log(fight=int(number[:9]))
        else:
            lines = self.campaign.log(last=None if rest == "all" else int(rest[:9] or USUAL_LOG))
        self.show(terminal.show_log(lines, self.campaign.view()))

    def _effects(self, _: str) -> None:
        self.show(terminal.show_effects(self.campaign.view()))

    def _party(self, _: str) -> None:
        self.show(terminal.show_party(self.campaign.view()))

    def _sheet(self, rest: str) -> None:
        view = self.campaign.view()
        up = view.fight.up if view.fight else None
        usual = view.yours[0] if view.yours and up not in view.yours else up
        self.show(show_sheet(self.campaign.sheet(rest or usual or "")))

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
        if file and candidates(hero, [one.name for one in self.campaign.view().heroes]):
            self.export(hero, file.strip("\"' "))
        else:
            self.export(None, rest.removeprefix("to ").strip("\"' "))

    def _help(self, rest: str) -> None:
        commands = self.campaign.commands()
        if not rest:
            self.show(terminal.show_commands(commands))
            self.show([table(["Information", ""], LOOK_COMMANDS.items(), words=(0, 1))])
        elif local := match(rest, LOOK_COMMANDS):
            self.show([text(f"{local}: {LOOK_COMMANDS[local]}")])
        elif found := [one for one in commands if match(rest, [one.verb, *one.also])]:
            self.show(terminal.show_command(found[0]))
        else:
            raise UnreadableError(
                unknown_name_message("command", rest, [one.verb for one in commands])
            )

    def _quit(self, _: str) -> None:
        self.quit()
