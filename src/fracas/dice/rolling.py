"""Rolling an expression, with virtual dice or with faces that a person rolled."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from fracas.dice.expression import (
    Expression,
    Operation,
    Operator,
    Roll,
    Term,
    in_words,
    needs_brackets,
)
from fracas.kit.names import plural
from fracas.kit.problems import UnreadableError
from fracas.kit.values import MOST_DICE


@dataclass(frozen=True)
class Rolled:
    """`faces` has every die in the order rolled, with those rerolled or dropped too."""

    total: int
    faces: list[int]
    label: str
    reading: str
    working: str
    seed: int | None = None
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def combine(operator: Operator, left: Any, right: Any) -> Any:
    """Serves for numbers and for distributions alike."""
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    return left * right if operator == "*" else left // right


def read_face(typed: int, sides: int) -> int:
    """A real d10 or d100 shows 0 for its highest face."""
    if typed == 0 and sides in (10, 100):
        return sides
    if not 1 <= typed <= sides:
        raise UnreadableError(f"{typed} is not a face of a d{sides}; give one from 1 to {sides}")
    return typed


class RealDice:
    """Faces that were rolled at the table. `ask_again` is told what is wrong, and gives another."""

    def __init__(self, faces: Sequence[int], ask_again: Callable[[str], int] | None = None) -> None:
        self.faces = faces
        self.used = 0
        self.ask_again = ask_again
        self.notes: list[str] = []

    def face(self, sides: int) -> int:
        typed = self.faces[self.used] if self.used < len(self.faces) else None
        self.used += 1
        while True:
            try:
                if typed is None:
                    raise UnreadableError(f"too few faces: die {self.used}, a d{sides}, has none")
                face = read_face(typed, sides)
            except UnreadableError as error:
                if self.ask_again is None:
                    raise
                typed = self.ask_again(str(error))
            else:
                if face != typed:
                    self.notes.append(f"{typed} on a d{sides} is read as {face}")
                return face

    def check_all_used(self) -> None:
        if self.used < len(self.faces):
            given = plural(len(self.faces), "face")
            raise UnreadableError(f"{given} given, but the roll takes only {self.used}")


def roll(expression: Expression, face: Callable[[int], int]) -> Rolled:
    roller = _Roller(face)
    total, working = roller.term(expression.root)
    return Rolled(total, roller.faces, expression.label, in_words(expression.root), working)


class _Roller:
    def __init__(self, face: Callable[[int], int]) -> None:
        self.source = face
        self.faces: list[int] = []

    def face(self, sides: int) -> int:
        if len(self.faces) == MOST_DICE:
            raise UnreadableError(f"with its rerolls, that is past the limit of {MOST_DICE:,} dice")
        self.faces.append(self.source(sides))
        return self.faces[-1]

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
        dice = [self.die(roll) for _ in range(roll.count)]
        ranked = sorted(range(roll.count), key=lambda at: dice[at][0], reverse=roll.highest)
        kept = set(ranked[: roll.keep])
        shown = [text if at in kept else f"{text} dropped" for at, (_, text) in enumerate(dice)]
        return sum(dice[at][0] for at in kept), f"[{', '.join(shown)}]"

    def die(self, roll: Roll) -> tuple[int, str]:
        total, parts = 0, []
        while True:
            tries = [self.face(roll.sides)]
            while tries[-1] in roll.reroll and not (roll.reroll_once and len(tries) == 2):
                tries.append(self.face(roll.sides))
            total += tries[-1]
            parts.append(" then ".join(map(str, tries)))
            if not (roll.explode and tries[-1] == roll.sides):
                return total, "+".join(parts)
