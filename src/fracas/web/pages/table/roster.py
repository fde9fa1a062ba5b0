"""The order of play. A name opens to all that is known of it, and to the GM's overrides."""

from functools import lru_cache, partial
from typing import Any

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import CombatantView, EffectView
from fracas.render.sheets.html import card_fragment
from fracas.web.components.effects import effect_list, special_list
from fracas.web.components.marks import condition_list, mark_tags
from fracas.web.components.tokens import badge, is_out, share_left, side_numbers
from fracas.web.components.widgets import (
    button,
    buttons,
    gauges,
    health,
    icon_button,
    labelled,
    meter,
    submit,
    toggle,
)
from fracas.web.live.handlers import Attributes, FormValues, clicked, picked, submitted
from fracas.web.live.regions import region
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState
from fracas.web.pages.token_dialog import token_dialog

# Overrides that are not listed here, as a game's own are not, come last.
MENU = {
    "Rolls": ("overrule", "modify", "dice", "new dice", "improvise"),
    "Health": ("damage", "heal", "set health", "set condition", "effect", "end effect"),
    "Who is here": ("reinforce", "bring", "remove", "flee", "surrender", "change side", "rename"),
    "The fight": ("place", "set hidden", "set tactic", "end fight", "abandon"),
}
UNLISTED = ("auto",)


def _row(one: CombatantView, side: int, up: bool, opened: bool | None, within: h.Node) -> h.Element:
    """Render a combatant's row. `opened` is None if it cannot be opened."""
    name, left = one.name, share_left(one)
    labels = mark_tags(one.marks)
    aside = ["auto"] * bool(one.autopilot) + [f"initiative {one.initiative}"] * (
        one.initiative is not None
    )
    words = h.span(".who")[
        h.span[h.b[name], h.small[" · ".join(aside)]],
        h.span(".health")[meter(left, "low" * (left <= 0.5)), h.span[one.state]]
        if one.health is None or is_out(one)
        else health(one.health, one.most_health or 0),
        labels and h.span[labels],
    ]
    line = (
        h.div(".line")
        if opened is None
        else h.button(".line", type="button", data_value=name, aria_expanded=str(opened).lower())
    )
    return h.li(
        class_="out" if is_out(one) else None, data_key=name, aria_current="step" if up else None
    )[line[badge(one.token, side), words], within]


@lru_cache(maxsize=1024)
def _closed_row(one: CombatantView, side: int, up: bool, opens: bool) -> Markup:
    """Render a closed row. Most are the same from one rendering to the next."""
    return region(_row(one, side, up, False if opens else None, None))


