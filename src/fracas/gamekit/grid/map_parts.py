"""Reads what a map has beside its squares: walls and doors that are lines, a picture, and notes.

Places are in squares, to three decimals. Square 0,0 has its corners at 0,0 and 1,1.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, PlainSerializer, PlainValidator

from fracas.common.models import Model, Positive, Text
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import LARGEST_NUMBER, describe, normalize_typed, read_flag, read_text
from fracas.engine.walls import DOOR_STATES, SHUT

Place = tuple[float, float]
Polyline = list[list[float]]
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?", re.ASCII)
_BETWEEN_NUMBERS = re.compile(r"->|\bto\b|\bfrom\b|\bby\b|(?<=\d)-|[\s,;()\[\]x\u00d7\u2192]|-\s")
_STATES = {state: state for state in DOOR_STATES} | {"closed": SHUT, "door": SHUT}
_STATES |= {f"{word} door": state for word, state in _STATES.items()}
_A_WALL = "needs two or more points, as in [[0, 2], [5, 2]]"
_A_DOOR = "needs two ends, as in {from: [3, 1], to: [3, 2]}"


def rounded(number: float) -> float:
    """Round to a thousandth of a square. A whole number stays whole, to be written so."""
    number = round(number, 3)
    return int(number) if number == int(number) else number


def _numbers(value: object) -> Iterator[float]:
    """Yield the numbers of some points, whether those are lists, keys or text."""
    if isinstance(value, dict):
        keys = {fold(key): it for key, it in value.items()}
        for wanted in (("x", "y"), ("from", "to"), ("points",), ("width", "height")):
            if keys.keys() == set(wanted):
                yield from _numbers([keys[key] for key in wanted])
                return
        raise ValueError(f"needs points, not {describe(value)}")
    if isinstance(value, list | tuple):
        for part in value:
            found = list(_numbers(part))
            if isinstance(part, list | tuple) and len(found) % 2:
                raise ValueError(f"has a point with {len(found)} numbers; a point has two")
            yield from found
        return
    text = normalize_typed(str(value)).lower()
    for word in [text] if _NUMBER.fullmatch(text) else filter(None, _BETWEEN_NUMBERS.split(text)):
        if value is None or not _NUMBER.fullmatch(word):
            raise ValueError(f"needs numbers, not {describe(value)}")
        if abs(number := float(word)) > LARGEST_NUMBER:
            raise ValueError(
                f"is past the limit for a number: {LARGEST_NUMBER:,} either side of zero"
            )
        yield rounded(number)


def _points(value: object, needs: str) -> Polyline:
    numbers = list(_numbers(value))
    if len(numbers) < 4 or len(numbers) % 2:
        raise ValueError(needs)
    return [numbers[at : at + 2] for at in range(0, len(numbers), 2)]


def read_length(value: object) -> float:
    if len(numbers := list(_numbers(value))) != 1:
        raise ValueError(f"needs a number, not {describe(value)}")
    return numbers[0]


def read_place(value: object) -> Place:
    if len(numbers := list(_numbers(value))) != 2:
        raise ValueError(f"needs two numbers, as in [30, 20], not {len(numbers)}")
    return numbers[0], numbers[1]


def read_size(value: object) -> Place:
    if min(size := read_place(value)) <= 0:
        raise ValueError("needs a width and a height above 0")
    return size


def read_wall(value: object) -> Polyline:
    """Read a wall as its points, each joined to the next."""
    return _points(value, _A_WALL)


def read_door(value: object) -> dict[str, Any]:
    """Read a door as `from`, `to` and `state`."""
    ends, word = _ends_and_state(value)
    if (state := match(word or SHUT, _STATES)) is None:
        raise ValueError(f"has an {unknown_name_message('state', word, DOOR_STATES)}")
    if len(points := _points(ends, _A_DOOR)) != 2 or points[0] == points[1]:
        raise ValueError(_A_DOOR)
    return {"from": points[0], "to": points[1], "state": _STATES[state]}


def _ends_and_state(door: object) -> tuple[object, str]:
    if isinstance(door, str):
        word = re.split(r"[\d)\]]", door)[-1]
        return door.removesuffix(word), word.strip(" ,:;")
    if isinstance(door, list) and door and isinstance(door[-1], str) and door[-1][:1].isalpha():
        return door[:-1], door[-1]
    if not isinstance(door, dict):
        return door, ""
    ends, word = {}, ""
    for key, it in door.items():
        if match(key, ["state", "kind", "type"]):
            word = "" if it is None else read_text(it)
        elif match(key, _STATES):
            word = key if read_flag(it) else word
        elif match(key, ["from", "to", "points"]):
            ends[key] = it
        elif match(key, ["at"]):
            raise ValueError(f"{_A_DOOR}; a door that fills a square goes in the legend")
        else:
            raise ValueError(f"has an {unknown_name_message('key', key, ['from', 'to', 'state'])}")
    if len(ends) == 1 and not match("points", ends):
        raise ValueError(_A_DOOR)
    return ends, word


def _lines(value: object) -> object:
    """Wrap a lone wall or door in a list."""
    if not isinstance(value, list):
        return [value]
    try:
        read_place(value[0])
    except (ValueError, IndexError):
        return value
    return [value]


def _digest(id: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", id):
        raise ValueError('is not that of a stored picture; name a file with "image"')
    return id


Point = Annotated[Place, PlainValidator(read_place), PlainSerializer(list)]
Size = Annotated[Place, PlainValidator(read_size), PlainSerializer(list)]
Walls = Annotated[list[Annotated[Any, PlainValidator(read_wall)]], BeforeValidator(_lines)]
Doors = Annotated[list[Annotated[Any, PlainValidator(read_door)]], BeforeValidator(_lines)]


class PlacedPicture(Model):
    """A stored picture, and the rectangle that it covers, in the unit of the game's map."""

    id: Annotated[Text, AfterValidator(_digest)]
    at: Point
    size: Size
    pixels: tuple[Positive, Positive]


class MapNote(Model):
    """A note on a place of the map, for the GM alone."""

    synonyms: ClassVar[dict[str, str]] = {"note": "text"}

    at: Point
    text: Text


def clipped(line: Polyline, width: float, height: float) -> list[Polyline]:
    """Return the pieces of a line that lie on a map of this size, without any of no length."""
    pieces: list[Polyline] = []
    for start, end in pairwise(line):
        enters, leaves = 0.0, 1.0
        for first, last, limit in zip(start, end, (width, height), strict=True):
            if first != last:
                near, far = sorted((-first / (last - first), (limit - first) / (last - first)))
                enters, leaves = max(enters, near), min(leaves, far)
            elif not 0 <= first <= limit:
                leaves = -1
        if enters >= leaves:
            continue
        one, two = (
            [rounded(a + (b - a) * share) for a, b in zip(start, end, strict=True)]
            for share in (enters, leaves)
        )
        if one == two:
            continue
        if pieces and pieces[-1][-1] == one:
            pieces[-1].append(two)
        else:
            pieces.append([one, two])
    return pieces
