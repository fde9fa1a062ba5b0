"""The GM's page of players: the invitation, those who ask to join, and those who have joined."""

from functools import partial
from urllib.parse import quote

import htpy as h
import segno
from markupsafe import Markup

from fracas.campaign.drafts.submissions import Submission
from fracas.campaign.views.models import Player
from fracas.common.english import listing
from fracas.common.errors import OutOfDateError
from fracas.common.names import match
from fracas.web.access.join_requests import JoinRequest
from fracas.web.components.widgets import button, buttons, card, checkbox, empty, link, submit, tag
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.approval import progress
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.late_heroes import left_out_card


class PlayersPage(CampaignPage):
    """Lets the GM invite, admit and revoke players, and change their heroes."""

    for_players = False

    def set_up(self) -> None:
        self.players = self.campaign.players()
        self.waiting: list[JoinRequest] = []
        self.addresses, self.unopened, self.code = list[str](), list[str](), ""

    def refresh(self) -> bool:
        before = self.players, self.waiting, self.addresses, self.unopened, self.code
        self.code = self.server.join_requests.invitation(self.context.campaign_id)
        self.players, self.waiting = (
            self.campaign.players(),
            self.server.join_requests.pending(self.context.campaign_id),
        )
        self.addresses, self.unopened = (
            self.server.network.addresses(),
            self.server.network.unopened(),
        )
        now = self.players, self.waiting, self.addresses, self.unopened, self.code
        return super().refresh() or before != now

    def contents(self) -> h.Node:
        admitted = [
            h.li(data_key=one.name)[
                h.div[h.b[one.name], h.p(".hint")[_playing(one.heroes, one.watches)]],
                button(
                    "Heroes",
                    clicked(self.open, f"{one.name}'s heroes", partial(self.heroes_form, one.name)),
                    "small",
                    aria_label=f"Change {one.name}'s heroes",
                ),
                button(
                    "Revoke",
                    clicked(self.campaign.revoke, one.name),
                    "small danger",
                    aria_label=f"Revoke {one.name}",
                ),
            ]
            for one in self.players
        ]
        drafts = sorted(self.submissions, key=lambda one: (not one.awaits_gm, one.player, one.id))
        return (
            h.div(".heading")[h.h1["Players"]],
            h.div(".halves")[
                card("Invite", self.invitation()),
                h.div(".stack")[
                    left_out_card(self, [name for one in self.players for name in one.heroes]),
                    bool(self.submissions)
                    and card("Players' new heroes", h.ul(".wares")[map(self.draft_row, drafts)]),
                    card(
                        "Asking to join",
                        h.ul(".wares")[map(self.request_row, self.waiting)]
                        if self.waiting
                        else empty("Nobody is waiting."),
                    ),
                    card(
                        "At the table",
                        h.ul(".wares")[admitted] if admitted else empty("Nobody yet."),
                    ),
                    card(
                        "A shared screen",
                        h.p[
                            "The map, the order of play and the log, with no secrets and "
                            "nothing to press. On another device, open the invitation and press "
                            "“Join as a shared screen”."
                        ],
                        buttons(
                            link(
                                "Open it here",
                                self.address("screen"),
                                picture="screen",
                                target="_blank",
                            )
                        ),
                    ),
                ],
            ],
        )

    def draft_row(self, draft: Submission) -> h.Element:
        look = "small primary" if draft.awaits_gm else "small"
        return h.li(data_key=draft.id)[
            h.div[h.b[draft.name], h.p(".hint")[progress(draft)]],
            link("Read", self.address("approval", draft.id), look, aria_label=f"Read {draft.name}"),
        ]

    def heroes_form(self, name: str) -> h.Node:
        """Render the form that changes which heroes a player has."""
        if (player := next((one for one in self.players if one.name == name), None)) is None:
            raise OutOfDateError(f"{name} no longer has a seat")
        others = {
            hero.name: [it.name for it in self.players if it != player and hero.name in it.heroes]
            for hero in self.view.heroes
        }
        ticks = [
            checkbox(
                f"{one.name} (played by {listing(them)})"
                if (them := others[one.name])
                else one.name,
                one.name in player.heroes,
                {},
                name="heroes[]",
                value=one.id,
                data_key=one.id,
            )
            for one in self.view.heroes
        ]
        sharing = any(others[one] for one in player.heroes)
        return h.form(".stack", submitted(self.assign, name))[
            h.div(".ticks.large")[ticks] if ticks else empty("The party has no heroes yet."),
            any(others.values())
            and checkbox("Their other players keep them too", sharing, {}, name="share"),
            h.p(".hint")["Whoever plays a hero can read its backstory and notes."],
            checkbox("With no hero, this is a shared screen", player.watches, {}, name="watches"),
            h.p(".hint")["A shared screen cannot chat or make a hero."],
            buttons(submit("Save")),
        ]

    def assign(self, name: str, filled: FormValues) -> None:
        heroes = [one.name for one in self.view.heroes if one.id in filled.get("heroes", [])]
        watches = bool(filled.get("watches")) and not heroes
        self.campaign.assign(name, heroes, share=bool(filled.get("share")), watches=watches)
        self.close_dialog()

    def invitation(self) -> h.Node:
        """Render the QR codes to scan, or else the button that opens the server to the network."""
        network = self.server.network
        path = f"/join/{quote(self.context.campaign_id, safe='')}/{self.code}"
        here = link("Join from this computer", path, "quiet", target="_blank")
        addresses = [f"http://{one}:{network.port}{path}" for one in self.addresses]
        replace = button("New invitation", clicked(self.replace_invitation), "quiet")
        close = bool(network.opened) and button("Close to phones", clicked(network.close))
        if network.public:
            return (
                h.p["Send each player this address, or let them scan it. It works from anywhere."],
                _qr_code(network.public.url + path),
                [
                    h.details[
                        h.summary[f"On this network, unencrypted: {one.split('/')[2]}"],
                        _qr_code(one),
                    ]
                    for one in addresses
                ],
                buttons(close, replace, here),
            )
        if not addresses:
            return (
                h.p[
                    "So far only this computer can reach the table. Open it to your network, "
                    "and players can scan a code with their phones."
                ],
                h.p(".hint")[
                    "Nothing is encrypted, so use a network that you trust. Your firewall "
                    "may ask you to allow it."
                ],
                buttons(
                    button("Open to phones", clicked(network.open), "primary", picture="phone"),
                    here,
                ),
            )
        return (
            bool(self.unopened)
            and h.div(".stack")[
                h.p[f"This computer is now on another network too, at {listing(self.unopened)}."],
                buttons(button("Open to phones there too", clicked(network.open), picture="phone")),
            ],
            h.p["On the same Wi-Fi as this computer, players scan this to pick or make a hero."],
            _qr_code(addresses[0]),
            [
                h.details[h.summary[f"If that fails, try {one.split('/')[2]}"], _qr_code(one)]
                for one in addresses[1:]
            ],
            buttons(close, replace, here),
        )

    def replace_invitation(self) -> None:
        self.confirm(
            "Make a new invitation?",
            "The old one stops working, and anyone who is waiting is turned away. "
            "Those at the table keep their seats.",
            "Make a new one",
            partial(self.server.join_requests.replace_invitation, self.context.campaign_id),
        )

    def request_row(self, request: JoinRequest) -> h.Element:
        """Render one request to join, with a warning if it overlaps with a present player."""
        heroes, namesake = self.heroes_for(request), self.namesake(request)
        rivals = [it.name for it in self.players if it != namesake and set(it.heroes) & set(heroes)]
        left = [one.name for one in self.submissions if match(one.player, [request.name])]
        gets = left and not request.watches and f"gets {request.name}'s draft of {listing(left)}"
        turn_away = clicked(
            self.server.join_requests.withdraw, self.context.campaign_id, request.key
        )
        return h.li[
            h.div[
                h.b[request.name],
                namesake and tag(f"replaces {namesake.name}'s old device", "bad"),
                bool(rivals) and tag(f"shares with {listing(rivals)}", "bad"),
                gets and tag(gets, "bad"),
                h.p(".hint")[
                    "Will make their own hero"
                    if request.makes_hero and not heroes
                    else _playing(heroes, request.watches)
                ],
            ],
            button("Turn away", turn_away, "small quiet", aria_label=f"Turn away {request.name}"),
            button(
                "Let in",
                clicked(self.let_in, request),
                "small primary",
                aria_label=f"Let in {request.name}",
            ),
        ]

    def namesake(self, request: JoinRequest) -> Player | None:
        """Return the present player who has the same name as the one asking, if any."""
        return next((one for one in self.players if match(request.name, [one.name])), None)

    def heroes_for(self, request: JoinRequest) -> list[str]:
        """List the heroes that a request would get: those it names, and any of its namesake's."""
        kept = [] if request.watches or not (old := self.namesake(request)) else old.heroes
        return list(dict.fromkeys([*kept, *request.heroes(self.view)]))

    def let_in(self, request: JoinRequest) -> None:
        """Admit a player, asking first if that would replace one of the same name."""
        if (admitted := self.namesake(request)) is None:
            return self.admit(request)
        self.confirm(
            f"Replace {admitted.name}'s old device?",
            f"{admitted.name} has a seat already, and the old device will lose it. "
            + "The new one gets its heroes, their private notes and any drafts, but not its "
            "earlier whispers. "
            * (not request.watches)
            + f"Make sure that it is really {admitted.name} who is asking.",
            "Replace",
            partial(self.admit, request),
        )

    def admit(self, request: JoinRequest) -> None:
        """Admit a player, unless the request has been changed or withdrawn."""
        if request not in self.server.join_requests.pending(self.context.campaign_id):
            raise OutOfDateError(f"{request.name} is no longer asking for that")
        heroes = self.heroes_for(request)
        self.campaign.admissions.admit(request.name, heroes, request.key, watches=request.watches)
        self.server.join_requests.withdraw(self.context.campaign_id, request.key)


def _playing(heroes: list[str], watches: bool) -> str:
    if heroes:
        return f"Plays {listing(heroes)}"
    return "Only watches" if watches else "Has no hero yet"


def _qr_code(address: str) -> h.Element:
    """Render an address as a QR code."""
    svg = segno.make(address, error="m").svg_inline(
        omitsize=True, border=4, dark="#000", light="#fff"
    )
    return h.figure(".code")[
        h.div(role="img", aria_label="The invitation, as a QR code")[Markup(svg)],
        h.figcaption[address],
    ]
