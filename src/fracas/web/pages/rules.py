"""The rules page: the searchable reference, where the GM also makes house rules."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import htpy as h

from fracas.common.names import fold, unaccented
from fracas.render.reference import Entry
from fracas.web.components.rule_entry import entry_body, entry_source
from fracas.web.components.widgets import (
    button,
    buttons,
    labelled,
    select,
    sentence,
    toggle,
)
from fracas.web.live.handlers import (
    changed,
    clicked,
    typed,
)
from fracas.web.pages.house_rules_base import HouseRulesPage
from fracas.web.pages.tables_panel import TablesPanel
from fracas.web.pages.turn_guide import turn_guide_button

PAGE_SIZE = 48
LONGEST_SEARCH = 200
SEARCH = "search="  # starts a subject that holds a whole search, and not only a term
FILTERS: dict[str, Callable[[Entry], bool]] = {
    "Stand-ins": lambda entry: bool(_stand_ins(entry)),
    "Rulings": lambda entry: entry.table in ("rulings", "settings"),
    "House rules": lambda entry: "house" in entry.origins.values(),
}


class RulesPage(HouseRulesPage):
    """Shows the entries that match a search, a table and a filter."""

    def set_up(self) -> None:
        subject = self.context.subject
        search = dict(parse_qsl(subject)) if subject.startswith(SEARCH) else {"search": subject}
        self.term, self.table = search.get("search", ""), search.get("in", "")
        self.filter_name = search["only"] if search.get("only") in FILTERS else ""
        self.limit = PAGE_SIZE
        self.tables = TablesPanel(self) if self.gm else None
        if self.tables and self.tables.show_cell(subject):
            self.term = ""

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
                word
                in fold(unaccented(f"{one.name} {one.table} {one.text} {one.values} {one.figures}"))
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
        files = (self.tables.open_button(self.table), self.file_buttons()) if self.tables else None
        return (
            h.div(".heading")[
                h.div[
                    h.h1[f"The rules of {self.game.title}"],
                    h.p[
                        "In our own words. Some figures are missing from the book. Those marked "
                        "“ours” fill the gaps, and are not the author's."
                    ],
                ],
                buttons(turn_guide_button(self, "primary"), files),
            ],
            h.search(".card.inline", data_page_address=self.search_address())[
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

    def search_address(self) -> str:
        """Return the URL that opens this search again, as the browser's Back button will."""
        search = {"search": self.term[:LONGEST_SEARCH], "in": self.table, "only": self.filter_name}
        return self.address("rules", urlencode(search) if any(search.values()) else "")

    def title_of(self, entry: Entry) -> str:
        """Return an entry's title. A bare number or letter gets its table's noun before it."""
        noun = self.game.book.tables[entry.table].kind.noun
        return (
            entry.name
            if sum(map(str.isalpha, entry.name)) > 1
            else sentence(f"{noun} {entry.name}")
        )

    def entry_card(self, entry: Entry) -> h.Element:
        open_form = clicked(
            self.edit, entry.table, entry.name, {"section": "rules", "term": entry.name}
        )
        has_figures = bool(entry.values) or self.game.book.tables[entry.table].kind.new_rows
        return h.article(".card", data_key=f"{entry.table} {entry.name}")[
            h.header[
                h.div[h.h3[self.title_of(entry)], h.p(".hint")[sentence(entry_source(entry))]],
                self.gm
                and has_figures
                and button("Replace", open_form, "small quiet", aria_label=f"Replace {entry.name}"),
            ],
            entry_body(entry),
        ]

    def import_file(self, file: Path) -> None:
        super().import_file(file)
        self.filter_name = "House rules"


def _stand_ins(entry: Entry) -> list[str]:
    """List the cells of an entry whose values are ours or borrowed, and not the book's."""
    return [cell for cell, origin in entry.origins.items() if origin in ("stand-in", "sibling")]
