"""The HTML document that carries a page's first rendering, and its Content-Security-Policy."""

import base64
import hashlib

import htpy as h
from markupsafe import Markup

from fracas.web import assets
from fracas.web.live.open_pages import OpenPage

# Inline, so that the theme is set before the first paint and a dark room gets no flash.
_THEME_SCRIPT = (
    "if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme"
)
_THEME_HASH = base64.b64encode(hashlib.sha256(_THEME_SCRIPT.encode()).digest()).decode()
CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        f"script-src 'self' 'sha256-{_THEME_HASH}'",
        "style-src-attr 'unsafe-inline'",  # tokens, meters and charts are placed by `style`
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def document(page: OpenPage, session_url: str) -> str:
    """Return the whole HTML of a newly opened page. Passes are traded at `session_url`."""
    rendering = page.session.rendering
    head = h.head[
        h.meta(charset="utf-8"),
        h.title[rendering.title],
        h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
        h.script[Markup(_THEME_SCRIPT)],
        h.link(rel="icon", href=assets.url("favicon.svg")),
        h.link(rel="stylesheet", href=assets.url(assets.STYLE_SHEET)),
        [h.link(rel="modulepreload", href=assets.url(name)) for name in assets.script_names()],
        h.script(type="module", src=assets.url("main.js")),
    ]
    root = h.div(
        "#live",
        inert=True,  # until main.js is listening
        data_page=page.id,
        data_version=rendering.version,
        data_session_url=session_url,
        data_needs_session=not page.visitor.settled,
    )
    body = h.body[
        h.noscript[h.p(".notice.bad")["This page needs JavaScript. Allow it for this site."]],
        h.div("#offline", role="status", hidden=True)[
            h.b["Connection lost."], h.span["Trying to reconnect..."]
        ],
        root[Markup(rendering.outline.whole())],
    ]
    return str(h.html(lang="en-GB")[head, body])
