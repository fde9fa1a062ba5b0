"""One of a game's tables as a grid of boxes, and the list of what editing it would change."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import groupby

import htpy as h

from fracas.files.spreadsheets.importing import CellChange, CellError, Preview
from fracas.files.spreadsheets.layout import (
    CONFIRMED,
    SUMMARY,
    Layout,
    Line,
    about,
    row_texts,
    stand_ins,
)
from fracas.files.spreadsheets.table_reader import Key, confirmation
from fracas.gamekit.rulebook.tables import Row
from fracas.web.components.widgets import humanised, icon_button, sentence, tag
from fracas.web.live.handlers import changed, clicked, toggled

WIDEST_BOX = 44  # characters
MOST_LISTED = 500


@dataclass
class TableGrid:
    """Renders a table with the `typed` text in its boxes. static/grid.js adds pasting and keys."""

    layout: Layout
    typed: Mapping[Key, str]
    preview: Preview
    edit: Callable[[Key, str], None]
    remove_row: Callable[[str], None]
    wanted: Key | None = None  # the cell to scroll to and focus

    def __post_init__(self) -> None:
        self.name = self.layout.table.kind.name
        self.changes = {
            (it.row, it.cell): it for it in self.preview.changes if it.table == self.name
        }
        self.errors = {(it.row, it.cell): it for it in self.preview.errors if it.table == self.name}
        self.texts = {row.title: row_texts(row) for row in self.layout.table}
        self.has_stand_ins = any(map(stand_ins, self.layout.table))
        self.widths = [
            min(WIDEST_BOX, max(len(self.text(it, it.cells[at])) for it in self.layout.lines))
            for at in range(len(self.layout.columns) * bool(self.layout.lines))
        ]

    def text(self, line: Line, cell: str) -> str:
        current = self.texts.get(line.name, {}).get(cell, "")
        return self.typed.get((self.name, line.name, cell), current)

    def render(self) -> h.Element:
        explained = SUMMARY not in self.layout.columns
        headings = [*map(humanised, self.layout.headings), *["About"] * explained]
        headings[1:1] = ["Same in my book"] * self.has_stand_ins
        return h.div(".grid", role="region", aria_label=sentence(self.name), data_key=self.name)[
            h.table[
                h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
                h.tbody[
                    [self.line(at, line, explained) for at, line in enumerate(self.layout.lines)]
                ],
            ]
        ]

    def line(self, number: int, line: Line, explained: bool) -> h.Element:
        row, by_figure = self.layout.table.find(line.name), self.layout.by_figure
        error = self.errors.get((line.name, ""))
        name = h.input(
            value=line.name,
            readonly=True,
            aria_label="Name",
            aria_invalid="true" if error else None,
        )
        is_first = not number or self.layout.lines[number - 1].name != line.name
        remove = row is None and icon_button(
            "close", f"Remove {line.name}", clicked(self.remove_row, line.name)
        )
        return h.tr(data_key=f"{line.name} {line.cells[0] * by_figure}", data_line=str(number))[
            h.th(scope="row", class_=None if row else "changed", data_reveal=row is None)[
                h.div[name, remove], h.small(".error")[sentence(error.message)] if error else None
            ],
            self.has_stand_ins and h.td(".confirm")[self.tick(line, row)],
            by_figure and h.td(".words")[humanised(line.cells[0])],
            [self.box(line, row, at) for at in range(len(line.cells))],
            explained and h.td(".words.about")[about(row) if row and is_first else None],
        ]

    def tick(self, line: Line, row: Row | None) -> h.Node:
        """Render the box that confirms a line's stand-ins, if it has any."""
        if not set(line.cells) & set(stand_ins(row)):
            return None
        key = confirmation_key(self.layout, line)
        figure = f", {humanised(line.cells[0])}" * self.layout.by_figure
        return h.input(
            toggled(lambda on: self.edit(key, "yes" * on)),
            type="checkbox",
            checked=self.typed.get(key, "no").lower() not in ("no", "false", "0"),
            aria_label=f"{line.name}{figure} is the same in my book",
        )

    def box(self, line: Line, row: Row | None, at: int) -> h.Element:
        cell = line.cells[at]
        key, text = (self.name, line.name, cell), self.text(line, cell)
        error, change = self.errors.get(key[1:]), self.changes.get(key[1:])
        old = self.texts.get(line.name, {}).get(cell, "")
        look = "changed" if change or text != old else _origin(row, cell)
        label = f"{line.name}, {humanised(cell)}"
        return h.td(class_=look)[
            h.input(
                changed(self.edit, key),
                value=text,
                style=f"min-width:{self.widths[at] + 3}ch",
                aria_label=label,
                aria_description={"ours": "Our stand-in", "house": "A house rule"}.get(look or ""),
                aria_invalid="true" if error else None,
                data_column=str(at),
                data_reveal=key == self.wanted,
                data_autofocus=key == self.wanted,
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
            ),
            h.small(".error")[sentence(error.message)]
            if error
            else bool(old) and text != old and h.small["was ", old],
        ]


def confirmation_key(layout: Layout, line: Line) -> Key:
    """Return the key of the input that confirms a line's stand-ins."""
    column = confirmation(line.cells[0]) if layout.by_figure else CONFIRMED
    return layout.table.kind.name, line.name, column


def _origin(row: Row | None, cell: str) -> str | None:
    if row is None or cell == SUMMARY or cell not in row.source:
        return None
    return "ours" if row.stands_in(cell) else "house" if row.origin(cell) == "house" else None


def error_text(error: CellError) -> str:
    """Name a bad cell by its table, row and column, and say what is wrong."""
    where = [sentence(error.table), error.row and f"row {error.row}"]
    where.append(error.cell and f"column {humanised(error.cell)}")
    return f"{', '.join(filter(None, where))}: {error.message}"


def change_list(changes: Collection[CellChange]) -> h.Node:
    """Render changes from old to new, by table. Confirmed stand-ins are only counted."""
    parts: list[h.Node] = []
    for table, found in groupby(changes, lambda it: it.table):
        every = list(found)
        listed = [it for it in every if it.old != it.new]
        rows = [
            h.tr[
                h.th(scope="row")[it.row],
                h.td[humanised(it.cell)],
                h.td[tag("new row") if it.old is None else h.del_[it.old]],
                h.td[h.b[it.new or "none"]],
            ]
            for it in listed[:MOST_LISTED]
        ]
        headings = [h.th(scope="col")[it] for it in ("Row", "Column", "Was", "Now")]
        confirmed, more = len(every) - len(listed), len(listed) - MOST_LISTED
        parts += [
            h.h3[sentence(table)],
            rows and h.table(".changes")[h.thead[h.tr[headings]], h.tbody[rows]],
            more > 0 and h.p[f"And {more:,} more."],
            confirmed > 0 and h.p[f"Stand-ins confirmed as your book's: {confirmed:,}."],
        ]
    return parts
