"""Tells a map file's kind from its content, and reads it."""

import json
from pathlib import Path

from pydantic import ValidationError

from fracas.common.errors import UnreadableError
from fracas.files.maps.imported import ImportedMap
from fracas.files.maps.one_page_dungeon import read_one_page_dungeon
from fracas.files.maps.pictures import LARGEST_MAP_FILE, TOO_LARGE, kind_of, other_kind
from fracas.files.maps.universal_vtt import read_universal_vtt

KINDS = "a Universal VTT or One Page Dungeon file"
# Parsed JSON takes many times the memory of its text. A cropped map lists walls that it lacks.
MOST_VALUES = 600_000
# One emoji makes Python keep all of a text at four bytes a letter. A file this large is a picture
# in base64, with no words that we use, so it is read without whatever is not ASCII.
LARGEST_WITH_WORDS = 20 * 1024 * 1024


def read_bytes(path: Path) -> bytes:
    """Read a map file or a picture, or raise if it is past the limit."""
    try:
        if path.stat().st_size > LARGEST_MAP_FILE:
            raise UnreadableError(TOO_LARGE)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"this cannot be read: {error.strerror}") from None


def read_map_file(raw: bytes) -> ImportedMap:
    """Read a Universal VTT or One Page Dungeon file, or raise `UnreadableError`."""
    if len(raw) > LARGEST_MAP_FILE:
        raise UnreadableError(TOO_LARGE)
    if kind_of(raw):
        raise UnreadableError('this is a picture; name it with "image", and give its size')
    if found := other_kind(raw) or (not raw.strip() and "empty"):
        raise UnreadableError(f"this is {found}; a map is a PNG, a JPEG, a WEBP, or {KINDS}")
    if sum(map(raw.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise UnreadableError(f"this is past the limit of {MOST_VALUES:,} values in a map file")
    if len(raw) > LARGEST_WITH_WORDS:
        raw = raw.translate(None, bytes(range(128, 256)))
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and error.doc[:100].lstrip().startswith("{"):
            cause = f"its JSON is damaged or cut short, at line {error.lineno}"
            raise UnreadableError(f"this map cannot be read: {cause}") from None
        raise UnreadableError(f"this is not {KINDS}, since it is not JSON in UTF-8") from None
    try:
        if isinstance(data, dict) and "resolution" in data:
            return read_universal_vtt(data)
        if isinstance(data, dict) and "rects" in data:
            return read_one_page_dungeon(data)
    except ValidationError as failure:
        first = failure.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, first["loc"]))
        cause = "needs keys and values" if first["type"] == "model_type" else first["msg"].lower()
        raise UnreadableError(f'this map cannot be read at "{place}": {cause}') from None
    raise UnreadableError(f'this is not {KINDS}: it has neither "resolution" nor "rects"')
