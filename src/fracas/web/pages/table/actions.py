"""The panel of what whoever is up can do: to a target, on a square, or with no target."""

import math
from collections.abc import Callable
from fractions import Fraction

import htpy as h

from fracas.campaign.queries.turn import TurnOption
from fracas.campaign.views.models import CombatantView, OfferView
from fracas.common.english import listing, plural
from fracas.gamekit.referee import Spot
from fracas.web.components.icons import icon
from fracas.web.components.maps import spot_of
from fracas.web.components.marks import mark_tags
from fracas.web.components.tokens import badge, is_out, side_numbers
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    gauges,
    link,
    percent,
    sentence,
)
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.roll_requests import roll_buttons
from fracas.web.pages.table.exploring import ExploringPanel
from fracas.web.pages.table.hint import open_hint
from fracas.web.pages.table.specials import aiming, special_buttons
from fracas.web.pages.table.state import TableState

NEAREST_FOES, NEAREST_FRIENDS, FIRST_ATTACKS = 6, 4, 4
ANY_TIME = ("improvise", "back off", "flee", "surrender")


class ActionsPanel:
    """Shows the options of whoever is up. `switches` renders the GM's autopilot toggles."""

    def __init__(self, host: PanelHost, state: TableState, switches: Callable[[], h.Node]) -> None:
        self.host, self.state, self.switches = host, state, switches
        self.exploring = ExploringPanel(host, state)

    def render(self) -> h.Element:
        return h.section(
            ".card.actions", aria_label="Actions", data_key="actions", data_home=True, tabindex="-1"
        )[
            self.contents(),
            self.exploring.render(),
            roll_buttons(self.host),
            self.square_overrides(),
            self.exploring.fog_switches(),
        ]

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
                    h.p(".hint")[
                        "Finishing writes the wounds back to the heroes, and gathers the loot."
                    ],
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
            ]
        turn = self.state.turn
        turn_enders = [
            button(one.label, host.controls.give_data(one.command), "small")
            for one in turn.turn_enders
            if not one.refusal
        ]
        remedies = [one for one in turn.urgent if not one.refusal]
        troubles = mark_tags(me.marks)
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
                        title="Its tactic takes one action",
                    ),
                    turn_enders,
                ),
            ],
            gauges(({} if host.gm else {"health": f"{me.health}/{me.most_health}"}) | readings),
            bool(troubles or remedies)
            and h.div(".buttons.troubles", data_key="troubles")[
                troubles, map(self.action_button, remedies)
            ],
            special_buttons(self.state, me),
            aiming(host, self.state, self.state.aimed_special)
            if self.state.aimed_special
            else self.square_options(self.state.spot)
            if self.state.spot and not self.state.waiting_form
            else self.target_options(me),
            self.other_options(
                [one for one in turn.others if one not in (*turn.turn_enders, *remedies)]
            ),
        )

    def paused(self) -> h.Node:
        """Render what the GM sees while the fight is held, or the autopilots have stopped."""
        host, held = self.host, self.state.fight.held
        explores = self.state.fight.fog and self.state.fight.map
        return (
            h.h2["Before it begins" if held else "The autopilots are resting"],
            held
            and h.p(".hint")[
                "Nothing has been rolled, and players see no foes yet. Click anyone to hide "
                "them, or to give them real dice."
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
        way, move = state.turn.ways.get(spot), state.move_to(spot)
        there = [one.name for one in state.fight.combatants if spot_of(one) == spot]
        fallen = [name for name in there if name in state.fallen]
        if way:
            words = f"{plural(len(way.via) + 1, 'square')} to {place}. Cost: {way.cost}."
        elif there and not (move and fallen == there):
            words = f"{listing(there)}, at {place}."
        elif move and (me := state.combatant(state.up)):
            cost = sentence(host.campaign.fight.cost_of(move))
            words = f"To {place}, {math.dist(me.at, spot):,.0f} {host.game.unit} away. {cost}"
        else:
            words = f"{place} is out of reach of one move."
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

    def target_options(self, me: CombatantView) -> h.Node:
        """Render the nearest targets, and the actions on the one that is picked."""
        state = self.state
        sides, target = side_numbers(state.fight), state.target
        foes = [one for one in state.fight.combatants if one.side != me.side and not is_out(one)]
        friends = [one for one in state.fight.combatants if one.name in state.turn.friends]
        nearest = [
            one
            for some, most in ((foes, NEAREST_FOES), (friends, NEAREST_FRIENDS))
            for one in sorted(some, key=lambda one: (math.dist(one.at, me.at), one.name))[:most]
        ]
        chips = [
            button(
                (badge(one.token, sides[one.side]), one.name),
                clicked(state.aim, one.name),
                "small chip",
                aria_pressed=str(one.name == target).lower(),
                data_key=one.name,
            )
            for one in nearest
        ]
        aimed, picked = state.turn.aimed, state.combatant(target)
        targets = h.div(".buttons.targets", role="group", aria_label="Targets", data_follow=target)
        whole = h.div(".stack", data_key="target", data_reveal=f"{me.name} {state.times_aimed}")
        if picked and picked.side == me.side:
            return whole[targets[chips], self.friend_options(aimed), self.step_onto_button(picked)]
        attacks = [
            one
            for one in aimed
            if not one.offer.refusal and (one.damage or one.offer.command["do"] == "move")
        ]
        other_actions = [one.offer for one in aimed if one not in attacks]
        more = attacks[FIRST_ATTACKS:]
        return whole[
            targets[chips],
            empty("Click a foe to attack, or the map to move.") if target is None else None,
            bool(attacks) and h.div(".attacks")[map(self.attack_button, attacks[:FIRST_ATTACKS])],
            target
            and bool(aimed)
            and not attacks
            and empty(sentence(aimed[0].offer.refusal or "No attack is on offer") + "."),
            picked and (self.step_onto_button(picked) or self.approach_button(me, picked)),
            bool(more or other_actions)
            and h.details(
                open=not attacks and any(not one.refusal for one in other_actions), data_key="aimed"
            )[
                h.summary[f"More on {target}"],
                bool(more) and h.div(".attacks")[map(self.attack_button, more)],
                self.offer_list(other_actions),
            ],
        ]

    def approach_button(self, me: CombatantView, foe: CombatantView) -> h.Node:
        """Render a button that picks the safest, shortest way to a square beside a foe.

        It saves scrolling to the map on a phone.
        """

        def beside(spot: Spot) -> bool:
            return math.dist(spot, foe.at) < 2

        ways = [one for one in self.state.turn.ways.values() if beside(one.to)]
        if not ways or beside(spot_of(me)):
            return None
        best = min(
            ways, key=lambda way: (len(way.provokes), len(way.via), math.dist(way.to, me.at))
        )
        pick_square = clicked(setattr, self.state, "spot", best.to)
        return buttons(button(f"Go up to {foe.name}", pick_square, "small"))

    def step_onto_button(self, one: CombatantView) -> h.Node:
        """Render a button that picks the square of one who has fallen, which its token covers."""
        if not is_out(one) or spot_of(one) not in self.state.turn.ways:
            return None
        pick_square = clicked(setattr, self.state, "spot", spot_of(one))
        return buttons(button(f"Go to {one.name}'s square", pick_square, "small"))

    def friend_options(self, aimed: list[TurnOption]) -> h.Node:
        """Render the actions on an ally, with any that would hurt it folded away."""
        harmful = [one.offer for one in aimed if one.damage]
        return (
            self.offer_list([one.offer for one in aimed if not one.damage])
            if aimed
            else empty("There is nothing to do for them."),
            harmful
            and h.details(data_key="harm")[
                h.summary["Attack them all the same"], self.offer_list(harmful)
            ],
        )

    def label(self, offer: OfferView) -> str:
        """Return an offer's label without the name of the target, which is already shown."""
        name = str(offer.command.get("target"))
        if f" at {name}" in offer.label or name in self.state.turn.friends:
            return offer.label
        return (
            offer.label.replace(f": {name}", "")
            .replace(f" on {name}:", ":")
            .replace(f" {name}:", ":")
        )

    def attack_button(self, option: TurnOption) -> h.Element:
        """Render an attack's button, with its damage and its chance or roll."""
        offer = option.offer
        return h.button(
            ".attack",
            self.host.controls.give_data(offer.command),
            type="button",
            data_key=offer.label,
        )[
            h.span[h.b[self.label(offer)], h.small[offer.cost and f"cost: {offer.cost}"]],
            option.damage and h.span[h.b[option.damage], h.small["damage"]],
            h.span[h.b[percent(float(Fraction(offer.hit)))], h.small["to hit"]]
            if offer.hit
            else option.roll and h.span[h.b[option.roll], h.small["attack"]],
        ]

    def action_button(self, offer: OfferView) -> h.Element:
        """Render the button of any other action."""
        host, command = self.host, offer.command
        action = (
            host.controls.form(command["do"])
            if offer in self.state.turn.leaps
            else host.controls.give_data(command)
        )
        return button((self.label(offer), h.small[offer.cost]), action, "small")

    def offer_list(self, offers: list[OfferView], *more: h.Node) -> h.Node:
        """Render the allowed offers as buttons, and fold the refused ones away with reasons."""
        host = self.host
        allowed = [self.action_button(one) for one in offers if not one.refusal]
        refused = [
            h.li[
                h.div[self.label(one), h.p(".hint")[sentence(one.refusal)]],
                host.gm
                and one.cost
                and button(
                    "Allow",
                    host.controls.give_data(one.command | {"forced": True}),
                    "small quiet",
                    aria_label=f"Allow {one.label}",
                ),
            ]
            for one in offers
            if one.refusal
        ]
        return buttons(allowed, more), refused and h.details[
            h.summary["Not now, and why"], h.ul(".wares")[refused]
        ]

    def other_options(self, offers: list[OfferView]) -> h.Element:
        """Render the fold of actions that have no target."""
        host = self.host
        free = [
            button(f"{sentence(verb)}…", host.controls.form(verb), "small quiet")
            for verb in ANY_TIME
        ]
        hint = (host.gm or host.view.odds_shared) and button(
            "Hint", clicked(open_hint, host), "small quiet", picture="spark"
        )
        unmapped = [
            one for one in offers if not (self.state.turn.ways and one.command["do"] == "move")
        ]
        return h.details(data_key="own")[
            h.summary["Other actions"], self.offer_list(unmapped, free, hint)
        ]
