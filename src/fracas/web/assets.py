"""What every page loads: one style sheet and the scripts. It also holds the game icons."""

import hashlib
import json
from functools import cache
from pathlib import Path

from fracas.common.errors import FracasError
from fracas.render.reports.html import STYLE as REPORT_STYLE
from fracas.render.sheets import html
from fracas.web import fonts

FOLDER = Path(__file__).with_name("static")
STYLE_SHEET = "styles.css"
LIBRARIES = ["vendor/idiomorph.esm.js"]  # fetched by the build
GAME_ICONS = "vendor/game-icons.json"  # and so is this
# Not from `mimetypes`, which on Windows can call a script plain text.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SHEETS = (
    *("reset", "theme", "controls", "frame", "cards", "builder", "homebrew"),
    *("table", "choices", "drawings", "requests", "tokens", "map", "map-drawing", "grid"),
)


def check_libraries() -> None:
    """Raise an error that says how to fetch the browser's libraries, if one is missing."""
    for name in [*LIBRARIES, GAME_ICONS]:
        if not (FOLDER / name).is_file():
            raise FracasError(
                f"the web app needs {FOLDER / name}, which is missing. In a checkout, fetch it "
                "with `python3 -m scripts.browser_libraries`; otherwise install Fracas again"
            )


@cache
def files() -> dict[str, bytes]:
    """Return the content of every asset, by name. The style sheets are joined into one."""
    sheets = [*(FOLDER / f"{name}.css" for name in _SHEETS), html.STYLE, REPORT_STYLE]
    styles = b"\n".join([fonts.font_face_rules().encode(), *map(Path.read_bytes, sheets)])
    names = [*sorted(path.name for path in FOLDER.glob("*.js")), *LIBRARIES, "favicon.svg"]
    return {STYLE_SHEET: styles} | {name: (FOLDER / name).read_bytes() for name in names}


@cache
def game_icons() -> dict[str, str]:
    """Return the SVG of each game icon, by name. Each is 512 units square."""
    icons: dict[str, str] = json.loads((FOLDER / GAME_ICONS).read_bytes())
    return icons


def script_names() -> list[str]:
    return [name for name in files() if name.endswith(".js")]


def url(name: str) -> str:
    """Return an asset's address. It changes whenever any asset does, so it can be cached."""
    return f"/static/{_fingerprint()}/{name}"


@cache
def _fingerprint() -> str:
    return hashlib.sha256(b"".join(files().values())).hexdigest()[:8]
