"""An entry of the reference, with where each of its figures comes from."""

import htpy as h

from fracas.gamekit.character.builder import format_value
from fracas.render.reference import Entry
from fracas.web.components.widgets import humanised, tag

ORIGINS = {"stand-in": "ours", "sibling": "borrowed", "derived": "derived", "house": "house"}


def _figure(value: object) -> str:
    """Write a cell's value in words. Anything with a name has the rest in brackets."""
    if isinstance(value, list) and value and all(isinstance(one, dict) for one in value):
        return ", ".join(map(_figure, value))
    if isinstance(value, dict) and "name" in value:
        rest = {key.replace("_", " "): it for key, it in value.items() if key != "name"}
        return str(value["name"]) + f" ({format_value(rest)})" * bool(rest)
    return format_value(value)


def entry_body(entry: Entry) -> h.Node:
    """Render an entry's text and figures, tagging those that are not the book's own."""
    if entry.in_words:
        return h.p[entry.text, [tag(ORIGINS[one], one) for one in entry.marks()]]
    figures = [
        h.div[
            h.dt[humanised(cell)],
            h.dd[
                _figure(value),
                (origin := ORIGINS.get(entry.origins[cell])) and tag(origin, entry.origins[cell]),
            ],
        ]
        for cell, value in entry.values.items()
    ]
    return (
        entry.text
        and h.p[
            [h.code[part] if at % 2 else part for at, part in enumerate(entry.text.split("`"))]
        ],
        entry.reason and h.p(".hint")["Our reason: ", entry.reason],
        h.dl(".gauges")[figures] if figures else None,
        h.pre["\n".join(entry.outline)] if entry.outline else None,
    )


def entry_source(entry: Entry) -> str:
    """Say which table an entry is in, and on which page of the book."""
    kind = "our ruling" if entry.table == "rulings" else entry.table
    return f"{kind}, {'page ' * entry.page[0].isdigit()}{entry.page}" if entry.page else kind
