"""Converts a fight to plain JSON data, and back.

A record is saved under the name that its game lists it by, so its class can be renamed. A frozen
dataclass is saved by its fields. Any other record is saved by its attributes, less those that it
lists in `UNSAVED` or that start with an underscore; it is rebuilt by passing those in `BUILT_FROM`
to its constructor, and setting the rest.

A fight has many records of one class, so these can be saved as rows: the values alone, with the
attributes' names listed once, as the class's `Columns`.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from fracas.common.caching import IdentityKey
from fracas.common.errors import Findings
from fracas.engine.actions import Tactic
from fracas.engine.answers import Pool
from fracas.engine.effects.active import ActiveEffect
from fracas.engine.effects.definitions import Effect, Save, Special, Traits
from fracas.engine.grid import Grid
from fracas.engine.layout import Terrain
from fracas.engine.modifiers import Amount, Bonus
from fracas.engine.walls import Door
from fracas.gamekit.game import Game
from fracas.gamekit.types import Recruit

TYPE, ROW = "$type", "$row"
Columns = dict[str, list[str]]  # by the stored name of each class
_NESTED = {list, dict}
# Compiled arithmetic wraps at 64 bits. Products of totals below this stay far from that.
LARGEST_TOTAL = 10_000_000
BIT_SETS = ("bit", "ready", "slot")  # these only name weapons, and take no part in arithmetic
ENGINE_RECORDS: dict[str, type] = {
    "bonus": Bonus,
    "amount": Amount,
    "active_effect": ActiveEffect,
    "effect_definition": Effect,
    "special_definition": Special,
    "special_save": Save,
    "carried_traits": Traits,
    "grid": Grid,
    "line_door": Door,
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


def _stored_name(kind: type) -> str:
    # A game's class has been defined by the time that any of its records exists.
    named = (pair for game in Game.__subclasses__() for pair in records_of(game).items())
    return next((name for name, one in named if one is kind), _usual_name(kind))


def attributes(record: object) -> list[str]:
    """List the attributes of a record that are saved."""
    if dataclasses.is_dataclass(record):
        return [field.name for field in dataclasses.fields(record)]
    # A compiled class has no `__dict__`, but lists its attributes.
    names = {*getattr(record, "__mypyc_attrs__", ()), *getattr(record, "__dict__", ())}
    unsaved = getattr(record, "UNSAVED", ())
    return sorted(name for name in names if not name.startswith("_") and name not in unsaved)


@dataclasses.dataclass(frozen=True)
class _Layout:
    """How the records of one class are saved."""

    name: str
    attributes: list[str]
    values: Callable[[Any], Sequence[Any]]  # reads them all from a record
    fixed: bool  # they never change


_LAYOUTS: dict[type, _Layout] = {}  # one for each class in the installed games


def _layout(record: object) -> _Layout:
    if (kind := type(record)) not in _LAYOUTS:
        fixed = isinstance(record, Grid) or dataclasses.is_dataclass(record)
        names = attributes(record)
        # attrgetter returns a tuple only for two names or more.
        values = attrgetter(*names) if names[1:] else lambda it: [getattr(it, at) for at in names]
        _LAYOUTS[kind] = _Layout(_stored_name(kind), names, values, fixed)
    return _LAYOUTS[kind]


def record_encoder(
    put_part: Callable[[Any], str] | None = None, columns: Columns | None = None
) -> Callable[[Any], Any]:
    """Return the `default` with which `json.dumps` saves records.

    Each record that never changes is passed to `put_part`, if given, and saved as the key that
    it returns. If `columns` is given, any other is saved as a row, and its class is entered there.
    """

    def encode(record: Any) -> dict[str, Any]:
        if isinstance(record, Tactic):
            return {TYPE: "tactic", "name": record.name}
        if isinstance(record, Grid) and record.as_drawn() is not record:
            # Opening a door then stores no wall again.
            return {
                TYPE: "grid_with_doors",
                "grid": record.as_drawn(),
                "doors": record.door_states(),
            }
        layout = _layout(record)
        if put_part and layout.fixed:
            return {TYPE: "stored_part", "key": put_part(record)}
        if columns is None:
            fields = zip(layout.attributes, layout.values(record), strict=True)
            return {TYPE: layout.name, **dict(fields)}
        columns[layout.name] = layout.attributes
        return {TYPE: layout.name, ROW: layout.values(record)}

    return encode


def to_json(value: Any, put_part: Callable[[Any], str] | None = None) -> str:
    """Save a value as JSON text. For `put_part`, see `record_encoder`."""
    return json.dumps(value, default=record_encoder(put_part))


def save(value: Any) -> Any:
    """Save a value as plain lists, dicts, numbers and text."""
    return json.loads(to_json(value))


def load(
    game: Game,
    data: Any,
    get_part: Callable[[str], Any] | None = None,
    columns: Columns | None = None,
) -> Any:
    """Rebuild a value that was saved. `get_part` returns the record that has a key."""
    classes, find_tactic = records_of(type(game)), cache(game.tactic)

    def rebuild(value: Any) -> Any:
        # Most values are numbers, which are spared a call.
        if type(value) is list:
            return [rebuild(it) if type(it) in _NESTED else it for it in value] if value else []
        if type(value) is not dict:
            return value
        if (kind := value.get(TYPE)) is None:
            return {key: rebuild(it) for key, it in value.items()}
        if kind == "tactic":
            return find_tactic(value["name"])
        if kind == "stored_part" and get_part:
            return get_part(value["key"])
        if kind == "grid_with_doors":
            return rebuild(value["grid"]).with_doors(value["doors"])
        record_class: Any = classes[kind]
        if ROW in value:
            fields = dict(zip((columns or {})[kind], value[ROW], strict=True))
        else:
            fields = value.copy()
            del fields[TYPE]
        if dataclasses.is_dataclass(classes[kind]):
            return record_class(**rebuild(fields))
        given = [name for name in record_class.BUILT_FROM if name in fields]  # the last may be new
        record = record_class(*[rebuild(fields.pop(name)) for name in given])
        for name, item in fields.items():
            setattr(record, name, rebuild(item) if type(item) in _NESTED else item)
        return record

    return rebuild(data)


def to_compact_json(fight: object) -> str:
    """Write a fight as text for another process, with each immutable record written only once."""
    parts: dict[str, int] = {}
    columns: Columns = {}
    encode = record_encoder(
        lambda it: str(parts.setdefault(immutable_json(it), len(parts))), columns
    )
    saved = json.dumps(fight, default=encode)
    return f"[{saved},[{','.join(parts)}],{json.dumps(columns)}]"


def from_compact_json(game: Game, text: str) -> Any:
    """Read a fight that `to_compact_json` wrote."""
    saved, parts, columns = json.loads(text)
    return load(game, saved, cache(lambda key: load(game, parts[int(key)])), columns)


def immutable_json(record: object) -> str:
    """Save an immutable record as JSON text, which is cached."""
    return _written(IdentityKey(record))


@lru_cache(maxsize=128)
def _written(part: IdentityKey[object]) -> str:
    return to_json(part.record)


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
