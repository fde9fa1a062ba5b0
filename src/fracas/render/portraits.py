"""Keeps the portraits that pages show, each as a JPEG under the digest of its stored picture.

As with a tile, the address cannot be guessed by someone who has not been shown the portrait.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from cachetools import LRUCache

from fracas.files.maps.pictures import is_portrait

ADDRESS = "/portraits/{}.jpg"
QUALITY = 85
CACHED_BYTES = 32 * 1024 * 1024
_lock = threading.Lock()
_contents = LRUCache[str, bytes](CACHED_BYTES, len)


def portrait_content(id: str) -> bytes | None:
    """Return a published portrait's JPEG, or None if it is not in the cache."""
    with _lock:
        return _contents.get(id)


def publish(id: str, content: Callable[[], bytes | None]) -> None:
    """Cache a stored picture as a JPEG to serve, unless it is missing or is not a portrait."""
    from PIL import Image

    if portrait_content(id) or not (raw := content()) or not is_portrait(raw):
        return
    with suppress(OSError, SyntaxError, ValueError):
        Image.open(BytesIO(raw)).save(written := BytesIO(), "JPEG", quality=QUALITY)
        with _lock:
            _contents[id] = written.getvalue()
