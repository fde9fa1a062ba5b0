"""Conditions and effects as icons, which explain themselves on a tap."""

from collections.abc import Iterable

import htpy as h

from fracas.campaign.views.models import MarkView
from fracas.web.components.icons import inline_icon


def explanation(*marks: MarkView) -> dict[str, str]:
    """Return the attribute whose words static/explanations.js shows."""
    lines = (one.name + f": {one.means}" * bool(one.means) for one in marks)
    return {"data-explains": "\n".join(lines)}


def mark_tags(marks: Iterable[MarkView]) -> list[h.Element]:
    """Render each mark's icon and name."""
    return [
        h.span(explanation(one), class_="tag effect" if one.effect else "tag condition")[
            inline_icon(one.icon), one.name
        ]
        for one in marks
    ]


def condition_list(marks: Iterable[MarkView]) -> h.Node:
    """Render what each condition means, for those who cannot point at its tag."""
    entries = [
        h.li(data_key=one.name)[h.div[h.b[one.name], h.p(".hint")[one.means]]]
        for one in marks
        if one.means and not one.effect
    ]
    return entries and h.ul(".wares.traits", aria_label="What its conditions mean")[entries]
