"""Parses comma-separated lists of names, where a name may itself contain a comma."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from fracas.common.names import match, match_typed

LONGEST_LIST = 100_000  # characters
MOST_COMMAS = 4  # in a name that is not in quotes
_QUOTED = "\"[^\"]*\"|'(?:[^']|'(?=\\w))*'|\u201c[^\u201c\u201d]*\u201d"
_VALUE = re.compile(
    rf"(?:^|,)(?:\s*({_QUOTED})\s*(?=,|\Z)|((?:[(\[][^()\[\]]*[)\]]|[^,])*))", re.DOTALL
)


def split_list(text: str) -> list[str]:
    """Split text at its commas, except those inside quotes or brackets."""
    found = _VALUE.findall(text[:LONGEST_LIST])
    return [(quoted[1:-1] or bare).strip() for quoted, bare in found]


def unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(_QUOTED, text) else text


def restore_names(values: Sequence[Any], names: Iterable[str]) -> list[Any]:
    """Rejoin any known name that was split at its comma, and restore missing accents.

    A shell strips the quotes from `"Grik, the Bold"`, so only the known names can show that it is
    one name. Parts that are all known names themselves stay separate.
    """
    known, spelt, at = list(names), [], 0
    with_commas = [one for one in known if "," in one]
    while at < len(values):
        value, end = values[at], at + 1
        for stop in range(min(len(values), at + 1 + MOST_COMMAS), at + 1, -1):
            parts = list(map(str, values[at:stop]))
            whole = match_typed(",".join(parts), with_commas)
            if whole and not all(match_typed(part, known) for part in parts):
                value, end = whole, stop
                break
        if isinstance(value, str) and not match(value, known):
            value = match_typed(value, known) or value
        spelt.append(value)
        at = end
    return spelt
