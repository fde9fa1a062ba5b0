"""Readers for numbers, flags, names and simple dice as people type them, with their limits.

Each `read_*` function raises ValueError with the end of a sentence, such as "needs a whole number".
The caller puts the subject before it.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.names import INVISIBLE, fold

LARGEST_NUMBER = 1_000_000
MOST_DICE = 10_000
LONGEST_NAME = 200
MOST_ENTRIES = 1000
T = TypeVar("T")
_MINUSES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?:[,_]\d{3})+|\d+)(?:\.0{1,2})?", re.ASCII)
_DICE = re.compile(r"(\d*)d(\d+)([+-]\d+)?", re.ASCII)
_NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "0": False}


def normalize_typed(text: str) -> str:
    """Normalise typeset minus signs and full-width digits to ASCII, and strip the ends."""
    return unicodedata.normalize("NFKC", text).translate(_MINUSES).strip(INVISIBLE).strip()


def describe(value: object) -> str:
    """Describe a value for an error message."""
    if isinstance(value, dict):
        return "a set of keys"
    return "a list" if isinstance(value, list) else "nothing" if value is None else quote(value)


def read_number(value: object) -> int:
    """Read a whole number, such as `3`, `+3`, `1,000` or `3.0`."""
    if isinstance(value, int) and not isinstance(value, bool):
        number = value
    elif isinstance(value, str | float) and (
        found := _NUMBER.fullmatch(normalize_typed(str(value)))
    ):
        digits = re.sub("[,_]", "", found[2]).lstrip("0") or "0"
        number = int(found[1] + digits[:12])
    else:
        raise ValueError(f"needs a whole number, not {describe(value)}")
    if abs(number) > LARGEST_NUMBER:
        raise ValueError(f"is past the limit for a number: {LARGEST_NUMBER:,} either side of zero")
    return number


def read_as(subject: str, read: Callable[[Any], T], value: object) -> T:
    """Call a reader outside a model. Raise its error as `UnreadableError`, after `subject`."""
    try:
        return read(value)
    except ValueError as error:
        raise UnreadableError(f"{subject} {error}") from None


def require_in_range(name: str, value: int, least: int, most: int) -> int:
    """Return `value` if it is from `least` to `most`. Otherwise raise `UnreadableError`."""
    if not least <= value <= most:
        raise UnreadableError(f"{name} must be from {least:,} to {most:,}")
    return value


def read_rank(value: object) -> int:
    """Read a whole number, which may also be a Roman numeral from I to X."""
    if isinstance(value, str) and normalize_typed(value).upper() in _NUMERALS:
        return _NUMERALS.index(normalize_typed(value).upper()) + 1
    return read_number(value)


def numeral(rank: int) -> str:
    """Write a rank as a Roman numeral, or in digits if it is not from 1 to 10."""
    return _NUMERALS[rank - 1] if 1 <= rank <= len(_NUMERALS) else str(rank)


def read_flag(value: object) -> bool:
    if (flag := _FLAGS.get(str(value).strip().lower())) is None:
        raise ValueError(f"needs yes or no, not {describe(value)}")
    return flag


def read_text(value: object) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise ValueError(f"needs text, not {describe(value)}")
    return str(value)


def read_name(value: object) -> str:
    """Read a name, collapsing its white space. It must not be empty or too long."""
    name = unicodedata.normalize("NFC", " ".join(read_text(value).split()))
    if not name:
        raise ValueError("must not be empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"is longer than the limit for a name: {LONGEST_NAME} characters")
    return name


def read_wounds(value: object) -> int | dict[str, int]:
    """Read wounds: a number, or a number for each part of the body, as in `head 3, left leg 11`."""

    def amount(typed: object) -> int:
        if (number := read_number(typed)) < 0:
            raise ValueError(f"must be at least 0, not {number}")
        return number

    if isinstance(value, str) and value.strip()[:1].isalpha():
        parts = [re.split(r"[\s:=]+(?=\S+$)", part.strip()) for part in value[:500].split(",")]
        if all(len(part) == 2 for part in parts):
            value = as_ranks([{place: typed} for place, typed in parts])
    if isinstance(value, dict):
        return {place: amount(typed) for place, typed in value.items()}
    return amount(value)


def limit_entries(entries: T) -> T:
    """Return `entries` unchanged. Raise if it is a list or dict with too many items."""
    if isinstance(entries, list | dict) and len(entries) > MOST_ENTRIES:
        raise ValueError(f"is past the limit of {MOST_ENTRIES:,} entries")
    return entries


def as_ranks(value: object) -> object:
    """Convert a list such as `[Mighty Blow 2, Defender]` to `{Mighty Blow: 2, Defender: 1}`."""
    if not isinstance(limit_entries(value), list | str):
        return value
    tally: dict[str, tuple[str, object]] = {}
    for item in value if isinstance(value, list) else [value]:
        for name, rank in item.items() if isinstance(item, dict) else [split_rank(read_name(item))]:
            if fold(name) in tally:
                raise ValueError(f"lists {quote(name)} twice")
            tally[fold(name)] = name, rank
    return limit_entries(dict(tally.values()))


def split_rank(item: str) -> tuple[str, object]:
    """Split `Defender 2` into its name and its rank, which is 1 if it has none."""
    name, _, last = item.rpartition(" ")
    return (name, last) if name and (last.isdigit() or last in _NUMERALS) else (item, 1)


@dataclass(frozen=True)
class Dice:
    """Dice of one size and a flat bonus, as in `2d6+1`."""

    count: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


def read_dice(value: object) -> Dice:
    """Read simple dice, such as `d8` or `2d6+1`."""
    if isinstance(value, Dice):
        return value
    found = (
        _DICE.fullmatch(normalize_typed(value).lower().replace(" ", ""))
        if isinstance(value, str)
        else None
    )
    if not found:
        raise ValueError(f"needs dice such as d8 or 2d6+1, not {describe(value)}")
    dice = Dice(read_number(found[1] or 1), read_number(found[2]), read_number(found[3] or 0))
    if dice.count < 1 or dice.sides < 1:
        raise ValueError("needs at least one die, with at least one side")
    if dice.count > MOST_DICE or dice.count * dice.sides > LARGEST_NUMBER:
        raise ValueError(
            f"is past the limit of {MOST_DICE:,} dice, totalling at most {LARGEST_NUMBER:,}"
        )
    return dice
