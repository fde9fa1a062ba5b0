"""A hero's page: its sheet, and what it can buy and improve."""

from functools import partial

import htpy as h

from fracas.campaign.drafts.hero_preview import unmet_needs
from fracas.campaign.parsing.references import pick
from fracas.campaign.queries.party import equipped
from fracas.campaign.views.models import HeroView, SpecialView
from fracas.common.english import listing, several
from fracas.common.errors import UnreadableError
from fracas.files.writing import as_yaml
from fracas.gamekit.character.builder import Field, Option, Part, Stepper, Tick, fields_in
from fracas.gamekit.character.sheet import Budget
from fracas.gamekit.downtime.base import BrokenItem, ShopSection
from fracas.gamekit.downtime.belongings import unpackable
from fracas.render.sheets.html import sheet_fragment, sheet_page
from fracas.render.sheets.pdf import sheet_pdf
from fracas.web.components.builder_fields import budget_left, wares
from fracas.web.components.command_form import title_of
from fracas.web.components.effects import special_list, with_uses
from fracas.web.components.hero_card import hero_state
from fracas.web.components.marks import mark_tags
from fracas.web.components.tokens import badge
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
from fracas.web.pages.backstory import BackstoryEditor
from fracas.web.pages.base import Page
from fracas.web.pages.downtime_base import DowntimePage
from fracas.web.pages.late_heroes import is_left_out
from fracas.web.pages.token_dialog import token_dialog


