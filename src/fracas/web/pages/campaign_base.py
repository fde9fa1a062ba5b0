"""The base of a campaign's pages: it follows the campaign, gives commands and renders the bar."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from threading import Lock
from urllib.parse import quote

import htpy as h
from cachetools import LRUCache, cached
from markupsafe import Markup

from fracas.campaign.campaign import Campaign
from fracas.campaign.drafts.submissions import Submission
from fracas.campaign.views.models import View
from fracas.common.english import listing
from fracas.common.errors import ForbiddenError, FracasError
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.web.components.icons import icon
from fracas.web.components.log import briefly
from fracas.web.components.navigation import session_zero_alerts, tab_labels, tab_link
from fracas.web.components.prompt import prompt_card
from fracas.web.components.turn_alert import alerted_title, turn_alert
from fracas.web.components.widgets import button, icon_button, sentence
from fracas.web.live.regions import region
from fracas.web.pages.base import Page
from fracas.web.pages.chat_panel import ChatPanel
from fracas.web.pages.command_controls import Command, CommandControls
from fracas.web.pages.log_panel import LogPanel
from fracas.web.pages.roll_requests import request_cards
from fracas.web.state import ServerState


def address(campaign: str, section: str, of: str = "", *, playing: bool = False) -> str:
    """Return the URL of a campaign's page: the GM's, or with `playing` a player's."""
    query = f"?of={quote(of, safe='')}" if of else ""
    return f"/{'play' if playing else 'campaigns'}/{quote(campaign, safe='')}/{section}{query}"


@cached(LRUCache(maxsize=64), key=lambda key, _: key, lock=Lock())
def _render_once(key: Hashable, render: Callable[[], h.Node]) -> Markup:
    return Markup(h.fragment[render()])


@dataclass(frozen=True)
class PageContext:
    """Which page has been asked for, of which campaign, and by whom."""

    server: ServerState
    campaign_id: str
    campaign: Campaign  # as the viewer sees it
    seat: Campaign  # as the viewer's key opens it, which on a shared screen is more
    section: str
    subject: str  # what the page is about, such as a hero or a draft
    playing: bool  # whether its links lead to players' pages