class RosterPanel:
    """Lists the combatants, with the inspected one's row open."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state = host, state

    def render(self) -> h.Element:
        host = self.host
        menu = button(
            "GM",
            clicked(host.open, "GM controls", partial(self.overrides_menu, None)),
            "small",
            picture="crown",
        )
        effect = host.gm and icon_button("spark", "Effect", host.controls.form("effect"))
        return h.section(".card.roster", data_key="roster")[
            h.header[
                h.h2["Fighters" if self.state.fight.ticks else "Order of play"],
                host.gm and buttons(effect, menu),
            ],
            h.ol(
                {} if self.state.watching else picked(self.state.toggle_row),
                tabindex="0" if self.state.watching else None,
                data_follow=self.state.fight.up,
                data_later=not self.state.inspected,  # an open row has handlers
            )[
                self.rows()
                if self.state.inspected
                else host.render_shared(("roster", self.state.watching), self.rows)
            ],
        ]

    def rows(self) -> h.Node:
        sides = side_numbers(self.state.fight)
        return [self.row(one, sides[one.side]) for one in self.state.fight.combatants]

    def row(self, one: CombatantView, side: int) -> h.Node:
        up = one.name == self.state.fight.up
        if self.state.watching or one.name != self.state.inspected:
            return _closed_row(one, side, up, not self.state.watching)
        counted = {it.name for it in one.specials}
        readings = {name: it for name, it in one.gauges.items() if name not in counted}
        inspector = h.div(".inspector")[
            gauges({"side": one.side} | readings, self.host.game),
            condition_list(one.marks),
            effect_list(one.effects, one.name, partial(self.ending, one.name)),
            self.host.gm
            and buttons(
                button("Add an effect", self.host.controls.form("effect", who=one.name), "small")
            ),
            self.settings(one, side),
            special_list(one.specials, lambda special: None),
        ]
        return _row(one, side, up, True, inspector)

    def ending(self, name: str, effect: EffectView) -> Attributes | None:
        """Return the attributes of a button that ends an effect, or None if the viewer cannot."""
        if not self.host.gm or effect.gear:
            return None
        return self.host.controls.give("end effect", who=[name], name=effect.name)

    def settings(self, one: CombatantView, side: int) -> h.Node:
        """Render the settings and overrides that the viewer has for one combatant."""
        host, name = self.host, one.name
        if not (host.gm or one.hero in (host.view.yours or [])):
            return None
        real = one.dice == "real"
        settings = [
            toggle(
                "Real dice",
                real,
                host.controls.give("dice", who=[name], kind="virtual" if real else "real"),
            ),
            button("Automatic answers", host.controls.form("standing", who=[name]), "small chip"),
            button("Token", token_dialog(host, name, {"who": name}, side), "small chip"),
        ]
        standing = gauges(
            {f"automatic answer to {reaction}": answer for reaction, answer in one.standing.items()}
        )
        if not host.gm:
            return buttons(settings), standing
        conditions = [
            toggle(
                it,
                it in one.conditions,
                host.controls.give(
                    "set condition", who=name, condition=it, on=it not in one.conditions
                ),
            )
            for it in host.game.referee.conditions
            if it != "Dead"
        ]
        return (
            h.form(
                ".inline",
                submitted(self.damage_or_heal, host.view.revision, name),
                data_key="amount",
            )[
                labelled(
                    "Amount",
                    h.input(name="amount", placeholder="2d6+1", required=True, autocomplete="off"),
                ),
                submit("Damage", "small danger", name="do", value="damage", data_key="damage"),
                submit("Heal", "small", name="do", value="heal", data_key="heal"),
            ],
            buttons(
                toggle(
                    "Autopilot",
                    bool(one.autopilot),
                    host.controls.give("autopilot", who=[name], on=not one.autopilot),
                ),
                toggle(
                    "Hidden",
                    one.hidden,
                    host.controls.give("set hidden", who=name, hidden=not one.hidden),
                ),
                settings,
            ),
            standing,
            h.details[h.summary["Conditions"], buttons(conditions)],
            buttons(
                button(
                    "Stat card",
                    clicked(
                        host.open,
                        name,
                        lambda: card_fragment(host.campaign.overrides.stat_card(name), host.game),
                    ),
                    "small",
                ),
                button(
                    "More overrides",
                    clicked(host.open, f"Overrides for {name}", partial(self.overrides_menu, name)),
                    "small quiet",
                ),
            ),
        )

    def damage_or_heal(self, revision: str, name: str, filled: FormValues) -> None:
        """Damage or heal a combatant by the amount in its row's form."""
        verb = "heal" if filled.get("do") == "heal" else "damage"
        self.host.do(revision, {"do": verb, "who": [name], "amount": filled.get("amount")})

    def overrides_menu(self, name: str | None) -> h.Node:
        """Render the menu of the GM's overrides: those for one combatant, or else all."""
        host = self.host
        commands = {
            one.verb: one for one in host.campaign.commands() if name is None or "who" in one.fields
        }
        commands = {verb: commands[verb] for verb in host.campaign.overrides.available(commands)}
        listed = {*UNLISTED, *(verb for verbs in MENU.values() for verb in verbs)}
        own = [
            verb
            for verb, one in commands.items()
            if one.group == "overrides" and verb not in listed
        ]
        preset: dict[str, Any] = {"who": name} if name else {}

        return h.div(".stack")[
            name is None and host.view.fight is not None and self.switches(),
            [
                (h.h3[title], host.controls.menu(entries, **preset))
                for title, verbs in (*MENU.items(), (host.game.title, own))
                if (entries := [commands[verb] for verb in verbs if verb in commands])
            ],
        ]

    def switches(self) -> h.Element:
        """Render the toggles for each side's autopilot, and for sharing the odds."""
        host, shared = self.host, self.host.view.odds_shared
        sides = {
            one.side: [it for it in self.state.fight.combatants if it.side == one.side]
            for one in self.state.fight.combatants
        }
        pilots = [
            toggle(
                f"{side} on autopilot",
                on := all(one.autopilot for one in members),
                host.controls.give_keeping_dialog(
                    "autopilot", who=[one.name for one in members], on=not on
                ),
            )
            for side, members in sides.items()
        ]
        return buttons(
            pilots,
            toggle(
                "Players see the odds",
                shared,
                host.controls.give_keeping_dialog("share odds", on=not shared),
            ),
        )
