"""Converts data to and from the compressed JSON that a campaign's file holds."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from fracas.common.errors import UnreadableError

LARGEST_STATE = 64 * 1024 * 1024


def as_json(data: Any, default: Callable[[Any], Any] | None = None) -> str:
    """Return data as compact JSON, or refuse it if it is too large to store."""
    text = json.dumps(data, separators=(",", ":"), default=default, check_circular=False)
    if len(text) > LARGEST_STATE:
        raise UnreadableError("that would be past the limit of 64 MB for one step of a campaign")
    return text


def compress(data: Any, default: Callable[[Any], Any] | None = None) -> bytes:
    """Return data as compressed JSON. `default` is as for `json.dumps`."""
    return zlib.compress(as_json(data, default).encode(), 3)


def decompress(blob: bytes) -> Any:
    """Read JSON that has been compressed. zlib's checksum catches damage."""
    stream = zlib.decompressobj()
    text = stream.decompress(blob, LARGEST_STATE + 1)
    if not stream.eof:
        raise ValueError("a record is cut short, or too large")
    return json.loads(text)