class CampaignPage(Page):
    """A page of one campaign, as the GM, a player or an onlooker sees it.

    A subclass supplies `contents`, and perhaps `set_up` and `load`.
    """

    for_players = True
    shows_log = False  # if not, a notice says what each command has done
    tab = ""  # the tab to highlight, if the page has none of its own
    view: View

    def __init__(self, context: PageContext) -> None:
        super().__init__(context.server)
        self.context, self.campaign = context, context.campaign
        self.own_ids, self.watches = context.seat.party.seat()
        self.controls = CommandControls(self)
        self.log = LogPanel(self.campaign, self.render_shared)
        self.updates = self.campaign.updates()
        self.queued: list[Command] = []  # to be given once no question is waiting
        self.waiting_to_join, self.needs_load = 0, True
        self.prompt_key = ""
        self.submissions: list[Submission] = []  # the viewer's own; for the GM, every player's
        self._catch_up()
        self.gm = self.view.yours is None
        if not (self.gm or self.for_players):
            raise ForbiddenError("this page is the GM's")
        self.game = find_game(self.view.game) if self.view.game else None
        self.chat = ChatPanel(self, self.server.last_read)
        self._update_alert()
        self.set_up()

    def set_up(self) -> None:
        """Create the page's own state. This is called once."""

    def load(self) -> None:
        """Fetch what the page renders besides the view. This follows every change and event."""

    def is_reading_chat(self) -> bool:
        """Say whether the viewer can be taken to have read the chat as it now is."""
        return False

    def contents(self) -> h.Node:
        """Render all that is below the bar, apart from the prompt."""
        raise NotImplementedError

    def address(self, section: str, of: str = "") -> str:
        """Return the URL of another page of this campaign, for the same viewer."""
        return address(self.context.campaign_id, section, of, playing=self.context.playing)

    def render_shared(self, name: Hashable, render: Callable[[], h.Node]) -> Markup:
        """Render a piece once for all players. It must look alike to them, and register no handler.

        It may use handlers that were registered before, if their attributes are in `name`.
        """
        return _render_once((self.campaign.path, self.view.revision, self.gm, name), render)

    def _catch_up(self) -> bool:
        """Bring the view and the log up to date, and say whether they have changed."""
        if (update := next(self.updates)) is None:
            return False
        # What has been typed for a question stays while others roll what the GM has asked for.
        if not (self.prompt_key and update.view.prompt == self.view.prompt):
            self.prompt_key = update.view.revision
        self.view = update.view
        self.log.apply(update)
        self.campaign.portraits.publish()
        return True

    def _update_alert(self) -> None:
        self.alert = turn_alert(self.view, self.log.lines)
        self.title = alerted_title(f"{sentence(self.context.section)} · Fracas", self.alert)

    def is_outdated(self) -> bool:
        context = self.context
        return context.playing and context.seat.party.seat() != (self.own_ids, self.watches)

    def take_over_from(self, outdated: Page) -> None:
        """Tell a player whose heroes have changed. One who only watched goes to the table."""
        if not isinstance(outdated, CampaignPage) or outdated.game is None:
            return
        if self.context.section != "screen":
            own = self.view.yours
            nobody = "You now only watch." if self.watches else "You have no hero now."
            self.show_notice(f"You now play {listing(own)}." if own else nobody)
        elif outdated.watches:
            self.go(self.address("table" if self.own_ids else "party"))

    def after_event(self) -> None:
        super().after_event()
        self.needs_load = True

    def refresh(self) -> bool:
        changed = self._catch_up()
        while self.queued and not self.view.prompt:
            try:
                self.campaign.do(self.queued.pop(0))
            except FracasError as error:
                self.show_error(error)
            changed = self._catch_up() or changed
            self.server.notifier.notify()
        if changed:
            self._update_alert()
        if changed or self.needs_load:
            self.load()
        waiting = len(self.server.join_requests.pending(self.context.campaign_id)) if self.gm else 0
        changed = self.chat.refresh(reading=self.is_reading_chat()) or changed
        before, self.submissions = self.submissions, self.campaign.submissions.all()
        changed = changed or waiting != self.waiting_to_join or before != self.submissions
        self.needs_load, self.waiting_to_join = False, waiting
        return changed

    def do(self, revision: str, command: Command, *more: Command) -> None:
        """Give a command, queue any `more`, and close the dialog.

        `revision` is that of the view which the command was chosen from.
        """
        update = self.campaign.do(command, revision=revision)
        self.queued = [*self.queued, *more]
        self.prompt_key = update.view.revision
        self.close_dialog()
        if update.done and update.kind in ("undo", "redo"):
            self.queued = []
            self.show_notice(update.done)
        elif update.done and update.kind == "overrule":
            self.show_notice(update.done.replace("overrule", "Overruled", 1))
        elif not self.shows_log and update.lines:
            self.show_notice(*map(briefly, update.lines[-3:]))

    def bar(self) -> h.Node:
        view, section = self.view, self.context.section
        tabs = {} if section == "screen" else tab_labels(view)
        current = section if section in tabs else self.tab
        alerts = {
            **session_zero_alerts(self.view, self.watches, self.waiting_to_join, self.submissions),
            "chat": f"{len(self.chat.unread)} new" if self.chat.unread else None,
        }
        links = [
            tab_link(self.address(name), name, label, name == current, alerts.get(name))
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
            region(h.nav(aria_label="Campaign")[links]) if links else None,
            h.span(".spacer")[self.alert.render(self.address("table")) if self.alert else None],
            self.undo_buttons() if self.gm else None,
        )

    def undo_buttons(self) -> h.Node:
        """Render Undo and Redo, for the GM's bar."""
        undo, redo = self.view.undo, self.view.redo
        return (
            button(
                "Undo",
                self.controls.give("undo"),
                "quiet",
                picture="undo",
                title=f"Undo {undo} (Ctrl-Z)" if undo else None,
                aria_disabled=str(not undo).lower(),
                aria_keyshortcuts="Control+Z",
            ),
            icon_button(
                "redo",
                f"Redo {redo or ''}".strip(),
                self.controls.give("redo"),
                aria_disabled=str(not redo).lower(),
                aria_keyshortcuts="Control+Shift+Z Control+Y",
            ),
        )

    def prompt(self) -> h.Node:
        """Render all that waits for an answer. Every page has it, so nobody is awaited unawares."""
        return request_cards(self), self._question()

    def _question(self) -> h.Node:
        if (prompt := self.view.prompt) is None:
            return None
        reaction, revision = prompt.options and prompt.purpose, self.view.revision
        rule = self.campaign.reference.reaction_summary(reaction) if reaction else ""
        return prompt_card(
            self.game, prompt, rule, self.log.lines, partial(self.do, revision), self.prompt_key
        )

    def body(self) -> h.Node:
        return h.div(".floating")[self.prompt()], self.contents()


class GamePage(CampaignPage):
    """A page of a campaign whose game has been chosen."""

    game: Game
