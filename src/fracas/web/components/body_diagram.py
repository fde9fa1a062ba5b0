"""A diagram of a body, with the armor and wounds of each location."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.gamekit.game import Game
from fracas.gamekit.referee import BodyPart
from fracas.render.terms import term
from fracas.web.components.widgets import sentence
from fracas.web.live.regions import region


def body_figure(parts: Sequence[BodyPart], struck: str | None = None) -> h.Element:
    """Draw a body. A thicker outline is more armor; a deeper fill, wounds."""
    return h.svg(viewBox="0 -2 100 154", aria_hidden="true")[
        [
            h.path(
                d=part.outline,
                class_="struck" if part.name == struck else None,
                style=(
                    f"--hurt:{min(1, part.wounds / max(1, part.limit)):.2f};"
                    f"--armor:{min(part.armor, 16)}"
                ),
            )
            for part in parts
        ],
        [
            h.text(x=part.centre[0], y=part.centre[1] + 4)[
                "✕" if part.wounds >= part.limit else part.wounds
            ]
            for part in parts
            if part.wounds
        ],
    ]


@lru_cache(maxsize=64)
def body_diagram(game: Game, *parts: BodyPart) -> Markup:
    """Render the figure of a body, and its table."""
    shielded = any(part.shield for part in parts)
    columns = ["Location", "Armor", *["Shield"] * shielded, "Wounds"]
    whole = h.div(".body", data_later=True)[
        body_figure(parts),
        h.table[
            h.thead[h.tr[[h.th(scope="col")[term(game, name)] for name in columns]]],
            h.tbody[
                [
                    h.tr(class_="hurt" if part.wounds else None)[
                        h.th(scope="row")[sentence(part.name)],
                        h.td[part.armor],
                        shielded and h.td[f"+{part.shield}" if part.shield else None],
                        h.td[f"{part.wounds}/{part.limit}"],
                    ]
                    for part in parts
                ]
            ],
        ],
    ]
    return region(whole)
