"""A dice expression as a tree, and that tree in words."""

from dataclasses import dataclass
from typing import Literal

Operator = Literal["+", "-", "*", "/"]
_OPERATOR_WORDS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


@dataclass(frozen=True)
class Roll:
    """Dice of one size. Each is rerolled, then exploded; then some are kept."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    reroll: range = range(0)
    reroll_once: bool = False
    explode: bool = False


@dataclass(frozen=True)
class Operation:
    operator: Operator
    left: "Term"
    right: "Term"


Term = int | Roll | Operation


@dataclass(frozen=True)
class Expression:
    root: Term
    label: str


def rolls_in(term: Term) -> list[Roll]:
    if isinstance(term, Operation):
        return rolls_in(term.left) + rolls_in(term.right)
    return [term] if isinstance(term, Roll) else []


def needs_brackets(outer: Operation, inner: Term, on_right: bool) -> bool:
    if not isinstance(inner, Operation):
        return False
    if outer.operator in "+-":
        return on_right and inner.operator in "+-"
    return on_right or inner.operator in "+-"


def in_words(term: Term) -> str:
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
    notes = []
    if faces := roll.reroll:
        which = str(faces[0]) if len(faces) == 1 else f"{faces[0]} to {faces[-1]}"
        notes.append(
            f"rerolling {which} {'once' if roll.reroll_once else 'for as long as it comes'}"
        )
    if roll.explode:
        notes.append(f"a die that shows {roll.sides} rolls again and adds it")
    if roll.keep < roll.count:
        notes.append(f"keeping the {'highest' if roll.highest else 'lowest'} {roll.keep}")
    dice = f"{roll.count}d{roll.sides}"
    return f"{dice} ({'; '.join(notes)})" if notes else dice
