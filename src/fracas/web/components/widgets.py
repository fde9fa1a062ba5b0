"""The controls that every page is made of. Each has a label that a screen reader can read.

Throughout, `look` is CSS classes, `picture` is an icon's name, and `action` is a handler's
attributes.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from fracas.common.english import plural
from fracas.common.errors import Problem
from fracas.gamekit.game import Game
from fracas.render.terms import term
from fracas.render.text import percent as percent_to_places
from fracas.web.components.icons import icon
from fracas.web.live.handlers import Attributes


def sentence(text: str) -> str:
    """Capitalise the first letter, leaving the rest as it is."""
    return text[:1].upper() + text[1:]


def humanised(key: str) -> str:
    """Convert a key such as `hit_points` to a label."""
    return key.upper() if key in ("xp", "cr", "dr", "pr") else sentence(key.replace("_", " "))


def with_code(text: str) -> h.Node:
    """Render a text in which backticks enclose what can be typed."""
    parts = re.split(r"`([^`]+)`", text)
    return [h.code[part] if at % 2 else part for at, part in enumerate(parts)]


def percent(share: float) -> str:
    """Format a share. Only a certainty is 0% or 100%."""
    return percent_to_places(share, 0)


def _button_class(label: h.Node, look: str) -> str:
    """Return a button's classes. Its words stay whole, unless one is too long for a phone."""
    has_long_word = re.search(r"\S{21}", _words(label))
    return " ".join(filter(None, ["button", look, has_long_word and "long"]))


def _words(label: h.Node) -> str:
    if isinstance(label, tuple | list):
        return " ".join(map(_words, label))
    return label if type(label) is str else ""


def button(
    label: h.Node, action: Attributes, look: str = "", *, picture: str = "", **more: Any
) -> h.Element:
    """Render a button. `look` is any of: primary, quiet, small, danger."""
    if label is None or isinstance(label, str):
        return _cached_button(label, look, picture, **action | more)
    return _button(label, look, picture, **action | more)


def _button(label: h.Node, look: str, picture: str, /, **attributes: Any) -> h.Element:
    # Rendered now, so that a cached button's contents are not rendered again for each page.
    within = Markup(h.fragment[picture and icon(picture), label])
    return h.button(type="button", class_=_button_class(label, look), **attributes)[within]


# Most buttons are the same at every rendering, and on every player's page.
_cached_button = lru_cache(maxsize=2048, typed=True)(_button)


def icon_button(picture: str, label: str, action: Attributes, **more: Any) -> h.Element:
    """Render a button that shows only an icon."""
    return button(
        None, action, "quiet square", picture=picture, aria_label=label, title=label, **more
    )


def toggle(label: h.Node, on: bool, action: Attributes, **more: Any) -> h.Element:
    """Render a button that is either on or off."""
    picture = "check" if on else ""
    return button(
        label, action, "small chip", picture=picture, aria_pressed=str(on).lower(), **more
    )


def submit(label: str, look: str = "primary", **more: Any) -> h.Element:
    """Render a button that submits its form."""
    return h.button(class_=_button_class(label, look), **more)[label]


def link(
    label: h.Node, address: str, look: str = "", *, picture: str = "", **more: Any
) -> h.Element:
    """Render a link that looks like a button."""
    return h.a(class_=_button_class(label, look), href=address, **more)[
        picture and icon(picture), label
    ]


def upload(label: str, action: Attributes, accept: str = ".yaml,.yml,.json") -> h.Element:
    """Render a button that chooses a file to upload."""
    chooser = h.input(".unseen", action, type="file", accept=accept or None)
    return h.label(".button")[icon("upload"), label, chooser]


def labelled(label: h.Node, control: h.Node, hint: h.Node = None) -> h.Element:
    """Render a control with its label, and any hint below."""
    return h.div(".field")[h.label[h.span(".label")[label], control], hint and h.p(".hint")[hint]]


def select(
    options: Iterable[str] | Mapping[str, str], chosen: object, action: Attributes, **more: Any
) -> h.Element:
    """Render a drop-down list. If `options` is a mapping, it gives each value's text."""
    words = options if isinstance(options, Mapping) else {one: one for one in options}
    return h.select(action, **more)[
        [h.option(value=value, selected=value == chosen)[text] for value, text in words.items()]
    ]


def suggesting(
    label: str, box: h.Node, options: Iterable[str] | Mapping[str, str], hint: h.Node = None
) -> h.Element:
    """Render a labelled box for any text, with a list beside it that fills it in.

    A `datalist` will not do, since Firefox on Android shows none. What is typed narrows the list.
    """
    words = options if isinstance(options, Mapping) else {one: one for one in options}
    if not words:
        return labelled(label, box, hint)
    picker = select({"": "", **words}, None, {}, aria_label="Suggestions", data_suggests=True)
    return h.div(".field")[
        h.div(".suggesting")[h.label[h.span(".label")[label], box], picker],
        hint and h.p(".hint")[hint],
    ]


def checkbox(label: h.Node, on: bool, action: Attributes, **more: Any) -> h.Element:
    return h.label(".tick")[h.input(action, type="checkbox", checked=on, **more), h.span[label]]


def buttons(*children: h.Node) -> h.Element:
    """Render a row of buttons."""
    return h.div(".buttons")[children]


def tag(text: h.Node, look: str = "") -> h.Element:
    return h.span(class_=f"tag {look}")[text]


def gauges(readings: Mapping[str, str], game: Game | None = None, now: int | None = None) -> h.Node:
    """Render a list of names and values, if there are any. A `game` words and explains them.

    Given the time `now`, a later time also says how far off it is.
    """

    def wait(time: int) -> str:
        return (
            f", in {plural(time - now, game.tick)}"
            if game and now is not None and time > now
            else ""
        )

    readings = game.guide.worded(readings, wait) if game else readings
    pairs = [
        h.div[h.dt[term(game, sentence(name)) if game else sentence(name)], h.dd[value]]
        for name, value in readings.items()
    ]
    return h.dl(".gauges")[pairs] if pairs else None


def meter(share: float, look: str = "") -> h.Element:
    """Render a bar. Screen readers skip it, so its figure must be given in words beside it."""
    width = f"width:{100 * min(1, max(0, share)):.0f}%"
    return h.span(class_=f"meter {look}", aria_hidden="true")[h.span(style=width)]


def health(left: int, most: int) -> h.Element:
    """Render health as a bar and a fraction."""
    look = "low" if 2 * left <= most else ""
    return h.span(".health")[meter(left / max(1, most), look), h.span[f"{left}/{most}"]]


def problem(found: Problem, *more: h.Node) -> h.Element:
    """Render an error or a warning."""
    error = found.severity == "error"
    return h.p(class_=f"problem {found.severity}")[
        icon("warning") if error else None,
        h.span[h.span(".unseen")[f"{found.severity}: "], sentence(found.message)],
        more,
    ]


def card(title: h.Node, *body: h.Node, beside: h.Node = None, look: str = "") -> h.Element:
    """Render a titled section, with anything `beside` its title."""
    return h.section(class_=f"card {look}")[h.header[h.h2[title], beside], body]


def empty(text: h.Node) -> h.Element:
    """Render the note that stands in for missing content."""
    return h.p(".empty")[text]
