"""The targets of whoever is up, and the actions on the one that is picked, most useful first."""

import math

import htpy as h

from fracas.campaign.queries.turn import TurnOption
from fracas.campaign.views.models import CombatantView
from fracas.common.english import listing
from fracas.gamekit.commands.fields import ATTACK, MOVE
from fracas.gamekit.referee import Spot
from fracas.web.components.maps import spot_of
from fracas.web.components.tokens import badge, is_out, side_numbers
from fracas.web.components.widgets import button, buttons, sentence
from fracas.web.live.handlers import clicked
from fracas.web.pages.table.offer_buttons import OfferButtons, row

NEAREST_FOES, NEAREST_FRIENDS, FIRST_ATTACKS = 6, 4, 4


class TargetOptions:
    """Renders the nearest targets, and what can be done to the picked one."""

    def __init__(self, offers: OfferButtons) -> None:
        self.offers, self.state = offers, offers.state

    def render(self, me: CombatantView) -> h.Element:
        state = self.state
        picked = state.combatant(state.target)
        # The GM picks whoever is up to look at them, which must not hide the ways to go on.
        if picked and picked.name == me.name and me.name not in state.turn.friends:
            picked = None
        advice = (
            "Pick a foe to attack, or a place to move to."
            if self.foes_of(me)
            else "No foe is in sight. Pick a place to move to, or wait."
        )
        return h.div(".stack", data_key="target", data_reveal=f"{me.name} {state.times_aimed}")[
            None if picked else h.p[advice],
            self.chips(me),
            self.for_friend(me, picked)
            if picked and picked.side == me.side
            else self.against(me, picked),
        ]

    def foes_of(self, me: CombatantView) -> list[CombatantView]:
        """List the foes that the viewer can see, and that are still fighting."""
        return [it for it in self.state.fight.combatants if it.side != me.side and not is_out(it)]

    def chips(self, me: CombatantView) -> h.Element:
        """Render a button to pick each of the nearest foes, and of the friends it can help."""
        state = self.state
        sides, target = side_numbers(state.fight), state.target
        foes = self.foes_of(me)
        friends = [one for one in state.fight.combatants if one.name in state.turn.friends]
        chips = [
            button(
                (badge(one.token, sides[one.side]), one.name),
                clicked(state.aim, one.name),
                "small chip",
                aria_pressed=str(one.name == target).lower(),
                data_key=one.name,
            )
            for some, most in ((foes, NEAREST_FOES), (friends, NEAREST_FRIENDS))
            for one in sorted(some, key=lambda one: (math.dist(one.at, me.at), one.name))[:most]
        ]
        return h.div(".buttons.targets", role="group", aria_label="Targets", data_follow=target)[
            chips
        ]

    def against(self, me: CombatantView, foe: CombatantView | None) -> h.Node:
        """Render what is needed first, the attacks, the ways to the foe, and then any waits.

        The first row stands out. If there is nothing else to do to the foe, it ends the turn.
        """
        turn, wide = self.state.turn, self.offers.wide
        allowed = [one for one in turn.aimed if not one.offer.refusal]
        attacks = [one for one in allowed if one.damage and not one.repeats]
        runs = [one for one in allowed if one.repeats]
        approach = foe and not is_out(foe) and self.approach(me, foe)
        moves = [one for one in allowed if one.offer.command["do"] == MOVE and not approach]
        first = [*map(TurnOption, turn.needed), *attacks[:FIRST_ATTACKS], *moves]
        spent = foe is not None and not (first or approach or allowed)
        needed = [one.does for one in turn.needed]
        enders: dict[str, TurnOption] = {}  # the first turn-ender with each outcome
        for one in turn.turn_enders:
            if (one.does or spent) and not one.refusal and one.does not in needed:
                enders.setdefault(one.does, TurnOption(one))
        rows = [*map(wide, first), *[approach] * bool(approach), *map(wide, enders.values())]
        more = attacks[FIRST_ATTACKS:]
        others = [one.offer for one in turn.aimed if one not in (*attacks, *runs, *moves)]
        return (
            None if attacks or turn.needed else self.why_no_attack(),
            rows and h.div(".attacks.led" if first or foe else ".attacks")[rows],
            spent and bool(turn.ways) and h.p(".hint")["Or pick a place on the map to move to."],
            foe and self.step_onto(foe),
            foe
            and bool(more or runs or others)
            and h.details(open=not (first or approach or spent), data_key="aimed")[
                h.summary[f"More on {foe.name}"],
                self.offers.listed(others),
                [
                    h.details(data_key=title)[h.summary[title], h.div(".attacks")[map(wide, some)]]
                    for title, some in (("Other attacks", more), ("Several attacks in a row", runs))
                    if some
                ],
            ],
        )

    def why_no_attack(self) -> h.Node:
        """Say why each weapon cannot attack. If all have the same reason, it is given once."""
        firsts: dict[str, str] = {}  # a weapon's other attacks follow its plain one, after a comma
        for offer in (one.offer for one in self.state.turn.aimed):
            if offer.refusal and offer.command["do"] == ATTACK:
                firsts.setdefault(offer.label.rpartition(": ")[2].split(",")[0], offer.refusal)
        reasons = {reason: weapon for weapon, reason in reversed(firsts.items())}
        return [
            h.p(".hint")[
                sentence(f"{weapon}: " * (len(reasons) > 1 and weapon not in reason) + f"{reason}.")
            ]
            for reason, weapon in reasons.items()
        ]

    def approach(self, me: CombatantView, other: CombatantView) -> h.Element | None:
        """Render a row that picks the safest, shortest way to a square beside someone.

        It saves scrolling to the map on a phone.
        """

        def beside(spot: Spot) -> bool:
            return math.dist(spot, other.at) < 2

        ways = [one for one in self.state.turn.ways.values() if beside(one.to)]
        if not ways or beside(spot_of(me)):
            return None
        best = min(
            ways, key=lambda way: (len(way.provokes), len(way.via), math.dist(way.to, me.at))
        )
        provokes = f"Provokes {listing(best.provokes)}." if best.provokes else ""
        notes = [provokes, f"Cost: {self.offers.cost(best.cost)}"]
        return row(f"Go up to {other.name}", notes, clicked(setattr, self.state, "spot", best.to))

    def step_onto(self, one: CombatantView) -> h.Node:
        """Render a button that picks the square of one who has fallen, which its token covers."""
        if not is_out(one) or spot_of(one) not in self.state.turn.ways:
            return None
        pick_square = clicked(setattr, self.state, "spot", spot_of(one))
        return buttons(button(f"Go to {one.name}'s square", pick_square, "small"))

    def for_friend(self, me: CombatantView, friend: CombatantView) -> h.Node:
        """Render the actions on an ally, or else the way to it. Attacks are folded away."""
        aimed, offers = self.state.turn.aimed, self.offers
        harmful = [one.offer for one in aimed if one.damage]
        refused = [one.offer for one in aimed if one.offer.refusal]
        rows = [offers.wide(one) for one in aimed if not (one.damage or one.offer.refusal)]
        why_not = (
            sentence(refused[0].refusal or "") if refused else "There is nothing to do for them"
        )
        approach = None if rows else self.approach(me, friend)
        return (
            None if rows else h.p(".hint")[f"{why_not}."],
            (rows or approach) and h.div(".attacks.led" if rows else ".attacks")[rows, approach],
            offers.listed(refused),
            self.step_onto(friend),
            harmful
            and h.details(data_key="harm")[
                h.summary["Attack them all the same"], offers.listed(harmful)
            ],
        )
