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

MOST_REROLLS = 200  # each reroll is a separate question, which the campaign stores
_SCALINGS = {("/", 2): "halved", ("*", 2): "doubled"}


@dataclass(frozen=True)
class Formula:
    """A parsed amount: a number or a dice expression."""

    root: Term

    def __str__(self) -> str:
        return in_notation(self.root)

    @property
    def is_number(self) -> bool:
        return isinstance(self.root, int)


def read_amount(value: object) -> Formula:
    """Parse a number or dice notation. Raise ValueError if it is unreadable or past a limit."""
    if isinstance(value, Formula):
        return value
    if not isinstance(value, str) or re.fullmatch(r"\s*\W?\s*[\d,_.]*\s*", value):
        return _checked_formula(read_number(value))
    try:
        expression = parse(value)
    except UnreadableError as error:
        raise ValueError(f"needs a number or dice: {error}") from None
    if expression.label:
        raise ValueError(f"needs a number or dice, without {quote(expression.label)}")
    return _checked_formula(expression.root)


def _checked_formula(root: Term) -> Formula:
    _largest_magnitude(root)
    if not rolls_in(root) and (number := Roller(int).term(root)[0]) < 0:
        raise ValueError(f"must be at least 0, not {number:,}")
    if len(in_notation(root)) > LONGEST:
        raise ValueError(f"is past the limit of {LONGEST} characters")
    return Formula(root)


def _largest_magnitude(term: Term) -> int:
    """Return how far from zero a term can be, ignoring explosions. Raise if past the limit."""
    if isinstance(term, int):
        return abs(term)
    limit = LARGEST_NUMBER
    if isinstance(term, Roll):
        most = term.count * term.sides
    elif term.operator in "+-":
        # A sum may be twice the limit, so that the largest dice can have the largest bonus.
        most = _largest_magnitude(term.left) + _largest_magnitude(term.right)
        limit = 2 * LARGEST_NUMBER
    else:
        most = combine(term.operator, _largest_magnitude(term.left), _largest_magnitude(term.right))
    if most > limit:
        raise ValueError(f"could total more than the limit of {limit:,}")
    return most


class EachFace(list[int]):
    """Collects the faces of dice that are dropped, rerolled or exploded, so no total will do."""


def _is_plain(roll: Roll) -> bool:
    return roll == Roll(roll.count, roll.sides, roll.count)


class RolledAmount(Roller):
    """One roll of a formula by the GM. Dice of the same size are asked for together."""

    def __init__(self, formula: Formula, dice: Answers, purpose: str) -> None:
        super().__init__(self._reroll)
        self.dice, self.purpose, self.rerolls = dice, purpose, 0
        self.leading: Pool | None = None  # the formula's first dice, if they have no modifiers
        self.leading_total = 0
        self.leading_faces: list[int] = []  # none, if real dice were given as a total
        self.terms: list[tuple[str, int]] = []
        self._evaluate(formula.root)

    def add_to(self, total: Sum) -> None:
        """Add the rolled dice and each named term to `total`."""
        if self.leading:
            total.add_dice(self.leading, self.leading_total)
        if total.working is not None:
            total.working.faces = self.leading_faces
        for name, value in self.terms:
            total.add(name, value)

    def pool(self, roll: Roll) -> tuple[int, str]:
        if not _is_plain(roll):
            return super().pool(roll)
        faces: list[int] = []
        total = self._roll(roll, faces)
        return total, str(faces or [total])

    def first_faces(self, roll: Roll) -> list[int]:
        self._roll(roll, faces := EachFace())
        return faces

    def _roll(self, roll: Roll, faces: list[int]) -> int:
        return self.dice.roll(NOBODY, self.purpose, Pool(roll.count, roll.sides), faces)

    def _reroll(self, sides: int) -> int:
        self.rerolls += 1
        if self.rerolls > MOST_REROLLS:
            raise UnreadableError(f"that is past the limit of {MOST_REROLLS} rerolls in an amount")
        return self.dice.roll(NOBODY, self.purpose, Pool(1, sides), None)

    def _evaluate(self, term: Term) -> int:
        """Return the total of `term`, recording each step, left to right, as a term of a sum."""
        if isinstance(term, Roll) and _is_plain(term):
            self.leading = Pool(term.count, term.sides)
            self.leading_total = self._roll(term, self.leading_faces)
            return self.leading_total
        if not isinstance(term, Operation):
            self.terms.append(self._named_term(term, "the GM's"))
            return self.terms[-1][1]
        before = self._evaluate(term.left)
        name, value = self._named_term(term.right, "bonus")
        if term.operator in "*/":
            usual = "multiplied" if term.operator == "*" else "divided"
            name = _SCALINGS.get((term.operator, value), usual)
        after: int = combine(term.operator, before, value)
        self.terms.append((name, after - before))
        return after

    def _named_term(self, term: Term, flat_name: str) -> tuple[str, int]:
        """Evaluate a term, and return its name for the log and its value."""
        value, working = self.term(term)
        count = sum(roll.count for roll in rolls_in(term))
        faces = f" {working}" if working != f"[{value}]" and count <= 20 else ""
        return in_notation(term) + faces if count else flat_name, value
