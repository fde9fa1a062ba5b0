"""Icons: our own line drawings, 24 units square, and those of game-icons.net for tokens."""

import re
from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from fracas.gamekit.token_art import ICONS
from fracas.web import assets
from fracas.web.live.regions import region

_ICON_REFERENCE = re.compile(r'<use href="#icon-([\w-]+)"')
PATHS = {
    "swords": "M4 4 17 17M20 4 7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3",
    "party": (
        "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20q0-6 6.5-6t6.5 6M16 4.5a3.3 3.3 0 "
        "0 1 0 6.3M18 14.3q3.5 1.2 3.5 5.7"
    ),
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2ZM9 4v14M15 6v14",
    "phone": "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2ZM11 18h2",
    "book": "M12 6Q8 3 3 4.5V19q5-1.5 9 1.5 4-3 9-1.5V4.5Q16 3 12 6v14",
    "die": (
        "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3ZM8.5 8.5h.1M15.5 15.5h.1M12 "
        "12h.1M15.5 8.5h.1M8.5 15.5h.1"
    ),
    "scroll": "M6 3h9l4 4v14H6ZM9 10h7M9 13.5h7M9 17h4",
    "undo": "M8 5 3 10l5 5M3 10h11q6 0 6 5t-6 5h-3",
    "redo": "M16 5l5 5-5 5M21 10H10q-6 0-6 5t6 5h3",
    "moon": "M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14Z",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M4 12.5l5 5L20 6.5",
    "warning": "M12 3 22 20H2ZM12 10v4.5M12 17.3v.1",
    "print": "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7Z",
    "download": "M12 3v12M7 10l5 5 5-5M4 20h16",
    "upload": "M12 16V4M7 9l5-5 5 5M4 20h16",
    "spark": "M11 3q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8ZM19 17v4M17 19h4",
    "crown": "M4 18 3 7l5 4 4-7 4 7 5-4-1 11ZM5 21h14",
    "play": "M7 4l13 8-13 8Z",
    "flask": "M9 3h6M10 3v6L4.5 19q-.8 2 1.5 2h12q2.3 0 1.5-2L14 9V3M7 15h10",
    "talk": "M4 4h16v12H11l-5 4v-4H4Z",
    "help": "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.3 9.5a2.7 2.7 0 1 1 2.7 2.7V14M12 17v.1",
    "screen": "M3 4h18v12H3ZM8 20h8M12 16v4",
}


@lru_cache(maxsize=128)
def icon(name: str) -> Markup:
    """Render an icon, given its name or else an SVG path of its own."""
    svg = h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=PATHS.get(name, name))]
    return Markup(svg)


def game_icon(name: str, size: int) -> h.Element:
    """Render a game icon around an SVG's origin, or a plain one if Fracas has no such icon."""
    known, corner = name if name in ICONS else "info", f"{-size / 2:g}"
    return h.use(href=f"#icon-{known}", x=corner, y=corner, width=size, height=size)


def with_icon_symbols(html: str) -> str:
    """Add to a page's HTML the symbols of the game icons that it uses.

    As files, they would hold up every screen whenever an action brought a new one.
    """
    return f"{html}{_symbols(frozenset(_ICON_REFERENCE.findall(html)))}"


@lru_cache(maxsize=64)
def _symbols(names: frozenset[str]) -> Markup:
    return region(h.svg(".icon-symbols", aria_hidden="true")[map(_symbol, sorted(names))])


@cache
def _symbol(name: str) -> Markup:
    drawing = Markup(assets.game_icons()[name])
    return region(h.symbol(id=f"icon-{name}", viewBox="0 0 512 512")[drawing])


@lru_cache(maxsize=128)
def inline_icon(name: str) -> Markup:
    """Render a game icon to stand in a line of text."""
    return Markup(h.svg(".glyph", viewBox="-8 -8 16 16", aria_hidden="true")[game_icon(name, 16)])


def icon_credit() -> h.Element:
    """Render the credit that the game icons' licence asks for."""
    return h.p(".hint.credit")[
        "Token icons are by Lorc, Delapouite and the other artists of ",
        h.a(href="https://game-icons.net/about.html", rel="noreferrer")["game-icons.net"],
        ", recoloured, under ",
        h.a(href="https://creativecommons.org/licenses/by/3.0/", rel="noreferrer")["CC BY 3.0"],
        ".",
    ]
