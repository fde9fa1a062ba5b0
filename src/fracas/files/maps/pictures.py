"""Checks a user's picture, and re-encodes it as a plain PNG."""

import hashlib
import subprocess
import sys
import threading
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from fracas.common.errors import UnreadableError

LARGEST_MAP_FILE = 100 * 1024 * 1024
TOO_LARGE = "this is past the limit of 100 MB for a map or a picture"
LARGEST_PORTRAIT_FILE = 30 * 1024 * 1024  # room for a phone's photograph of 50 million pixels
LONGEST_SIDE = 4096  # pixels, as stored
PORTRAIT_SIDE, HANDOUT_SIDE = 256, 2048
JPEG_QUALITY = 88
# Each kind needs a different amount of memory to unpack. At its limit, that is about 700 MB.
MOST_PIXELS = {
    "JPEG": 200_000_000,
    "progressive JPEG": 150_000_000,
    "progressive JPEG with full colour detail": 80_000_000,
    "PNG": 200_000_000,
    "full-colour PNG": 150_000_000,
    "WEBP": 56_000_000,
}
_QUARTER_COLOUR = 2  # Pillow's number for 4:2:0, the usual sampling
LONGEST_SOURCE_SIDE = 65_535
MOST_SECONDS = 120
DAMAGED = "this picture is damaged, or cut short"
_OTHER_KINDS = {
    b"GIF8": "a GIF",
    b"BM": "a BMP",
    b"II*\0": "a TIFF",
    b"MM\0*": "a TIFF",
    b"%PDF": "a PDF",
    b"8BPS": "a Photoshop file",
    b"PK\3\4": "a ZIP file",
}
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Picture:
    """The bytes of a picture, and its width and height in pixels."""

    content: bytes
    pixels: tuple[int, int]

    @property
    def id(self) -> str:
        return picture_id(self.content)


def picture_id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def kind_of(raw: bytes) -> str | None:
    """Return "PNG", "JPEG" or "WEBP" for a file that starts like one."""
    if raw.startswith(b"\x89PNG"):
        return "PNG"
    if raw.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    return "WEBP" if raw.startswith(b"RIFF") and raw[8:12] == b"WEBP" else None


def other_kind(raw: bytes) -> str | None:
    """Name a kind of file that people might take for a picture that Fracas reads."""
    if raw[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"<svg" in raw[:2000]:
        return "an SVG"
    if raw[4:8] == b"ftyp":
        return "a HEIC, an AVIF or a video"
    return next((name for start, name in _OTHER_KINDS.items() if raw.startswith(start)), None)


def checked(raw: bytes) -> Picture:
    """Check a picture's kind and size from its header, without unpacking it."""
    from PIL import JpegImagePlugin, PngImagePlugin

    if len(raw) > LARGEST_MAP_FILE:
        raise UnreadableError(TOO_LARGE)
    if (kind := kind_of(raw)) is None:
        found = other_kind(raw) or ("not a picture" if raw else "empty")
        raise UnreadableError(f"this is {found}; a picture must be a PNG, a JPEG or a WEBP")
    try:
        if kind == "WEBP":
            width, height = _webp_size(raw)
        elif kind == "PNG":
            png = PngImagePlugin.PngImageFile(BytesIO(raw))
            width, height = png.size
            kind = "full-colour PNG" if len(png.getbands()) > 1 else kind
        else:
            jpeg = JpegImagePlugin.JpegImageFile(BytesIO(raw))
            width, height = jpeg.size
            if "progressive" in jpeg.info:
                lean = jpeg.mode == "L" or JpegImagePlugin.get_sampling(jpeg) == _QUARTER_COLOUR
                kind = "progressive JPEG" + " with full colour detail" * (not lean)
    except (OSError, SyntaxError, ValueError, IndexError):
        raise UnreadableError(DAMAGED) from None
    size = f"this picture is {width:,} by {height:,} pixels, which is past the limit of"
    if width * height > MOST_PIXELS[kind]:
        raise UnreadableError(f"{size} {MOST_PIXELS[kind] // 10**6} million for a {kind}")
    if max(width, height) > LONGEST_SOURCE_SIDE:
        raise UnreadableError(f"{size} {LONGEST_SOURCE_SIDE:,} on a side")
    return Picture(raw, (width, height))


def _webp_size(raw: bytes) -> tuple[int, int]:
    """Read a WEBP's header. Pillow sets aside memory for all of its pixels just to do that."""
    if len(raw) < 30:
        raise ValueError("cut short")
    if raw[12:16] == b"VP8X":
        return int.from_bytes(raw[24:27], "little") + 1, int.from_bytes(raw[27:30], "little") + 1
    if raw[12:16] == b"VP8L":
        bits = int.from_bytes(raw[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    bits = int.from_bytes(raw[26:30], "little")
    return bits & 0x3FFF, bits >> 16 & 0x3FFF


def map_picture(raw: bytes) -> Picture:
    """Return a picture upright, no larger than `LONGEST_SIDE`, and with nothing but its pixels."""
    return _reencoded(raw, str(LONGEST_SIDE))


def portrait_picture(raw: bytes) -> Picture:
    """Return a square cut from a picture, as `map_picture` would but within `PORTRAIT_SIDE`."""
    if len(raw) > LARGEST_PORTRAIT_FILE:
        raise UnreadableError("this is past the limit of 30 MB for a portrait")
    return _reencoded(raw, str(PORTRAIT_SIDE), "square")


def is_portrait(raw: bytes) -> bool:
    """Say whether a stored picture has a portrait's shape and size."""
    try:
        width, height = checked(raw).pixels
    except UnreadableError:
        return False
    return width == height <= PORTRAIT_SIDE


def handout_picture(raw: bytes) -> Picture:
    """Return a picture as `map_picture` would, but within `HANDOUT_SIDE`."""
    return _reencoded(raw, str(HANDOUT_SIDE))


def as_jpeg(picture: Picture) -> Picture:
    """Compress a picture that has been re-encoded here, and so is safe to unpack."""
    from PIL import Image

    Image.open(BytesIO(picture.content)).save(written := BytesIO(), "JPEG", quality=JPEG_QUALITY)
    return Picture(written.getvalue(), picture.pixels)


def _reencoded(raw: bytes, *arguments: str) -> Picture:
    """Unpack a picture in another process, so that neither its memory nor a crash is ours."""
    checked(raw)
    command = [sys.executable, "-P", str(Path(__file__).with_name("reencode.py")), *arguments]
    try:
        with _one_at_a_time:
            done = subprocess.run(command, input=raw, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise UnreadableError(f"this picture takes over {MOST_SECONDS} seconds to read") from None
    if done.returncode < 0 or b"MemoryError" in done.stderr:
        raise UnreadableError("there is not enough memory to read this picture; make it smaller")
    if done.returncode:
        raise UnreadableError(DAMAGED)
    return checked(done.stdout)
