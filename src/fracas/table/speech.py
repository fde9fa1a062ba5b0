"""Commands as one would say them: `attack rat 2 with dagger`, `effect zherae Blessed 3 rounds`.

No command has a grammar of its own. Words are shared out among its fields: after the field's name,
or else wherever they fit, and every way is tried until one uses them all.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fracas.files.tree import TreeError, read_tree
from fracas.kit.names import fold, match, quote, unknown
from fracas.kit.problems import UnreadableError
from fracas.table.naming import PEOPLE, candidates, is_list
from fracas.table.planning import Kind
from fracas.table.vocabulary import Vocabulary

MOST_WORDS = 80
MOST_TRIES = 20_000
FILLERS = {"a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"}
KEYWORDS = {"vs": "difficulty", "force": "forced", "secret": "secretly", "hide": "hidden"}
# Fields that need not be named although they are optional. All the rest that are optional must be.
UNNAMED = {*PEOPLE, "weapon", "using", "length", "to", "at", "gait", "location", "side", "enemy"}
UNNAMED |= {"count", "times", "hours", "days", "turns", "subphases", "distance", "ranks", "item"}
UNNAMED |= {"faces", "option", "result", "purpose", "difficulty", "money"}
UNNAMED -= {"against", "owner"}
_WORD = re.compile(r'"([^"]*)"|(\{.*\})|([^\s"]+)', re.DOTALL)


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False


def words_of(line: str) -> list[Word]:
    line = re.sub(
        r"(?<=\d)\s*,\s+(?=-?\d+(?:\s|$))", ",", line.replace("\u201c", '"').replace("\u201d", '"')
    )
    found = [
        Word(bare.rstrip(",")) if bare else Word(quoted or block, True)
        for quoted, block, bare in _WORD.findall(line)
    ]
    return [word for word in found if word.text]


def verb_in(words: list[Word], known: Vocabulary) -> tuple[str, int] | None:
    """The longest verb that the words start with, and how many it takes."""
    for length in range(min(3, len(words)), 0, -1):
        if verb := match(" ".join(word.text for word in words[:length]), known.spoken):
            return verb, length
    return None


def hear(line: str, known: Vocabulary) -> dict[str, Any]:
    """While a question is waiting, whatever is no command is taken for its answer."""
    words, forced = words_of(line), {}
    if len(words) > 1 and fold(words[0].text) == "force":
        words, forced = words[1:], {"forced": True}
    if not words:
        raise UnreadableError("there is no command in that")
    found = verb_in(words, known)
    if match(words[0].text, known.answers or []) or (
        not found and (known.answers or words[0].text[0].isdigit())
    ):
        found = "answer", 0
    if found is None:
        raise UnreadableError(unknown("command", words[0].text, known.spoken))
    verb, preset = known.spoken[found[0]]
    kind = known.verbs[verb]
    if "text" in kind.model_fields:
        return {
            "do": verb,
            **preset,
            "text": "".join(line.strip().split(None, found[1])[found[1] :]),
        }
    if len(words) > MOST_WORDS:
        raise UnreadableError(f"that is past the limit of {MOST_WORDS} words in a command")
    rest = words[found[1] :]
    for lenient in (False, True):
        sharing = _Sharing(kind, rest, known, lenient)
        if (arguments := next(sharing.ways(0, preset), None)) is not None:
            return {"do": verb, **arguments, **forced}
    trouble = (
        f"{quote(rest[sharing.furthest].text)} does not fit"
        if sharing.furthest < len(rest)
        else "something is missing"
    )
    raise UnreadableError(f"{trouble}; say: {usage(kind)}")


def usage(kind: Kind) -> str:
    parts = [kind.verb]
    fields = sorted(kind.model_fields.items(), key=lambda pair: not pair[1].is_required())
    for name, field in fields:
        words, blank = (
            name.replace("_", " "),
            name.upper().replace("_", "-") + "..." * is_list(kind, name),
        )
        if field.is_required():
            parts.append(blank)
        elif _is_flag(kind, name):
            parts.append(
                "[off]" if name == "on" else f"[not {words}]" if field.default else f"[{words}]"
            )
        elif name not in ("via", "character"):
            parts.append(f"[{blank}]" if name in UNNAMED else f"[{words} {blank}]")
    return " ".join(parts)


def _is_flag(kind: Kind, name: str) -> bool:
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


class _Sharing:
    """When `lenient`, any words will do for a name or a number; the command then says why not."""

    def __init__(self, kind: Kind, words: list[Word], known: Vocabulary, lenient: bool) -> None:
        self.kind, self.words, self.known, self.lenient = kind, words, known, lenient
        self.fields = sorted(kind.model_fields, key=lambda it: it != "who" and not self.needed(it))
        self.furthest = self.tries = 0

    def needed(self, name: str) -> bool:
        return self.kind.model_fields[name].is_required()

    def ways(self, at: int, so_far: dict[str, Any]) -> Iterator[dict[str, Any]]:
        self.furthest, self.tries = max(self.furthest, at), self.tries + 1
        if at == len(self.words):
            missing = [name for name in self.fields if self.needed(name) and name not in so_far]
            if not missing or (missing == ["who"] and self.known.implies_who(self.kind)):
                yield so_far
        elif self.tries < MOST_TRIES:
            for name, value, end in self.readings(at, so_far):
                if name in so_far:
                    value = so_far[name] + value
                yield from self.ways(end, so_far | ({name: value} if name else {}))

    def readings(self, at: int, so_far: dict[str, Any]) -> Iterator[tuple[str, Any, int]]:
        """Each field that the next words could fill, with its value and where they end."""
        open_fields = [it for it in self.fields if it not in so_far or is_list(self.kind, it)]
        word = self.words[at]
        denied = self.text(at, at + 1) in (["not"] if "option" in self.fields else ["no", "not"])
        for name, end in self.keywords(at + denied, open_fields):
            if _is_flag(self.kind, name):
                yield name, not denied, end
            elif not denied:
                yield from self.values(name, end, named=True)
        if self.text(at, at + 1) == "off" and "on" in open_fields:
            yield "on", False, at + 1
        if word.text[:1].isdigit():
            for name, end in self.keywords(at + 1, open_fields):
                if not _is_flag(self.kind, name) and _accepts(self.kind, name, word.text):
                    yield name, word.text, end
        if self.text(at, at + 1) in FILLERS and at + 1 < len(self.words):
            yield "", None, at + 1
        for name in open_fields:
            # Anywhere but first, a name may be part of a description.
            late = name == "who" and "deed" in self.fields and at > 0
            if (self.needed(name) or name in UNNAMED) and not late:
                yield from self.values(name, at, named=False)

    def text(self, start: int, end: int) -> str:
        words = self.words[start:end]
        return (
            "" if any(one.quoted for one in words) else " ".join(one.text for one in words).lower()
        )

    def keywords(self, at: int, fields: list[str]) -> Iterator[tuple[str, int]]:
        for end in range(min(at + 2, len(self.words)), at, -1):
            typed = self.text(at, end)
            for spelling in (typed, typed + "s", KEYWORDS.get(typed, "")):
                if spelling and (name := match(spelling, fields)):
                    yield name, end
                    break

    def values(self, name: str, at: int, named: bool) -> Iterator[tuple[str, Any, int]]:
        names, listed = self.known.names(self.kind, name), is_list(self.kind, name)
        ends = [at + 1] if at < len(self.words) and self.words[at].quoted else self.spans(at)
        texts = {end: " ".join(word.text for word in self.words[at:end]) for end in ends}
        # Cut short, a name could be taken for a word of a description.
        exactly = not self.known.shortens(self.kind, name) or (
            name == "who" and "deed" in self.fields and not named
        )
        for end, text in reversed(texts.items()):
            if found := candidates(text, names):
                if not exactly or match(text, found):
                    spelt = found[0] if len(found) == 1 else text
                    yield name, [spelt] if listed else spelt, end
        wanted = named or self.needed(name)
        if names and self.known.is_closed(self.kind, name):
            if self.lenient and (wanted or name in ("target", "weapon", "option", "enemy", "who")):
                for end, text in reversed(texts.items()):
                    yield name, [text] if listed else text, end
            return
        for end, text in texts.items():
            value = self.value(name, text, listed)
            free = _accepts(self.kind, name, "anything") and not text[:1].isdigit()
            if (_accepts(self.kind, name, value) and (wanted or not free or self.lenient)) or (
                self.lenient and wanted and end == at + 1 and re.search(r"\d", text)
            ):
                yield name, value, end

    def spans(self, at: int) -> list[int]:
        quoted = (end for end in range(at, len(self.words)) if self.words[end].quoted)
        return list(range(at + 1, next(quoted, len(self.words)) + 1))

    def value(self, name: str, text: str, listed: bool) -> Any:
        if text.startswith("{"):
            try:
                return read_tree(text)[0].value
            except TreeError as error:
                raise UnreadableError(str(error)) from None
        return text.split(",") if listed else text


def completions(line: str, known: Vocabulary) -> tuple[list[str], int]:
    """What could finish the line, and how many of its characters that would replace."""
    words = words_of(line)
    found = verb_in(words, known)
    if found and (len(words) > found[1] or line.endswith(" ")):
        kind = known.verbs[known.spoken[found[0]][0]]
        options = [name for field in kind.model_fields for name in known.names(kind, field)]
        options += [
            name.replace("_", " ")
            for name in kind.model_fields
            if name not in UNNAMED and not kind.model_fields[name].is_required()
        ]
        options += [verb for verb in known.spoken if verb.startswith(found[0] + " ")]
    else:
        options = [*(known.answers or []), *known.spoken]
    starts = [0, *(gap.end() for gap in re.finditer(" +", line))]
    for start in starts:
        typed = line[start:].casefold()
        if fitting := [
            one for one in options if one.casefold().startswith(typed) and one.casefold() != typed
        ]:
            return list(dict.fromkeys(fitting)), len(typed)
    return [], 0
