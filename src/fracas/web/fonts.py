"""The web app's fonts, each whole and as a small Latin subset.

The three faces come to 690 KB, and most pages need only Latin letters. A browser fetches a whole
face only when a page has a character that its subset lacks.
"""

import hashlib
import io
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fracas.campaign import data_dir
from fracas.common.errors import UnreadableError
from fracas.files.writing import write_file
from fracas.render.sheets.fonts import FOLDERS

# Latin-1, punctuation, arrows, the minus sign, and lines and shapes: first and last code points.
SUBSET_RANGES = [(0, 0xFF), (0x2000, 0x206F), (0x2190, 0x2193), (0x2212, 0x2212), (0x2500, 0x25FF)]
WHOLE_RANGE = "U+0-25FF"  # so that an emoji or a dingbat does not fetch a face that lacks it
_subsetting = threading.Lock()  # one at a time, to leave the server time for its pages


@dataclass(frozen=True)
class Face:
    family: str
    weight: int
    path: Path


FACES = {
    "sans": Face("Source Sans Pro", 400, FOLDERS["sans"] / "SourceSansPro-Regular.otf"),
    "sans-bold": Face("Source Sans Pro", 600, FOLDERS["sans"] / "SourceSansPro-Semibold.otf"),
    "serif-bold": Face("Source Serif Pro", 600, FOLDERS["serif"] / "SourceSerifPro-Semibold.otf"),
}


def font_face_rules() -> str:
    """Return the CSS that declares the faces. A browser tries the later of two rules first."""
    ranges = ", ".join(f"U+{first:X}-{last:X}" for first, last in SUBSET_RANGES)
    return "\n".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f"font-display: swap; src: url(/fonts/{name}.{ending}?{_fingerprint(face)}); "
        f"unicode-range: {covered}; }}"
        for name, face in FACES.items()
        for ending, covered in (("otf", WHOLE_RANGE), ("woff", ranges))
    )


@cache
def latin_subset(face: Face) -> bytes:
    """Return a face's subset as WOFF. Making it takes a second, so it is saved for later runs."""
    path = data_dir.data_folder() / ".fonts" / f"{_fingerprint(face)}.woff"
    with _subsetting:
        with suppress(OSError):
            return path.read_bytes()
        content = _make_subset(face)
        with suppress(OSError, UnreadableError):
            path.parent.mkdir(exist_ok=True)
            write_file(path, content, lambda _: True)
        return content


def _make_subset(face: Face) -> bytes:
    from fontTools import subset  # type: ignore[import-untyped]

    options = subset.Options(flavor="woff", name_IDs=["*"])  # the names include the licence
    options.layout_features += ["tnum"]
    options.drop_tables += ["DSIG", "SVG "]
    font, packed = subset.load_font(io.BytesIO(face.path.read_bytes()), options), io.BytesIO()
    subsetter = subset.Subsetter(options)
    subsetter.populate(
        unicodes=[code for first, last in SUBSET_RANGES for code in range(first, last + 1)]
    )
    subsetter.subset(font)
    subset.save_font(font, packed, options)
    return packed.getvalue()


@cache
def _fingerprint(face: Face) -> str:
    return hashlib.sha256(face.path.read_bytes() + repr(SUBSET_RANGES).encode()).hexdigest()[:8]
