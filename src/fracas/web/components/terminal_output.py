"""Converting the terminal's output to HTML."""

from collections.abc import Iterable

import htpy as h
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from fracas.web.components.widgets import meter

BLOCK, LONGEST_BAR = "\u2588", 30


def output_as_html(parts: Iterable[RenderableType]) -> h.Node:
    """Render Rich's tables and text as HTML."""
    return list(map(_part, parts))


def _part(part: RenderableType) -> h.Node:
    if isinstance(part, Columns):
        return output_as_html(part.renderables)
    if isinstance(part, Table):
        return _table(part)
    return h.p[_words(part)] if str(part).strip() else None


def _words(part: object) -> h.Node:
    """Render a piece of text. A bar of block characters becomes a meter."""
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
