"""A page of one campaign, as the GM, a player or an onlooker has it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from fracas.campaign.campaign import Campaign
from fracas.campaign.queries import forms
from fracas.campaign.views.models import CommandView, LogLine, View
from fracas.common.errors import ForbiddenError, FracasError, IllegalError
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.web.components.command_form import POINTING, as_preset, command_form
from fracas.web.components.icons import icon
from fracas.web.components.log import briefly, log_lines, runs
from fracas.web.components.overrule_form import overrule_form, overruling
from fracas.web.components.prompt import prompt_card
from fracas.web.components.widgets import button, empty, icon_button, sentence
from fracas.web.live.handlers import Attributes, Filled, changed, clicked, picked, submitted
from fracas.web.pages.base import Page
from fracas.web.state import ServerState

Command = str | dict[str, Any]
LINES_SHOWN, LINES_KEPT = 50, 400
PARTS_KEPT = 64
ICONS = {"table": "swords", "party": "party", "hero": "scroll", "encounters": "map"}
ICONS |= {"lab": "flask", "players": "phone", "rules": "book", "dice": "die"}


def address(campaign: str, section: str, of: str = "", *, playing: bool = False) -> str:
    query = f"?of={quote(of, safe='')}" if of else ""
    return f"/{'play' if playing else 'campaigns'}/{quote(campaign, safe='')}/{section}{query}"


@lru_cache(maxsize=256)
def _tab(to: str, section: str, label: str, here: bool, alert: str | None) -> Markup:
    link = h.a(href=to, aria_current="page" if here else None)
    return Markup(link[icon(ICONS[section]), h.span[label], alert and h.b(".alert")[alert]])


@dataclass(frozen=True)
class PageContext:
    site: ServerState
    id: str
    campaign: Campaign
    section: str
    of: str  # the hero or the draft that the page is about
    playing: bool


class CampaignPage(Page):
    for_players = True
    shows_log = False
    tab = ""  # of the bar, if the page has none of its own
    view: View

    def __init__(self, seat: PageContext) -> None:
        super().__init__(seat.site)
        self.seat, self.campaign = seat, seat.campaign
        self.updates = self.campaign.updates()
        self.log: list[LogLine] = []
        self.lines_shown, self.opened_line = LINES_SHOWN, 0
        self.queued: list[Command] = []
        self.claims, self.stale = 0, True
        self._catch_up()
        self.gm = self.view.yours is None
        if not (self.gm or self.for_players):
            raise ForbiddenError("this page is the GM's")
        self.game = find_game(self.view.game) if self.view.game else None
        self.title = f"{sentence(seat.section)} · Fracas"
        self.begin()

    def begin(self) -> None:
        """Sets up what the page itself keeps."""

    def load(self) -> None:
        """Asks the campaign for whatever the page draws besides the view."""

    @property
    def rules(self) -> Game:
        assert self.game is not None
        return self.game

    def address(self, section: str, of: str = "") -> str:
        return address(self.seat.id, section, of, playing=self.seat.playing)

    def shared(self, name: Hashable, draw: Callable[[], h.Node]) -> Markup:
        """A part with no handlers that every player sees alike, drawn once for them all."""
        drawn, key = self.site.drawn, (self.seat.id, self.view.revision, self.gm, name)
        if (part := drawn.get(key)) is None:
            if len(drawn) >= PARTS_KEPT:
                drawn.clear()
            part = drawn[key] = Markup(h.fragment[draw()])
        return part

    def _catch_up(self) -> bool:
        if (update := next(self.updates)) is None:
            return False
        kept = [line for line in self.log if line.number <= update.kept]
        self.view, self.log = update.view, [*kept, *update.lines][-LINES_KEPT:]
        if len(self.log) < self.lines_shown and update.kept > len(kept):
            self.log = self.campaign.log(last=LINES_KEPT)
        return True

    def touched(self) -> None:
        super().touched()
        self.stale = True

    def refresh(self) -> bool:
        news = self._catch_up()
        while self.queued and not self.view.prompt:
            try:
                self.campaign.do(self.queued.pop(0))
            except FracasError as error:
                self.refuse(error)
            news = self._catch_up() or news
            self.site.notifier.notify()
        if news or self.stale:
            self.load()
        claims = len(self.site.join_requests.claims(self.seat.id)) if self.gm else 0
        news, self.stale, self.claims = news or claims != self.claims, False, claims
        return news

    def do(self, revision: str, command: Command, *more: Command) -> None:
        """`revision` is that of the view which the command was chosen from."""
        update = self.campaign.do(command, revision=revision)
        self.queued = [*self.queued, *more]
        self.site.notifier.notify()
        self.shut()
        if update.done and update.kind in ("undo", "redo"):
            self.queued = []
            self.say(update.done)
        elif update.done and update.kind == "overrule":
            self.say(update.done.replace("overrule", "Overruled", 1))
        elif not self.shows_log and update.lines:
            self.say(*map(briefly, update.lines[-3:]))

    def order(self, verb: str, **fields: Any) -> Attributes:
        return self.giving({"do": verb, **fields})

    def giving(self, *commands: Command) -> Attributes:
        return clicked(self.do, self.view.revision, *commands)

    def switching(self, verb: str, **fields: Any) -> Attributes:
        """Leaves a dialog open, for the next switch."""

        def flip(revision: str) -> None:
            dialog = self.dialog
            self.do(revision, {"do": verb, **fields})
            self.dialog = dialog

        return clicked(flip, self.view.revision)

    def asking(self, verb: str, *, each: bool = False, **preset: Any) -> Attributes:
        """Opens a command's form. With `each`, it is given once for every hero who is ticked."""
        return clicked(self.open_form, verb, preset, each)

    def open_form(self, verb: str, preset: dict[str, Any], each: bool = False) -> None:
        self.open(sentence(verb), partial(self._form, verb, each, dict(preset)))

    def menu(self, commands: Iterable[CommandView], **preset: Any) -> h.Element:
        return h.div(".menu")[
            [
                button(
                    (
                        h.b[sentence(one.verb)],
                        h.small[forms.in_plain_words(one.summary).split(". ")[0].rstrip(".")],
                    ),
                    self._choosing(one, preset),
                )
                for one in commands
            ]
        ]

    def _choosing(self, command: CommandView, preset: dict[str, Any]) -> Attributes:
        if command.verb == "abandon" and (fight := self.view.fight):
            return clicked(
                self.confirm,
                f"Abandon {fight.name}?",
                "Its wounds, loot and all that it used up are dropped, and the heroes are as they "
                "were before it. Undo brings it back.",
                "Abandon",
                partial(self.do, self.view.revision, {"do": "abandon"}),
            )
        return self.asking(command.verb, **preset) if command.fields else self.order(command.verb)

    def _form(self, verb: str, each: bool, preset: dict[str, Any]) -> h.Node:
        """`preset` gains each choice that other blanks' options depend on, as it is made."""
        if verb == "overrule":
            sending = submitted(self._overrule, self.view.revision)
            return overrule_form(self.campaign.overrides.rolls(), preset.get("who"), sending)
        if (form := self.campaign.forms.form(verb, preset)) is None:
            return empty("That cannot be done just now.")
        if each:
            blanks = [
                replace(one, shape="several") if one.name == "who" else one for one in form.blanks
            ]
            form = replace(form, blanks=blanks)
        return command_form(
            form,
            preset,
            submitted(self._send, self.view.revision, form, each),
            partial(changed, preset.__setitem__),
            beside_a_map=self.has_map(),
        )

    def _overrule(self, revision: str, filled: Filled) -> None:
        self.do(revision, overruling(filled))

    def has_map(self) -> bool:
        return False

    def seek_spot(self, verb: str, field: str, preset: dict[str, Any]) -> None:
        """Puts a form aside until its `field` has been pointed out on the map."""

    def _send(self, revision: str, form: forms.Form, each: bool, filled: Filled) -> None:
        if POINTING in filled:
            return self.seek_spot(form.verb, str(filled[POINTING]), as_preset(form, filled))
        command = form.command(filled)
        if each and "who" not in command:
            raise IllegalError("tick at least one hero")
        for one in form.blanks:
            if one.shape == "several" and one.required and one.name not in command:
                raise IllegalError(f"tick at least one under “{forms.label_of(one.name)}”")
        self.do(
            revision, *([command | {"who": who} for who in command["who"]] if each else [command])
        )

    def tabs(self) -> dict[str, str]:
        if self.gm:
            names = ["table", "party", "encounters", "lab", "players", "rules", "dice"]
            return {name: sentence(name) for name in names}
        if self.seat.section == "screen":
            return {}
        own = {"hero": "Sheet"} if self.view.yours else {}
        return {"table": "Table", **own, "party": "Party", "rules": "Rules", "dice": "Dice"}

    def bar(self) -> h.Node:
        view, tabs = self.view, self.tabs()
        here = self.seat.section if self.seat.section in tabs else self.tab
        yours = bool(view.fight and view.fight.up) and not self.gm and self.up_is_mine()
        alerts = {
            "players": f"{self.claims} waiting" if self.claims else None,
            "table": "your turn" if yours else None,
        }
        links = [
            _tab(self.address(name), name, label, name == here, alerts.get(name))
            for name, label in tabs.items()
        ]
        brand = (
            h.a(".brand", href="/", aria_label="Fracas: all campaigns")
            if self.gm
            else h.span(".brand")
        )
        return (
            brand[icon(self.game.emblem if self.game else "swords")],
            h.p(".campaign", data_revision=view.revision)[view.name],
            h.nav(aria_label="Campaign")[links] if links else None,
            h.span(".spacer"),
            self.history() if self.gm else None,
        )

    def up_is_mine(self) -> bool:
        fight = self.view.fight
        up = (
            next((one for one in fight.combatants if one.name == fight.up), None) if fight else None
        )
        return up is not None and (self.gm or up.hero in (self.view.yours or []))

    def history(self) -> h.Node:
        undo, redo = self.view.undo, self.view.redo
        return (
            button(
                "Undo",
                self.order("undo"),
                "quiet",
                picture="undo",
                title=f"Undo {undo} (Ctrl-Z)" if undo else None,
                aria_disabled=str(not undo).lower(),
                aria_keyshortcuts="Control+Z",
            ),
            icon_button(
                "redo",
                f"Redo {redo or ''}".strip(),
                self.order("redo"),
                aria_disabled=str(not redo).lower(),
                aria_keyshortcuts="Control+Shift+Z Control+Y",
            ),
        )

    def prompt(self) -> h.Node:
        """On every page, so that nobody keeps the table waiting unawares."""
        if (prompt := self.view.prompt) is None:
            return None
        rule = (
            self.campaign.reference.reaction_summary(prompt.purpose)
            if prompt.options and prompt.purpose
            else ""
        )
        return prompt_card(
            prompt, rule, self.log, partial(self.do, self.view.revision), self.view.revision
        )

    def body(self) -> h.Node:
        return h.div(".floating")[self.prompt()], self.contents()

    def contents(self) -> h.Node:
        raise NotImplementedError

    def story(self, *after: h.Node) -> h.Element:
        told = runs(self.log)[-self.lines_shown :]

        def lines() -> h.Node:
            line = next((one for one, *_ in told if one.number == self.opened_line), None)
            return log_lines(
                told, self.opened_line, self.campaign.reference.for_line(line) if line else []
            )

        earlier = told and told[0][0].number > 1 and self.lines_shown < LINES_KEPT
        return h.section(".card.log", aria_label="Log", data_key="log")[
            None if self.shows_log and self.view.fight else h.h2["Log"],
            h.div(".scroll", tabindex="0", role="log", aria_label="The story so far")[
                h.div[
                    button("Earlier", clicked(self._show_earlier), "small quiet")
                    if earlier
                    else None,
                    h.ol(picked(self._open_line), data_later=True)[
                        self.shared(
                            ("log", told[0][0].number if told else 0, self.opened_line), lines
                        )
                    ],
                ]
            ],
            after,
        ]

    def _open_line(self, number: str) -> None:
        self.opened_line = 0 if number == str(self.opened_line) else int(number)

    def _show_earlier(self) -> None:
        self.lines_shown = min(LINES_KEPT, 2 * self.lines_shown)
        self.log = self.campaign.log(last=LINES_KEPT)
