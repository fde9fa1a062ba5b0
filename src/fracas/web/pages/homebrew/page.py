"""The Homebrew page: all that the campaign has added or changed, by kind."""

from functools import partial
from itertools import groupby
from typing import Any

import htpy as h

from fracas.campaign.drafts.entries import is_begun
from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.library.rules import HomebrewEntry
from fracas.campaign.state import Draft
from fracas.common.english import short_list, with_article
from fracas.common.scalars import read_as, read_name
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.rulebook.cells import cells_of
from fracas.gamekit.rulebook.tables import Rulebook, Table
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    empty,
    labelled,
    link,
    select,
    sentence,
    submit,
    tag,
)
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.house_rules_base import HouseRulesPage
from fracas.web.pages.token_dialog import enemy_tokens

KINDS_EXPLAINED = (
    "A special is something to do, such as breathing fire. An effect is something that lasts, such "
    "as a poison or a blessing. Enemies and items can have both. A potion is an item."
)


def _is_main_kind(book: Rulebook, table: Table[Any]) -> bool:
    """Say whether a table's entries are enemies, or can name effects."""
    named = {name for cell in cells_of(table.kind.row) for name in cell.tables(book)}
    return EFFECTS.name in named or table.kind.name == ENEMIES


class HomebrewPage(HouseRulesPage):
    """Lists the campaign's own entries and its changes to the game's, and starts new ones."""

    for_players = False

    def load(self) -> None:
        self.entries, self.book = self.campaign.library.homebrew(), self.campaign.library.rulebook()

    def refresh(self) -> bool:
        """Reload the drafts too, which change with no new revision of the campaign."""
        before = getattr(self, "drafts", None)
        found = self.campaign.drafts.of_kind("entry").items()
        self.drafts: dict[str, Draft] = {id: one for id, one in found if is_begun(one)}
        return super().refresh() or before != self.drafts

    def contents(self) -> h.Node:
        return (
            h.div(".heading")[
                h.div[
                    h.h1["Homebrew"],
                    h.p["Everything that this campaign has added to the game, or changed."],
                ],
                buttons(
                    ENEMIES in self.book.tables
                    and button(
                        "Enemies' tokens",
                        clicked(self.open, "Enemies' tokens", partial(enemy_tokens, self)),
                    ),
                    self.file_buttons(),
                ),
            ],
            self.add_buttons(),
            self.unfinished(),
            [
                (
                    h.h2(".chapter")[sentence(table)],
                    h.div(".cards.entries")[list(map(self.entry_card, group))],
                )
                for table, group in groupby(self.entries, lambda one: one.table)
            ]
            or empty("Nothing yet. To change one of the game's own entries, find it under Rules."),
        )

    def add_buttons(self) -> h.Element:
        """Render a button for each kind of entry that can be added. The rarer are folded away."""
        tables = [one for one in self.book.tables.values() if one.kind.new_rows]

        def maker(table: Table[Any]) -> h.Element:
            title = f"New {table.kind.noun}"
            action = clicked(self.open, title, partial(self.new_form, table.kind.name))
            return button(sentence(table.kind.noun), action, picture="plus", aria_label=title)

        rare = [maker(one) for one in tables if not _is_main_kind(self.book, one)]
        return card(
            "Make something",
            EFFECTS.name in self.book.tables and h.p(".hint")[KINDS_EXPLAINED],
            buttons([maker(one) for one in reversed(tables) if _is_main_kind(self.book, one)]),
            bool(rare) and h.details[h.summary["Other kinds"], buttons(rare)],
        )

    def new_form(self, table: str) -> h.Node:
        rows = [row.title for row in self.book.tables[table] if not row.model_extra]
        copy = submitted(lambda filled: self.make(table, str(filled.get("like"))))
        return h.div(".stack")[
            buttons(button("Start from nothing", clicked(self.make, table, None), "primary")),
            bool(rows)
            and h.form(".inline", copy)[
                labelled("Or start from a copy of", select(rows, None, {}, name="like")),
                submit("Copy it", ""),
            ],
        ]

    def make(self, table: str, like: str | None) -> None:
        if not self.leaving:
            self.go(self.address("entry", self.campaign.entry_drafts.new(table, like)))

    def unfinished(self) -> h.Node:
        rows = []
        for id, draft in self.drafts.items():
            noun = self.book.tables[draft.data["table"]].kind.noun
            name = draft.name.strip() or sentence(f"{with_article(noun)} with no name yet")
            discard = partial(self.campaign.drafts.discard, id)
            ask = clicked(
                self.confirm,
                "Throw this draft away?",
                "It cannot be brought back.",
                "Throw away",
                discard,
            )
            rows.append(
                h.li(data_key=id)[
                    h.div[h.b[name], tag(noun)],
                    button("Throw away", ask, "small quiet", aria_label=f"Throw away {name}"),
                    link(
                        "Continue",
                        self.address("entry", id),
                        "small",
                        aria_label=f"Continue with {name}",
                    ),
                ]
            )
        return bool(rows) and card("Not saved yet", h.ul(".wares")[rows])

    def entry_card(self, entry: HomebrewEntry) -> h.Element:
        name, table = entry.name, self.book.tables[entry.table]
        actions = {"Edit": clicked(self.edit, entry.table, name, {})}
        if table.kind.new_rows and not table[name].model_extra:
            actions["Copy"] = clicked(self.make, entry.table, name)
        if entry.own:
            actions["Rename"] = clicked(
                self.open, f"Rename {name}", partial(self.rename_form, entry)
            )
        actions["Delete" if entry.own else "Restore"] = self.drop_action(entry.table, name)
        return h.article(".card.homebrew", data_key=f"{entry.table} {name}")[
            h.header[h.h3[name], None if entry.own else tag("changed")],
            entry.line and h.p[entry.line],
            entry.like
            and h.p(".hint")[f"Where it has no figure of its own, it follows {entry.like}."],
            bool(entry.holders) and h.p(".hint")[f"Used by {short_list(entry.holders)}."],
            buttons(
                [
                    button(
                        verb,
                        action,
                        "small" + " quiet" * (verb != "Edit"),
                        aria_label=f"{verb} {name}",
                    )
                    for verb, action in actions.items()
                ]
            ),
        ]

    def rename_form(self, entry: HomebrewEntry) -> h.Node:
        return h.form(".inline", submitted(self.rename, self.view.revision, entry))[
            labelled(
                "Name", h.input(name="name", value=entry.name, required=True, data_autofocus=True)
            ),
            submit("Rename"),
        ]

    def rename(self, revision: str, entry: HomebrewEntry, filled: FormValues) -> None:
        name = read_as("the name", read_name, filled.get("name"))
        self.do(
            revision, {"do": "rename entry", "table": entry.table, "name": entry.name, "to": name}
        )
