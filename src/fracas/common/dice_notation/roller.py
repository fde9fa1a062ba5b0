"""Evaluates a dice expression from the faces of its dice."""

from collections.abc import Callable, Iterable
from typing import Any

from fracas.common.dice_notation.expression import Operation, Operator, Roll, Term, needs_brackets
from fracas.common.errors import UnreadableError
from fracas.common.scalars import MOST_DICE


def combine(operator: Operator, left: Any, right: Any) -> Any:
    """Apply an operator to two numbers, or to two distributions. Division rounds down."""
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    return left * right if operator == "*" else left // right


class Roller:
    """Evaluates terms, and records every face rolled.

    The `face` callback rolls one die with the given number of sides. `term`, `side`, `pool` and
    `die` each return a value and the text of its working.
    """

    def __init__(self, face: Callable[[int], int]) -> None:
        self.source = face
        self.faces: list[int] = []

    def face(self, sides: int) -> int:
        if len(self.faces) == MOST_DICE:
            raise UnreadableError(f"with its rerolls, that is past the limit of {MOST_DICE:,} dice")
        self.faces.append(self.source(sides))
        return self.faces[-1]

    def first_faces(self, roll: Roll) -> Iterable[int]:
        """Yield each die's first face lazily, so that its rerolls come straight after it."""
        return (self.face(roll.sides) for _ in range(roll.count))

    def term(self, term: Term) -> tuple[int, str]:
        if isinstance(term, int):
            return term, str(term)
        if isinstance(term, Roll):
            return self.pool(term)
        (left, shown_left), (right, shown_right) = self.side(term, False), self.side(term, True)
        return combine(term.operator, left, right), f"{shown_left} {term.operator} {shown_right}"

    def side(self, operation: Operation, on_right: bool) -> tuple[int, str]:
        term = operation.right if on_right else operation.left
        value, shown = self.term(term)
        return value, f"({shown})" if needs_brackets(operation, term, on_right) else shown

    def pool(self, roll: Roll) -> tuple[int, str]:
        dice = [self.die(roll, first) for first in self.first_faces(roll)]
        ranked = sorted(range(roll.count), key=lambda at: dice[at][0], reverse=roll.highest)
        kept = set(ranked[: roll.keep])
        shown = [text if at in kept else f"{text} dropped" for at, (_, text) in enumerate(dice)]
        return sum(dice[at][0] for at in kept), f"[{', '.join(shown)}]"

    def die(self, roll: Roll, first: int) -> tuple[int, str]:
        total, parts, tries = 0, [], [first]
        while True:
            while tries[-1] in roll.reroll and not (roll.reroll_once and len(tries) == 2):
                tries.append(self.face(roll.sides))
            total += tries[-1]
            parts.append(" then ".join(map(str, tries)))
            if not (roll.explode and tries[-1] == roll.sides):
                return total, "+".join(parts)
            tries = [self.face(roll.sides)]
