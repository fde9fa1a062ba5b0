"""JSON values stored under the digests of their text, in pieces that versions of them share.

A change to one entry of a long list then stores only that entry, its neighbours and a few keys.
"""

import hashlib
from collections.abc import Callable
from itertools import chain
from typing import Any

from cachetools import FIFOCache

from fracas.campaign.storage.compression import LARGEST_STATE, as_json, compress, decompress

LARGEST_WHOLE = 1500  # characters; a longer list or dict is split
LARGEST_INLINE = 200  # a longer entry of one that is split is a part of its own
MOST_PIECES = 16
MOST_CACHED = 20_000


class StoredParts:
    """Stores and reads JSON values. What `get` returns is shared, and must not be changed."""

    def __init__(
        self, read: Callable[[str], bytes | None], write: Callable[[str, bytes], None]
    ) -> None:
        self.read, self.write = read, write
        # Each value, and about how long its text is.
        self.cache = FIFOCache[str, tuple[Any, int]](MOST_CACHED)

    def put(self, data: Any) -> str:
        """Store a value, unless it is there already, and give its key."""
        text = as_json(data)
        key = hashlib.sha256(text.encode()).hexdigest()[:20]
        if key not in self.cache and self.read(key) is None:
            splits = len(text) > LARGEST_WHOLE and isinstance(data, list | dict)
            self.write(key, compress(self._split(data) if splits else {"whole": data}))
        return key

    def _split(self, data: list[Any] | dict[str, Any]) -> dict[str, Any]:
        named = isinstance(data, dict)
        if len(data) > MOST_PIECES:
            entries, size = list(data.items() if isinstance(data, dict) else data), MOST_PIECES
            while len(entries) > size * MOST_PIECES:
                size *= MOST_PIECES
            runs = (entries[at : at + size] for at in range(0, len(entries), size))
            return {"runs": [self.put(dict(run) if named else run) for run in runs]}
        rest: Any = data.copy()
        large = []
        for place in data if named else range(len(data)):
            if len(as_json(rest[place])) > LARGEST_INLINE:
                large.append([place, self.put(rest[place])])
                rest[place] = None
        return {"rest": rest, "large": large}

    def get(self, key: str) -> Any:
        return self._sized(key)[0]

    def _sized(self, key: str) -> tuple[Any, int]:
        if (known := self.cache.get(key)) is None:
            if (blob := self.read(key)) is None:
                raise LookupError("a part is missing")
            known = self.cache[key] = self._join(decompress(blob))
        return known

    def _join(self, stored: dict[str, Any]) -> tuple[Any, int]:
        if "whole" in stored:
            return stored["whole"], len(as_json(stored["whole"]))
        keys = stored["runs"] if "runs" in stored else [key for _, key in stored["large"]]
        pieces, size = [], len(as_json(stored.get("rest")))
        for key in keys:
            piece, more = self._sized(key)
            # Parts that repeat one another could otherwise grow without end.
            if (size := size + more) > 2 * LARGEST_STATE:
                raise ValueError("a part is too large")
            pieces.append(piece)
        if "runs" not in stored:
            for (place, _), piece in zip(stored["large"], pieces, strict=True):
                stored["rest"][place] = piece
            return stored["rest"], size
        if isinstance(pieces[0], dict):
            return {name: it for piece in pieces for name, it in piece.items()}, size
        return list(chain(*pieces)), size
