"""What whoever is up can do: on a target, on a square, or on their own."""

import math
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import htpy as h

from fracas.campaign.queries.turn import TurnOption
from fracas.campaign.views.models import CombatantView, OfferView
from fracas.common.english import listing, plural
from fracas.gamekit.referee import Spot
from fracas.web.components.icons import icon
from fracas.web.components.maps import spot_of
from fracas.web.components.tokens import afflictions, badge, is_out, share_left, side_numbers
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    gauges,
    link,
    percent,
    sentence,
    tag,
)
from fracas.web.live.handlers import clicked

if TYPE_CHECKING:
    from fracas.web.pages.table.page import TablePage

NEAREST_FOES, NEAREST_FRIENDS, FIRST_ATTACKS = 6, 4, 4
CLOSING = ("end turn", "wait")
# Each is on offer only to one who is in trouble, so it is not folded away with the rest.
REMEDIES = ("stand", "rise", "climb out")
ANY_TIME = ("improvise", "back off", "flee", "surrender")


class Actions:
    def __init__(self, page: "TablePage") -> None:
        self.page = page

    def draw(self) -> h.Element:
        return h.section(
            ".card.actions", aria_label="Actions", data_key="actions", data_home=True, tabindex="-1"
        )[self.contents(), self.placing()]

    def contents(self) -> h.Node:
        page, fight = self.page, self.page.fight
        if fight.over:
            finishing = button("Finish the fight", page.order("finish"), "primary", picture="check")
            return (
                h.h2(role="status")[
                    f"Victory for {fight.winner}" if fight.winner else "Nobody has won"
                ],
                page.gm
                and (
                    h.p(".hint")[
                        "Finishing writes the wounds back to the heroes, and gathers the loot."
                    ],
                    buttons(finishing),
                ),
            )
        if page.view.prompt:
            return None
        if page.gm and (fight.held or not fight.up):
            return self.paused()
        if (me := page.combatant(page.turn.actor)) is None:
            return h.p(".waiting", role="status")[
                f"{fight.up} is up." if fight.up else "Waiting for the GM…"
            ]
        others = page.turn.others
        closing = [
            button(one.label, page.giving(one.command), "small")
            for one in others
            if one.command["do"] in CLOSING and not one.refusal
        ]
        pressing = REMEDIES + ("second wind",) * (share_left(me) <= 0.5)
        remedies = [one for one in others if one.command["do"] in pressing and not one.refusal]
        troubles = [tag(one, "condition") for one in afflictions(me)]
        return (
            h.header[
                h.h2(role="status")[f"{me.name} is up" if page.gm else f"Your turn, {me.name}"],
                buttons(
                    page.gm
                    and button(
                        "Auto",
                        page.order("auto"),
                        "small quiet",
                        title="Its tactic takes one action",
                    ),
                    closing,
                ),
            ],
            gauges(({} if page.gm else {"health": f"{me.health}/{me.most_health}"}) | me.gauges),
            bool(troubles or remedies)
            and h.div(".buttons.troubles", data_key="troubles")[troubles, map(self.deed, remedies)],
            self.on_square(page.spot) if page.spot and not page.seeking else self.on_target(me),
            self.on_own(
                [one for one in others if one.command["do"] not in CLOSING and one not in remedies]
            ),
        )

    def paused(self) -> h.Node:
        page, held = self.page, self.page.fight.held
        return (
            h.h2["Before it begins" if held else "The autopilots are resting"],
            held
            and h.p(".hint")[
                "Nothing has been rolled, and players see no foes yet. Click anyone to hide "
                "them, or to give them real dice."
            ],
            page.roster.switches(),
            buttons(
                button(
                    "Begin" if held else "Play on", page.order("advance"), "primary", picture="play"
                ),
                held and link("Invite players", page.address("players"), "quiet"),
            ),
        )

    def move_to(self, spot: Spot) -> dict[str, Any] | None:
        """By the very way that was shown. On an open field, any spot can be made for."""
        if way := self.page.turn.ways.get(spot):
            return {"do": "move", "to": list(way.to), "via": list(map(list, way.via))}
        return (
            {"do": "move", "to": list(spot)}
            if self.page.turn.actor and self.page.rules.scale > 1
            else None
        )

    def on_square(self, spot: Spot) -> h.Node:
        page, place = self.page, "{},{}".format(*spot)
        way, move = page.turn.ways.get(spot), self.move_to(spot)
        there = [one.name for one in page.fight.combatants if spot_of(one) == spot]
        fallen = [name for name in there if name in page.fallen]
        if way:
            words = f"{plural(len(way.via) + 1, 'square')} to {place}. Cost: {way.cost}."
        elif there and not (move and fallen == there):
            words = f"{listing(there)}, at {place}."
        elif move and (me := page.combatant(page.up)):
            cost = sentence(page.campaign.fight.cost_of(move))
            words = f"To {place}, {math.dist(me.at, spot):,.0f} {page.rules.unit} away. {cost}"
        else:
            words = f"{place} is out of reach of one move."
        return h.div(".preview", role="status", data_key="square", data_reveal=place)[
            h.p[words],
            way is not None
            and bool(way.provokes)
            and h.p(".problem.error")[icon("warning"), f"Provokes {listing(way.provokes)}."],
            buttons(
                move
                and button("Move here", clicked(page.take, page.view.revision, spot), "primary"),
                move and not way and button("Choose a gait", page.asking("move", to=place)),
                button("Cancel", clicked(setattr, page, "spot", None), "quiet"),
                [self.leap(one, spot) for one in page.turn.leaps if fallen == there],
                [button(f"Pick {name}", clicked(page.aim, name), "quiet") for name in fallen],
            ),
        ]

    def leap(self, offer: OfferView, spot: Spot) -> h.Element:
        page, command = self.page, offer.command | {"to": list(spot)}
        cost = sentence(page.campaign.fight.cost_of(command))
        return button((offer.label, h.small[cost]), page.giving(command))

    def placing(self) -> h.Node:
        page = self.page
        if not (page.gm and page.spot and not (page.view.prompt or page.seeking)):
            return None
        at, who = list(page.spot), page.inspected or page.up
        return buttons(
            who
            and button(
                f"Put {who} there",
                page.order("place", who=who, at=at),
                "small quiet",
                picture="crown",
            ),
            button(
                "Reinforce there", page.asking("reinforce", at="{},{}".format(*at)), "small quiet"
            ),
            page.fight.map
            and button(
                "Terrain", page.asking("set terrain", at="{},{}".format(*at)), "small quiet"
            ),
        )

    def on_target(self, me: CombatantView) -> h.Node:
        page, sides, target = self.page, side_numbers(self.page.fight), self.page.target
        foes = [one for one in page.fight.combatants if one.side != me.side and not is_out(one)]
        friends = [one for one in page.fight.combatants if one.name in page.turn.friends]
        nearest = [
            one
            for some, most in ((foes, NEAREST_FOES), (friends, NEAREST_FRIENDS))
            for one in sorted(some, key=lambda one: (math.dist(one.at, me.at), one.name))[:most]
        ]
        chips = [
            button(
                (badge(one.name, sides[one.side]), one.name),
                clicked(page.aim, one.name),
                "small chip",
                aria_pressed=str(one.name == target).lower(),
                data_key=one.name,
            )
            for one in nearest
        ]
        aimed, picked = page.turn.aimed, page.combatant(target)
        targets = h.div(".buttons.targets", role="group", aria_label="Targets", data_follow=target)
        whole = h.div(".stack", data_key="target", data_reveal=f"{me.name} {page.picks}")
        if picked and picked.side == me.side:
            return whole[targets[chips], self.on_friend(aimed), self.step_onto(picked)]
        attacks = [
            one
            for one in aimed
            if not one.offer.refusal and (one.damage or one.offer.command["do"] == "move")
        ]
        deeds = [one.offer for one in aimed if one not in attacks]
        more = attacks[FIRST_ATTACKS:]
        return whole[
            targets[chips],
            empty("Click a foe to attack, or the map to move.") if target is None else None,
            bool(attacks) and h.div(".attacks")[map(self.attack, attacks[:FIRST_ATTACKS])],
            target
            and bool(aimed)
            and not attacks
            and empty(sentence(aimed[0].offer.refusal or "No attack is on offer") + "."),
            picked and (self.step_onto(picked) or self.approach(me, picked)),
            bool(more or deeds)
            and h.details(
                open=not attacks and any(not one.refusal for one in deeds), data_key="aimed"
            )[
                h.summary[f"More on {target}"],
                bool(more) and h.div(".attacks")[map(self.attack, more)],
                self.listed(deeds),
            ],
        ]

    def approach(self, me: CombatantView, foe: CombatantView) -> h.Node:
        """Shows the safest and shortest way to a square beside it. On a phone, the map is far."""

        def beside(spot: Spot) -> bool:
            return math.dist(spot, foe.at) < 2

        ways = [one for one in self.page.turn.ways.values() if beside(one.to)]
        if not ways or beside(spot_of(me)):
            return None
        best = min(
            ways, key=lambda way: (len(way.provokes), len(way.via), math.dist(way.to, me.at))
        )
        showing = clicked(setattr, self.page, "spot", best.to)
        return buttons(button(f"Go up to {foe.name}", showing, "small"))

    def step_onto(self, one: CombatantView) -> h.Node:
        """Shows the way to the square of one who has fallen, whose token covers it."""
        if not is_out(one) or spot_of(one) not in self.page.turn.ways:
            return None
        showing = clicked(setattr, self.page, "spot", spot_of(one))
        return buttons(button(f"Go to {one.name}'s square", showing, "small"))

    def on_friend(self, aimed: list[TurnOption]) -> h.Node:
        """Whatever would hurt it is put well out of the way."""
        harmful = [one.offer for one in aimed if one.damage]
        return (
            self.listed([one.offer for one in aimed if not one.damage])
            if aimed
            else empty("There is nothing to do for them."),
            harmful
            and h.details(data_key="harm")[
                h.summary["Attack them all the same"], self.listed(harmful)
            ],
        )

    def label(self, offer: OfferView) -> str:
        """Without the name of a target that has been picked already."""
        name = str(offer.command.get("target"))
        if f" at {name}" in offer.label or name in self.page.turn.friends:
            return offer.label
        return (
            offer.label.replace(f": {name}", "")
            .replace(f" on {name}:", ":")
            .replace(f" {name}:", ":")
        )

    def attack(self, choice: TurnOption) -> h.Element:
        offer = choice.offer
        return h.button(
            ".attack", self.page.giving(offer.command), type="button", data_key=offer.label
        )[
            h.span[h.b[self.label(offer)], h.small[offer.cost and f"cost: {offer.cost}"]],
            choice.damage and h.span[h.b[choice.damage], h.small["damage"]],
            h.span[h.b[percent(float(Fraction(offer.hit)))], h.small["to hit"]]
            if offer.hit
            else choice.roll and h.span[h.b[choice.roll], h.small["attack"]],
        ]

    def deed(self, offer: OfferView) -> h.Element:
        page, command = self.page, offer.command
        doing = page.asking(command["do"]) if offer in page.turn.leaps else page.giving(command)
        return button((self.label(offer), h.small[offer.cost]), doing, "small")

    def listed(self, offers: list[OfferView], *more: h.Node) -> h.Node:
        page = self.page
        allowed = [self.deed(one) for one in offers if not one.refusal]
        refused = [
            h.li[
                h.div[self.label(one), h.p(".hint")[sentence(one.refusal)]],
                page.gm
                and one.cost
                and button(
                    "Allow",
                    page.giving(one.command | {"forced": True}),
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

    def on_own(self, offers: list[OfferView]) -> h.Element:
        page = self.page
        free = [button(f"{sentence(verb)}…", page.asking(verb), "small quiet") for verb in ANY_TIME]
        hint = (page.gm or page.view.odds_shared) and button(
            "Hint", clicked(self.hint), "small quiet", picture="spark"
        )
        unmapped = [one for one in offers if not (page.turn.ways and one.command["do"] == "move")]
        return h.details(data_key="own")[
            h.summary["Other actions"], self.listed(unmapped, free, hint)
        ]

    def hint(self) -> None:
        self.page.say(f"A good player would: {self.page.campaign.advice().label}.")
