"""Renders a report and its charts as HTML: a fragment for the app, or a standalone page."""

from collections.abc import Callable, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from fracas.gamekit.registry import find_game
from fracas.lab.forecast import Forecast
from fracas.lab.play import PLAYS
from fracas.lab.statistics import Chance
from fracas.lab.sweep import Sweep
from fracas.render.reports.summaries import Report, interval, report
from fracas.render.sheets.layout import MAKER
from fracas.render.stand_ins import WHICH_MATTER, mark
from fracas.render.text import percent, printable

STYLE = Path(__file__).with_name("report.css")
MOST_ROWS, MOST_SQUARES = 500, 1500
PAGE_STYLE = """
:root { color-scheme: light dark; --ink: light-dark(#2a2118, #efe6d5);
  --soft: light-dark(#65584a, #b4a792);
  --line: light-dark(#dccfb5, #40382c); --card: light-dark(#fdfaf2, #231f19);
  --serif: Georgia, serif; --gold: light-dark(#7d5800, #e8bf5e);
  --good: light-dark(#2f6b35, #8fcb8c); --bad: light-dark(#a3261c, #f59a8b);
  --accent: light-dark(var(--game), oklch(from var(--game) 0.78 0.1 h)); }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; background: var(--card);
  color: var(--ink);  font: 16px/1.4 system-ui, sans-serif; }
"""


def _bar(share: float, chance: Chance | None = None) -> h.Element:
    """Draw a share as a bar, with a whisker for its interval if `chance` is given."""
    return h.svg(
        ".report-bar", viewBox="0 0 200 14", preserveAspectRatio="none", aria_hidden="true"
    )[
        h.rect(width=200, height=14),
        h.rect(".report-share", width=f"{200 * share:.1f}", height=14),
        chance is not None
        and h.path(d=f"M{200 * chance.low:.1f} 3v8m0-4H{200 * chance.high:.1f}m0-4v8"),
    ]


def labelled_table(label: str, heads: Sequence[h.Node], rows: list[h.Element]) -> h.Element:
    """Render a table that scrolls sideways if it must."""
    return h.div(".report-table", tabindex="0", role="group", aria_label=label)[
        h.table[
            h.thead[h.tr[[h.th(scope="col")[one] if one else h.td for one in heads]]], h.tbody[rows]
        ]
    ]


def mark_html(names: Sequence[str], more: h.Node) -> h.Node:
    """Render the stand-in notice, which opens to show `more` and the stand-ins' names."""
    body = (
        h.p["These are ours, and not the author's. ", more],
        h.ul(tabindex="0", aria_label="Stand-ins")[[h.li[name] for name in names]],
    )
    return bool(names) and h.details(".stand-ins")[h.summary[mark(names)], body]


def report_fragment(
    found: Report, beside: Callable[[int], h.Node] | None = None, *charts: h.Node
) -> h.Element:
    """Render a report. `beside` is called with a row's index, and returns an extra last cell."""
    rows = [
        h.tr[
            [h.th(scope="row")[label] for label in one.labels],
            h.td[h.b[percent(one.chance.share)]],
            h.td(".report-drawn")[_bar(one.chance.share, one.chance)],
            [h.td[figure] for figure in (interval(one.chance), *one.figures)],
            beside is not None and h.td[beside(at)],
        ]
        for at, one in enumerate(found.rows[:MOST_ROWS])
    ]
    heads = [*found.labels, "Wins", "", "95% interval", *found.figures, *[""] * bool(beside)]
    cut = [f"These are the first {MOST_ROWS}; the CSV has all {len(found.rows):,}."] * (
        len(found.rows) > MOST_ROWS
    )
    return h.article(".report")[
        h.h2[found.title],
        h.p(".report-aside")[found.basis[:1].upper(), found.basis[1:]],
        [h.p(".report-answer")[line] for line in found.answer],
        mark_html(found.stand_ins, WHICH_MATTER),
        charts,
        labelled_table("The party's chances", heads, rows),
        [h.p(".report-aside")[line] for line in (*cut, *found.notes)],
    ]


