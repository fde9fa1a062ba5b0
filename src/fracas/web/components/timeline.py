"""The timeline: a lane for each fighter, in a game whose clock is finer than turns."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.gamekit.referee import Mark
from fracas.web.live.regions import region

BEHIND, AHEAD, TICK = 50, 30, 8
NAMES, LANE, RULER, MARGIN = 110, 30, 22, 20
# Where in its lane each track runs.
TRACKS = {"mind": 5, "hands": 14, "shield": 14, "feet": 23}
# What is drawn around the centre of a moment's circle, by its sign. Any other sign is written.
PICTURES = {
    "X": "M-4-4 4 4M4-4-4 4M1 4 4 1M-1 4-4 1",  # crossed swords
    "o": "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",  # a ring
    "P": "M-4-4H4Q4 3 0 5Q-4 3-4-4",  # a shield
    "p": "M-4-4H4Q4 3 0 5Q-4 3-4-4M-6 5 6-6",  # a shield, struck out
    "B": "M-5 5-1 1M1-1 5-5M-5 1-1 5",  # a broken sword
    "s": "M-4 4V-1H4M1-4 4-1 1 2",  # an arrow that turns aside
    "!": "M0-5Q7 4 0 5Q-7 4 0-5",  # a drop of blood
    "#": "M0-5V3M-3 0 0 3 3 0M-4 5H4",  # an arrow to the ground
    "H": "M-2-4V4M2-4V4",  # a pause
    "+": "M-5 5 5-5M-4-1 1 4",  # a sword
    "-": "M4 0H-4M-1-3-4 0-1 3",  # an arrow back in time
    "*": "M0-5V5M-4-3 4 3M-4 3 4-3",  # a star
    "E": "M-2-4 4 0-2 4Z",  # start
    "e": "M-3-3H3V3H-3Z",  # stop
    "v": "M-4-2 0 3 4-2",
    "^": "M0-4V4M-4 0H4",
    "R": "M-4 0-1 3 4-3",  # a tick
}


def timeline(lanes: dict[str, list[Mark]], now: int, up: str | None) -> Markup:
    """Render the lanes around `now`. Only the frame moves with time, so most stay cached."""
    start = max(0, now - BEHIND)
    end = start + BEHIND + AHEAD
    shown = {
        name: tuple(mark for mark in marks if mark.end >= start and mark.start <= end)
        for name, marks in lanes.items()
    }
    west, width = start * TICK - MARGIN, (end - start) * TICK + 2 * MARGIN
    height = RULER + LANE * len(lanes)
    key = {mark.means: mark for marks in shown.values() for mark in marks}
    words = "; ".join(
        f"{name}: "
        + (", ".join(_described(mark) for mark in marks if mark.end >= now) or "nothing ahead")
        for name, marks in shown.items()
    )

    # The names are an SVG of their own, which stays put while the rest scrolls.
    names = h.svg(".timeline.names", _sized(0, NAMES, height), aria_hidden="true")[
        [_band(at, name == up, NAMES, name) for at, name in enumerate(shown)]
    ]
    drawing = h.svg(".timeline", _sized(west, width, height), role="img", aria_label=words)[
        h.g(transform=f"translate({west} 0)")[
            [_band(at, name == up, width, "") for at, name in enumerate(shown)]
        ],
        [
            _grid_line(time, height, abs(time - now) > 4)
            for time in range(-(-start // 10) * 10, end + 1, 10)
        ],
        h.path(".now", d=f"M{now * TICK} {RULER - 4}V{height}"),
        h.text(".time.present", data_key=f"now {now}", x=now * TICK, y=14)[f"now {now}"],
        [_lane(at, marks) for at, marks in enumerate(shown.values())],
    ]
    whole = h.div(".time-lanes", data_later=True)[
        h.div(
            ".scroller", data_follow=f"now {now}", tabindex="0", role="group", aria_label="Lanes"
        )[h.div[names, drawing]],
        h.ul(".key")[[_legend(mark.sign, means, mark.track) for means, mark in key.items()]],
    ]
    return region(whole)


def _sized(west: int, width: int, height: int) -> dict[str, str]:
    return {"viewBox": f"{west} 0 {width} {height}", "style": f"--width:{width}"}


@lru_cache(maxsize=1024)
def _band(place: int, up: bool, width: int, name: str) -> Markup:
    """Render a lane's background, with its name if one is given."""
    y, classes = RULER + LANE * place, "lane up" if up else "lane"
    band = h.rect(class_=classes, x=-2, y=y, width=width + 4, height=LANE - 2)
    return Markup(h.fragment[band, name and h.text(".name", x=8, y=y + 19)[_shortened(name)]])


@lru_cache(maxsize=64)
def _grid_line(time: int, height: int, labelled: bool) -> Markup:
    """Render the grid line that comes every ten ticks."""
    rule = h.path(".rule", d=f"M{time * TICK} {RULER}V{height}")
    label = labelled and h.text(".time", x=time * TICK, y=14)[time]
    return Markup(h.g(data_key=time)[rule, label])


@lru_cache(maxsize=1024)
def _lane(place: int, marks: tuple[Mark, ...]) -> Markup:
    shapes = [
        _mark(mark, mark.start * TICK, mark.end * TICK)
        for mark in sorted(marks, key=lambda mark: not mark.track)
    ]
    return Markup(h.g(transform=f"translate(0 {RULER + LANE * place})")[shapes])


@lru_cache(maxsize=64)
def _legend(sign: str, means: str, track: str) -> Markup:
    """Render one item of the key."""
    sample = _mark(Mark(sign, means, 0, 0, track), 2 if track else 14, 26, in_key=True)
    return Markup(h.li[h.svg(".timeline", viewBox="0 0 28 28", aria_hidden="true")[sample], means])


def _shortened(name: str) -> str:
    """Shorten a long name, keeping its end, which may be a number."""
    return name if len(name) < 16 else f"{name[:12]}…{name[-2:]}"


def _described(mark: Mark) -> str:
    """Describe a mark in words."""
    return f"{mark.means} " + (f"until {mark.end}" if mark.end > mark.start else f"at {mark.start}")


@lru_cache(maxsize=2048)
def _mark(mark: Mark, x: int, to_x: int, *, in_key: bool = False) -> Markup:
    """Render a mark: a span if it is on a track, or else a circle with its picture."""
    title = h.title[mark.means if in_key else _described(mark)]
    if mark.track:
        outline = f"M{x} {14 if in_key else TRACKS.get(mark.track, 14)}H{max(x + 6, to_x)}"
        arrow = "m-5-4 5 4-5 4" * (mark.sign == ">")
        classes = f"span {mark.track} {'striped' * (mark.sign == '~')}"
        return Markup(h.g(class_=classes)[title, h.path(d=outline + arrow)])
    look = {"+": "ahead", "H": "held", "-": "pulled", "!": "harm", "#": "harm"}.get(mark.sign, "")
    picture = PICTURES.get(mark.sign)
    sign = (
        h.path(d=picture, transform=f"translate({x} 14)")
        if picture
        else h.text(x=x, y=18)[mark.sign]
    )
    shapes = title, h.circle(cx=x, cy=14, r=9), sign
    return Markup(h.g(class_=f"moment {look}")[shapes])
