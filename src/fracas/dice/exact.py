"""Computes the exact distribution of a dice expression, with icepool."""

import math
from fractions import Fraction

import icepool

from fracas.common.dice_notation.expression import Expression, Roll, Term, in_words
from fracas.common.dice_notation.roller import combine
from fracas.common.errors import UnreadableError
from fracas.dice.distribution import Distribution
from fracas.engine.answers import ALL, HIGHEST, Pool

# A calculation cannot be interrupted, so its cost is estimated first, in rough microseconds.
MOST_WORK = 4_000_000
MOST_DIGITS = 4000  # Python will not print a longer number
# An exploding die has no highest total, so it is followed until the rest is less likely than this.
NEGLIGIBLE = Fraction(1, 10**9)


def distribution(expression: Expression) -> Distribution:
    """Compute the chance of each total. Raise if that would take too long."""
    calculator = _Calculator()
    die, mean = calculator.term(expression.root)
    calculator.spend(len(die) * (10 + _digits(die) ** 2 // 2000))
    ways = die.denominator()
    chances = {total: Fraction(count, ways) for total, count in die.items() if count}
    return Distribution(
        mean, chances, expression.label, in_words(expression.root), calculator.exact
    )


def pool_ways(pool: Pool) -> list[tuple[int, int]]:
    """List each total that a `Pool` can roll, with the number of ways to roll it."""
    keep = pool.count if pool.keep == ALL else 1
    roll = Roll(pool.count, pool.sides, keep, pool.keep == HIGHEST, range(1, pool.least))
    return [(total, ways) for total, ways in _Calculator().pool(roll)[0].items() if ways]


def _digits(die: icepool.Die[int]) -> int:
    return int(math.log10(die.denominator())) + 1


class _Calculator:
    """Builds icepool distributions, within a budget of work.

    `term`, `pool` and `die` each return a distribution and its mean.
    """

    def __init__(self) -> None:
        self.work = 0
        self.exact = True

    def spend(self, work: float, digits: int = 0) -> None:
        """Add to the estimated work.

        Raise if it, or the length of the numbers, is past the limit.
        """
        self.work += int(work)
        if self.work > MOST_WORK or digits > MOST_DIGITS:
            raise UnreadableError(
                "the exact odds of that are past the limit of about 5 seconds; "
                "roll or simulate it instead"
            )

    def term(self, term: Term) -> tuple[icepool.Die[int], Fraction]:
        """Return a term's distribution and mean.

        Where it can, the mean stays exact if dice explode.
        """
        if isinstance(term, int):
            return icepool.Die([term]), Fraction(term)
        if isinstance(term, Roll):
            return self.pool(term)
        (left, left_mean), (right, right_mean) = self.term(term.left), self.term(term.right)
        digits = _digits(left) + _digits(right)
        self.spend(
            len(left) * len(right) * (1 + digits / 200) + 4 * (len(left) + len(right)), digits
        )
        die = combine(term.operator, left, right)
        if term.operator == "/":
            return die, Fraction(die.mean())
        return die, combine(term.operator, left_mean, right_mean)

    def pool(self, roll: Roll) -> tuple[icepool.Die[int], Fraction]:
        die, mean = self.die(roll)
        count, span = roll.count, die.max_outcome() - die.min_outcome() + 1
        digits = int(count * math.log10(die.denominator())) + 1
        if roll.keep == count:
            self.spend((count * count - 1) * span * len(die) * (0.3 + digits / 600), digits)
            return count @ die if count > 1 else die, count * mean
        if roll.keep == 1:
            self.spend(len(die) * (10 + digits), digits)
        else:
            states = roll.keep * roll.keep * span
            self.spend(
                len(die) * states * count * (0.15 + digits / 1000) + count * count * len(die),
                digits,
            )
        kept = die.highest(count, roll.keep) if roll.highest else die.lowest(count, roll.keep)
        return kept, Fraction(kept.mean())

    def die(self, roll: Roll) -> tuple[icepool.Die[int], Fraction]:
        self.spend(roll.sides * 8)
        # A face is kept on the first roll unless it is rerolled. After a single reroll, any is
        # kept.
        again = len(roll.reroll) if roll.reroll_once else 0
        first = roll.sides if roll.reroll_once else 1
        ways = {
            face: again + first * (face not in roll.reroll) for face in range(1, roll.sides + 1)
        }
        die: icepool.Die[int] = icepool.Die({face: count for face, count in ways.items() if count})
        top = Fraction(ways[roll.sides], die.denominator())
        if not roll.explode or not top:
            return die, Fraction(die.mean())
        self.exact = False
        depth = math.ceil(math.log(NEGLIGIBLE) / math.log(top))
        self.spend(depth * depth * roll.sides * 10)
        return die.explode([roll.sides], depth=depth), Fraction(die.mean()) / (1 - top)
