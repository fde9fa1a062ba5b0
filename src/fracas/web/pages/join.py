"""The page that an invitation leads to: a player asks for a seat, and waits for the GM."""

from itertools import chain, count

import htpy as h

from fracas.campaign.campaign import Campaign, as_onlooker
from fracas.campaign.commands.context import GM
from fracas.campaign.views.models import Player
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

SCREEN = "Shared screen"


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
        self.replaces = ""  # the player whose seat has been asked for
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
                self.replaces
                and h.p(".hint")[
                    f"{self.replaces} has a seat already, and this device would take it over. "
                    "If that is somebody else, change your mind and choose another name."
                ],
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
                h.p(".hint")["On a new phone? Give the name that you had before."],
            ],
            buttons(
                submit("Ask to join"),
                submit(
                    "Join as a shared screen", "", name="screen", value="yes", formnovalidate=True
                ),
            ),
            h.p(".hint")["A shared screen, such as a TV, shows everyone the map and the log."],
        ]

    def ask_to_join(self, filled: FormValues) -> None:
        """Send the request, unless the name is the GM's or is waiting already."""
        players, screen = self.campaign.players(), bool(filled.get("screen"))
        waiting = [
            one.name for one in self.server.join_requests.pending(self.id) if one.key != self.key
        ]
        typed = filled.get("name")
        if screen and not typed:
            typed = _screen_name([*waiting, *(one.name for one in players)])
        name = read_as("your name", read_name, typed)
        if match(name, [GM]):
            raise IllegalError(f"a player cannot be called {GM}; choose another name")
        if taken := match(name, waiting):
            raise IllegalError(f"{taken} is waiting to join already; choose another name")
        namesake = next((one for one in players if match(name, [one.name])), None)
        if screen and namesake and not namesake.watches:
            raise IllegalError(f"{namesake.name} is a player; give the screen another name")
        ids, makes_hero = ([], False) if screen else self.choice_of_hero(filled, namesake)
        request = JoinRequest(self.key, name, ids, self.source, makes_hero)
        self.server.join_requests.ask(self.id, request)
        self.replaces = namesake.name if namesake else ""

    def choice_of_hero(self, filled: FormValues, namesake: Player | None) -> tuple[list[str], bool]:
        """Return the ticked heroes' ids, and whether the player asks for none of them."""
        ids = [one.id for one in self.view.heroes if one.id in filled.get("heroes", [])]
        if (makes_hero := bool(filled.get("makes_hero"))) and ids:
            raise IllegalError("pick a hero or make your own, not both; you can make another later")
        if not (ids or makes_hero or (namesake and not namesake.watches)):
            raise IllegalError("pick a hero, make your own, or join as a shared screen")
        return ids, not ids

    def withdraw(self) -> None:
        self.server.join_requests.withdraw(self.id, self.key)
        self.waiting = False


def _screen_name(taken: list[str]) -> str:
    names = chain([SCREEN], (f"{SCREEN} {number}" for number in count(2)))
    return next(name for name in names if not match(name, taken))
