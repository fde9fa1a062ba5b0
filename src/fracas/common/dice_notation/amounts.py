"""An amount of damage or healing: a number or any dice notation, rolled with a fight's dice."""

import re
from dataclasses import dataclass

from fracas.common.dice_notation.expression import Operation, Roll, Term, in_notation, rolls_in
from fracas.common.dice_notation.parser import LONGEST, parse
from fracas.common.dice_notation.roller import Roller, combine
from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.scalars import LARGEST_NUMBER, read_number
from fracas.engine.answers import Answers, Pool
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import Sum

MOST_REROLLS = 200  # each is a question of its own, which the campaign stores
_SCALINGS = {("/", 2): "halved", ("*", 2): "doubled"}


@dataclass(frozen=True)
class Formula:
    root: Term

    def __str__(self) -> str:
        return in_notation(self.root)

    @property
    def is_number(self) -> bool:
        return isinstance(self.root, int)


def read_amount(value: object) -> Formula:
    if isinstance(value, Formula):
        return value
    if not isinstance(value, str) or re.fullmatch(r"\s*\W?\s*[\d,_.]*\s*", value):
        return _checked(read_number(value))
    try:
        expression = parse(value)
    except UnreadableError as error:
        raise ValueError(f"needs a number or dice: {error}") from None
    if expression.label:
        raise ValueError(f"needs a number or dice, without {quote(expression.label)}")
    return _checked(expression.root)


def _checked(root: Term) -> Formula:
    _bound(root)
    if not rolls_in(root) and (number := Roller(int).term(root)[0]) < 0:
        raise ValueError(f"must be at least 0, not {number:,}")
    if len(in_notation(root)) > LONGEST:
        raise ValueError(f"is past the limit of {LONGEST} characters")
    return Formula(root)


def _bound(term: Term) -> int:
    """How far from zero it can be, explosions aside. Raises if that is past the limit."""
    if isinstance(term, int):
        return abs(term)
    limit = LARGEST_NUMBER
    if isinstance(term, Roll):
        most = term.count * term.sides
    elif term.operator in "+-":
        # The largest dice may have the largest bonus.
        most, limit = _bound(term.left) + _bound(term.right), 2 * LARGEST_NUMBER
    else:
        most = combine(term.operator, _bound(term.left), _bound(term.right))
    if most > limit:
        raise ValueError(f"could total more than the limit of {limit:,}")
    return most


class RolledAmount(Roller):
    """A formula, rolled once by the GM. Dice of one size are asked for together."""

    def __init__(self, formula: Formula, dice: Answers, purpose: str) -> None:
        super().__init__(self._reroll)
        self.dice, self.purpose, self.rerolls = dice, purpose, 0
        self.leading: Pool | None = None  # the dice that it starts with, if they are plain
        self.leading_faces: list[int] = []
        self.terms: list[tuple[str, int]] = []
        self._work_out(formula.root)

    def add_to(self, total: Sum) -> None:
        if self.leading:
            total.add_dice(self.leading, sum(self.leading_faces))
        if total.working is not None:
            total.working.faces = self.leading_faces
        for name, value in self.terms:
            total.add(name, value)

    def first_faces(self, roll: Roll) -> list[int]:
        faces: list[int] = []
        self.dice.roll(NOBODY, self.purpose, Pool(roll.count, roll.sides), faces)
        return faces

    def _reroll(self, sides: int) -> int:
        self.rerolls += 1
        if self.rerolls > MOST_REROLLS:
            raise UnreadableError(f"that is past the limit of {MOST_REROLLS} rerolls in an amount")
        return self.dice.roll(NOBODY, self.purpose, Pool(1, sides), None)

    def _work_out(self, term: Term) -> int:
        """Notes each step from left to right as a term of a sum, and gives the total."""
        if isinstance(term, Roll) and term == Roll(term.count, term.sides, term.count):
            self.leading, self.leading_faces = Pool(term.count, term.sides), self.first_faces(term)
            return sum(self.leading_faces)
        if not isinstance(term, Operation):
            self.terms.append(self._named(term, "the GM's"))
            return self.terms[-1][1]
        before = self._work_out(term.left)
        name, value = self._named(term.right, "bonus")
        if term.operator in "*/":
            usual = "multiplied" if term.operator == "*" else "divided"
            name = _SCALINGS.get((term.operator, value), usual)
        after: int = combine(term.operator, before, value)
        self.terms.append((name, after - before))
        return after

    def _named(self, term: Term, without_dice: str) -> tuple[str, int]:
        value, working = self.term(term)
        count = sum(roll.count for roll in rolls_in(term))
        faces = f" {working}" if working != f"[{value}]" and count <= 20 else ""
        return in_notation(term) + faces if count else without_dice, value
