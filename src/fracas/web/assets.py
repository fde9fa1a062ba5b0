"""The style sheet, and the rest of a page's head."""

import hashlib
from functools import cache
from pathlib import Path

from fracas.render.reports.html import STYLE as REPORT_STYLE
from fracas.render.sheets import html

FAVICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<rect width="24" height="24" rx="5" '
    'fill="#9c3b26"/><path d="M5 5 18 18M19 5 6 18M4 15l5 5M20 15l-5 5" stroke="#fff" '
    'stroke-width="2" stroke-linecap="round"/></svg>'
)
_SHEETS = ("theme", "controls", "frame", "cards", "builder", "table", "drawings")


@cache
def style_sheet() -> str:
    own = [Path(__file__).with_name("static") / f"{name}.css" for name in _SHEETS]
    files = [*own, html.STYLE, REPORT_STYLE]
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


def head() -> str:
    """The theme is set before anything is drawn, so that a dark room gets no flash."""
    edition = hashlib.sha256(style_sheet().encode()).hexdigest()[:8]
    return (
        f'<link rel="stylesheet" href="/looks.css?{edition}">'
        "<script>if (localStorage.theme) document.documentElement.dataset.theme = "
        "localStorage.theme</script>"
    )
