"""Commands as one would say them: `attack rat 2 with dagger`, `effect zherae Blessed 3 rounds`."""

import re
from typing import Any

from fracas.campaign.commands.dispatch import Kind
from fracas.campaign.parsing.arguments import ArgumentParser, Word, is_flag, needs_no_name
from fracas.campaign.parsing.references import is_list
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.names import fold, match, unaccented, unknown

MOST_WORDS = 80
_WORD = re.compile(r'"([^"]*)"|(\{.*\})|([^\s"]+)', re.DOTALL)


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


def parse_command(line: str, known: Vocabulary) -> dict[str, Any]:
    """While a question is waiting, whatever is no command is taken for its answer."""
    if re.search("[\ud800-\udfff]", line):
        raise UnreadableError("a command holds only plain text, and this has half a character")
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
    if not kind.for_players:
        known.viewer.require_gm(f'give "{verb}"')
    if "text" in kind.model_fields and len(words) > found[1]:
        return {
            "do": verb,
            **preset,
            "text": "".join(line.strip().split(None, found[1])[found[1] :]),
        }
    if len(words) > MOST_WORDS:
        raise UnreadableError(f"that is past the limit of {MOST_WORDS} words in a command")
    rest = words[found[1] :]
    for lenient in (False, True):
        sharing = ArgumentParser(kind, rest, known, lenient)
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
        elif is_flag(kind, name):
            parts.append(
                "[off]" if name == "on" else f"[not {words}]" if field.default else f"[{words}]"
            )
        elif name not in ("via", "character"):
            parts.append(f"[{blank}]" if needs_no_name(kind, name) else f"[{words} {blank}]")
    return " ".join(parts)


def completions(line: str, known: Vocabulary) -> tuple[list[str], int]:
    """What could finish the line, and how many of its characters that would replace."""
    words = words_of(line)
    found = verb_in(words, known)
    if found and (len(words) > found[1] or line.endswith(" ")):
        kind = known.verbs[known.spoken[found[0]][0]]
        options = [name for field in kind.model_fields for name in known.names(kind, field)]
        options += [
            name.replace("_", " ") for name in kind.model_fields if not needs_no_name(kind, name)
        ]
        options += [verb for verb in known.spoken if verb.startswith(found[0] + " ")]
    else:
        options = [*(known.answers or []), *known.spoken]
    starts = [0, *(gap.end() for gap in re.finditer(" +", line))]
    for start in starts:
        typed = line[start:].casefold()
        if fitting := [
            one
            for one in options
            if unaccented(one).startswith(unaccented(typed)) and one.casefold() != typed
        ]:
            return list(dict.fromkeys(fitting)), len(line) - start
    return [], 0
