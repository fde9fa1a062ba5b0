"""Lengths of time as people say them: `90 min`, `2h`, `1h30`, `half an hour`, `1 week`."""

import re
from collections.abc import Collection
from fractions import Fraction

# The minutes in each unit, from the shortest.
UNITS = {"minutes": 1, "hours": 60, "days": 24 * 60, "weeks": 7 * 24 * 60}
MOST_WORDS = 12
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNT = r"\d{1,9}(?:\.\d{1,9}|/[1-9]\d?)?|\.\d{1,9}"
_PART = re.compile(
    rf"({_COUNT}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)"
)
_WHOLE = re.compile(rf"{_PART.pattern}(?:(?: and | ?){_PART.pattern})*")
_REWRITES = [
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS, 1)),
    (r"^(an? )?half (an? )?", "1/2 "),
    (r"^(a )?quarter of an? ", "1/4 "),
    (r"^an? ", "1 "),
    (r"^(\d+) and a half (\w+)$", r"\1.5 \2"),
    (r"^(\d+) (\w+) and a half$", r"\1.5 \2"),
    (r"^(\d+):([0-5]\d)$", r"\1h\2"),
    (r"(\d ?h(?:(?:ou)?rs?)? ?[0-5]\d)$", r"\1m"),
]


def read_duration(text: str, units: Collection[str]) -> dict[str, str] | None:
    """Read a length of time as a count for each of these `units`.

    Return None if the text is no length of time, or one that those units cannot hold exactly.
    """
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if not _WHOLE.fullmatch(text):
        return None
    parts = {
        next(unit for unit in UNITS if unit[0] == typed[0]): Fraction(count)
        for count, typed in _PART.findall(text)
    }
    if len(parts) < len(_PART.findall(text)):
        return None
    if all(unit in units and count.denominator == 1 for unit, count in parts.items()):
        return {unit: str(count) for unit, count in parts.items()}
    minutes = sum(count * UNITS[unit] for unit, count in parts.items())
    fitting = [unit for unit in UNITS if unit in units and minutes % UNITS[unit] == 0]
    return {fitting[-1]: str(minutes // UNITS[fitting[-1]])} if fitting else None
