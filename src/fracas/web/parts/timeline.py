"""A lane for each fighter, in a game whose clock is finer than turns."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.kit.referee import Mark

BEHIND, AHEAD, TICK = 50, 30, 8
NAMES, LANE, RULER, MARGIN = 110, 30, 22, 20
# Where in its lane each track runs.
TRACKS = {"mind": 5, "hands": 14, "shield": 14, "feet": 23}


def timeline(lanes: dict[str, list[Mark]], now: int, up: str | None) -> Markup:
    return _timeline(tuple((name, tuple(marks)) for name, marks in lanes.items()), now, up)


@lru_cache(maxsize=8)
def _timeline(lanes: tuple[tuple[str, tuple[Mark, ...]], ...], now: int, up: str | None) -> Markup:
    """Every player's is the same, so it is drawn once."""
    start = max(0, now - BEHIND)
    end = start + BEHIND + AHEAD

    def x_of(time: int) -> int:
        return MARGIN + (min(max(time, start), end) - start) * TICK

    shown = {
        name: [mark for mark in marks if mark.end >= start and mark.start <= end]
        for name, marks in lanes
    }
    height, width = RULER + LANE * len(lanes), x_of(end) + MARGIN
    tops = {name: RULER + LANE * at for at, name in enumerate(shown)}
    key = {mark.means: mark for marks in shown.values() for mark in marks}
    words = "; ".join(
        f"{name}: {', '.join(_told(mark) for mark in marks if mark.end >= now) or 'nothing ahead'}"
        for name, marks in shown.items()
    )

    # The names are a drawing of their own, which stays put while the rest scrolls.
    names = h.svg(".timeline.names", _sized(NAMES, height), aria_hidden="true")[
        _bands(tops, up, NAMES),
        [h.text(".name", x=8, y=y + 19)[_cut(name)] for name, y in tops.items()],
    ]
    drawing = h.svg(".timeline", _sized(width, height), role="img", aria_label=words)[
        _bands(tops, up, width),
        [
            (
                h.path(".rule", d=f"M{x_of(time)} {RULER}V{height}"),
                abs(time - now) > 4 and h.text(".time", x=x_of(time), y=14)[time],
            )
            for time in range(-(-start // 10) * 10, end + 1, 10)
        ],
        h.path(".now", d=f"M{x_of(now)} {RULER - 4}V{height}"),
        h.text(".time.present", data_key=f"now {now}", x=x_of(now), y=14)[f"now {now}"],
        [
            h.g(transform=f"translate(0 {tops[name]})")[
                [
                    _mark(mark, x_of(mark.start), x_of(mark.end))
                    for mark in sorted(marks, key=lambda mark: not mark.track)
                ],
            ]
            for name, marks in shown.items()
        ],
    ]
    whole = h.fragment[
        h.div(
            ".scroller", data_follow=f"now {now}", tabindex="0", role="group", aria_label="Lanes"
        )[h.div[names, drawing]],
        h.ul(".key")[
            [
                h.li[
                    h.svg(".timeline", viewBox="0 0 28 28", aria_hidden="true")[
                        _mark(mark, 2 if mark.track else 14, 26, in_key=True)
                    ],
                    means,
                ]
                for means, mark in key.items()
            ]
        ],
    ]
    return Markup(whole)


def _sized(width: int, height: int) -> dict[str, str]:
    return {"viewBox": f"0 0 {width} {height}", "style": f"--width:{width}"}


def _bands(tops: dict[str, int], up: str | None, width: int) -> h.Node:
    return [
        h.rect(
            class_="lane up" if name == up else "lane", x=-2, y=y, width=width + 4, height=LANE - 2
        )
        for name, y in tops.items()
    ]


def _cut(name: str) -> str:
    return name if len(name) < 16 else f"{name[:12]}…{name[-2:]}"


def _told(mark: Mark) -> str:
    return f"{mark.means} " + (f"until {mark.end}" if mark.end > mark.start else f"at {mark.start}")


@lru_cache(maxsize=2048)
def _mark(mark: Mark, x: int, to_x: int, *, in_key: bool = False) -> Markup:
    if mark.track:
        outline = f"M{x} {14 if in_key else TRACKS.get(mark.track, 14)}H{max(x + 6, to_x)}"
        arrow = "m-5-4 5 4-5 4" * (mark.sign == ">")
        looks = f"span {mark.track} {'striped' * (mark.sign == '~')}"
        return Markup(h.g(class_=looks)[h.title[_told(mark)], h.path(d=outline + arrow)])
    look = {"+": "ahead", "H": "held", "-": "pulled", "!": "harm", "#": "harm"}.get(mark.sign, "")
    drawn = h.title[_told(mark)], h.circle(cx=x, cy=14, r=8), h.text(x=x, y=18)[mark.sign]
    return Markup(h.g(class_=f"moment {look}")[drawn])
