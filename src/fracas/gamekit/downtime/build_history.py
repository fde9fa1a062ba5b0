"""The builds that a hero has had, kept so that a file can be merged from the one it was made of.

They are stored as JSON, oldest first. The last is whole, and each other holds only how it differs
from the next.
"""

import json
from itertools import pairwise
from typing import Any

Data = dict[str, Any]
MOST_VERSIONS = 200


def unpacked(stored: list[str]) -> list[Data]:
    """Return every stored version in full, oldest first."""
    versions: list[Data] = []
    for text in reversed(stored):
        versions.append(_patched(versions[-1] if versions else {}, json.loads(text)))
    return versions[::-1]


def packed(versions: list[Data]) -> list[str]:
    """Return versions in their stored form, leaving out any that equals the next."""
    steps = pairwise([*versions, {}])
    return [
        json.dumps(_patch(later, one), separators=(",", ":"))
        for one, later in steps
        if one != later
    ]


def with_version(stored: list[str], latest: Data) -> list[str]:
    """Add a version. Past the limit, drop the second: the first is the hero's own file."""
    stored = stored[:-1] + packed([*unpacked(stored[-1:]), latest])
    if len(stored) <= MOST_VERSIONS:
        return stored
    first, _, *rest = unpacked(stored)
    return packed([first, *rest])


def _patch(old: Data, new: Data) -> Data:
    """Return how `new` differs from `old`. As in JSON Merge Patch, None removes a key."""
    patch: Data = {key: None for key in old if key not in new}
    for key, value in new.items():
        if value != old.get(key):
            both = isinstance(value, dict) and isinstance(old.get(key), dict)
            patch[key] = _patch(old[key], value) if both else value
    return patch


def _patched(old: Data, patch: Data) -> Data:
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            new[key] = _patched(old[key], value)
        else:
            new[key] = value
    return new
