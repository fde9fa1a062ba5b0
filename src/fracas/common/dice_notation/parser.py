"""The dice notation parser.

Notation that means different things in different tools is refused, with unambiguous spellings.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from fracas.common.dice_notation.expression import Expression, Operation, Roll, Term, rolls_in
from fracas.common.dice_notation.labels import check_label, has_dice
from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.scalars import LARGEST_NUMBER, MOST_DICE, normalize_typed

if TYPE_CHECKING:
    from lark import Lark

LONGEST = 500  # characters in an expression

_GRAMMAR = r"""
?start: sum
?sum: product | sum ADD product -> operation
?product: labelled | product MULTIPLY labelled -> operation
?labelled: signed | signed LABEL
?signed: atom | ADD atom -> sign
?atom: NUMBER -> number | DICE MODIFIER* -> dice | "(" sum ")"

ADD: "+" | "-"
MULTIPLY.2: /[*\/\u00d7\u00f7]|x(?= *[0-9(])/i
NUMBER: /[0-9]+/
DICE.2: /([0-9]+ ?)?[dw] ?([0-9]+|%)/i
MODIFIER.3: KEEP | REROLL | /!+|([<>]=?|=) *[0-9]+|(?<! )d[0-9]+/i
KEEP: /(k[hl]?|d[hl])([0-9]+|(?![^\W\d]))/i
REROLL: /(r[or]?|!+p?)([<>]=?|=)?[0-9]+/i

// Words after a space, as far as the next operator. A hyphen within a word is no operator.
LABEL: /\[[^\]]*\]/ | LABEL_START (/\([^()]*\)/ | NOT_AN_OPERATOR)*
LABEL_START: /(?<= )(?![dw] ?[0-9%])[^-+*\/()<>=0-9\s.,]/i
NOT_AN_OPERATOR: /(?![+*\/] *[0-9(]|\+ *[dw][0-9%]| - *[dw]?[0-9(%]|\))./i
%ignore " "
"""
_CHAT_COMMAND = re.compile(r"(^|(?<=\[\[)) ?([/!.] ?(roll|r)|roll)(?![a-ce-z]) ?", re.IGNORECASE)
_INLINE_ROLL = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\]")
_BONUS_OR_COUNT = re.compile(r"(?<=.[-+*/])(\d+) ([dw] ?[\d%]+)", re.IGNORECASE)
_MODIFIER = re.compile(r"([a-z!]*)([<>=]*) *(\d*)")


def parse(text: str) -> Expression:
    """Parse dice notation. Raise `UnreadableError`, with advice, if it cannot be read."""
    line, comment = _sum_and_comment(text)
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(line)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        rest = "" if token is not None and token.type == "$END" else line[error.pos_in_stream :]
        where = f"at {quote(rest)}" if rest else "at its end, where more was expected"
        raise UnreadableError(f"cannot read {quote(line)} {where}; try 2d6+1 or 4d6kh3") from None
    tokens: Iterator[Any] = tree.scan_values(lambda _: True)
    labels = [token.strip("[] ") for token in tokens if token.type == "LABEL"]
    for label in labels:
        check_label(label)
    root = _build(tree)
    if sum(roll.count for roll in rolls_in(root)) > MOST_DICE:
        raise UnreadableError(f"that is past the limit of {MOST_DICE:,} dice in one expression")
    return Expression(root, ", ".join(filter(None, [*labels, comment])))


def _sum_and_comment(text: str) -> tuple[str, str]:
    """Split the expression from its `#` comment, and strip chat syntax: `/r 1d20`, `[[2d6]]`."""
    if len(text) > LONGEST:
        raise UnreadableError(f"a dice expression is limited to {LONGEST} characters")
    # Normalising would turn a superscript or a fraction into digits of the number before it.
    if odd := next((one for one in text.split("#")[0] if unicodedata.category(one) == "No"), None):
        raise UnreadableError(f"cannot read {quote(odd)}; write sums with digits and + - * /")
    line, _, comment = " ".join(normalize_typed(text).split()).partition("#")
    line = _INLINE_ROLL.sub(r"(\1)", _CHAT_COMMAND.sub("", line)).strip()
    if not line:
        raise UnreadableError("there is nothing to roll; try 2d6+1")
    if has_dice(comment) and not has_dice(line):
        raise UnreadableError("what follows # is only a comment; to repeat a roll, give it again")
    if found := _BONUS_OR_COUNT.search(line):
        raise UnreadableError(
            f"cannot read {quote(found[0])} after a sign; write {found[1]}{found[2]} for so many "
            f"dice, or {found[1]}+{found[2]} for a number and a die"
        )
    return line, comment.strip()


@cache
def _parser() -> "Lark":
    # Imported late, since every command loads this module and few read dice.
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr")


def _build(tree: Any) -> Term:
    """Convert Lark's parse tree to a `Term`."""
    parts = tree.children
    match tree.data:
        case "number":
            return _number(parts[0])
        case "dice":
            return _dice(parts[0].lower(), [part.lower() for part in parts[1:]])
        case "sign":
            term = _build(parts[1])
            if parts[0] == "+":
                return term
            return -term if isinstance(term, int) else Operation("-", 0, term)
        case "labelled":
            return _build(parts[0])
    left, right = _build(parts[0]), _build(parts[2])
    if parts[1] in "+-":
        return Operation("+" if parts[1] == "+" else "-", left, right)
    if parts[1] not in "/\u00f7":
        return Operation("*", left, right)
    if not isinstance(right, int) or right < 1:
        raise UnreadableError("only a plain number above 0 can be divided by")
    return Operation("/", left, right)


def _number(digits: str) -> int:
    if int(digits) > LARGEST_NUMBER:
        raise UnreadableError(
            f"{quote(digits)} is past the limit of {LARGEST_NUMBER:,} for a number"
        )
    return int(digits)


def _dice(text: str, modifiers: list[str]) -> Roll:
    typed_count, typed_sides = re.split("[dw]", text.replace(" ", ""))
    count, sides = int(typed_count or 1), 100 if typed_sides == "%" else int(typed_sides)
    if count > MOST_DICE:
        raise UnreadableError(f"{quote(text)} is past the limit of {MOST_DICE:,} dice")
    if sides > LARGEST_NUMBER:
        raise UnreadableError(f"{quote(text)} is past the limit of {LARGEST_NUMBER:,} sides")
    if count < 1 or sides < 1:
        raise UnreadableError(f"{quote(text)} needs at least one die, with at least one side")
    roll = Roll(count, sides, count)
    kinds = [modifier[0].replace("d", "k") for modifier in modifiers]
    for modifier, kind in zip(modifiers, kinds, strict=True):
        if kinds.count(kind) > 1:
            raise UnreadableError(f"{text} can take only one modifier like {modifier}")
        roll = _modified(roll, text, modifier)
    if roll.explode and (sides == 1 or (not roll.reroll_once and roll.reroll == range(1, sides))):
        raise UnreadableError(
            f"{text}{''.join(modifiers)} would explode for ever: every roll is its highest"
        )
    return roll


def _modified(roll: Roll, dice: str, modifier: str) -> Roll:
    """Return `roll` with one modifier applied: keep, drop, reroll or explode."""
    found = _MODIFIER.fullmatch(modifier)
    assert found is not None
    word, comparison, digits = found.groups()
    number, typed = _number(digits or "1"), dice + modifier
    if word in ("k", "kh", "kl", "dh", "dl"):
        keep = number if word[0] == "k" else roll.count - number
        if not 1 <= keep <= roll.count:
            raise UnreadableError(f"{typed} must keep from 1 to {roll.count} of its dice")
        return replace(roll, keep=keep, highest=word in ("k", "kh", "dl"))
    if word in ("ro", "rr"):
        faces = _faces(comparison, number, roll.sides)
        if not faces:
            raise UnreadableError(f"{typed} rerolls no face that a d{roll.sides} has")
        if word == "rr" and len(faces) == roll.sides:
            raise UnreadableError(f"{typed} would be rerolled for ever: it accepts no face")
        return replace(roll, reroll=faces, reroll_once=word == "ro")
    if modifier == "!":
        return replace(roll, explode=True)
    test = comparison + digits
    clear = {
        "r": f"{dice}ro{test} to reroll once, or {dice}rr{test} to reroll whenever it comes up",
        "d": f"{dice}dl{digits} to drop the lowest, or {dice}dh{digits} to drop the highest",
        "": f"{dice} with --odds for the chance of each total, or {dice}rr{test} to reroll those "
        f"faces; successes are not counted, but {dice} shows every face",
    }.get(word, f"{dice}! to roll again and add on the highest face")
    raise UnreadableError(f"{typed} means different things in different tools; write {clear}")


def _faces(comparison: str, number: int, sides: int) -> range:
    """Return the faces that a comparison such as `<=2` selects."""
    low, high = {
        "<": (1, number - 1),
        "<=": (1, number),
        ">": (number + 1, sides),
        ">=": (number, sides),
    }.get(comparison, (number, number))
    return range(max(low, 1), min(high, sides) + 1)
