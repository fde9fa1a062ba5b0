"""The reference, with every stand-in and ruling, and the campaign's own replacements."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import htpy as h

from fracas.campaign.commands.homebrew import ClashError
from fracas.common.errors import IllegalError
from fracas.common.names import fold, match, unaccented
from fracas.files.locate import open_source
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
    Filled,
    changed,
    clicked,
    submitted,
    typed,
    uploaded,
)
from fracas.web.pages.campaign_base import CampaignPage

PAGE = 48
SIFTS: dict[str, Callable[[Entry], bool]] = {
    "Stand-ins": lambda entry: bool(_stand_ins(entry)),
    "Rulings": lambda entry: entry.table in ("rulings", "settings"),
    "House rules": lambda entry: "house" in entry.origins.values(),
}


class RulesPage(CampaignPage):
    def begin(self) -> None:
        self.term, self.table, self.sift, self.most = self.seat.of, "", "", PAGE

    def load(self) -> None:
        self.entries = self.campaign.reference.entries()

    def found(self) -> list[Entry]:
        """Those with the words in their name come first."""
        words = [fold(unaccented(word)) for word in self.term.split()]
        kept = [
            one
            for one in self.entries
            if self.table in ("", one.table)
            and (not self.sift or SIFTS[self.sift](one))
            and all(
                word in fold(unaccented(f"{one.name} {one.table} {one.text} {one.values}"))
                for word in words
            )
        ]
        return sorted(
            kept,
            key=lambda one: (
                fold(self.term) != fold(one.name),
                fold(self.term) not in fold(one.name),
            ),
        )

    def contents(self) -> h.Node:
        found, tables = self.found(), {one.table: sentence(one.table) for one in self.entries}
        files = buttons(
            upload("Import house rules", uploaded(self.import_file)),
            (self.view.house_rules or bool(self.view.enemies))
            and button("Export them", clicked(self.export), picture="download"),
        )
        return (
            h.div(".heading")[
                h.div[
                    h.h1[f"The rules of {self.rules.title}"],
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
                            name == self.sift,
                            clicked(setattr, self, "sift", name * (name != self.sift)),
                        )
                        for name in SIFTS
                    ]
                ),
            ],
            h.p(".hint", role="status")[f"{len(found):,} found" if found else "Nothing matches."],
            [
                (h.h2(".chapter")[title], h.div(".cards.entries")[list(map(self.entry, entries))])
                for title, entries in groupby(
                    found[: self.most],
                    lambda one: "Matches" if self.term.strip() else sentence(one.table),
                )
            ],
            len(found) > self.most
            and buttons(button("Show more", clicked(setattr, self, "most", 2 * self.most))),
        )

    def title_of(self, entry: Entry) -> str:
        """A row that is named by a bare number or letter gets its table's word for it."""
        noun = self.rules.book.tables[entry.table].kind.noun
        return (
            entry.name
            if sum(map(str.isalpha, entry.name)) > 1
            else sentence(f"{noun} {entry.name}")
        )

    def entry(self, entry: Entry) -> h.Element:
        opening = clicked(self.open, f"Replace {entry.name}", partial(self.form, entry))
        return h.article(".card", data_key=f"{entry.table} {entry.name}")[
            h.header[
                h.div[h.h3[self.title_of(entry)], h.p(".hint")[sentence(entry_source(entry))]],
                self.gm
                and button("Replace", opening, "small quiet", aria_label=f"Replace {entry.name}"),
            ],
            entry_body(entry),
        ]

    def form(self, entry: Entry) -> h.Node:
        cells = self.campaign.library.cells(entry.table, entry.name)
        words = h.textarea(name="summary", rows="3")[entry.text]
        addable = self.rules.book.tables[entry.table].kind.new_rows
        if entry.table == "rulings" or not cells:
            return empty(
                "This has no figure to replace. The rulings that can be flipped are under "
                "Settings; for any other, overrule it at the table."
            )
        return h.form(".stack", submitted(self.replace, self.view.revision, entry, cells))[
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
                SIFTS["House rules"](entry)
                and button(
                    "Take the house rule away",
                    clicked(self.take_away, self.view.revision, entry),
                ),
            ),
        ]

    def replace(self, revision: str, entry: Entry, cells: dict[str, Any], filled: Filled) -> None:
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
        self.say(f"The house rule for {name} is saved.")

    def take_away(self, revision: str, entry: Entry) -> None:
        self.do(revision, {"do": "drop house rule", "table": entry.table, "name": entry.name})
        self.say(f"The house rule for {entry.name} is gone.")

    def import_file(self, file: Path) -> None:
        document = open_source(file).expect("house-rules").data
        try:
            self.campaign.add(file)
        except ClashError as clash:
            self.ask_about(clash.named, document)
        else:
            self.say("Its house rules have joined the campaign's.")
        self.sift = "House rules"

    def ask_about(self, clashes: list[str], document: dict[str, Any]) -> None:
        def taking(whose: str) -> Attributes:
            return self.order("import", document=document, prefer=whose)

        self.open(
            "Which house rules should stand?",
            lambda: h.div(".stack")[
                h.p["The file and the campaign differ on these. All its other rules are added."],
                h.ul[[h.li[one] for one in clashes]],
                buttons(
                    button("Keep the campaign's", taking("campaign"), "primary"),
                    button("Take the file's", taking("file")),
                ),
            ],
        )

    def export(self) -> None:
        document = {
            key: it
            for key, it in self.campaign.library.house_rules_file().items()
            if fold(key) not in ("game", "format")
        }
        self.download(as_yaml(self.rules.key, document), "house rules", ".yaml")


def _stand_ins(entry: Entry) -> list[str]:
    return [cell for cell, origin in entry.origins.items() if origin in ("stand-in", "sibling")]
