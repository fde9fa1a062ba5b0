"""Rolling an expression, with virtual dice or with faces that a person rolled."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from fracas.common.dice_notation.expression import Expression, in_words, notes_on
from fracas.common.dice_notation.roller import Roller
from fracas.common.english import plural
from fracas.common.errors import UnreadableError


@dataclass(frozen=True)
class Rolled:
    """The result of one roll.

    `faces` has every die in the order rolled, including those that were rerolled or dropped.
    """

    total: int
    faces: list[int]
    label: str
    reading: str
    working: str
    seed: int | None = None
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def read_face(typed: int, sides: int) -> int:
    """Check a typed face, and return its value. On a real d10 or d100, 0 is the highest face."""
    if typed == 0 and sides in (10, 100):
        return sides
    if not 1 <= typed <= sides:
        raise UnreadableError(f"{typed} is not a face of a d{sides}; give one from 1 to {sides}")
    return typed


class RealDice:
    """Supplies faces that were rolled at the table, in order.

    If a face is missing or impossible, `ask_again` is called with the reason and returns another.
    """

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
    """Roll an expression, calling `face` with the number of sides of each die."""
    roller, root = Roller(face), expression.root
    total, working = roller.term(root)
    return Rolled(
        total, roller.faces, expression.label, in_words(root), working, notes=notes_on(root)
    )
