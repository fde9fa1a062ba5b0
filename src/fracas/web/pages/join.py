"""The page that an invitation leads to: a player asks for a seat, and waits for the GM."""

import htpy as h

from fracas.campaign.campaign import Campaign, as_onlooker
from fracas.campaign.commands.context import GM
from fracas.common.errors import FracasError, IllegalError, UnknownKeyError
from fracas.common.names import match
from fracas.common.scalars import read_as, read_name
from fracas.gamekit.registry import find_game
from fracas.web.access.join_requests import JoinRequest
from fracas.web.components.widgets import button, buttons, checkbox, labelled, submit
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.base import Page
from fracas.web.pages.campaign_base import address
from fracas.web.pages.player_home import first_section
from fracas.web.state import ServerState


class JoinPage(Page):
    """Sends a request to join, and goes on once the GM has accepted it."""

    look = "narrow"
    title = "Join · Fracas"

    def __init__(
        self, server: ServerState, id: str, invitation: str, key: str, source: str
    ) -> None:
        super().__init__(server)
        self.id, self.invitation, self.key, self.source = id, invitation, key, source
        self.check_invitation()
        if not key:
            raise UnknownKeyError("this needs a key")
        self.campaign = server.campaigns.campaign(id, server.campaigns.gm_key)
        self.view = as_onlooker(self.campaign).view()
        self.game = find_game(self.view.game) if self.view.game else None
        self.waiting = self.admitted = False
        self.began_empty = not self.view.heroes  # then most who come mean to make a hero

    def check_invitation(self) -> None:
        if not self.server.join_requests.is_invitation(self.id, self.invitation):
            raise UnknownKeyError("that invitation is not to this table")

    def refresh(self) -> bool:
        before = self.view.revision, self.waiting
        waiting = any(one.key == self.key for one in self.server.join_requests.pending(self.id))
        try:
            seat = self.campaign.as_player(self.key)
        except UnknownKeyError:
            self.check_invitation()  # the GM may have replaced it
            if self.waiting and not waiting:
                self.show_error(FracasError("the GM has not let you in; you can ask again"))
            self.view, self.waiting = as_onlooker(self.campaign).view(), waiting
        else:
            if not self.admitted:
                self.enter(seat)
            self.admitted = self.waiting = True
        return before != (self.view.revision, self.waiting)

    def enter(self, seat: Campaign) -> None:
        """Go to a seat's first page: for a player who has no hero, the builder."""
        section, draft = first_section(seat), ""
        if section == "party" and seat.view().game:
            section, draft = "builder", seat.hero_drafts.resume()
        self.go(address(self.id, section, draft, playing=True))

    def bar(self) -> h.Node:
        return h.span(".brand")["Fracas"], h.span(".spacer")

    def body(self) -> h.Node:
        if self.waiting:
            return h.section(".card")[
                h.h1[self.view.name],
                h.p(".waiting", role="status")["Waiting for the GM to let you in…"],
                buttons(button("Change my mind", clicked(self.withdraw), "quiet")),
            ]
        heroes = [
            checkbox(one.name, False, {}, name="heroes[]", value=one.id, data_key=one.id)
            for one in self.view.heroes
        ]
        own = checkbox(
            "I'll make my own hero", self.began_empty, {}, name="makes_hero", data_key="own"
        )
        return h.form(".card", submitted(self.ask_to_join))[
            h.h1[self.view.name],
            labelled(
                "Your name",
                h.input(name="name", required=True, maxlength=40, autocomplete="given-name"),
            ),
            h.fieldset[
                h.legend(".label")["Your hero"],
                h.div(".ticks.large")[heroes, own],
                h.p(".hint")["For a screen that everyone watches, leave nothing ticked."],
            ],
            buttons(submit("Ask to join")),
        ]

    def ask_to_join(self, filled: FormValues) -> None:
        """Send the request, unless the name is the GM's or another player's."""
        name = read_as("your name", read_name, filled.get("name"))
        if match(name, [GM]):
            raise IllegalError(f"a player cannot be called {GM}; choose another name")
        waiting = [
            one.name for one in self.server.join_requests.pending(self.id) if one.key != self.key
        ]
        if taken := match(name, waiting):
            raise IllegalError(f"{taken} is waiting to join already; choose another name")
        if taken := match(name, [one.name for one in self.campaign.players()]):
            raise IllegalError(
                f"{taken} has a seat already; choose another name, or, if that is you on another "
                "device, ask the GM to revoke the old seat"
            )
        ids = [one.id for one in self.view.heroes if one.id in filled.get("heroes", [])]
        if (makes_hero := bool(filled.get("makes_hero"))) and ids:
            raise IllegalError("pick a hero or make your own, not both; you can make another later")
        request = JoinRequest(self.key, name, ids, self.source, makes_hero)
        self.server.join_requests.ask(self.id, request)

    def withdraw(self) -> None:
        self.server.join_requests.withdraw(self.id, self.key)
        self.waiting = False
