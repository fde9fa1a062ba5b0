"""The fonts used on sheets, and which characters this machine's fonts can draw."""

import base64
import io
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst

FOLDERS: dict[str, Path] = {
    "sans": Path(str(files("font_source_sans_pro"))) / "files",
    "serif": Path(str(files("font_source_serif_pro"))) / "files",
}
BODY_FACE = FOLDERS["sans"] / "SourceSansPro-Regular.ttf"


@cache
def typst_fonts() -> "typst.Fonts":
    """Load our fonts and the system's.

    Typst's own are left out, since we cannot list their glyphs.
    """
    import typst

    return typst.Fonts(include_embedded_fonts=False, font_paths=list(FOLDERS.values()))


@lru_cache(maxsize=64)
def _letters_of(path: str, index: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        with open(path, "rb") as file:
            return frozenset(TTFont(file, fontNumber=index, lazy=True).getBestCmap() or ())
    except Exception:  # a damaged system font can raise anything, and has no usable glyphs
        return frozenset()


def _needs_glyph(letter: str) -> bool:
    """Return whether a character needs a glyph. Spaces, joiners and variation selectors do not."""
    return not (
        letter.isspace()
        or unicodedata.category(letter) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(letter, "")
    )


def missing_letters(text: str) -> list[str]:
    """List the characters that no font has, in order. Typst silently draws each as a box."""
    missing = [one for one in dict.fromkeys(text) if not one.isascii() and _needs_glyph(one)]
    faces = [(face.path, face.index) for face in typst_fonts().fonts() if face.path]
    for path, index in [(str(BODY_FACE), 0), *faces]:
        if missing:
            missing = [one for one in missing if ord(one) not in _letters_of(path, index)]
    return missing


def data_url(face: Path, text: str) -> str:
    """Return the subset of a font that this text needs, as a data URL to embed in a page."""
    from fontTools import subset  # type: ignore[import-untyped]

    options = subset.Options(hinting=False, layout_features=["kern", "mark", "lnum", "tnum"])
    options.drop_tables += ["DSIG", "SVG "]
    options.flavor = "woff"
    font, packed = subset.load_font(io.BytesIO(face.read_bytes()), options), io.BytesIO()
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text + text.upper())
    subsetter.subset(font)
    subset.save_font(font, packed, options)
    return f"data:font/woff;base64,{base64.b64encode(packed.getvalue()).decode()}"
