"""Sharing a command's words out among its fields.

A value comes after its field's name, or else wherever it fits. Every way is tried until one uses
all the words.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fracas.campaign.commands.dispatch import Kind
from fracas.campaign.parsing import durations
from fracas.campaign.parsing.references import PEOPLE, candidates, is_list, named_in_full
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.errors import UnreadableError
from fracas.common.names import match, match_typed
from fracas.files.yaml_reader import TreeError, read_tree
from fracas.gamekit.downtime.base import DowntimeCommand

MOST_TRIES = 20_000
FILLERS = {"a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}
SIGNS = {"+", "-", "*", "/", "(", ")"}
KEYWORDS = {"vs": "difficulty", "force": "forced"}
# Between two heroes, these say which way a thing goes.
DIRECTIONS = {"from": "who", "to": "target"}
# Optional fields that need not be named, except in the commands where that would be a guess.
UNNAMED = {*PEOPLE, "weapon", "using", "length", "to", "at", "gait", "location", "side", "enemy"}
UNNAMED |= {"count", "times", "turns", "subphases", "distance", "ranks", "item"}
UNNAMED |= {"faces", "option", "result", "purpose", "difficulty"}
UNNAMED -= {"against", "owner"}
NAMED_IN = {"improvise": {"who", "difficulty"}, "overrule": {"faces"}, "effect": {"turns"}}


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False


def needs_no_name(kind: Kind, name: str) -> bool:
    optional = name in UNNAMED and name not in NAMED_IN.get(kind.verb, ())
    return optional or kind.model_fields[name].is_required()


def is_flag(kind: Kind, name: str) -> bool:
    return _accepts(kind, name, "yes") and not _accepts(kind, name, "maybe")


@cache
def _adapter(kind: Kind, name: str) -> TypeAdapter[Any]:
    field = kind.model_fields[name]
    shape: Any = field.rebuild_annotation()
    return TypeAdapter(shape)


def _accepts(kind: Kind, name: str, value: object) -> bool:
    try:
        _adapter(kind, name).validate_python(value)
    except ValidationError:
        return False
    return True


class ArgumentParser:
    """When `lenient`, any words will do for a name or a number; the command then says why not."""

    def __init__(self, kind: Kind, words: list[Word], known: Vocabulary, lenient: bool) -> None:
        self.kind, self.words, self.known, self.lenient = kind, words, known, lenient
        self.fields = sorted(kind.model_fields, key=lambda it: it != "who" and not self.needed(it))
        self.furthest = self.tries = 0
        passing = issubclass(kind, DowntimeCommand) and kind.verb in ("pay", "give")
        self.directions = DIRECTIONS if passing else {}

    def needed(self, name: str) -> bool:
        return self.kind.model_fields[name].is_required()

    def ways(self, at: int, so_far: dict[str, Any]) -> Iterator[dict[str, Any]]:
        self.furthest, self.tries = max(self.furthest, at), self.tries + 1
        if at == len(self.words):
            missing = [name for name in self.fields if self.needed(name) and name not in so_far]
            if not missing or (missing == ["who"] and self.known.implies_who(self.kind)):
                yield so_far
        elif self.tries < MOST_TRIES:
            for values, end in self.lengths_of_time(at):
                if so_far.keys().isdisjoint(values):
                    yield from self.ways(end, so_far | values)
            for name, value, end in self.readings(at, so_far):
                if name in so_far:
                    value = so_far[name] + value
                yield from self.ways(end, so_far | ({name: value} if name else {}))

    def lengths_of_time(self, at: int) -> Iterator[tuple[dict[str, str], int]]:
        if durations.UNITS.keys().isdisjoint(self.fields):
            return
        for end in range(min(at + durations.MOST_WORDS, len(self.words)), at, -1):
            if values := durations.read_duration(self.text(at, end), self.fields):
                yield values, end

    def readings(self, at: int, so_far: dict[str, Any]) -> Iterator[tuple[str, Any, int]]:
        """Each field that the next words could fill, with its value and where they end."""
        open_fields = [it for it in self.fields if it not in so_far or is_list(self.kind, it)]
        word = self.words[at]
        yield from self.whole_names(at, open_fields)
        denied = self.text(at, at + 1) in (["not"] if "option" in self.fields else ["no", "not"])
        for name, end in self.keywords(at + denied, open_fields):
            if is_flag(self.kind, name):
                yield name, not denied, end
            elif not denied:
                yield from self.values(name, end, named=True)
        if self.text(at, at + 1) == "off" and "on" in open_fields:
            yield "on", False, at + 1
        if word.text[:1].isdigit():
            for name, end in self.keywords(at + 1, open_fields):
                if (
                    name not in PEOPLE
                    and not is_flag(self.kind, name)
                    and _accepts(self.kind, name, word.text)
                ):
                    yield name, word.text, end
        if self.text(at, at + 1) in self.directions:
            return
        if self.text(at, at + 1) in FILLERS and at + 1 < len(self.words):
            yield "", None, at + 1
        for name in open_fields:
            if needs_no_name(self.kind, name):
                yield from self.values(name, at, named=False)

    def whole_names(self, at: int, fields: list[str]) -> Iterator[tuple[str, Any, int]]:
        """Names that start with a field's name or a small word: `Encounter 1`, `The Rat`."""
        first = self.text(at, at + 1)
        keyword = next(self.keywords(at, fields), None)
        if not (keyword or first in FILLERS or first in ("no", "not", "off")):
            return
        for name in [it for it in fields if needs_no_name(self.kind, it)]:
            names, listed = self.known.names(self.kind, name), is_list(self.kind, name)
            # On its own, a field's name keeps its meaning.
            ends = [end for end in self.spans(at) if not keyword or end > keyword[1]]
            for end in reversed(ends):
                if len(found := named_in_full(self.as_typed(at, end), names)) == 1:
                    yield name, found if listed else found[0], end
            if self.starts_a_new_name(name, at):
                yield from self.values(name, at, named=False)

    def starts_a_new_name(self, name: str, at: int) -> bool:
        """Where any name will do, capitals show that a small word is part of it: `The One Ring`."""
        first, *rest = self.words[at : at + 2]
        if not rest or self.known.is_closed(self.kind, name) or not self.needed(name):
            return False
        names = self.known.names(self.kind, name)
        return (
            first.text.istitle()
            and first.text not in ("To", "As", "From")
            and (rest[0].text[0].isupper() or rest[0].text[0].isdigit())
            and _accepts(self.kind, name, "anything")
            and not any(
                named_in_full(self.as_typed(at + 1, it), names) for it in self.spans(at + 1)
            )
        )

    def as_typed(self, start: int, end: int) -> str:
        return " ".join(word.text for word in self.words[start:end])

    def text(self, start: int, end: int) -> str:
        words = self.words[start:end]
        return (
            "" if any(one.quoted for one in words) else " ".join(one.text for one in words).lower()
        )

    def keywords(self, at: int, fields: list[str]) -> Iterator[tuple[str, int]]:
        for end in range(min(at + 2, len(self.words)), at, -1):
            typed = self.text(at, end)
            others = KEYWORDS | self.kind.synonyms | self.directions
            for spelling in (typed, typed + "s", others.get(typed, "")):
                if spelling and (name := match(spelling, fields)):
                    yield name, end
                    break

    def values(self, name: str, at: int, named: bool) -> Iterator[tuple[str, Any, int]]:
        names, listed = self.known.names(self.kind, name), is_list(self.kind, name)
        ends = [at + 1] if at < len(self.words) and self.words[at].quoted else self.spans(at)
        texts = {end: self.as_typed(at, end) for end in ends}
        known = {end: self.meant(name, text, names) for end, text in reversed(texts.items())}
        for end, spelt in known.items():
            if spelt:
                yield name, [spelt] if listed else spelt, end
        wanted, unknown = named or self.needed(name), not any(known.values())
        if names and self.known.is_closed(self.kind, name):
            # After one name has been found, a word that names nobody is some other slip.
            unknown = unknown and not any(candidates(it.text, names) for it in self.words[:at])
            # Nor is a stray number a weapon that nobody asked for.
            if name == "weapon" and not wanted:
                unknown = unknown and not any(it.text.isdigit() for it in self.words[at:])
            if (
                self.lenient
                and unknown
                and (wanted or name in ("weapon", "option", "enemy", "target", "who"))
            ):
                for end, text in reversed(texts.items()):
                    yield name, [text] if listed else text, end
            return
        for end, text in texts.items() if unknown or name != "skill" else ():
            value = self.value(name, text, listed)
            if _accepts(self.kind, name, value):
                free = _accepts(self.kind, name, "anything") and not text[:1].isdigit()
                if (wanted or not free or self.lenient) and not self.swallows(name, at, end):
                    yield name, value, end
            elif self.lenient and wanted and end == at + 1 and re.search(r"\d", text):
                yield name, value, end

    def meant(self, name: str, text: str, names: list[str]) -> str | None:
        """The name that the text is, or is short for. If it could be several, the text itself."""
        if not self.known.shortens(self.kind, name):
            return match_typed(text, names) or match_typed(text.removesuffix("s"), names)
        if text.rpartition(" ")[2] in SIGNS:  # it is part of a sum
            return next((one for one in names if one.casefold() == text.casefold()), None)
        found = candidates(text, names)
        if not found and name == "item":
            found = candidates(text.removesuffix("s"), names)
        return found[0] if len(found) == 1 else text if found else None

    def swallows(self, name: str, at: int, end: int) -> bool:
        """Whether words with a meaning of their own would be taken for part of a name."""
        bare = [one.text.lower() for one in self.words[at:end] if not one.quoted]
        if any(word in self.directions for word in bare):
            return True
        if name == "money":
            return not self.words[at].text[:1].isdigit()
        counted = name in ("item", "purpose") or (name == "name" and "rounds" in self.fields)
        return counted and any(word.isdigit() for word in bare)

    def spans(self, at: int) -> list[int]:
        quoted = (end for end in range(at, len(self.words)) if self.words[end].quoted)
        return list(range(at + 1, next(quoted, len(self.words)) + 1))

    def value(self, name: str, text: str, listed: bool) -> Any:
        if text.startswith("{"):
            try:
                root, flaws = read_tree(text)
                if flaws:
                    raise UnreadableError(flaws)
                return root.value
            except TreeError as error:
                raise UnreadableError(str(error)) from None
        return text.split(",") if listed else text
