"""The panel of what whoever is up can do: to a target, on a square, or with no target."""

import math
from collections.abc import Callable

import htpy as h

from fracas.campaign.views.models import Advice, OfferView
from fracas.common.english import listing, plural
from fracas.gamekit.referee import Spot
from fracas.render.narration import place_in_words
from fracas.web.components.effects import with_uses
from fracas.web.components.icons import icon
from fracas.web.components.maps import spot_of
from fracas.web.components.marks import mark_tags
from fracas.web.components.widgets import (
    button,
    buttons,
    gauges,
    link,
    sentence,
)
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.roll_requests import roll_buttons
from fracas.web.pages.table.exploring import ExploringPanel
from fracas.web.pages.table.hint import open_hint
from fracas.web.pages.table.offer_buttons import OfferButtons
from fracas.web.pages.table.specials import aiming, special_buttons
from fracas.web.pages.table.state import TableState
from fracas.web.pages.table.target_options import TargetOptions

ANY_TIME = ("improvise", "back off", "flee", "surrender")


class ActionsPanel:
    """Shows the options of whoever is up. `switches` renders the GM's autopilot toggles."""

    def __init__(
        self,
        host: PanelHost,
        state: TableState,
        switches: Callable[[], h.Node],
        hint: Callable[[], Advice],
    ) -> None:
        self.host, self.state, self.switches, self.hint = host, state, switches, hint
        self.exploring = ExploringPanel(host, state)
        self.offers = OfferButtons(host, state)
        self.targets = TargetOptions(self.offers)

    def render(self) -> h.Element:
        return h.section(
            ".card.actions", aria_label="Actions", data_key="actions", data_home=True, tabindex="-1"
        )[
            self.contents(),
            self.exploring.render(),
            roll_buttons(self.host),
            self.square_overrides(),
            self.exploring.fog_switches(),
            self.back_to_map(),
        ]

    def back_to_map(self) -> h.Node:
        """Mark that the viewer has nothing more to do, which scrolls a phone back to the map."""
        view = self.host.view
        needed = self.state.turn.actor or (view.prompt and view.prompt.yours)
        return not (needed or self.host.gm) and h.div(".idle", data_key="idle", data_reveal="idle")

    def contents(self) -> h.Node:
        """Render the fight's result, the GM's prompt to go on, or the actor's options."""
        host, fight = self.host, self.state.fight
        if fight.over:
            finishing = button(
                "Finish the fight", host.controls.give("finish"), "primary", picture="check"
            )
            return (
                h.h2(role="status")[
                    f"Victory for {fight.winner}" if fight.winner else "Nobody has won"
                ],
                host.gm
                and (
                    h.p(".hint")["Finishing saves the heroes' wounds, and gathers the loot."],
                    buttons(finishing),
                ),
            )
        if host.view.prompt or fight.exploring:
            return None
        if host.gm and (fight.held or not fight.up):
            return self.paused()
        if (me := self.state.combatant(self.state.turn.actor)) is None:
            return h.p(".waiting", role="status")[
                f"{fight.up} is up." if fight.up else "Waiting for the GM…"
            ], self.own_clock()
        turn = self.state.turn
        # One that needs explaining has a row of its own, under the attacks.
        turn_enders = [
            button(one.label, host.controls.give_data(one.command))
            for one in turn.turn_enders
            if not (one.refusal or one.does)
        ]
        remedies = [one for one in turn.urgent if not one.refusal]
        marks = mark_tags(me.marks)
        counted = {one.name for one in me.specials}
        readings = {name: it for name, it in me.gauges.items() if name not in counted}
        return (
            h.header[
                h.h2(role="status")[f"{me.name} is up" if host.gm else f"Your turn, {me.name}"],
                buttons(
                    host.gm
                    and button(
                        "Auto",
                        host.controls.give("auto"),
                        "small quiet",
                        title="The computer takes one action for them",
                    ),
                    turn_enders,
                ),
            ],
            gauges(
                ({} if host.gm else {"health": f"{me.health}/{me.most_health}"} | self.now())
                | readings,
                host.game,
                self.state.fight.time,
            ),
            bool(marks or remedies)
            and h.div(".buttons.conditions", data_key="conditions")[
                marks, map(self.offers.small, remedies)
            ],
            special_buttons(self.state, me),
            aiming(host, self.state, self.state.aimed_special)
            if self.state.aimed_special
            else self.square_options(self.state.spot)
            if self.state.spot and not self.state.waiting_form
            else self.targets.render(me),
            self.other_options(
                [one for one in turn.others if one not in (*turn.turn_enders, *remedies)]
            ),
        )

    def now(self) -> dict[str, str]:
        """Return a gauge of the current time, in a game with no turns."""
        fight = self.state.fight
        return {"now": f"{self.host.game.tick} {fight.time}"} if fight.ticks else {}

    def own_clock(self) -> h.Node:
        """Render what a player's hero is waiting for, in a game with no turns."""
        fight, yours = self.state.fight, self.host.view.yours or []
        own = [one for one in fight.combatants if one.hero in yours]
        shown = fight.ticks and not fight.held and len(own) == 1
        return gauges(self.now() | with_uses(own[0]), self.host.game, fight.time) if shown else None

    def paused(self) -> h.Node:
        """Render what the GM sees while the fight is held, or the autopilots have stopped."""
        host, held = self.host, self.state.fight.held
        explores = self.state.fight.fog and self.state.fight.map
        return (
            h.h2["Before it begins" if held else "The autopilots have stopped"],
            held
            and h.p(".hint")[
                "Nothing has been rolled, and players see no foes yet. Pick anyone to hide "
                "them, or to give them real dice.",
                self.state.fight.fog
                and not self.state.fight.map
                and " Players see only what you Reveal on the map, and no foe outside it.",
            ],
            self.switches(),
            buttons(
                button(
                    "Play on" if not held else "Explore" if explores else "Begin",
                    host.controls.give("advance"),
                    "primary",
                    picture="play",
                ),
                held and link("Invite players", host.address("players"), "quiet"),
            ),
        )

    def square_options(self, spot: Spot) -> h.Node:
        """Render the way to the picked square, with its cost and a button to go."""
        host, state, place = self.host, self.state, "{},{}".format(*spot)
        where = place_in_words(host.game, *spot)
        way, move = state.turn.ways.get(spot), state.move_to(spot)
        there = [one.name for one in state.fight.combatants if spot_of(one) == spot]
        fallen = [name for name in there if name in state.fallen]
        if way:
            cost = self.offers.cost(way.cost)
            words = f"{plural(len(way.via) + 1, 'square')} to {where}. Cost: {cost}."
        elif there and not (move and fallen == there):
            words = f"{listing(there)}, at {where}."
        elif move and (me := state.combatant(state.up)):
            cost = sentence(host.campaign.fight.cost_of(move))
            words = f"That is {math.dist(me.at, spot):,.0f} {host.game.unit} away. {cost}"
        else:
            words = "That is out of reach of one move."
        return h.div(".preview", role="status", data_key="square", data_reveal=place)[
            h.p[words],
            way is not None
            and bool(way.provokes)
            and h.p(".problem.error")[icon("warning"), f"Provokes {listing(way.provokes)}."],
            buttons(
                move
                and button(
                    "Move here",
                    clicked(state.click_square, host.view.revision, spot),
                    "primary",
                ),
                move
                and not way
                and button(self.state.turn.move_form, host.controls.form("move", to=place)),
                button("Cancel", clicked(setattr, state, "spot", None), "quiet"),
                [self.leap_button(one, spot) for one in state.turn.leaps if fallen == there],
                [button(f"Pick {name}", clicked(state.aim, name), "quiet") for name in fallen],
            ),
        ]

    def leap_button(self, offer: OfferView, spot: Spot) -> h.Element:
        """Render a button for an action, other than a move, that goes to the picked square."""
        host, command = self.host, offer.command | {"to": list(spot)}
        cost = sentence(host.campaign.fight.cost_of(command))
        return button((offer.label, h.small[cost]), host.controls.give_data(command))

    def square_overrides(self) -> h.Node:
        """Render the GM's overrides for the picked square."""
        host = self.host
        if not (host.gm and self.state.spot and not (host.view.prompt or self.state.waiting_form)):
            return None
        if self.state.aimed_special:
            return None
        at, who = list(self.state.spot), self.state.inspected or self.state.up
        return buttons(
            who
            and button(
                f"Put {who} there",
                host.controls.give("place", who=who, at=at),
                "small quiet",
                picture="crown",
            ),
            button(
                "Reinforce there",
                host.controls.form("reinforce", at="{},{}".format(*at)),
                "small quiet",
            ),
            self.state.fight.map
            and button(
                "Terrain", host.controls.form("set terrain", at="{},{}".format(*at)), "small quiet"
            ),
        )

    def other_options(self, offers: list[OfferView]) -> h.Element:
        """Render the collapsible list of actions that have no target."""
        host = self.host
        free = [
            button(f"{sentence(verb)}…", host.controls.form(verb), "small quiet")
            for verb in ANY_TIME
        ]
        hint = (host.gm or host.view.odds_shared) and button(
            "Hint", clicked(open_hint, host, self.hint), "small quiet", picture="spark"
        )
        unmapped = [
            one for one in offers if not (self.state.turn.ways and one.command["do"] == "move")
        ]
        return h.details(data_key="own")[
            h.summary["Other actions"], self.offers.listed(unmapped, free, hint)
        ]
