"""An entry of the reference, with where each of its figures comes from."""

import htpy as h

from fracas.render.reference import Entry
from fracas.web.components.widgets import with_code

ORIGINS = {"stand-in": "ours", "sibling": "borrowed", "derived": "derived", "house": "house"}
ORIGIN_MEANINGS = {
    "stand-in": "Our stand-in for a figure that the book has lost. It is not the author's.",
    "sibling": "From the author's other game, and not confirmed for this one.",
    "derived": "Worked out from other parts of the book.",
    "house": "Set by this campaign's house rules.",
}


def _origin_tag(origin: str) -> h.Node:
    return (
        origin in ORIGINS
        and h.span(class_=f"tag {origin}", data_explains=ORIGIN_MEANINGS[origin])[ORIGINS[origin]]
    )


def entry_body(entry: Entry) -> h.Node:
    """Render an entry's text and figures, tagging those that are not the book's own."""
    if entry.in_words:
        return h.p[entry.text, map(_origin_tag, entry.marks())]
    figures = [
        h.div[
            h.dt[name],
            h.dd[
                value,
                _origin_tag(entry.origins[cell]),
            ],
        ]
        for cell, (name, value) in entry.figures.items()
    ]
    return (
        entry.text and h.p[with_code(entry.text)],
        entry.reason and h.p(".hint")["Our reason: ", with_code(entry.reason)],
        h.dl(".gauges")[figures] if figures else None,
        h.pre["\n".join(entry.outline)] if entry.outline else None,
    )


def entry_source(entry: Entry) -> str:
    """Say which table an entry is in, and on which page of the book."""
    kind = "our ruling" if entry.table == "rulings" else entry.table
    return f"{kind}, {'page ' * entry.page[0].isdigit()}{entry.page}" if entry.page else kind
