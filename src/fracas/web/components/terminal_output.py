"""What the terminal would show, as HTML."""

from collections.abc import Iterable

import htpy as h
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from fracas.web.components.widgets import meter

BLOCK, LONGEST_BAR = "\u2588", 30


def readout(parts: Iterable[RenderableType]) -> h.Node:
    return list(map(_part, parts))


def _part(part: RenderableType) -> h.Node:
    if isinstance(part, Columns):
        return readout(part.renderables)
    if isinstance(part, Table):
        return _table(part)
    return h.p[_words(part)] if str(part).strip() else None


def _words(part: object) -> h.Node:
    words = str(part).strip("\n")
    if words and not words.strip(BLOCK):
        return meter(len(words) / LONGEST_BAR)
    return h.b[words] if isinstance(part, Text) and "bold" in str(part.style) else words


def _table(table: Table) -> h.Element:
    looks = ["figures" if one.justify == "right" else None for one in table.columns]

    def row(cell: h.Element, cells: Iterable[object]) -> h.Element:
        return h.tr[[cell(class_=look)[_words(it)] for look, it in zip(looks, cells, strict=True)]]

    rows = zip(*(one.cells for one in table.columns), strict=True)
    return h.table[
        table.show_header and h.thead[row(h.th, [one.header for one in table.columns])],
        h.tbody[[row(h.td, cells) for cells in rows]],
    ]
