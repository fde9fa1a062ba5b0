"""Recovers a band such as `1-4`, or a fraction such as `1/8`, that a spreadsheet made a date of."""

import re
from collections.abc import Iterable
from datetime import date

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_MONTH = f"({'|'.join(MONTHS)})"
_SHORT_DATE = re.compile(rf"(\d\d?)[-. ]+{_MONTH}|{_MONTH}[-. ]+(\d\d?)", re.IGNORECASE)
_FULL_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)|(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)")
_PAIR = re.compile(r"(\d+)([-/])(\d+)")


def date_text(day: date, number_format: str) -> str:
    """Write a workbook's date with only the parts that it shows, which are those typed."""
    shown, month = re.sub(r"\[.*?\]", "", number_format.lower()), MONTHS[day.month - 1]
    if "y" not in shown:
        return f"{day.day}-{month}"
    return f"{day:%Y-%m-%d}" if "d" in shown else f"{month}-{day:%y}"


def without_date(text: str, current: str, column: Iterable[str]) -> str:
    """Return what was typed, if `text` is a date. Raise ValueError if that is in doubt.

    The `column`'s other cells say whether it holds bands or fractions. In both, the smaller number
    comes first, so the order of day and month does not matter. A date with a year could come from
    several, and passes only for the cell's `current` text.
    """
    if short := _SHORT_DATE.fullmatch(text):
        month = MONTHS.index((short[2] or short[3]).title()) + 1
        low, high = sorted([month, int(short[1] or short[4])])
        signs = {pair[2] for pair in map(_PAIR.fullmatch, column) if pair}
        if len(signs) == 1:
            return f"{low}{signs.pop()}{high}"
    elif full := _FULL_DATE.fullmatch(text):
        numbers = [int(part) for part in full.groups() if part]
        year, *rest = numbers if full[1] else numbers[::-1]
        readings = [sorted(rest)] + [[max(rest), year % 100]] * (1 in rest)
        if (pair := _PAIR.fullmatch(current)) and [int(pair[1]), int(pair[3])] in readings:
            return current
    else:
        return text
    raise ValueError(
        f"has been turned into a date, {text}; format the column as Text, and type it again"
    )
