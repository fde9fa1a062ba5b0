"""The party's page: its heroes, what it does between fights, loot and notes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.views.models import HeroView
from fracas.common.english import plural, several
from fracas.gamekit.downtime.state import span_in_words
from fracas.render.sheets.pdf import blank_pdf, sheets_pdf
from fracas.web.components.hero_card import hero_card
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    checkbox,
    icon_button,
    labelled,
    link,
    submit,
    tag,
    upload,
)
from fracas.web.live.handlers import FormValues, clicked, submitted, uploaded
from fracas.web.pages.base import Page
from fracas.web.pages.downtime_base import DowntimePage
from fracas.web.pages.late_heroes import bring_button
from fracas.web.pages.roll_requests import ask_button

NO_HEROES = "Invite your players to make their own on their phones, or press New hero to make one."
STATUS_TAGS = {
    "unsent": ("not sent yet", ""),
    "sent": ("waiting for the GM", "good"),
    "sent back": ("sent back", "bad"),
}


class PartyPage(DowntimePage):
    """Shows the party to everyone. The GM adds heroes and edits them, and players draft theirs."""

    all_notes, notes_written = False, 0

    def load(self) -> None:
        self.drafts = self.campaign.hero_drafts.all() if self.gm else {}
        self.downtime_commands = [
            one for one in self.campaign.commands() if one.group == "between fights"
        ]
        self.shop = self.campaign.party.market()

    def take_over_from(self, outdated: Page) -> None:
        """Send a player who was waiting for the game to be chosen on to the builder."""
        super().take_over_from(outdated)
        if outdated.game is None and not (self.own_ids or self.watches):
            self.open_builder(self.campaign.hero_drafts.resume)

    def open_builder(self, begin: Callable[..., str], *given: object) -> None:
        """Start a draft by calling `begin`, and open it in the builder."""
        self.go(self.address("builder", begin(*given)))

    def import_hero(self, file: Path) -> None:
        """Open an uploaded character as a draft. One with wounds may join directly instead."""
        if (hero := self.campaign.hero_drafts.read_if_has_state(file)) is None:
            return self.open_builder(self.campaign.hero_drafts.from_file, file)
        self.open(
            "Import a hero",
            lambda: (
                h.p["This hero comes with wounds or other effects of play."],
                buttons(
                    button("Keep them", self.controls.give("import", document=hero), "primary"),
                    button(
                        "Start fresh",
                        clicked(self.open_builder, self.campaign.hero_drafts.from_file, hero),
                    ),
                ),
            ),
        )

    def print_all(self) -> None:
        """Offer every hero's sheet as one PDF."""
        names = [one.name for one in self.view.heroes]

        def offer(fresh: bool) -> None:
            sheets = [self.campaign.sheet(name, fresh=fresh) for name in names]
            self.offer_print("the party", partial(sheets_pdf, self.view.name, sheets))

        self.ask_about_wounds("Print the party", names, offer)

    def contents(self) -> h.Node:
        view = self.view
        blank = clicked(
            lambda: self.offer_print(
                "a blank sheet", partial(blank_pdf, self.game, self.campaign.library.rulebook())
            )
        )
        add_and_print = buttons(
            button(
                "New hero",
                clicked(self.open_builder, self.campaign.hero_drafts.new),
                "primary",
                picture="plus",
            ),
            upload("Import a hero", uploaded(self.import_hero)),
            view.heroes and button("Print all", clicked(self.print_all), "quiet", picture="print"),
            button("Blank sheet", blank, "quiet", picture="print"),
        )
        unfinished = [
            h.li[
                h.div[
                    h.b[one.name],
                    tag("changes not yet saved to the party" if one.original else "draft"),
                ],
                link(
                    "Continue",
                    self.address("builder", id),
                    "small",
                    aria_label=f"Continue with {one.name}",
                ),
            ]
            for id, one in self.drafts.items()
            if one.data != one.original or one.portrait
        ]
        invite = link("Invite players", self.address("players"), picture="phone")
        is_player = not (self.gm or self.watches)
        living = any(one.name in (view.yours or []) and not one.dead for one in view.heroes)
        own_first = sorted(view.heroes, key=lambda one: one.name not in (view.yours or []))
        needs_hero = is_player and (not living or bool(self.submissions))
        return (
            h.div(".heading")[
                h.div[
                    h.h1["The party"],
                    h.p[
                        f"{plural(len(view.fights), 'fight')} so far.",
                        bool(view.clock) and f" Time in the story: {span_in_words(view.clock)}.",
                    ],
                ],
                add_and_print if self.gm else None,
            ],
            h.div(".with-log")[
                h.div(".stack")[
                    needs_hero and self.own_heroes("Your hero", "Make your hero", "primary"),
                    h.div(".cards")[map(self.hero, own_first)]
                    if view.heroes
                    else self.gm and card("No heroes yet", h.p[NO_HEROES], buttons(invite)),
                    unfinished and card("Unfinished heroes", h.ul(".wares")[unfinished]),
                    view.heroes and self.between_fights(),
                    self.spoils(),
                    self.notes(),
                    is_player
                    and not needs_hero
                    and self.own_heroes("Another hero", "Make another hero", ""),
                ],
                self.log.render(),
            ],
        )

    def own_heroes(self, title: str, label: str, look: str) -> h.Element:
        """Render a player's drafts, and the ways to begin one."""
        drafts = self.campaign.hero_drafts
        rows = [
            h.li(data_key=one.id)[
                h.div[h.b[one.name], " ", tag(*STATUS_TAGS[one.status])],
                link(
                    "Open",
                    self.address("builder", one.id),
                    "small primary",
                    aria_label=f"Open {one.name}",
                ),
            ]
            for one in self.submissions
        ]
        new = clicked(self.open_builder, drafts.new)
        return card(
            title,
            rows and h.ul(".wares")[rows],
            buttons(
                button("Start another", new) if rows else button(label, new, look, picture="plus"),
                upload("Import a character file", uploaded(self.open_builder, drafts.from_file)),
            ),
            h.p(".hint")["A new hero joins the party, unhurt, once the GM has approved it."],
        )

    def hero(self, hero: HeroView) -> h.Element:
        page, own = self.address("hero", hero.id), self.gm or hero.name in (self.view.yours or [])
        return hero_card(
            hero,
            page,
            buttons(
                bring_button(self, hero),
                link("Sheet", page, "small"),
                own and link("Advance", f"{page}#advance", "small"),
                own and link("Shop" if self.shop else "Pack", f"{page}#pack", "small"),
                self.gm
                and button(
                    "Edit",
                    clicked(self.open_builder, self.campaign.hero_drafts.from_hero, hero.name),
                    "small",
                ),
                self.gm
                and not self.view.fight
                and button(
                    "Effect",
                    self.controls.form("effect", who=hero.name),
                    "small",
                    aria_label=f"Add an effect to {hero.name}",
                ),
            ),
            effects=self.effects_of(hero),
            game=self.game,
        )

    def between_fights(self) -> h.Node:
        """Render the commands for downtime, the common ones as buttons."""
        if (fight := self.view.fight) and not fight.exploring:
            return card(
                "Between fights",
                h.p[f"{fight.name} is still under way. Finish it first."],
                buttons(link("Go to the table", self.address("table"), "primary")),
            )
        if self.view.yours == []:
            return None
        living = [
            one.name
            for one in self.view.heroes
            if not one.dead and one.name in (self.view.yours or [one.name])
        ]
        commands = {one.verb: one for one in self.downtime_commands}
        usual = {
            one.verb: button(
                one.label,
                self.controls.form(one.verb, each=one.each, **dict.fromkeys(one.everyone, living)),
                picture=one.icon,
            )
            for one in self.game.camp.party_buttons
        }
        others = [commands[verb] for verb in sorted(commands.keys() - usual)]
        return card(
            "Between fights",
            buttons(
                [one for verb, one in usual.items() if verb in commands],
                self.gm and button("Effect", self.controls.form("effect"), picture="spark"),
                ask_button(self),
                button("Real dice", self.controls.form("dice"), "quiet"),
            ),
            h.details[h.summary["Everything else"], self.controls.menu(others)],
            beside=self.gm
            and not fight
            and link("Choose a fight", self.address("encounters"), "small", picture="swords"),
        )

    def spoils(self) -> h.Node:
        """Render the loot that has yet to be taken."""
        lines = [
            h.li[
                h.div[several(count, name)],
                button(
                    "Take",
                    self.controls.form("loot", item=name),
                    "small",
                    aria_label=f"Take {name}",
                ),
            ]
            for name, count in self.view.spoils.items()
        ]
        leave = self.gm and button("Leave it all", self.controls.give("leave loot"), "small quiet")
        loot = card("Left by the fallen", h.ul(".wares")[lines], beside=leave)
        return lines and self.view.yours != [] and loot

    def notes(self) -> h.Node:
        """Render the notes, and the form for a new one."""

        def write(revision: str, filled: FormValues) -> None:
            self.do(
                revision, {"do": "note", "text": filled.get("text"), "shared": "shared" in filled}
            )
            self.notes_written += 1

        shown = self.campaign.view().notes if self.all_notes else self.view.notes
        notes = [
            h.li[
                h.div[
                    h.p(".note")[one.text],
                    h.p(".hint")[one.by, "" if one.shared else ", not shared"],
                ],
                self.gm
                and icon_button(
                    "close",
                    f"Erase note {one.number}",
                    self.controls.give("erase note", number=one.number),
                ),
            ]
            for one in shown
        ]
        if not shown and self.view.yours == []:
            return None
        earlier = shown[0].number - 1 if shown else 0
        more = button(
            f"Show {plural(earlier, 'earlier note')}",
            clicked(setattr, self, "all_notes", True),
            "small quiet",
        )
        return card(
            "Notes",
            earlier > 0 and buttons(more),
            notes and h.ul(".wares")[notes],
            h.form(".inline", submitted(write, self.view.revision), data_key="note")[
                labelled(
                    "A new note",
                    h.input(
                        name="text",
                        required=True,
                        autocomplete="off",
                        data_cleared=self.notes_written,
                        data_kept=True,
                    ),
                ),
                # A new key unticks it, so that the next note is not shared by accident.
                self.gm
                and checkbox("Share it", False, {}, name="shared", data_key=self.notes_written),
                submit("Write", ""),
            ]
            if self.view.yours != []
            else None,
        )
