"""Checks that the words after a roll are only a label, and not arithmetic that would be ignored."""

import re
import unicodedata

from fracas.common.english import quote
from fracas.common.errors import UnreadableError

# Words that always ask for arithmetic.
_ALWAYS = r"""
    plus | minus | times | x | divid(e|ed|ing) | multipl(y|ied|ying) | subtract\w* | added | adding
  | modulo | squared | cubed | halv(e|ed|es|ing) | doubl(ed|ing) | tripled | quadrupled? | quartered
  | twice | thrice | round(ed|ing)?\ (up|down) | highest | lowest | keeping | dropping | [kd][hl]
  | re-?roll\w* | explod\w+ | (dis|d)?adv(antaged?)? | dis | disad | maxed | successes
  | m(ax|in)imi[sz]ed? | at\ (least|most) | resisted | negated | ^(d|dice|die)
"""
# These also start ordinary labels, such as "double axe" and "keep watch".
_UNLESS_A_WORD_FOLLOWS = r"""
    half | double | triple | quarter | best | worst | better | worse | top | bottom | high(er)?
  | low(er)? | keep | drop | take | add | less | max(imum)? | min(imum)? | average | avg | mod
  | crit(ical)? | resist(ance|ant)? | vulnerab(le|ility) | each | again | negative | ones
  | one | two | three | four | five | six | seven | eight | nine | ten | twelve | twenty
"""
_NO_WORD = r"(?![ -][^\W\d])|[ -](damage|dmg|dice|die|rolls?|sided|total|it|the|of|on|if|for)\b"
_INSTRUCTION = re.compile(
    rf"\b({_ALWAYS})\b(?!-)|\b({_UNLESS_A_WORD_FOLLOWS})\b({_NO_WORD})", re.IGNORECASE | re.VERBOSE
)
_DICE = re.compile(r"\d* ?(?<![^\W\d])[dw](\d+|%)", re.IGNORECASE)
_NUMBERED_TARGET = re.compile(r"\b(at|on|against|vs\.?)( [^\W\d]+)+[ -]\d+\b", re.IGNORECASE)
# A hyphen within a word, and an exclamation mark after one, are no operators.
_NUMBER_OR_OPERATOR = re.compile(r"\d+|[*/\\%&^\u00b7\u2022]|(?<!\w)-|-(?![^\W\d])|(?<![\w!?])!")


def has_dice(text: str) -> bool:
    return _DICE.search(text) is not None


def check_label(label: str) -> None:
    """Raise if a label holds dice, numbers, operators or words that ask for arithmetic.

    A numbered target is allowed, as in `at rat 2`.
    """
    found = (
        _DICE.search(label)
        or _INSTRUCTION.search(label)
        or _NUMBER_OR_OPERATOR.search(_NUMBERED_TARGET.sub("", label))
    )
    symbols = (one for one in label if unicodedata.category(one) == "Sm")
    if part := found[0].strip() if found else next(symbols, ""):
        raise UnreadableError(
            f"{quote(part)} would be only a label; write + - * / for sums, 4d6dl1 to drop a die, "
            "2d20kh or 2d20kl for the better or the worse of two, or put # before a comment"
        )
