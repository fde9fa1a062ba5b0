"""Assigning the words of a typed command to its fields.

A value comes after its field's name, or else wherever it fits. The parser backtracks until it finds
an assignment that uses all the words.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fracas.campaign.commands.dispatch import CommandClass
from fracas.campaign.parsing import durations
from fracas.campaign.parsing.references import candidates, named_in_full
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.errors import UnreadableError
from fracas.common.names import match, match_typed
from fracas.files.yaml_reader import TreeError, read_tree
from fracas.gamekit.commands.fields import (
    AfterName,
    AnyWords,
    Belonging,
    Duration,
    FieldSpec,
    InFull,
    Keyword,
    Leading,
    MayBePlural,
    NamesOf,
    NoNumbers,
    NotTyped,
    Opposite,
    PreferKnown,
    Preposition,
    Role,
    StartsWithNumber,
    fields_of,
)

MOST_TRIES = 20_000
FILLERS = {"a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}
SIGNS = {"+", "-", "*", "/", "(", ")"}

# A field, a value for it, and the place of the next word. A filler word has no field.
Match = tuple[FieldSpec | None, Any, int]


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False


def is_flag(field: FieldSpec) -> bool:
    """Return whether a field takes just yes or no."""
    return _accepts(field, "yes") and not _accepts(field, "maybe")


def off_word(field: FieldSpec) -> str | None:
    """Return the word that turns a flag off without naming it, if it has one."""
    opposite = field.get(Opposite)
    return opposite.words if opposite and opposite.typed else None


@lru_cache(maxsize=4096)
def _adapter(field: FieldSpec) -> TypeAdapter[Any]:
    return TypeAdapter(field.annotation)


def _accepts(field: FieldSpec, value: object) -> bool:
    try:
        _adapter(field).validate_python(value)
    except ValidationError:
        return False
    return True


def _takes_strays(field: FieldSpec) -> bool:
    """Return whether unknown words are likely to be a misspelt name for this optional field."""
    return (
        field.role in (Role.SUBJECT, Role.TARGET)
        or field.source in (NamesOf.OPTIONS, NamesOf.ENEMIES)
        or field.has(Belonging)
    )


class ArgumentParser:
    """Finds the arguments in the words after a verb.

    When `lenient`, any words will do for a name or a number, so that the command itself can say
    what is wrong with them. `furthest` is how many words any attempt has used.
    """

    def __init__(
        self, kind: CommandClass, words: list[Word], vocabulary: Vocabulary, lenient: bool
    ) -> None:
        self.kind, self.words, self.vocabulary, self.lenient = kind, words, vocabulary, lenient
        self.fields = fields = sorted(
            fields_of(kind).values(), key=lambda it: it.role is not Role.SUBJECT and not it.required
        )
        self.furthest = self.tries = 0
        self.prepositions = {pre.word: it.name for it in fields if (pre := it.get(Preposition))}
        keywords = {key.word: it.name for it in fields if (key := it.get(Keyword))}
        self.synonyms = keywords | kind.synonyms | self.prepositions
        self.units: dict[str, str] = {
            time.unit: it.name for it in fields if (time := it.get(Duration))
        }
        # In an answer, "no" is one of the options.
        answering = any(one.source is NamesOf.OPTIONS for one in fields)
        self.negations = ["not"] if answering else ["no", "not"]

    def parses(self, at: int, so_far: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Yield each complete set of arguments that the words from `at` on can give."""
        self.furthest, self.tries = max(self.furthest, at), self.tries + 1
        if at == len(self.words):
            missing = [one.role for one in self.fields if one.required and one.name not in so_far]
            if not missing or (
                missing == [Role.SUBJECT] and self.vocabulary.implies_subject(self.kind)
            ):
                yield so_far
        elif self.tries < MOST_TRIES:
            for values, end in self._durations(at):
                if so_far.keys().isdisjoint(values):
                    yield from self.parses(end, so_far | values)
            for field, value, end in self._matches(at, so_far):
                if field and field.name in so_far:
                    value = so_far[field.name] + value
                yield from self.parses(end, so_far | ({field.name: value} if field else {}))

    def _durations(self, at: int) -> Iterator[tuple[dict[str, str], int]]:
        if not self.units:
            return
        for end in range(min(at + durations.MOST_WORDS, len(self.words)), at, -1):
            if counts := durations.read_duration(self._bare_text(at, end), self.units):
                yield {self.units[unit]: count for unit, count in counts.items()}, end

    def _matches(self, at: int, so_far: dict[str, Any]) -> Iterator[Match]:
        """Yield each way in which the next words could fill a field, the likeliest first."""
        unfilled = [one for one in self.fields if one.name not in so_far or one.is_list]
        if "name" not in so_far:
            unfilled = [one for one in unfilled if not one.has(AfterName)]
        word, bare = self.words[at], self._bare_text(at, at + 1)
        yield from self._names_like_keywords(at, unfilled)
        negated = bare in self.negations
        for field, end in self._keywords(at + negated, unfilled):
            if is_flag(field):
                yield field, not negated, end
            elif not negated:
                yield from self._values(field, end, named=True)
        for field in unfilled:
            if bare == off_word(field):
                yield field, False, at + 1
        if word.text.lstrip("+-")[
            :1
        ].isdigit():  # a number may come before its field's name: `3 turns`
            for field, end in self._keywords(at + 1, unfilled):
                if not field.is_person and not is_flag(field) and _accepts(field, word.text):
                    yield field, [word.text] if field.is_list else word.text, end
        if bare in self.prepositions:
            return
        if bare in FILLERS and at + 1 < len(self.words):
            yield None, None, at + 1
        for field in unfilled:
            if field.is_positional and not (at and field.has(Leading)):
                yield from self._values(field, at, named=False)

    def _names_like_keywords(self, at: int, fields: list[FieldSpec]) -> Iterator[Match]:
        """Yield names that start with a field's name or a small word: `Encounter 1`, `The Rat`."""
        first = self._bare_text(at, at + 1)
        keyword = next(self._keywords(at, fields), None)
        if not (keyword or first in FILLERS or first in ("no", "not", "off")):
            return
        for field in [one for one in fields if one.is_positional]:
            names = self.vocabulary.names(self.kind, field)
            # On its own, a field's name keeps its meaning.
            ends = [end for end in self._ends(at) if not keyword or end > keyword[1]]
            for end in reversed(ends):
                if len(found := named_in_full(self._text(at, end), names)) == 1:
                    yield field, found if field.is_list else found[0], end
            if self._starts_a_new_name(field, at):
                yield from self._values(field, at, named=False)

    def _starts_a_new_name(self, field: FieldSpec, at: int) -> bool:
        """Return whether capitals show that a small word is part of a new name: `The One Ring`."""
        first, *rest = self.words[at : at + 2]
        if not rest or field.is_closed or not field.required:
            return False
        names = self.vocabulary.names(self.kind, field)
        return (
            first.text.istitle()
            and first.text not in ("To", "As", "From")
            and (rest[0].text[0].isupper() or rest[0].text[0].isdigit())
            and _accepts(field, "anything")
            and not any(named_in_full(self._text(at + 1, it), names) for it in self._ends(at + 1))
        )

    def _text(self, start: int, end: int) -> str:
        return " ".join(word.text for word in self.words[start:end])

    def _bare_text(self, start: int, end: int) -> str:
        """Return these words in lower case, or "" if any is in quotes."""
        quoted = any(one.quoted for one in self.words[start:end])
        return "" if quoted else self._text(start, end).lower()

    def _keywords(self, at: int, fields: list[FieldSpec]) -> Iterator[tuple[FieldSpec, int]]:
        """Yield each field that the next word or two name, with the place of the word after."""
        by_name = {one.name: one for one in fields if not one.has(NotTyped)}
        for end in range(min(at + 2, len(self.words)), at, -1):
            typed = self._bare_text(at, end)
            for spelling in (typed, typed + "s", self.synonyms.get(typed, "")):
                if spelling and (name := match(spelling, by_name)):
                    yield by_name[name], end
                    break

    def _values(self, field: FieldSpec, at: int, named: bool) -> Iterator[Match]:
        """Yield each value for one field that starts here: known names, and then other text."""
        names = self.vocabulary.names(self.kind, field)
        ends = [at + 1] if at < len(self.words) and self.words[at].quoted else self._ends(at)
        texts = {end: self._text(at, end) for end in ends}
        known = {end: _known_name(field, text, names) for end, text in reversed(texts.items())}
        for end, name in known.items():
            if name:
                yield field, [name] if field.is_list else name, end
        wanted, unknown = named or field.required or field.has(AnyWords), not any(known.values())
        if names and field.is_closed:
            if self.lenient and unknown and self._may_be_misspelt(field, at, names, wanted):
                for end, text in reversed(texts.items()):
                    yield field, [text] if field.is_list else text, end
            return
        if not unknown and field.has(PreferKnown):
            return
        for end, text in texts.items():
            value = _read_value(field, text)
            if _accepts(field, value):
                free = _accepts(field, "anything") and not text[:1].isdigit()
                if (wanted or not free or self.lenient) and not self._swallows(field, at, end):
                    yield field, value, end
            elif self.lenient and wanted and end == at + 1 and re.search(r"\d", text):
                yield field, value, end

    def _may_be_misspelt(self, field: FieldSpec, at: int, names: list[str], wanted: bool) -> bool:
        """Return whether words that match none of a field's names were still meant for it."""
        # After one name has been found, a word that names nobody is some other slip.
        if any(candidates(it.text, names) for it in self.words[:at]):
            return False
        # Nor is a stray number a weapon that nobody asked for.
        numbers = field.has(Belonging) and any(it.text.isdigit() for it in self.words[at:])
        return wanted or (_takes_strays(field) and not numbers)

    def _swallows(self, field: FieldSpec, at: int, end: int) -> bool:
        """Return whether a value would take in words that have a meaning of their own."""
        bare = [one.text.lower() for one in self.words[at:end] if not one.quoted]
        if any(word in self.prepositions for word in bare):
            return True
        if field.has(StartsWithNumber):
            return not self.words[at].text[:1].isdigit()
        return field.has(NoNumbers) and any(word.isdigit() for word in bare)

    def _ends(self, at: int) -> list[int]:
        """List where a value that starts here could end. It stops short of any quoted word."""
        quoted = (end for end in range(at, len(self.words)) if self.words[end].quoted)
        return list(range(at + 1, next(quoted, len(self.words)) + 1))


def _known_name(field: FieldSpec, text: str, names: list[str]) -> str | None:
    """Return the name that the text is, or is short for. If several fit, return the text."""
    if field.has(InFull):
        return match_typed(text, names) or match_typed(text.removesuffix("s"), names)
    if text.rpartition(" ")[2] in SIGNS:  # it is part of a sum
        return next((one for one in names if one.casefold() == text.casefold()), None)
    found = candidates(text, names)
    if not found and field.has(MayBePlural):
        found = candidates(text.removesuffix("s"), names)
    return found[0] if len(found) == 1 else text if found else None


def _read_value(field: FieldSpec, text: str) -> Any:
    """Read text in braces as YAML, and split a list at its commas."""
    if text.startswith("{"):
        try:
            root, problems = read_tree(text)
            if problems:
                raise UnreadableError(problems)
            return root.value
        except TreeError as error:
            raise UnreadableError(str(error)) from None
    if field.is_list and int in field.parts and not field.source:
        return text.replace(",", " ").split() or [text]
    return text.split(",") if field.is_list else text
