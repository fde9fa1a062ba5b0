"""Quotations, lists and plurals, for messages."""

from collections.abc import Iterable

LONGEST_QUOTE = 60


def quote(text: object) -> str:
    shown = str(text).encode(errors="replace").decode()
    return f'"{shown[:LONGEST_QUOTE]}…"' if len(shown) > LONGEST_QUOTE else f'"{shown}"'


def listing(names: Iterable[str], last: str = "and") -> str:
    *most, final = names
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if abs(count) == 1 else f"{count:,} {noun}s"


def several(count: int, name: str) -> str:
    return name if count == 1 else f"{name} x{count}"
