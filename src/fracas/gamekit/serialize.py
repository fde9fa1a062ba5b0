"""Converts a fight to plain JSON data, and back.

A record is saved under the name that its game lists it by, so its class can be renamed. A frozen
dataclass is saved by its fields. Any other record is saved by its attributes, less those that it
lists in `UNSAVED` or that start with an underscore; it is rebuilt by passing those in `BUILT_FROM`
to its constructor, and setting the rest.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from fracas.common.caching import IdentityKey
from fracas.common.errors import Findings
from fracas.engine.answers import Pool
from fracas.engine.effects import Effect
from fracas.engine.fight import Tactic
from fracas.engine.grid import Grid, Terrain
from fracas.engine.modifiers import Bonus
from fracas.gamekit.game import Game, Recruit

TYPE = "$type"
_NESTED = (list, dict)
# Compiled arithmetic wraps at 64 bits. Products of totals below this stay far from that.
LARGEST_TOTAL = 10_000_000
BIT_SETS = ("bit", "ready")  # these only name weapons, and take no part in arithmetic
ENGINE_RECORDS: dict[str, type] = {
    "bonus": Bonus,
    "active_effect": Effect,
    "grid": Grid,
    "pool": Pool,
    "terrain": Terrain,
}


@lru_cache(maxsize=64)
def records_of(game: type[Game]) -> dict[str, type]:
    """Return the classes of a game's fights, by their stored names."""
    own = getattr(game, "records", {})
    return ENGINE_RECORDS | (
        dict(own) if isinstance(own, Mapping) else {_usual_name(it): it for it in own}
    )


def _usual_name(kind: type) -> str:
    """Return the default stored name of a class: `weapon_state` for `WeaponState`."""
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()


@lru_cache(maxsize=512)
def _stored_name(kind: type) -> str:
    # A game's class has been defined by the time that any of its records exists.
    named = (pair for game in Game.__subclasses__() for pair in records_of(game).items())
    return next((name for name, one in named if one is kind), _usual_name(kind))


@cached(LRUCache(maxsize=512), key=type, lock=Lock())
def attributes(record: object) -> list[str]:
    """List the names of a record's attributes that are saved."""
    if dataclasses.is_dataclass(record):
        return [field.name for field in dataclasses.fields(record)]
    # A compiled class has no `__dict__`, but lists its attributes.
    names = {*getattr(record, "__mypyc_attrs__", ()), *getattr(record, "__dict__", ())}
    unsaved = getattr(record, "UNSAVED", ())
    return sorted(name for name in names if not name.startswith("_") and name not in unsaved)


def save(value: Any, aside: Callable[[Any], str] | None = None) -> Any:
    """Convert a value to JSON data.

    With `aside`, each immutable record is passed to that function, and saved as the key it returns.
    """
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, list):
        return [save(item, aside) for item in value]
    if isinstance(value, dict):
        return {key: save(item, aside) for key, item in value.items()}
    if isinstance(value, Tactic):
        return {TYPE: "tactic", "name": value.name}
    if aside and (isinstance(value, Grid) or dataclasses.is_dataclass(value)):
        return {TYPE: "stored_part", "key": aside(value)}
    fields = {name: save(getattr(value, name), aside) for name in attributes(value)}
    kind: type = type(value)
    return {TYPE: _stored_name(kind), **fields}


def load(game: Game, data: Any, aside: Callable[[str], Any] | None = None) -> Any:
    """Rebuild a value from JSON data. `aside` returns the immutable record for a key."""
    classes = records_of(type(game))

    def rebuild(value: Any) -> Any:
        # Most values are numbers, and every step of a campaign is read back as it is stored.
        if isinstance(value, list):
            return [rebuild(it) if type(it) in _NESTED else it for it in value]
        if not isinstance(value, dict):
            return value
        fields = {key: rebuild(it) if type(it) in _NESTED else it for key, it in value.items()}
        kind = fields.pop(TYPE, None)
        if kind is None:
            return fields
        if kind == "tactic":
            return game.tactic(fields["name"])
        if kind == "stored_part" and aside:
            return aside(fields["key"])
        record_class: Any = classes[kind]
        if dataclasses.is_dataclass(classes[kind]):
            return record_class(**fields)
        record = record_class(*(fields.pop(name) for name in record_class.BUILT_FROM))
        for name, item in fields.items():
            setattr(record, name, item)
        return record

    return rebuild(data)


def parcel(fight: object) -> str:
    """Write a fight as text for another process, with each immutable record written only once."""
    parts: dict[str, int] = {}
    saved = save(fight, lambda part: str(parts.setdefault(fixed_text(part), len(parts))))
    return f"[{json.dumps(saved)},[{','.join(parts)}]]"


def from_parcel(game: Game, text: str) -> Any:
    """Read a fight that `parcel` wrote."""
    saved, parts = json.loads(text)
    return load(game, saved, cache(lambda key: load(game, parts[int(key)])))


def fixed_text(record: object) -> str:
    """Save an immutable record as JSON text, which is cached."""
    return _written(IdentityKey(record))


@lru_cache(maxsize=128)
def _written(part: IdentityKey[object]) -> str:
    return json.dumps(save(part.record))


def check_size(recruit: Recruit, findings: Findings) -> None:
    """Report a recruit with any total past LARGEST_TOTAL.

    Numbers that are each within the limit for a number can still multiply to too much.
    """
    if max(map(abs, _numbers_in(save(recruit.profile)))) > LARGEST_TOTAL:
        findings.unreadable(
            f"one of {recruit.name}'s totals is past the limit of {LARGEST_TOTAL:,}"
        )


def _numbers_in(data: Any) -> Iterator[int]:
    if isinstance(data, int):
        yield data
    elif isinstance(data, list | dict):
        figures = (
            [it for name, it in data.items() if name not in BIT_SETS]
            if isinstance(data, dict)
            else data
        )
        for item in figures:
            yield from _numbers_in(item)
