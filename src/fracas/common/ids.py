"""Ids for the heroes, enemies and encounters of a campaign."""

import hashlib
import json
from collections.abc import Container
from itertools import count


def new_id(contents: object, taken: Container[str]) -> str:
    """Make an id that is not in `taken`.

    It is a hash of the contents, so something that is undone and added again gets the same id.
    """
    texts = (json.dumps([contents, attempt], sort_keys=True) for attempt in count())
    ids = (hashlib.sha256(text.encode()).hexdigest()[:10] for text in texts)
    return next(id for id in ids if id not in taken)
