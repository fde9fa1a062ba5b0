"""The tree of a dice expression, and how it is written as notation and in English."""

from dataclasses import dataclass
from typing import Literal

Operator = Literal["+", "-", "*", "/"]
_OPERATOR_WORDS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
# In some games d66 and the like mean several small dice, each read as one digit.
_DIGIT_DICE = {44: "d4*10+d4", 66: "d6*10+d6", 88: "d8*10+d8", 666: "d6*100+d6*10+d6"}


@dataclass(frozen=True)
class Roll:
    """Dice of one size. Each is rerolled, then exploded; then the best or worst `keep` count."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    reroll: range = range(0)
    reroll_once: bool = False
    explode: bool = False


@dataclass(frozen=True)
class Operation:
    """Arithmetic on two terms."""

    operator: Operator
    left: "Term"
    right: "Term"


Term = int | Roll | Operation


@dataclass(frozen=True)
class Expression:
    """A parsed expression, and the label that was typed with it."""

    root: Term
    label: str


def rolls_in(term: Term) -> list[Roll]:
    """List every `Roll` in a term, from left to right."""
    if isinstance(term, Operation):
        return rolls_in(term.left) + rolls_in(term.right)
    return [term] if isinstance(term, Roll) else []


def needs_brackets(outer: Operation, inner: Term, on_right: bool) -> bool:
    """Return whether `inner` needs brackets when written as an operand of `outer`."""
    if not isinstance(inner, Operation):
        return False
    if outer.operator in "+-":
        return on_right and inner.operator in "+-"
    return on_right or inner.operator in "+-"


def notes_on(term: Term) -> list[str]:
    """List warnings about dice that may not be what was meant, such as d66."""
    return [
        f"d{sides} is one die with {sides} sides; for dice read as digits, write {digits}"
        for sides, digits in _DIGIT_DICE.items()
        if any(roll.sides == sides for roll in rolls_in(term))
    ]


def in_notation(term: Term) -> str:
    """Write a term as dice notation that parses back to the same term."""
    if isinstance(term, int):
        return str(term)
    if isinstance(term, Roll):
        return _roll_in_notation(term)
    left, right = (
        f"({in_notation(side)})" if needs_brackets(term, side, on_right) else in_notation(side)
        for on_right, side in ((False, term.left), (True, term.right))
    )
    return f"{left}{term.operator}{right}"


def _roll_in_notation(roll: Roll) -> str:
    text = f"{roll.count}d{roll.sides}"
    if faces := roll.reroll:
        which = faces[0] if len(faces) == 1 else f"<={faces[-1]}" if 1 in faces else f">={faces[0]}"
        text += f"{'ro' if roll.reroll_once else 'rr'}{which}"
    if roll.keep < roll.count:
        text += f"{'kh' if roll.highest else 'kl'}{roll.keep}"
    return text + "!" * roll.explode


def in_words(term: Term) -> str:
    """Describe a term in English, such as `4d6 (keeping the highest 3) plus 1`."""
    if isinstance(term, int):
        return str(term)
    if isinstance(term, Roll):
        return _roll_in_words(term)
    left, right = (
        f"({in_words(side)})" if needs_brackets(term, side, on_right) else in_words(side)
        for on_right, side in ((False, term.left), (True, term.right))
    )
    rounding = " (rounded down)" if term.operator == "/" else ""
    return f"{left} {_OPERATOR_WORDS[term.operator]} {right}{rounding}"


def _roll_in_words(roll: Roll) -> str:
    notes = [f"a die with {roll.sides} sides"] if roll.sides in _DIGIT_DICE else []
    if faces := roll.reroll:
        which = str(faces[0]) if len(faces) == 1 else f"{faces[0]} to {faces[-1]}"
        notes.append(
            f"rerolling {which} {'once' if roll.reroll_once else 'for as long as it comes up'}"
        )
    if roll.explode:
        notes.append(f"a die that shows {roll.sides} rolls again and adds it")
    if roll.keep < roll.count:
        notes.append(f"keeping the {'highest' if roll.highest else 'lowest'} {roll.keep}")
    dice = f"{roll.count}d{roll.sides}"
    return f"{dice} ({'; '.join(notes)})" if notes else dice
