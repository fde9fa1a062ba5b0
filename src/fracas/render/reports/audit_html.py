"""Renders an audit as HTML: a fragment for the app, or a standalone page."""

import htpy as h

from fracas.lab.audit.search import Audit, AuditRow
from fracas.lab.audit.verdicts import MATTERS
from fracas.render.reports import audit as words
from fracas.render.reports.html import labelled_table, mark_html, standalone_page

REACH = 50  # the points on either side of a chart's middle


def _x(share: float) -> str:
    """Place a difference across a chart, as a percentage of its width."""
    return f"{50 + 48 * max(-1, min(1, 100 * share / REACH)):.1f}%"


def _mark(row: AuditRow) -> h.Element:
    """Draw a row's difference as a dot on its interval, over the band that is sound."""
    found, band = row.difference, f"{2 * 48 * 100 * MATTERS / REACH:.1f}%"
    return h.svg(".audit-mark", aria_hidden="true")[
        h.rect(x=_x(-MATTERS), width=band, height="100%"),
        h.line(".audit-zero", x1="50%", x2="50%", y2="100%"),
        h.line(x1=_x(found.low), x2=_x(found.high), y1="50%", y2="50%"),
        h.circle(cx=_x(found.share), cy="50%", r=4),
    ]


def _row(row: AuditRow) -> h.Element:
    verdict, *numbers = words.figures(row)
    remark = words.remark(row)
    return h.tr(data_verdict=verdict)[
        h.th(scope="row")[
            words.label(row), row.homebrew and h.i[" homebrew"], remark and h.small[remark]
        ],
        h.td(".audit-drawn")[_mark(row)],
        h.td(".audit-verdict")[verdict],
        [h.td[one] for one in numbers],
    ]


def _section(kind: str, used: list[AuditRow], unused: list[AuditRow]) -> h.Element:
    scale = h.span(".audit-scale")[h.span[f"-{REACH}"], h.span["0"], h.span[f"+{REACH}"]]
    heads = ["Name", scale, *words.COLUMNS]
    return h.section[
        h.h3[kind.capitalize()],
        bool(used) and labelled_table(f"Each {kind}", heads, list(map(_row, used))),
        bool(unused) and h.p(".audit-unused")[h.b["Never used: "], words.unused_line(unused)],
    ]


def audit_fragment(audit: Audit) -> h.Element:
    """Render an audit's findings, a chart and table for each kind, and its method."""
    key = (
        "In the charts, the dot is an entry's points, the line is what they could be, and the band "
        f"is {100 * MATTERS:.0f} points either way."
    )
    return h.article(".report.audit")[
        h.h2[words.title(audit)],
        h.p(".report-aside")[words.basis(audit)],
        [h.p(".report-answer")[line] for line in words.findings(audit)],
        [h.p(".report-aside")[line] for line in (*words.notes(audit), key)],
        mark_html(audit.stand_ins, "They belong to the entries, and to the foes."),
        [_section(kind, *rows) for kind, rows in words.by_kind(audit).items()],
        h.h3["Method"],
        [h.p[h.b[f"{heading}. "], said] for heading, said in words.method(audit).items()],
    ]


def audit_page(audit: Audit) -> str:
    """Render an audit as a standalone HTML page."""
    return standalone_page(audit.game, words.title(audit), audit_fragment(audit))