def combatant_table(forecast: Forecast, play: str | None = None) -> h.Element:
    """Render a table of each combatant's chance of going down, and its damage dealt and taken."""
    rows = [
        h.tr[
            h.th(scope="row")[name],
            h.td[h.b[percent(one.down, 0)]],
            h.td(".report-drawn")[_bar(one.down)],
            h.td[f"{one.dealt:,.1f}"],
            h.td[f"{one.taken:,.1f}"],
        ]
        for name, one in forecast.playing(play).combatants.items()
    ]
    who = f"If {forecast.party} play {PLAYS[play]}" if play in forecast.play else "Who"
    heads = [who, "Goes down", "", "Damage dealt", "Damage taken"]
    return h.div(".report")[labelled_table("How each fighter does", heads, rows)]


def _mean(sweep: Sweep, axes: list[str]) -> dict[tuple[str, ...], float]:
    """Average the party's chance for each combination of these axes, over all the other axes."""
    totals: dict[tuple[str, ...], tuple[float, int]] = {}
    for row in sweep.rows:
        total, count = totals.get(choices := tuple(row.choices[axis] for axis in axes), (0, 0))
        totals[choices] = total + row.chance.share, count + 1
    return {choices: total / count for choices, (total, count) in totals.items()}


def sweep_charts(sweep: Sweep) -> h.Node:
    """Render a heat map and averages by axis.

    With only one axis there are none: the table is enough.
    """
    axes = sorted(
        (name for name, values in sweep.axes.items() if values[1:]),
        key=lambda name: -len(sweep.axes[name]),
    )
    if len(axes) < 2:
        return None
    return (
        _heat_map(sweep, *axes[:2]),
        h.div(".report-columns")[
            [h.section[h.h3[f"By {axis}, on average"], _averages(sweep, axis)] for axis in axes]
        ],
        h.h3["Ranked"],
    )


def _averages(sweep: Sweep, axis: str) -> h.Element:
    means = sorted(_mean(sweep, [axis]).items(), key=lambda pair: -pair[1])[:MOST_ROWS]
    rows = [
        h.tr[h.th(scope="row")[name], h.td[percent(share)], h.td(".report-drawn")[_bar(share)]]
        for (name,), share in means
    ]
    return labelled_table(f"By {axis}", [axis, "Wins", ""], rows)


def _heat_map(sweep: Sweep, down: str, across: str) -> h.Node:
    if len(sweep.axes[down]) * len(sweep.axes[across]) > MOST_SQUARES:
        return None
    means = _mean(sweep, [down, across])

    def square(share: float | None) -> h.Element:
        return (
            h.td
            if share is None
            else h.td(".report-heat", style=f"--share:{share:.2f}")[percent(share, 0)]
        )

    rows = [
        h.tr[
            h.th(scope="row")[name],
            [square(means.get((name, other))) for other in sweep.axes[across]],
        ]
        for name in sweep.axes[down]
    ]
    title = f"The party's chance, by {down} and {across}"
    return h.h3[title], labelled_table(title, [down, *sweep.axes[across]], rows)


def sweep_page(sweep: Sweep) -> str:
    """Render a sweep as a standalone HTML page."""
    found = report(sweep)
    return standalone_page(
        sweep.game, found.title, report_fragment(found, None, sweep_charts(sweep))
    )


def standalone_page(game: str, title: str, body: h.Node) -> str:
    """Render an HTML page that needs no other file, in a game's colour."""
    page = h.html(lang="en", style=f"--game:{find_game(game).colour}")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.meta(name="generator", content=MAKER),
            h.title[title],
            h.style[Markup(PAGE_STYLE + STYLE.read_text(encoding="utf-8"))],
        ],
        h.body[h.main[body]],
    ]
    return printable(str(page))
