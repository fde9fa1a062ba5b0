"""The buttons for the actions of whoever is up: wide rows with figures, and small ones."""

from fractions import Fraction

import htpy as h

from fracas.campaign.queries.turn import TurnOption
from fracas.campaign.views.dice_wording import split_kept_die
from fracas.campaign.views.models import OfferView
from fracas.gamekit.effects.commands import SPECIAL
from fracas.web.components.widgets import button, buttons, percent, sentence
from fracas.web.live.handlers import Attributes
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState


def row(label: str, notes: list[str], action: Attributes, *figures: h.Node) -> h.Element:
    """Render a wide button: a label, small notes under it, and any figures beside it."""
    return h.button(".attack", action, type="button", data_key=label)[
        h.span[h.b[label], [h.small[note] for note in notes if note]], figures
    ]


class OfferButtons:
    """Renders offers as buttons that take them."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state = host, state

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

    def cost(self, cost: str) -> str:
        """Add its unit to a cost."""
        return cost and self.host.game.referee.cost_in_words(cost)

    def wide(self, option: TurnOption) -> h.Element:
        """Render an offer as a row, with any damage, and its chance or roll."""
        offer, each = option.offer, " each" * option.repeats
        ends_turn = any(offer.command == one.command for one in self.state.turn.turn_enders)
        says_its_cost = ends_turn or (offer.does and offer.command["do"] == SPECIAL)
        cost = "" if says_its_cost or not offer.cost else f"Cost: {self.cost(offer.cost)}{each}"
        chance, kept = (
            (percent(float(Fraction(offer.hit))), "") if offer.hit else split_kept_die(option.roll)
        )
        return row(
            self.label(offer),
            [offer.does, cost, kept],
            self.host.controls.give_data(offer.command),
            option.damage and h.span[h.b[option.damage], h.small[f"damage{each}"]],
            chance and h.span[h.b[chance], h.small["to hit"]],
        )

    def small(self, offer: OfferView) -> h.Element:
        """Render an offer as a small button, with its cost."""
        host, command = self.host, offer.command
        action = (
            host.controls.form(command["do"])
            if offer in self.state.turn.leaps
            else host.controls.give_data(command)
        )
        return button((self.label(offer), h.small[self.cost(offer.cost)]), action, "small")

    def listed(self, offers: list[OfferView], *more: h.Node) -> h.Node:
        """Render the allowed offers as buttons, and fold the refused ones away with reasons."""
        host = self.host
        allowed = [self.small(one) for one in offers if not one.refusal]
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