class HeroPage(DowntimePage):
    """Shows any hero to anyone. Only its player and the GM get its advancement and pack."""

    tab = "party"

    def set_up(self) -> None:
        self.allowed: dict[tuple[str, ...], bool] = {}
        self.allowed_for: object = None
        self.hero_id: str | None = None
        self.backstory = BackstoryEditor(self)

    def find_hero(self) -> HeroView:
        """Find the hero by the id or name in the address. After that, follow it by its id."""
        heroes = {one.id: one for one in self.view.heroes}
        if (wanted := self.hero_id or self.context.subject) in heroes:
            return heroes[wanted]
        if self.hero_id:
            raise UnreadableError(f"{self.hero.name} is no longer in the party")
        names = [one.name for one in self.view.heroes]
        own = [one for one in self.view.heroes if one.name in (self.view.yours or names)]
        usual = min(own, key=lambda one: one.dead).name if own else ""
        name = pick("hero", self.context.subject or usual, names)
        return self.view.heroes[names.index(name)]

    def take_over_from(self, outdated: Page) -> None:
        """Send a player whose hero has left to the party's page, where they can make another."""
        super().take_over_from(outdated)
        present = [one.id for one in self.view.heroes]
        if isinstance(outdated, HeroPage) and outdated.hero_id not in present:
            self.go(self.address("party"))

    def load(self) -> None:
        if self.leaving:
            return
        self.hero = self.find_hero()
        self.hero_id, name = self.hero.id, self.hero.name
        self.sheet = self.campaign.sheet(name)
        self.backstory.follow(name, self.sheet.notes)
        self.preview, self.shop = self.campaign.party.build(name), self.campaign.party.market()
        self.broken_in_use, self.broken_in_pack = self.campaign.party.broken_items(name)
        self.verbs = {one.verb for one in self.campaign.commands() if one.group == "between fights"}
        # Trying every improvement is slow, so the answers are cached until this hero changes.
        now = self.hero, self.preview.data, self.view.house_rules, self.verbs, self.view.prompt
        if now != self.allowed_for:
            self.allowed, self.allowed_for = {}, now

    def export(self) -> None:
        def send(fresh: bool) -> None:
            data = self.campaign.character(self.hero.name, fresh=fresh)
            self.download(as_yaml(self.game.key, data), self.hero.name, ".yaml")

        self.ask_about_wounds(f"Export {self.hero.name}", [self.hero.name], send)

    def print(self) -> None:
        def offer(fresh: bool) -> None:
            sheet = self.campaign.sheet(self.hero.name, fresh=fresh)
            self.offer_print(self.hero.name, partial(sheet_pdf, sheet))

        self.ask_about_wounds(f"Print {self.hero.name}", [self.hero.name], offer)

    def save_page(self) -> None:
        def send(fresh: bool) -> None:
            sheet = self.campaign.sheet(self.hero.name, fresh=fresh)
            self.download(sheet_page(sheet), self.hero.name, ".html")

        self.ask_about_wounds(f"Save {self.hero.name} as a web page", [self.hero.name], send)

    def contents(self) -> h.Node:
        if self.leaving:
            return None
        name, sheet = self.hero.name, self.sheet
        others = [
            link(one.name, self.address("hero", one.id), "small")
            for one in self.view.heroes
            if one.name in (self.view.yours or []) and one.name != name
        ]
        own = self.gm or name in (self.view.yours or [])
        return (
            h.div(".heading")[
                h.h1(".portrayed")[badge(self.hero.token, 0), name],
                buttons(
                    others,
                    own and button("Portrait", self.portrait_action(), "quiet", picture="upload"),
                    own
                    and button(
                        "Backstory", clicked(self.backstory.open), "quiet", picture="scroll"
                    ),
                ),
            ],
            h.div(".halves")[
                h.div(".stack")[
                    self.backstory.render(),
                    h.section(".card", aria_label="Now")[self.state()],
                    h.div(".card")[sheet_fragment(sheet)],
                ],
                h.div(".stack")[self.files(), (self.advancement(), self.pack()) if own else None],
            ],
        )

    def files(self) -> h.Element:
        """Render the ways to take the sheet away. On a phone they come after it."""
        return buttons(
            button("Print", clicked(self.print), "quiet", picture="print"),
            button("Web page", clicked(self.save_page), "quiet", picture="download"),
            button("Export", clicked(self.export), "quiet", picture="download"),
        )

    def portrait_action(self) -> Attributes:
        """Make a button open the hero's token dialog. A fight may have renamed the hero."""
        name, fighting = self.hero.name, self.view.fight.combatants if self.view.fight else []
        who = next((one.name for one in fighting if one.hero == name), name)
        return token_dialog(self, name, {"who": who}, 0)

    def state(self) -> h.Node:
        """Render the hero's health and conditions, from the fight if it is in one."""
        fighting = self.view.fight.combatants if self.view.fight else []
        if me := next((one for one in fighting if one.hero == self.hero.name), None):
            conditions = mark_tags(one for one in me.marks if not one.effect)
            return (
                health(me.health or 0, me.most_health or 0),
                conditions and h.p[conditions],
                self.effects_of(me),
                gauges(with_uses(me), self.game),
                self.effect_button(me.name),
            )
        return (
            is_left_out(self.view, self.hero)
            and h.p(".hint", role="status")[
                "Not in the fight under way, until the GM brings them in."
            ],
            hero_state(self.hero, self.effects_of(self.hero), self.game),
            special_list([one for one in self.hero.specials if one.peaceful], self.use_action),
            not self.view.fight and self.effect_button(self.hero.name),
        )

    def effect_button(self, name: str) -> h.Node:
        return self.gm and buttons(
            button("Add an effect", self.controls.form("effect", who=name), "small")
        )

    def use_action(self, special: SpecialView) -> Attributes | None:
        """Make a button open the form that uses a special, if the viewer plays the hero."""
        if self.view.fight or not (self.gm or self.hero.name in (self.view.yours or [])):
            return None
        return self.controls.form("special", who=self.hero.name, special=special.name)

    def advancement(self) -> h.Element:
        """Render all that can be improved, in a fold for each part of the builder."""
        budgets = self.preview.sheet.budgets
        growable = [
            (part, fields)
            for part in self.preview.parts
            if (fields := {one.label: one for one in fields_in(part.fields) if _can_grow(one)})
        ]
        parts = [
            h.details(".shelf")[
                h.summary[part.title, _budget_note(part, budgets.get(part.budget))],
                self.improvements(part, fields),
            ]
            for part, fields in growable
        ]
        spare = [
            budget_left(name, one)
            for name, one in budgets.items()
            if name == "XP" and not any(part.budget == name for part, _ in growable)
        ]
        return h.section("#advance.card")[
            h.header[
                h.h2["Advance"],
                spare,
                self.gm
                and button(
                    "Award",
                    self.controls.form("award", who=[self.hero.name]),
                    "small",
                    picture="crown",
                ),
            ],
            all(_is_spent(part, budgets) for part, _ in growable)
            and h.p(".hint")["There is nothing to spend until the GM awards more."],
            parts,
        ]

    def improvements(self, part: Part, fields: dict[str, Field]) -> h.Element:
        """Render the next step of each of these fields, with a button to buy it."""
        spent, needs = _is_spent(part, self.preview.sheet.budgets), unmet_needs(part.fields)

        def improve_action(option: Option) -> Attributes:
            """Make a button buy an improvement. A dimmed one still works, to say why not."""
            improvement = getattr(fields[option.name], "improvement", {})
            barred = spent or needs.get(option.name) or not self.can_improve(improvement)
            dimmed = {"aria-disabled": "true"} if barred else {}
            return (
                self.controls.give(self.game.camp.improve_verb, who=self.hero.name, **improvement)
                | dimmed
            )

        steps = [_next_step(one, needs.get(label, [])) for label, one in fields.items()]
        return wares(steps, "Improve", improve_action)

    def can_improve(self, improvement: dict[str, str]) -> bool:
        """Say whether the rules allow an improvement now. The answer is cached."""
        if self.view.fight:
            return False
        if (key := tuple(improvement.values())) not in self.allowed:
            command = {"do": self.game.camp.improve_verb, "who": self.hero.name, **improvement}
            self.allowed[key] = self.campaign.forms.is_possible(command)
        return self.allowed[key]

    def pack(self) -> h.Element:
        """Render what the hero has equipped and packed, and the shop."""
        name = self.hero.name
        does = {one.name: one.does for one in self.hero.specials}
        beside = unpackable(self.game.camp.unpackable_keys, self.preview.data)
        owned = self.hero.pack | dict.fromkeys(beside, 1)
        items = [
            h.li(data_key=item)[
                h.div[
                    several(count, item),
                    self.broken_note(self.broken_in_pack.get(item)),
                    (words := self.hero.descriptions.get(item)) and h.p(".hint")[words],
                    item in does and h.p(".hint")[does[item]],
                ],
                buttons(
                    self.repair_button(item, self.broken_in_pack.get(item)),
                    [
                        button(
                            sentence(verb),
                            self.item_action(verb, item),
                            "small quiet",
                            aria_label=f"{sentence(verb)} {item}",
                        )
                        for verb in self.game.camp.item_verbs
                        if self.can_use(verb, item)
                    ],
                ),
            ]
            for item, count in owned.items()
        ]
        in_use = [
            h.li(data_key=f"using {item}")[
                h.div[
                    item, self.broken_note(self.broken_in_use.get(item)) or (" ", tag("equipped"))
                ],
                self.repair_button(item, self.broken_in_use.get(item)),
                "unequip" in self.verbs
                and button(
                    "Unequip",
                    self.controls.give("unequip", who=name, item=item),
                    "small quiet",
                    aria_label=f"Unequip {item}",
                ),
            ]
            for item in equipped(self.preview.data)
        ]
        shop = [
            h.details(".shelf")[
                h.summary[one.title],
                wares(one.wares, sentence(one.verb), partial(self.buy_action, one)),
            ]
            for one in self.shop
            if one.verb in self.verbs
        ]
        more = [
            button(title_of(verb), self.controls.form(verb, who=name), "small")
            for verb in self.game.camp.pack_verbs
            if verb in self.verbs
        ]
        return h.section("#pack.card")[
            h.header[
                h.h2["Pack and shop" if shop else "Pack"],
                gauges(
                    {
                        key: it
                        for key, it in self.hero.gauges.items()
                        if key.lower() in ("money", "purse")
                    }
                ),
            ],
            h.ul(".wares")[in_use, items] if in_use or items else empty("The pack is empty."),
            buttons(more),
            shop,
        ]

    def broken_note(self, broken: BrokenItem | None) -> h.Node:
        """Render what is wrong with a thing, and tell a player how to have it put right."""
        if broken is None:
            return None
        advice = "A repair takes game time, so ask the GM for one."
        return (
            " ",
            tag(broken.state, "bad"),
            broken.repair and not self.gm and h.p(".hint")[advice],
        )

    def repair_button(self, item: str, broken: BrokenItem | None) -> h.Node:
        if not (broken and broken.repair and "repair" in self.verbs):
            return None
        action = clicked(self.controls.open_form, "repair", broken.repair)
        return button("Repair", action, "small", aria_label=f"Repair {item}")

    def item_action(self, verb: str, item: str) -> Attributes:
        """Make a button do something with an item of the pack: at once, or after a dialog."""
        name = self.hero.name
        if verb == "give":
            friend = next((one.name for one in self.view.heroes if one.name != name), None)
            return self.controls.form(verb, who=name, item=item, target=friend)
        if verb in self.game.camp.confirmed_verbs:
            return clicked(self.ask_first, verb, item)
        return self.controls.give(verb, who=name, item=item)

    def ask_first(self, verb: str, item: str) -> None:
        """Say what parting with an item would come to, and do it if the viewer agrees."""
        command = {"do": verb, "who": self.hero.name, "item": item}
        words = self.campaign.forms.outcome(command) + ["Only the GM can undo this."] * (
            not self.gm
        )
        agreed = partial(self.do, self.view.revision, command)
        self.confirm(f"{sentence(verb)} {item}?", " ".join(words), sentence(verb), agreed)

    def can_use(self, verb: str, item: str) -> bool:
        """Say whether the hero can do this with an item of its pack now."""
        if verb not in self.verbs or (self.view.fight and not self.view.fight.exploring):
            return False
        if verb == "give":
            return len(self.view.heroes) > 1 and item in self.hero.pack
        return self.campaign.forms.is_possible({"do": verb, "who": self.hero.name, "item": item})

    def buy_action(self, section: ShopSection, ware: Option) -> Attributes:
        """Make a button buy, or otherwise get, one of a shop section's wares."""
        return self.controls.give(section.verb, who=self.hero.name, **{section.field: ware.name})


