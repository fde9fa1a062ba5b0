"""Parsing a typed command, such as `attack rat 2 with dagger`, into its JSON form."""

import re
from typing import Any

from fracas.campaign.commands.dispatch import CommandClass
from fracas.campaign.commands.free_actions import is_free_action
from fracas.campaign.commands.history_commands import GiveAnswer
from fracas.campaign.parsing import references
from fracas.campaign.parsing.arguments import ArgumentParser, Word, is_flag, off_word
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.names import fold, match, unknown_name_message
from fracas.gamekit.commands.fields import AlwaysAsked, FieldSpec, RestOfLine, fields_of

MOST_WORDS = 80
_WORD = re.compile(r'"([^"]*)"|(\{.*\})|([^\s"]+)', re.DOTALL)


def split_words(line: str) -> list[Word]:
    """Split a line into words. Text in quotes or braces is one word, and so is `3, 4`."""
    line = re.sub(
        r"(?<=\d)\s*,\s+(?=-?\d+(?:\s|$))", ",", line.replace("\u201c", '"').replace("\u201d", '"')
    )
    found = [
        Word(bare.rstrip(",")) if bare else Word(quoted or block, True)
        for quoted, block, bare in _WORD.findall(line)
    ]
    return [word for word in found if word.text]


def find_verb(words: list[Word], vocabulary: Vocabulary) -> tuple[str, int] | None:
    """Return the longest verb or shortcut that the words start with, and its number of words."""
    for length in range(min(3, len(words)), 0, -1):
        if verb := match(" ".join(word.text for word in words[:length]), vocabulary.spoken):
            return verb, length
    return None


def parse_command(line: str, vocabulary: Vocabulary) -> dict[str, Any]:
    """Parse a line into a verb, under `do`, and its arguments.

    While a question is waiting, a line that is no command is taken as the answer. While the party
    explores, a line can begin with who does it, as in `Ana: open door`.
    """
    if re.search("[\ud800-\udfff]", line):
        raise UnreadableError("a command holds only plain text, and this has half a character")
    who, colon, rest_of_line = line.partition(":")
    if colon and vocabulary.fight and vocabulary.world.is_exploring:
        if found_names := references.candidates(who, references.combatants(vocabulary.fight)):
            who = references.pick("combatant", who, found_names)
            theirs = Vocabulary(vocabulary.world, vocabulary.viewer, None, who)
            data = _parse_plain(rest_of_line, theirs)
            if not is_free_action(theirs.world, theirs.verbs[data["do"]]):
                raise UnreadableError(f'"{data["do"]}" is no action, so takes no name before it')
            return {"who": who} | data
    return _parse_plain(line, vocabulary)


def _parse_plain(line: str, vocabulary: Vocabulary) -> dict[str, Any]:
    words, forced = split_words(line), {}
    if len(words) > 1 and fold(words[0].text) == "force":
        words, forced = words[1:], {"forced": True}
    if not words:
        raise UnreadableError("there is no command in that")
    found = find_verb(words, vocabulary)
    if match(words[0].text, vocabulary.answers or []) or (
        not found and (vocabulary.answers or words[0].text[0].isdigit())
    ):
        found = GiveAnswer.verb, 0
    if found is None:
        raise UnreadableError(unknown_name_message("command", words[0].text, vocabulary.spoken))
    typed, length = found
    verb, preset = vocabulary.spoken[typed]
    kind, rest = vocabulary.verbs[verb], words[length:]
    if not kind.for_players:
        vocabulary.viewer.require_gm(f'give "{verb}"')
    for field in fields_of(kind).values():
        if rest and field.has(RestOfLine):
            text = "".join(line.strip().split(None, length)[length:])
            return {"do": verb, **preset, field.name: text}
    if len(words) > MOST_WORDS:
        raise UnreadableError(f"that is past the limit of {MOST_WORDS} words in a command")
    for lenient in (False, True):
        parser = ArgumentParser(kind, rest, vocabulary, lenient)
        if (arguments := next(parser.parses(0, preset), None)) is not None:
            return {"do": verb, **arguments, **forced}
    trouble = (
        f"{quote(rest[parser.furthest].text)} does not fit"
        if parser.furthest < len(rest)
        else "something is missing"
    )
    raise UnreadableError(f"{trouble}; say: {usage(kind)}")


def _place_in_usage(field: FieldSpec) -> tuple[bool, bool]:
    """Put first the fields that are always given, then the bare values, and then the named."""
    optional = not (field.required or field.has(AlwaysAsked))
    return optional, optional and (is_flag(field) or not field.is_positional)


def usage(kind: CommandClass) -> str:
    """Return a command's usage line, such as `damage WHO... AMOUNT`."""
    parts = [kind.verb]
    for field in sorted(fields_of(kind).values(), key=_place_in_usage):
        name = field.name.replace("_", " ")
        value = field.name.upper().replace("_", "-") + "..." * field.is_list
        if field.required:
            parts.append(value)
        elif field.is_hidden("usage"):
            continue
        elif is_flag(field):
            parts.append(f"[{off_word(field) or (f'not {name}' if field.default else name)}]")
        else:
            parts.append(f"[{value}]" if field.is_positional else f"[{name} {value}]")
    return " ".join(parts)
