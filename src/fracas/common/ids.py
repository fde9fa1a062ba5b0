"""Ids for the heroes, enemies and encounters of a campaign."""

import hashlib
import json
from collections.abc import Container
from itertools import count


def new_id(contents: object, taken: Container[str]) -> str:
    """Make an id that is not taken.

    It comes from the contents, so that what is undone and added again has the id that it had.
    """
    texts = (json.dumps([contents, attempt], sort_keys=True) for attempt in count())
    ids = (hashlib.sha256(text.encode()).hexdigest()[:10] for text in texts)
    return next(id for id in ids if id not in taken)
