"""Renders a `Sensitivity` as HTML: a fragment for the app, or a standalone page."""

from collections.abc import Callable

import htpy as h

from fracas.lab.sensitivity.results import Sensitivity, SensitivityRow
from fracas.render.chances import rough_percent
from fracas.render.reports import sensitivity as words
from fracas.render.reports.html import standalone_page

Place = Callable[[SensitivityRow], h.Node]  # renders where to give a row's real value


def _bar(row: SensitivityRow, ours: float) -> h.Element:
    """Draw a row's range of chances, with a dot for each value and a line at our own."""
    low, dots = min(row.shares), "".join(f"M{200 * share:.1f} 7h0" for share in row.shares)
    return h.svg(
        ".report-bar", viewBox="0 0 200 14", preserveAspectRatio="none", aria_hidden="true"
    )[
        h.rect(width=200, height=14),
        h.rect(".report-share", x=f"{200 * low:.1f}", width=f"{200 * row.swing:.1f}", height=14),
        h.path(".report-dots", d=dots),
        h.path(d=f"M{200 * ours:.1f} 0v14"),
    ]


def _chart(result: Sensitivity, place: Place) -> h.Node:
    rows = [
        h.li[
            h.div[
                h.b[row.name],
                h.span(".report-aside")[
                    f" ({words.kind(row)})" * bool(words.kind(row)), " ", place(row)
                ],
                h.p(".report-aside")["; ".join(words.ends(row))],
            ],
            _bar(row, result.share),
        ]
        for row in words.charted(result)
    ]
    key = (
        "Each bar runs from the worst chance to the best, on a scale from 0% to 100%. "
        f"The line marks our forecast: {rough_percent(result.share)}."
    )
    return rows and (h.h3[words.CHART], h.p(".report-aside")[key], h.ol(".report-swings")[rows])


def _advice_list(title: str, rows: list[SensitivityRow], place: Place) -> h.Node:
    items = [h.li[h.b[row.name, ". "], words.advice(row), " ", place(row)] for row in rows]
    return items and h.section[h.h3[title], h.ol(".report-advice")[items]]


def sensitivity_fragment(result: Sensitivity, place: Place) -> h.Element:
    """Render the answer, what to do about it, and the chart."""
    return h.article(".report")[
        h.h2[result.name],
        h.p(".report-aside")[words.basis(result)],
        [h.p(".report-answer")[line] for line in words.answer(result)],
        _chart(result, place),
        _advice_list(words.LOOK_UP, result.look_up, place),
        _advice_list(words.AGREE, result.rulings, place),
        [h.p(".report-aside")[line] for line in words.notes(result)],
    ]


def sensitivity_page(result: Sensitivity) -> str:
    """Render a standalone HTML page, which gives each row's key in the house rules."""
    body = sensitivity_fragment(result, lambda row: h.code[row.key])
    keys = "The key beside each name is where your house rules can give its real value."
    hint = bool(words.charted(result)) and h.p(".report-aside")[keys]
    return standalone_page(result.game, result.name, (body, hint))
