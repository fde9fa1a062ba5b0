"""The Rules page's editor of whole tables. Edits wait in a draft, and are applied as one."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import htpy as h

from fracas.campaign.state import Draft
from fracas.common.english import plural
from fracas.common.errors import IllegalError, OutOfDateError, Problem, UnreadableError
from fracas.common.names import match
from fracas.common.scalars import read_as, read_name, read_number
from fracas.files.spreadsheets.cell_text import NONE
from fracas.files.spreadsheets.importing import Preview, preview
from fracas.files.spreadsheets.layout import NAME, Layout, Line, lay_out, row_texts, stand_ins
from fracas.files.spreadsheets.table_reader import (
    CellInput,
    CellInputs,
    Key,
    read_cell_inputs,
    read_pasted_block,
    read_pasted_table,
)
from fracas.gamekit.rulebook.tables import RULINGS
from fracas.render.spreadsheets import table_csv, tables_xlsx
from fracas.web.components.table_grid import TableGrid, change_list, confirmation_key, error_text
from fracas.web.components.widgets import (
    button,
    buttons,
    checkbox,
    empty,
    labelled,
    problem,
    select,
    sentence,
    submit,
    tag,
    upload,
)
from fracas.web.live.handlers import FormValues, changed, clicked, submitted, toggled, uploaded
from fracas.web.pages.campaign_base import GamePage

DRAFT = "tables"  # its id; a campaign has one at most
MOST_ERRORS = 20


def cell_subject(table: str, row: str, cell: str) -> str:
    """Write the subject of a link to the Rules page that opens one cell of a table."""
    return f"{table}/{row}/{cell}"


class TablesPanel:
    """Shows one table at a time as a grid, while `table` names one."""

    def __init__(self, page: GamePage) -> None:
        self.page, self.campaign = page, page.campaign
        self.table, self.confirm = "", False
        self.wanted: Key | None = None  # the cell that a link has led to
        self.warnings: list[str] = []
        self.added = 0  # keys the form for a new row, so that it empties

    def load(self) -> None:
        self.book, self.typed = self.campaign.library.rulebook(), self.stored()
        rules = self.campaign.library.house_rules_file()["house_rules"]
        inputs = {key: CellInput(text) for key, text in self.typed.items()}
        try:
            self.preview = preview(self.page.game, rules, inputs, confirm=self.confirm)
            self.errors = list(map(error_text, self.preview.errors))
        except UnreadableError as error:  # there are too many to place
            self.preview, self.errors = Preview(rules), [it.message for it in error.problems]

    def stored(self) -> dict[Key, str]:
        """Return the draft's text for each cell."""
        draft = self.campaign.drafts.of_kind("tables").get(DRAFT)
        return {
            (table, row, cell): text
            for table, rows in (draft.data["cells"] if draft else {}).items()
            for row, cells in rows.items()
            for cell, text in cells.items()
        }

    def store(self, texts: dict[Key, str]) -> None:
        """Add to the draft. Empty text takes a cell out of it."""
        tables: dict[str, dict[str, dict[str, str]]] = {}
        for (table, row, cell), text in (self.stored() | texts).items():
            if text:
                tables.setdefault(table, {}).setdefault(row, {})[cell] = text
        if tables:
            self.campaign.drafts.put(Draft(kind="tables", data={"cells": tables}), DRAFT)
        else:
            self.campaign.drafts.discard(DRAFT)
            self.confirm, self.warnings = False, []

    def open_button(self, table: str) -> h.Element:
        waiting = self.stored()
        label = "Edit the tables", bool(waiting) and tag("draft", "condition")
        return button(label, clicked(self.show, next(iter(waiting))[0] if waiting else table))

    def show(self, table: str) -> None:
        """Show a table or, if it cannot be edited, the one with the most stand-ins."""
        self.load()
        counts = self.stand_in_counts()
        self.table = table if table in counts else counts.most_common(1)[0][0]

    def show_cell(self, subject: str) -> bool:
        """Show the cell that `cell_subject` wrote. Return False for any other subject."""
        table, _, rest = subject.partition("/")
        row, slash, cell = rest.rpartition("/")
        if not slash or table not in self.page.game.book.tables:
            return False
        self.show(table)
        self.wanted = table, row, cell
        return True

    def stand_in_counts(self) -> Counter[str]:
        tables = (it for it in self.book.tables.items() if it[0] != RULINGS.name)
        return Counter({name: sum(len(stand_ins(row)) for row in table) for name, table in tables})

    def layout(self) -> Layout:
        """Lay the table out, with the draft's new rows after its own."""
        layout = lay_out(table := self.book.tables[self.table])
        names = dict.fromkeys(row for name, row, _ in self.typed if name == self.table)
        added = [Line(name, layout.columns) for name in names if not table.find(name)]
        return replace(layout, lines=layout.lines + added)

    def render(self) -> h.Node:
        layout, counts = self.layout(), self.stand_in_counts()
        options = {
            name: sentence(name) + f" ({plural(count, 'stand-in')})" * bool(count)
            for name, count in counts.items()
        }
        return (
            h.div(".heading", data_key="tables")[
                h.div[
                    h.h1[f"The tables of {self.page.game.title}"],
                    h.p["Type in any cell, or paste from a spreadsheet. Then review the changes."],
                ],
                buttons(
                    upload("Upload CSV or XLSX", uploaded(self.upload, self.table), ""),
                    button("All as XLSX", clicked(self.download_all), picture="download"),
                    button("Back to the rules", clicked(setattr, self, "table", "")),
                ),
            ],
            h.div(".card.inline.grid-tools")[
                labelled("Table", select(options, self.table, changed(self.show))),
                button("Paste a table", clicked(self.ask_for_paste, self.table)),
                button("As CSV", clicked(self.download_csv, self.table), picture="download"),
                counts[self.table] > 0
                and button("These all match my book", clicked(self.confirm_table, layout)),
            ],
            h.p(".hint.grid-key")[
                h.span(".ours")["Our stand-in"],
                h.span(".house")["House rule"],
                h.span(".changed")["Changed"],
            ],
            TableGrid(
                layout, self.typed, self.preview, self.edit, self.remove_row, self.wanted
            ).render()
            if layout.lines
            else empty("This table has no rows yet."),
            # static/grid.js sends what is pasted in the grid to this form's handler.
            h.form(submitted(self.paste_block, layout), hidden=True, data_grid_paste=True),
            layout.table.kind.new_rows
            and h.form(
                ".inline.grid-tools", submitted(self.add_row, self.table), data_key=str(self.added)
            )[
                labelled("New row's name", h.input(name="name", required=True, autocomplete="off")),
                submit("Add a row", ""),
            ],
            self.status_bar(),
        )

    def status_bar(self) -> h.Element:
        changes, errors = len(self.preview.changes), len(self.errors)
        return h.div(".card.grid-status")[
            h.p(role="status")[
                tag(plural(errors, "problem"), "bad")
                if errors
                else plural(changes, "change")
                if changes
                else "No changes"
            ],
            button("Discard", clicked(self.ask_to_discard), "quiet"),
            button("Review", clicked(self.review), "primary"),
        ]

    def edit(self, key: Key, text: str) -> None:
        """Take a box's new text. Emptying a box takes its value away."""
        table, name, cell = key
        current = row_texts(self.book.tables[table].find(name)).get(cell, "")
        text = text.strip() or NONE * bool(current)
        self.store({key: text * (text != current)})

    def add_row(self, table: str, filled: FormValues) -> None:
        name = read_as("the name", read_name, filled.get("name", ""))
        taken = [row for its_table, row, _ in self.stored() if its_table == table]
        if self.book.tables[table].find_typed(name) or match(name, taken):
            raise IllegalError(f"there is a row called {name} already")
        self.store({(table, name, NAME): name})
        self.added += 1

    def remove_row(self, name: str) -> None:
        self.store({key: "" for key in self.stored() if key[:2] == (self.table, name)})

    def confirm_table(self, layout: Layout) -> None:
        ours = {row.title: stand_ins(row) for row in layout.table}
        lines = [it for it in layout.lines if set(it.cells) & set(ours.get(it.name, ()))]
        self.store({confirmation_key(layout, line): "yes" for line in lines})

    def take(self, inputs: CellInputs) -> None:
        """Add what was pasted or uploaded to the draft. What repeats the book is left out."""
        texts: dict[Key, str] = {}
        rows = {key[:2]: self.book.tables[key[0]].find(key[1]) for key in inputs.cells}
        current = {key: (row_texts(row), stand_ins(row)) for key, row in rows.items()}
        drafted = {key[:2] for key in self.stored()}
        for (table, name, cell), given in inputs.cells.items():
            cells, ours = current[table, name]
            if rows[table, name] is None:
                name = match(name, (row for its, row in drafted if its == table)) or name
            texts[table, name, cell] = given.text * (given.text != cells.get(cell) or cell in ours)
        self.store(texts)
        self.warnings = inputs.warnings

    def paste_block(self, layout: Layout, pasted: FormValues) -> None:
        line = read_as("the row", read_number, pasted.get("line"))
        column = pasted.get("column")
        column = None if column is None else read_as("the column", read_number, column)
        if not (0 <= line < len(layout.lines) and 0 <= (column or 0) < len(layout.columns)):
            raise OutOfDateError("the table has changed since you saw it; paste again")
        self.take(read_pasted_block(str(pasted.get("text", "")), layout, line, column))

    def ask_for_paste(self, table: str) -> None:
        def paste(filled: FormValues) -> None:
            self.take(read_pasted_table(str(filled.get("text", "")), self.book.tables[table]))
            self.review()

        headings = ", ".join(lay_out(self.book.tables[table]).headings)
        self.page.open(
            f"Paste {table}",
            lambda: h.form(".stack", submitted(paste))[
                labelled(
                    "The table, with its headings",
                    h.textarea(name="text", rows="8", required=True, autofocus=True),
                    f"The rows' names come first. The other columns can be any of: {headings}.",
                ),
                buttons(submit("Review")),
            ],
        )

    def upload(self, table: str, file: Path) -> None:
        self.take(read_cell_inputs(file, self.book, None, self.book.tables[table]))
        self.review()

    def download_csv(self, table: str) -> None:
        self.page.download(table_csv(self.book.tables[table]), table, ".csv")

    def download_all(self) -> None:
        game = self.page.game
        content = tables_xlsx(game.title, list(self.book.tables.values()))
        self.page.download(content, f"{game.key} tables", ".xlsx")

    def ask_to_discard(self) -> None:
        self.page.confirm(
            "Discard the changes?",
            "This is for every table. What you have already applied stays.",
            "Discard them",
            lambda: self.store(dict.fromkeys(self.stored(), "")),
        )

    def review(self) -> None:
        self.page.open("Review the changes", self.review_body)

    def review_body(self) -> h.Node:
        found, more = self.preview, len(self.errors) - MOST_ERRORS
        apply = clicked(self.apply, self.page.view.revision, found, self.typed)
        same = f"My book has the same for {plural(len(found.unconfirmed), 'stand-in')} left as ours"
        return h.div(".stack")[
            [problem(Problem("error", error)) for error in self.errors[:MOST_ERRORS]],
            more > 0 and h.p[f"And {more:,} more."],
            [problem(Problem("warning", warning)) for warning in self.warnings[:MOST_ERRORS]],
            change_list(found.changes) or (not self.errors and empty("Nothing would change.")),
            (self.confirm or bool(found.unconfirmed))
            and checkbox(
                "My book has the same for the stand-ins that I gave" if self.confirm else same,
                self.confirm,
                toggled(setattr, self, "confirm"),
            ),
            h.div(".buttons.grid-apply")[
                button("Apply", apply, "primary")
                if found.row_changes and not self.errors
                else None,
                button("Keep editing", clicked(self.keep_editing)),
                h.p(".hint")[
                    "Nothing is applied until the problems are fixed."
                    if self.errors
                    else "For this campaign, from the next fight on. One Undo takes it all back."
                ],
            ],
        ]

    def keep_editing(self) -> None:
        """Close the review, and show the first table that has a problem, if any has."""
        self.page.close_dialog()
        tables = [error.table for error in self.preview.errors]
        if tables and self.table not in tables:
            self.show(tables[0])

    def apply(self, revision: str, found: Preview, typed: dict[Key, str]) -> None:
        """Apply what was reviewed. Anything typed since, as in another tab, stays in the draft."""
        self.page.do(revision, {"do": "change tables", "tables": found.row_changes})
        self.store({key: "" for key, text in self.stored().items() if typed.get(key) == text})
        self.confirm, self.warnings = False, []
        self.page.show_notice(f"Applied {plural(len(found.changes), 'change')}.")
