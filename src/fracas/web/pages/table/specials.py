"""The specials and potions of whoever is up: picking one, aiming it, and using it."""

from fractions import Fraction

import htpy as h

from fracas.campaign.queries.turn import Aim
from fracas.campaign.views.models import Caught, CombatantView
from fracas.web.components.icons import icon
from fracas.web.components.tokens import badge, side_numbers
from fracas.web.components.widgets import button, buttons, percent, sentence
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState

MOST_NAMED = 12  # of those whom an area would catch


def special_buttons(state: TableState, me: CombatantView) -> h.Node:
    """Render a button for each special, which picks it or puts it down again."""
    chips = [
        button(
            (one.name, one.left and h.small[one.left]),
            clicked(state.pick_special, one.name),
            "small",
            picture="spark",
            title=one.does,
            aria_pressed=str(one.name == state.special).lower(),
            data_key=one.name,
        )
        for one in me.specials
    ]
    return (
        chips and h.div(".buttons", role="group", aria_label="Specials", data_key="specials")[chips]
    )


def aiming(host: PanelHost, state: TableState, aim: Aim) -> h.Element:
    """Render what the picked special does, at whom it can be aimed, and whom it would catch."""
    offer, sides = aim.offer, side_numbers(state.fight)
    chips = [
        button(
            (badge(one.token, sides[one.side]), name),
            clicked(state.aim, name),
            "small chip",
            aria_pressed=str(name == aim.target).lower(),
            data_key=name,
        )
        for name in aim.targets
        if (one := state.combatant(name))
    ]
    friends = offer.harmful and any(one.friend for one in offer.catches)
    more = len(offer.catches) - MOST_NAMED
    caught = ", ".join(_in_words(one, offer.harmful) for one in offer.catches[:MOST_NAMED])
    use = host.controls.give_data(offer.command | ({"forced": True} if offer.refusal else {}))
    return h.div(
        ".preview",
        data_key="aiming",
        data_reveal=f"{state.special} {state.times_aimed} {state.spot}",
    )[
        h.p[offer.does],
        chips and h.div(".buttons.targets", role="group", aria_label="Targets")[chips],
        aim.at_places and h.p(".hint")["Or pick a place on the map."],
        h.div(role="status")[
            h.p(".problem.error")[f"{sentence(offer.refusal)}."]
            if offer.refusal
            else h.p(".problem.error" if friends else "")[
                friends and icon("warning"),
                f"Works on {caught or 'nobody in sight'}{f' and {more} more' * (more > 0)}.",
            ]
        ],
        buttons(
            button("Allow it", use, "quiet")
            if offer.refusal and offer.cost and host.gm
            else not offer.refusal and button(f"Use {state.special}", use, "primary"),
            button("Cancel", clicked(state.pick_special, state.special), "quiet"),
        ),
    ]


def _in_words(one: Caught, harmful: bool) -> str:
    chances = {"to hit": one.hit, "to resist": one.saves}
    notes = ["a friend"] * (harmful and one.friend)
    notes += [f"{percent(float(Fraction(it)))} {what}" for what, it in chances.items() if it]
    return one.name + f" ({', '.join(notes)})" * bool(notes)
