"""The rules page: the searchable reference, where the GM also makes house rules."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import htpy as h

from fracas.campaign.commands.homebrew import ClashError
from fracas.common.errors import IllegalError
from fracas.common.names import fold, match, unaccented
from fracas.files.source import open_source
from fracas.files.writing import as_yaml
from fracas.render.reference import Entry
from fracas.web.components.rule_editor import cell_boxes, changed_cells
from fracas.web.components.rule_entry import entry_body, entry_source
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    labelled,
    select,
    sentence,
    submit,
    toggle,
    upload,
)
from fracas.web.live.handlers import (
    Attributes,
    FormValues,
    changed,
    clicked,
    submitted,
    typed,
    uploaded,
)
from fracas.web.pages.campaign_base import GamePage
from fracas.web.pages.tables_panel import TablesPanel

PAGE_SIZE = 48
FILTERS: dict[str, Callable[[Entry], bool]] = {
    "Stand-ins": lambda entry: bool(_stand_ins(entry)),
    "Rulings": lambda entry: entry.table in ("rulings", "settings"),
    "House rules": lambda entry: "house" in entry.origins.values(),
}


class RulesPage(GamePage):
    """Shows the entries that match a search, a table and a filter."""

    def set_up(self) -> None:
        self.term, self.table, self.filter_name, self.limit = (
            self.context.subject,
            "",
            "",
            PAGE_SIZE,
        )
        self.tables = TablesPanel(self) if self.gm else None

    def load(self) -> None:
        if self.tables and self.tables.table:
            self.tables.load()
        else:
            self.entries = self.campaign.reference.entries()

    def matching(self) -> list[Entry]:
        """Return the entries that match, those with the search term in their name first."""
        words = [fold(unaccented(word)) for word in self.term.split()]
        matches = [
            one
            for one in self.entries
            if self.table in ("", one.table)
            and (not self.filter_name or FILTERS[self.filter_name](one))
            and all(
                word in fold(unaccented(f"{one.name} {one.table} {one.text} {one.values}"))
                for word in words
            )
        ]
        return sorted(
            matches,
            key=lambda one: (
                fold(self.term) != fold(one.name),
                fold(self.term) not in fold(one.name),
            ),
        )

    def contents(self) -> h.Node:
        if self.tables and self.tables.table:
            return self.tables.render()
        found, tables = self.matching(), {one.table: sentence(one.table) for one in self.entries}
        files = buttons(
            self.tables.open_button(self.table) if self.tables else None,
            upload("Import house rules", uploaded(self.import_file)),
            (self.view.house_rules or bool(self.view.enemies))
            and button("Export them", clicked(self.export), picture="download"),
        )
        return (
            h.div(".heading")[
                h.div[
                    h.h1[f"The rules of {self.game.title}"],
                    h.p[
                        "In our own words. A figure marked “ours” stands in for one that the "
                        "text has lost, and is not the author's."
                    ],
                ],
                files if self.gm else None,
            ],
            h.search(".card.inline")[
                labelled(
                    "Search",
                    h.input(typed(partial(setattr, self, "term")), type="search", value=self.term),
                ),
                labelled(
                    "In",
                    select(
                        {"": "Everything"} | tables,
                        self.table,
                        changed(partial(setattr, self, "table")),
                    ),
                ),
                buttons(
                    [
                        toggle(
                            name,
                            name == self.filter_name,
                            clicked(
                                setattr, self, "filter_name", name * (name != self.filter_name)
                            ),
                        )
                        for name in FILTERS
                    ]
                ),
            ],
            h.p(".hint", role="status")[f"{len(found):,} found" if found else "Nothing matches."],
            [
                (
                    h.h2(".chapter")[title],
                    h.div(".cards.entries")[list(map(self.entry_card, entries))],
                )
                for title, entries in groupby(
                    found[: self.limit],
                    lambda one: "Matches" if self.term.strip() else sentence(one.table),
                )
            ],
            len(found) > self.limit
            and buttons(button("Show more", clicked(setattr, self, "limit", 2 * self.limit))),
        )

    def title_of(self, entry: Entry) -> str:
        """Return an entry's title. A bare number or letter gets its table's noun before it."""
        noun = self.game.book.tables[entry.table].kind.noun
        return (
            entry.name
            if sum(map(str.isalpha, entry.name)) > 1
            else sentence(f"{noun} {entry.name}")
        )

    def entry_card(self, entry: Entry) -> h.Element:
        open_form = clicked(self.open, f"Replace {entry.name}", partial(self.form, entry))
        return h.article(".card", data_key=f"{entry.table} {entry.name}")[
            h.header[
                h.div[h.h3[self.title_of(entry)], h.p(".hint")[sentence(entry_source(entry))]],
                self.gm
                and button("Replace", open_form, "small quiet", aria_label=f"Replace {entry.name}"),
            ],
            entry_body(entry),
        ]

    def form(self, entry: Entry) -> h.Node:
        """Render the form that changes an entry, or adds one like it."""
        cells = self.campaign.library.cells(entry.table, entry.name)
        words = h.textarea(name="summary", rows="3")[entry.text]
        addable = self.game.book.tables[entry.table].kind.new_rows
        if entry.table == "rulings" or not cells:
            return empty(
                "This has no figure to replace. The rulings that can be flipped are under "
                "Settings; for any other, overrule it at the table."
            )
        return h.form(".stack", submitted(self.save_house_rule, self.view.revision, entry, cells))[
            h.p(".hint")["For this campaign, from the next fight on."],
            addable
            and labelled(
                "Name",
                h.input(name="name", value=entry.name),
                "Under another name, it is added as a new entry.",
            ),
            cell_boxes(
                cells, entry.choices, self.campaign.library.suggestions(cells), _stand_ins(entry)
            ),
            addable and labelled("In a line", words),
            buttons(
                submit("Save"),
                FILTERS["House rules"](entry)
                and button(
                    "Take the house rule away",
                    clicked(self.drop_house_rule, self.view.revision, entry),
                ),
            ),
        ]

    def save_house_rule(
        self, revision: str, entry: Entry, cells: dict[str, Any], filled: FormValues
    ) -> None:
        """Save the form's changes as a house rule."""
        changes = changed_cells(cells, filled, _stand_ins(entry))
        name = str(filled.get("name") or entry.name)
        if (summary := filled.get("summary", entry.text)) != entry.text:
            changes["summary"] = summary
        if not match(name, [entry.name]):
            changes = {"like": entry.name} | changes
        if not changes:
            raise IllegalError("nothing has been changed")
        self.do(
            revision, {"do": "house rule", "table": entry.table, "name": name, "cells": changes}
        )
        self.show_notice(f"The house rule for {name} is saved.")

    def drop_house_rule(self, revision: str, entry: Entry) -> None:
        self.do(revision, {"do": "drop house rule", "table": entry.table, "name": entry.name})
        self.show_notice(f"The house rule for {entry.name} is gone.")

    def import_file(self, file: Path) -> None:
        """Import house rules, asking whose should win if they clash with the campaign's."""
        document = open_source(file).expect("house-rules").data
        try:
            self.campaign.add(file)
        except ClashError as clash:
            self.ask_about_clashes(clash.named, document)
        else:
            self.show_notice("Its house rules have joined the campaign's.")
        self.filter_name = "House rules"

    def ask_about_clashes(self, clashes: list[str], document: dict[str, Any]) -> None:
        def prefer_action(whose: str) -> Attributes:
            return self.controls.give("import", document=document, prefer=whose)

        self.open(
            "Which house rules should stand?",
            lambda: h.div(".stack")[
                h.p["The file and the campaign differ on these. All its other rules are added."],
                h.ul[[h.li[one] for one in clashes]],
                buttons(
                    button("Keep the campaign's", prefer_action("campaign"), "primary"),
                    button("Take the file's", prefer_action("file")),
                ),
            ],
        )

    def export(self) -> None:
        document = {
            key: it
            for key, it in self.campaign.library.house_rules_file().items()
            if fold(key) not in ("game", "format")
        }
        self.download(as_yaml(self.game.key, document), "house rules", ".yaml")


def _stand_ins(entry: Entry) -> list[str]:
    """List the cells of an entry whose values are ours or borrowed, and not the book's."""
    return [cell for cell, origin in entry.origins.items() if origin in ("stand-in", "sibling")]
