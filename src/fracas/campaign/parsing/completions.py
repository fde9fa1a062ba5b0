"""Completing a partly typed command."""

import re

from fracas.campaign.parsing.parser import find_verb, split_words
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.common.names import unaccented
from fracas.gamekit.commands.fields import fields_of


def completions(line: str, vocabulary: Vocabulary) -> tuple[list[str], int]:
    """Return what could finish a line, and how many of its last characters that would replace."""
    words = split_words(line)
    found = find_verb(words, vocabulary)
    if found and (len(words) > found[1] or line.endswith(" ")):
        kind = vocabulary.verbs[vocabulary.spoken[found[0]][0]]
        fields = fields_of(kind).values()
        options = [name for field in fields for name in vocabulary.names(kind, field)]
        options += [field.name.replace("_", " ") for field in fields if not field.is_positional]
        options += [verb for verb in vocabulary.spoken if verb.startswith(found[0] + " ")]
    else:
        options = [*(vocabulary.answers or []), *vocabulary.spoken]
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
