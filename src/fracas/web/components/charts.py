"""Charts, as SVG. Each has a label that says in words what it shows."""

from collections.abc import Mapping
from fractions import Fraction

import htpy as h

from fracas.web.components.widgets import percent

WIDTH, MOST_BARS = 480, 120
FAINTEST = 250  # a bar this many times lower than the tallest is less than a pixel


def odds_chart(points: list[tuple[str, float]]) -> h.Element:
    """Render a line of the party's chance at each moment of a fight."""
    left, top, wide, high = 38, 8, WIDTH - 48, 84
    places = [
        (left + wide * at // max(1, len(points) - 1), top + round(high * (1 - share)))
        for at, (_, share) in enumerate(points)
    ]
    line = "M" + "L".join(f"{x} {y}" for x, y in places)
    shares = [share for _, share in points]
    words = (
        f"The party's chance began at {percent(shares[0])}, has been from {percent(min(shares))} "
        f"to {percent(max(shares))}, and is now {percent(shares[-1])}."
    )
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {high + 2 * top}", role="img", aria_label=words)[
        [
            (
                h.path(".rule", d=f"M{left} {(y := top + high * step // 2)}h{wide}"),
                h.text(x=left - 6, y=y + 4, text_anchor="end")[f"{100 - 50 * step}%"],
            )
            for step in range(3)
        ],
        h.path(".area", d=f"{line}V{top + high}H{left}Z"),
        h.path(".line", d=line),
        [
            h.circle(".point", cx=x, cy=y, r=3)[h.title[f"{what}: {percent(share)}"]]
            for (x, y), (what, share) in zip(places, points, strict=True)
        ],
    ]


def _worth_drawing(chances: Mapping[int, Fraction], rolled: int | None) -> dict[int, Fraction]:
    """Drop the totals at either end whose bars are too low to see, but never the one `rolled`."""
    lowest = max(chances.values()) / FAINTEST
    seen = [total for total, chance in chances.items() if chance >= lowest or total == rolled]
    least, most = min(seen), max(seen)
    return {total: chance for total, chance in chances.items() if least <= total <= most}


def distribution_chart(chances: Mapping[int, Fraction], rolled: int | None) -> h.Element:
    """Render a bar for the chance of each total, or of each run of them if they are many."""
    chances = _worth_drawing(chances, rolled)
    least, most = min(chances), max(chances)
    run = -(-(most - least + 1) // MOST_BARS)
    bars = [0.0] * ((most - least) // run + 1)
    for total, chance in chances.items():
        bars[(total - least) // run] += float(chance)
    left, top, high, tallest = 44, 22, 160, max(bars)
    each, every = min(48, (WIDTH - left - 8) / len(bars)), -(-len(bars) // 12)
    marks: list[h.Node] = []
    for at, share in enumerate(bars):
        first, x, y = least + at * run, left + at * each, top + high * (1 - share / tallest)
        name = str(first) if run == 1 else f"{first} to {first + run - 1}"
        hit, middle = rolled is not None and first <= rolled < first + run, round(x + each / 2)
        outline = f"M{x + each * 0.08:.1f} {top + high}V{y:.1f}h{each * 0.84:.1f}V{top + high}Z"
        marks += [
            h.path(class_="pillar rolled" if hit else "pillar", d=outline)[
                h.title[f"{name}: {share:.2%}"]
            ],
            hit and h.path(".point", d=f"M{middle} {y - 4:.0f}l-6-10h12Z"),
            at % every == 0 and h.text(x=middle, y=top + high + 16, text_anchor="middle")[first],
        ]
    likeliest = max(chances, key=chances.__getitem__)
    words = f"The chance of each total from {least} to {most}. None is likelier than {likeliest}."
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {top + high + 24}", role="img", aria_label=words)[
        [
            (
                h.path(".rule", d=f"M{left} {(level := top + high * step // 2)}H{WIDTH - 8}"),
                h.text(x=left - 6, y=level + 4, text_anchor="end")[
                    f"{tallest * (2 - step) / 2:.1%}"
                ],
            )
            for step in range(3)
        ],
        marks,
    ]
