"""Regions: elements whose contents are sent to a browser, and patched in, only when they change.

A region's id, in its `data-region`, is a digest of its HTML, so nothing has to track what it
depends on. The browser's side is static/regions.js.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.render.text import printable

_START = re.compile(r' data-region="(\w+)">')


def region(element: h.Element) -> Markup:
    """Render an element as a region. It may hold handlers and other regions, and may be cached."""
    html = "".join(element.iter_chunks())
    id = hashlib.blake2b(html.encode(errors="replace"), digest_size=8).hexdigest()
    start, end = html.index(">"), html.rindex("<")
    # The comment is for `outline`, and never reaches a browser.
    return Markup(f'{html[:start]} data-region="{id}"{html[start:end]}<!--{id}-->{html[end:]}')


@dataclass(frozen=True)
class Outline:
    """HTML whose regions are left empty, and the contents of each by its id, outlined likewise."""

    html: str = ""
    regions: Mapping[str, str] = field(default_factory=dict)

    def whole(self) -> str:
        """Return the HTML with every region filled in."""

        def filled(html: str) -> str:
            return _START.sub(lambda start: start[0] + filled(self.regions[start[1]]), html)

        return filled(self.html)


def outline(html: str) -> Outline:
    """Take the contents of the regions out of rendered HTML, and replace control characters."""
    pieces, regions, at = [], dict[str, str](), 0
    while start := _START.search(html, at):
        id, end_mark = start[1], f"<!--{start[1]}-->"
        end = html.index(end_mark, start.end())
        contents = _cached_outline(html[start.end() : end])
        regions[id] = contents.html
        regions |= contents.regions
        pieces.append(html[at : start.end()])
        at = end + len(end_mark)
    return Outline(printable("".join([*pieces, html[at:]])), regions)


_cached_outline = lru_cache(maxsize=512)(outline)