def _budget_note(part: Part, budget: Budget | None) -> h.Node:
    """Render what is left to spend on a part, or how it is paid for once its budget is gone."""
    if part.later and budget and budget.spent >= budget.allowed:
        return h.span(".budget")[part.later]
    return budget_left("" if part.budget == part.title else part.budget, budget) if budget else None


def _is_spent(part: Part, budgets: dict[str, Budget]) -> bool:
    """Say whether nothing is left to spend on a part. What is bought `later` costs XP."""
    sources = [budgets[one] for one in (part.budget, "XP" * bool(part.later)) if one in budgets]
    return bool(sources) and all(one.spent >= one.allowed for one in sources)


def _can_grow(field: Field) -> bool:
    if isinstance(field, Stepper):
        return field.improvement is not None and field.value < field.most
    return isinstance(field, Tick) and field.improvement is not None and not field.on


def _next_step(field: Field, needs: list[str]) -> Option:
    """Describe a field's next rank as something to buy, with any unmet `needs`."""
    step = f"{field.value} → {field.value + 1}" if isinstance(field, Stepper) else ""
    note = field.note if isinstance(field, Stepper) and field.note.startswith("next") else ""
    words = [f"Needs {listing(needs)}." if needs else "", note and f"{sentence(note)}.", field.rule]
    return Option(field.label, {}, " ".join(filter(None, words)), step)
