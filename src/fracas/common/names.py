"""Matching typed names to known ones, and suggesting what was meant."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from fracas.common.english import LONGEST_QUOTE, listing, quote
from fracas.common.errors import UnreadableError

INVISIBLE = "\u00ad\u200e\u200f\u2060"  # invisible characters that come with pasted text
_IGNORED = re.compile(rf"[\s\-_()'\u2010-\u2015\u2018\u2019\u2212{INVISIBLE}]+")
_NEGATIVE = re.compile(r"\s*[-\u2010-\u2015\u2212]\s*\d")
_SPELLINGS = {"armour": "armor", "defence": "defense", "vigour": "vigor"}
_SPELLINGS |= {"sabre": "saber", "manoeuvre": "maneuver", "metre": "meter"}
_BRACKETED = re.compile(r"(.*?)\s*\((.*)\)\s*", re.DOTALL)
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Normalise a name for comparison.

    Letter case, spaces, punctuation between words and British spellings make no difference.
    """
    folded = _IGNORED.sub("", unicodedata.normalize("NFKC", name).casefold())
    for british, american in _SPELLINGS.items():
        folded = folded.replace(british, american)
    return f"-{folded}" if _NEGATIVE.match(name) else folded


def match(name: str, known: Iterable[str]) -> str | None:
    """Return the first known name that equals `name` once both are folded, or None."""
    folded = fold(name)
    return next((one for one in known if fold(one) == folded), None)


@lru_cache(maxsize=4096)
def unaccented(text: str) -> str:
    """Return the text in lower case, without accents."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", letters).translate(_PLAIN_LETTERS)


def match_ignoring_accents(typed: str, known: Iterable[str]) -> list[str]:
    """List the known name that matches, or else all that differ from `typed` only by accents."""
    names = list(known)
    if exact := match(typed, names):
        return [exact]
    return [one for one in names if fold(unaccented(one)) == fold(unaccented(typed))]


def match_typed(typed: str, known: Iterable[str]) -> str | None:
    """Look up a typed name, whose accents may be left off if only one name then matches.

    To ask whether two things have the same name, use `match`: Eowyn and Éowyn are two heroes.
    """
    found = match_ignoring_accents(typed, known)
    return found[0] if len(found) == 1 else None


def close_matches(name: str, known: Iterable[str]) -> list[str]:
    """List up to four known names that `name` is probably a misspelling of, or a part of."""
    from rapidfuzz import fuzz

    typed = fold(unaccented(name))[:LONGEST_QUOTE]
    scores = {one: fuzz.ratio(typed, fold(unaccented(one))) for one in known}
    best = max(scores.values(), default=0)
    parts = [one for one in scores if len(typed) >= 3 and typed in fold(unaccented(one))]
    if parts and best < 85:
        return parts[:4]
    return [one for one, score in scores.items() if score == best >= 65][:4]


def name_hint(name: str, known: Iterable[str]) -> str:
    """Write the end of a message about an unknown name: a suggestion, or else the choices."""
    choices = list(known)
    if "," in name and all(match(part, choices) for part in name.split(",")):
        return "; a list of several goes in square brackets, as in [a, b]"
    if guesses := close_matches(name, choices):
        return f"; did you mean {listing(map(quote, guesses), 'or')}?"
    return f"; choose from {listing(choices, 'or')}" if 0 < len(choices) <= 16 else ""


def unknown_name_message(kind: str, name: str, known: Iterable[str]) -> str:
    """Write the whole message for an unknown name, with a hint."""
    return f"unknown {kind} {quote(name)}{name_hint(name, known)}"


def require_one(kind: str, typed: str, found: list[str], known: Iterable[str]) -> str:
    """Return the only name in `found`, the matches for `typed`.

    Raise if there are none or several.
    """
    if not found:
        raise UnreadableError(unknown_name_message(kind, typed, known))
    if len(found) > 1:
        choices = listing(found if len(found) <= 6 else [*found[:5], "another"], "or")
        raise UnreadableError(f"which {quote(typed)}: {choices}?")
    return found[0]


def split_brackets(name: str) -> tuple[str, str]:
    """Split `Expertise Focus (Claymore)` into the name and the text in its brackets."""
    found = _BRACKETED.fullmatch(name) if len(name) < 500 else None
    return (found[1], found[2].strip()) if found else (name.strip(), "")
