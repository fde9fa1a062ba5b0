"""One hero of the party: the sheet, and what can be bought and improved."""

from functools import partial

import htpy as h

from fracas.campaign.drafts.hero_preview import unmet_needs
from fracas.campaign.drafts.heroes import (
    equipped,
)
from fracas.campaign.parsing.references import pick
from fracas.campaign.views.models import HeroView
from fracas.common.english import listing, several
from fracas.common.errors import UnreadableError
from fracas.files.writing import as_yaml
from fracas.gamekit.character.builder import Field, Option, Part, Stepper, Tick, fields_in
from fracas.gamekit.character.sheet import Budget
from fracas.gamekit.downtime.base import Stall
from fracas.render.sheets.html import sheet_fragment, sheet_page
from fracas.render.sheets.pdf import sheet_pdf
from fracas.web.components.builder_fields import budget_left, wares
from fracas.web.components.hero_card import condition_tags, hero_state
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    gauges,
    health,
    link,
    sentence,
    tag,
)
from fracas.web.live.handlers import Attributes, clicked
from fracas.web.pages.downtime_base import DowntimePage

ON_ITEMS = ("equip", "use", "sell", "give", "discard")


class HeroPage(DowntimePage):
    tab = "party"

    def begin(self) -> None:
        self.allowed: dict[tuple[str, ...], bool] = {}
        self.tried_on: object = None
        self.hero_id: str | None = None

    def find_hero(self) -> HeroView:
        """The address gives an id or a name. Once found, the hero is followed by its id."""
        heroes = {one.id: one for one in self.view.heroes}
        if (wanted := self.hero_id or self.seat.of) in heroes:
            return heroes[wanted]
        if self.hero_id:
            raise UnreadableError(f"{self.hero.name} is no longer in the party")
        names = [one.name for one in self.view.heroes]
        name = pick("hero", self.seat.of or next(iter(self.view.yours or names), ""), names)
        return self.view.heroes[names.index(name)]

    def load(self) -> None:
        self.hero = self.find_hero()
        self.hero_id, name = self.hero.id, self.hero.name
        self.sheet = self.campaign.sheet(name)
        self.preview, self.stalls = self.campaign.party.build(name), self.campaign.party.market()
        self.verbs = {one.verb for one in self.campaign.commands() if one.group == "between fights"}
        # Trying every improvement is slow, so the answers last until this hero changes.
        now = self.hero, self.preview.data, self.view.house_rules, self.verbs, self.view.prompt
        if now != self.tried_on:
            self.allowed, self.tried_on = {}, now

    def export(self) -> None:
        def send(fresh: bool) -> None:
            data = self.campaign.character(self.hero.name, fresh=fresh)
            self.download(as_yaml(self.rules.key, data), self.hero.name, ".yaml")

        self.choose_freshness(f"Export {self.hero.name}", [self.hero.name], send)

    def print(self) -> None:
        def offer(fresh: bool) -> None:
            sheet = self.campaign.sheet(self.hero.name, fresh=fresh)
            self.offer_print(self.hero.name, partial(sheet_pdf, sheet))

        self.choose_freshness(f"Print {self.hero.name}", [self.hero.name], offer)

    def save_page(self) -> None:
        def send(fresh: bool) -> None:
            sheet = self.campaign.sheet(self.hero.name, fresh=fresh)
            self.download(sheet_page(sheet), self.hero.name, ".html")

        self.choose_freshness(f"Save {self.hero.name} as a web page", [self.hero.name], send)

    def contents(self) -> h.Node:
        name, sheet = self.hero.name, self.sheet
        others = [
            link(one.name, self.address("hero", one.id), "small")
            for one in self.view.heroes
            if one.name in (self.view.yours or []) and one.name != name
        ]
        own = self.gm or name in (self.view.yours or [])
        return (
            h.div(".heading")[
                h.h1[name],
                buttons(
                    others,
                    button(
                        "Print",
                        clicked(self.print),
                        "quiet",
                        picture="print",
                    ),
                    button(
                        "Web page",
                        clicked(self.save_page),
                        "quiet",
                        picture="download",
                    ),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                ),
            ],
            h.div(".halves")[
                h.div(".stack")[
                    h.section(".card", aria_label="Now")[self.state()],
                    h.div(".card")[sheet_fragment(sheet)],
                ],
                h.div(".stack")[(self.advancement(), self.pack()) if own else None],
            ],
        )

    def state(self) -> h.Node:
        fighting = self.view.fight.combatants if self.view.fight else []
        if me := next((one for one in fighting if one.hero == self.hero.name), None):
            conditions = condition_tags(self.hero, me.conditions)
            return (
                health(me.health or 0, me.most_health or 0),
                conditions and h.p[conditions],
                gauges(me.gauges),
            )
        return hero_state(self.hero)

    def advancement(self) -> h.Element:
        budgets = self.preview.sheet.budgets
        shelves = [
            (part, fields)
            for part in self.preview.parts
            if (fields := {one.label: one for one in fields_in(part.fields) if _can_grow(one)})
        ]
        parts = [
            h.details(".shelf")[
                h.summary[part.title, _means(part, budgets.get(part.budget))],
                self.improvements(part, fields),
            ]
            for part, fields in shelves
        ]
        spare = [
            budget_left(name, one)
            for name, one in budgets.items()
            if name == "XP" and not any(part.budget == name for part, _ in shelves)
        ]
        return h.section("#advance.card")[
            h.header[
                h.h2["Advance"],
                spare,
                self.gm
                and button(
                    "Award", self.asking("award", who=[self.hero.name]), "small", picture="crown"
                ),
            ],
            parts,
        ]

    def improvements(self, part: Part, fields: dict[str, Field]) -> h.Element:
        spent, needs = _is_spent(part, self.preview.sheet.budgets), unmet_needs(part.fields)

        def improving(option: Option) -> Attributes:
            """One that is dimmed still says why not."""
            improvement = getattr(fields[option.name], "improvement", {})
            barred = spent or needs.get(option.name) or not self.can_improve(improvement)
            dimmed = {"aria-disabled": "true"} if barred else {}
            return self.order("improve", who=self.hero.name, **improvement) | dimmed

        steps = [_next_step(one, needs.get(label, [])) for label, one in fields.items()]
        return wares(steps, "Improve", improving)

    def can_improve(self, improvement: dict[str, str]) -> bool:
        if self.view.fight:
            return False
        if (key := tuple(improvement.values())) not in self.allowed:
            command = {"do": "improve", "who": self.hero.name, **improvement}
            self.allowed[key] = self.campaign.forms.is_possible(command)
        return self.allowed[key]

    def pack(self) -> h.Element:
        name = self.hero.name
        friend = next((one.name for one in self.view.heroes if one.name != name), None)
        things = [
            h.li(data_key=item)[
                h.div[several(count, item)],
                buttons(
                    [
                        button(
                            sentence(verb),
                            self.asking(verb, who=name, item=item, target=friend)
                            if verb == "give"
                            else self.order(verb, who=name, item=item),
                            "small quiet",
                            aria_label=f"{sentence(verb)} {item}",
                        )
                        for verb in ON_ITEMS
                        if self.can(verb, item)
                    ]
                ),
            ]
            for item, count in self.hero.pack.items()
        ]
        in_use = [
            h.li(data_key=f"using {item}")[
                h.div[item, " ", tag("equipped")],
                "unequip" in self.verbs
                and button(
                    "Unequip",
                    self.order("unequip", who=name, item=item),
                    "small quiet",
                    aria_label=f"Unequip {item}",
                ),
            ]
            for item in equipped(self.preview.data)
        ]
        stalls = [
            h.details(".shelf")[
                h.summary[one.title],
                wares(one.wares, sentence(one.verb), partial(self.taking, one)),
            ]
            for one in self.stalls
            if one.verb in self.verbs
        ]
        more = [
            button(sentence(verb), self.asking(verb, who=name), "small")
            for verb in ("repair", "find", "craft", "pay")
            if verb in self.verbs
        ]
        return h.section("#pack.card")[
            h.header[
                h.h2["Pack and shop" if stalls else "Pack"],
                gauges(
                    {
                        key: it
                        for key, it in self.hero.gauges.items()
                        if key.lower() in ("money", "purse")
                    }
                ),
            ],
            h.ul(".wares")[in_use, things] if in_use or things else empty("The pack is empty."),
            buttons(more),
            stalls,
        ]

    def can(self, verb: str, item: str) -> bool:
        if verb not in self.verbs or self.view.fight:
            return False
        if verb == "give":
            return len(self.view.heroes) > 1
        return self.campaign.forms.is_possible({"do": verb, "who": self.hero.name, "item": item})

    def taking(self, stall: Stall, ware: Option) -> Attributes:
        return self.order(stall.verb, who=self.hero.name, **{stall.field: ware.name})


def _means(part: Part, budget: Budget | None) -> h.Node:
    if part.later and budget and budget.spent >= budget.allowed:
        return h.span(".budget")[part.later]
    return budget_left("" if part.budget == part.title else part.budget, budget) if budget else None


def _is_spent(part: Part, budgets: dict[str, Budget]) -> bool:
    """What is bought `later` is paid for in XP."""
    means = [budgets[one] for one in (part.budget, "XP" * bool(part.later)) if one in budgets]
    return bool(means) and all(one.spent >= one.allowed for one in means)


def _can_grow(field: Field) -> bool:
    if isinstance(field, Stepper):
        return field.improvement is not None and field.value < field.most
    return isinstance(field, Tick) and field.improvement is not None and not field.on


def _next_step(field: Field, needs: list[str]) -> Option:
    step = f"{field.value} → {field.value + 1}" if isinstance(field, Stepper) else ""
    note = field.note if isinstance(field, Stepper) and field.note.startswith("next") else ""
    words = [f"Needs {listing(needs)}." if needs else "", note and f"{sentence(note)}.", field.rule]
    return Option(field.label, {}, " ".join(filter(None, words)), step)
