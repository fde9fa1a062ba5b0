"""The order of play. A name opens to all that is known of it, and to the GM's overrides."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import CombatantView
from fracas.common.english import plural
from fracas.render.sheets.html import card_fragment
from fracas.web.components.tokens import badge, is_out, share_left, side_numbers
from fracas.web.components.widgets import (
    button,
    buttons,
    gauges,
    health,
    labelled,
    meter,
    submit,
    tag,
    toggle,
)
from fracas.web.live.handlers import Filled, clicked, picked, submitted

if TYPE_CHECKING:
    from fracas.web.pages.table.page import TablePage

# Overrides that are not listed here, as a game's own are not, come last.
MENU = {
    "Rolls": ("overrule", "modify", "dice", "new dice", "improvise"),
    "Health": ("damage", "heal", "set health", "set condition", "effect", "end effect"),
    "Who is here": ("reinforce", "bring", "remove", "flee", "surrender", "change side", "rename"),
    "The fight": ("place", "set hidden", "set tactic", "end fight", "abandon"),
}
UNLISTED = ("auto",)


def _labels(one: CombatantView) -> tuple[str, ...]:
    effects = [
        it.name
        + (
            f" ({plural(left, 'round' if it.rounds else 'turn')})"
            if (left := it.rounds or it.turns)
            else ""
        )
        for it in one.effects
    ]
    return (
        *["Hidden"] * one.hidden,
        *one.conditions,
        *effects,
    )


def _row(one: CombatantView, side: int, up: bool, opened: bool | None, within: h.Node) -> h.Element:
    """`opened` is None where it cannot be."""
    name, left, labels = one.name, share_left(one), _labels(one)
    aside = ["auto"] * bool(one.autopilot) + [str(one.initiative)] * (one.initiative is not None)
    words = h.span(".who")[
        h.span[h.b[name], h.small[" · ".join(aside)]],
        h.span(".health")[meter(left, "low" * (left <= 0.5)), h.span[one.state]]
        if one.health is None or is_out(one)
        else health(one.health, one.most_health or 0),
        labels and h.span[[tag(it, "condition") for it in labels]],
    ]
    line = (
        h.div(".line")
        if opened is None
        else h.button(".line", type="button", data_value=name, aria_expanded=str(opened).lower())
    )
    return h.li(
        class_="out" if is_out(one) else None, data_key=name, aria_current="step" if up else None
    )[line[badge(name, side), words], within]


@lru_cache(maxsize=1024)
def _shut(one: CombatantView, side: int, up: bool, opens: bool) -> Markup:
    return Markup(_row(one, side, up, False if opens else None, None))


class Roster:
    def __init__(self, page: "TablePage") -> None:
        self.page = page

    def draw(self) -> h.Element:
        page = self.page
        menu = button(
            "GM",
            clicked(page.open, "The GM's last word", partial(self.overrides, None)),
            "small",
            picture="crown",
        )
        return h.section(".card.roster", data_key="roster")[
            h.header[h.h2["Fighters" if page.fight.ticks else "Order of play"], page.gm and menu],
            h.ol(
                {} if page.watching else picked(page.fold_or_inspect),
                tabindex="0" if page.watching else None,
                data_follow=page.fight.up,
            )[self.rows() if page.inspected else page.shared(("roster", page.watching), self.rows)],
        ]

    def rows(self) -> h.Node:
        sides = side_numbers(self.page.fight)
        return [self.row(one, sides[one.side]) for one in self.page.fight.combatants]

    def row(self, one: CombatantView, side: int) -> h.Node:
        page, up = self.page, one.name == self.page.fight.up
        if page.watching or one.name != page.inspected:
            return _shut(one, side, up, not page.watching)
        inspector = h.div(".inspector")[gauges({"side": one.side} | one.gauges), self.controls(one)]
        return _row(one, side, up, True, inspector)

    def controls(self, one: CombatantView) -> h.Node:
        page, name = self.page, one.name
        if not (page.gm or one.hero in (page.view.yours or [])):
            return None
        real = one.dice == "real"
        settings = [
            toggle(
                "Real dice",
                real,
                page.order("dice", who=[name], kind="virtual" if real else "real"),
            ),
            button("Standing answers", page.asking("standing", who=[name]), "small chip"),
        ]
        standing = gauges(
            {f"always, to {reaction}": answer for reaction, answer in one.standing.items()}
        )
        if not page.gm:
            return buttons(settings), standing
        conditions = [
            toggle(
                it,
                it in one.conditions,
                page.order("set condition", who=name, condition=it, on=it not in one.conditions),
            )
            for it in page.rules.referee.conditions
            if it != "Dead"
        ]
        return (
            h.form(".inline", submitted(self.give, page.view.revision, name), data_key="amount")[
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
                    page.order("autopilot", who=[name], on=not one.autopilot),
                ),
                toggle(
                    "Hidden", one.hidden, page.order("set hidden", who=name, hidden=not one.hidden)
                ),
                settings,
            ),
            standing,
            h.details[h.summary["Conditions"], buttons(conditions)],
            buttons(
                button(
                    "Stat card",
                    clicked(
                        page.open,
                        name,
                        lambda: card_fragment(page.campaign.overrides.stat_card(name)),
                    ),
                    "small",
                ),
                button(
                    "More overrides",
                    clicked(page.open, f"Overrides for {name}", partial(self.overrides, name)),
                    "small quiet",
                ),
            ),
        )

    def give(self, revision: str, name: str, filled: Filled) -> None:
        verb = "heal" if filled.get("do") == "heal" else "damage"
        self.page.do(revision, {"do": verb, "who": [name], "amount": filled.get("amount")})

    def overrides(self, name: str | None) -> h.Node:
        page = self.page
        commands = {
            one.verb: one for one in page.campaign.commands() if name is None or "who" in one.fields
        }
        commands = {verb: commands[verb] for verb in page.campaign.overrides.available(commands)}
        listed = {*UNLISTED, *(verb for verbs in MENU.values() for verb in verbs)}
        own = [
            verb
            for verb, one in commands.items()
            if one.group == "overrides" and verb not in listed
        ]
        preset: dict[str, Any] = {"who": name} if name else {}

        return h.div(".stack")[
            name is None and page.view.fight is not None and self.switches(),
            [
                (h.h3[title], page.menu(entries, **preset))
                for title, verbs in (*MENU.items(), (page.rules.title, own))
                if (entries := [commands[verb] for verb in verbs if verb in commands])
            ],
        ]

    def switches(self) -> h.Element:
        page, shared = self.page, self.page.view.odds_shared
        sides = {
            one.side: [it for it in page.fight.combatants if it.side == one.side]
            for one in page.fight.combatants
        }
        pilots = [
            toggle(
                f"{side} on autopilot",
                on := all(one.autopilot for one in members),
                page.switching("autopilot", who=[one.name for one in members], on=not on),
            )
            for side, members in sides.items()
        ]
        return buttons(
            pilots,
            toggle("Players see the odds", shared, page.switching("share odds", on=not shared)),
        )
