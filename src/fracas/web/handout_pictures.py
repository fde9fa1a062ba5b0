"""The addresses of hand-outs' pictures. Each is for one viewer, and only they are told it."""

import hmac
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress

from cachetools import LRUCache

from fracas.common.errors import FracasError

ADDRESS = "/handouts/{}.jpg"
ADDRESSES_KEPT = 4096
_secret, _lock = secrets.token_bytes(), threading.Lock()
_readers = LRUCache[str, Callable[[], bytes | None]](ADDRESSES_KEPT)


def publish(name: str, read: Callable[[], bytes | None]) -> str:
    """Return the address for this `name`, which from now on serves what `read` returns."""
    token = hmac.digest(_secret, name.encode(), "sha256").hex()[:32]
    with _lock:
        _readers[token] = read
    return ADDRESS.format(token)


def content(token: str) -> bytes | None:
    """Read a picture, unless it has been deleted or its viewer has lost their seat."""
    with _lock:
        read = _readers.get(token)
    with suppress(FracasError):
        return read() if read else None
    return None
