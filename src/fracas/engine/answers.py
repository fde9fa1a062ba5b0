"""The rolls and choices that rules ask for, and the interface that answers them.

The rules are the same at the table, in the simulator and for exact odds. Only the answerer changes.
"""

from dataclasses import dataclass
from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

# Which of a pool's dice count.
ALL: Final = 0
HIGHEST: Final = 1
LOWEST: Final = -1


@mypyc_attr(acyclic=True)
class Pool:
    """Dice of one size, rolled together. Not a dataclass, since those are slow to build."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("count", "sides", "keep", "least")

    def __init__(self, count: i64, sides: i64, keep: i64 = ALL, least: i64 = 1) -> None:
        self.count: Final[i64] = count
        self.sides: Final[i64] = sides
        self.keep: Final[i64] = keep
        self.least: Final[i64] = least  # a die is rerolled until it shows this or more

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pool) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        dice = f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"
        reroll = "" if self.least == 1 else "rr1" if self.least == 2 else f"rr<{self.least}"
        return dice + reroll + ("" if self.keep == ALL else "kh" if self.keep == HIGHEST else "kl")

    def highest(self) -> i64:
        """Return the highest total that the pool can roll."""
        return self.count * self.sides if self.keep == ALL else self.sides

    def with_face(self, total: i64, face: i64) -> i64:
        """Return the running total with one more die counted. A total starts from 0."""
        if self.keep == ALL or total == 0:
            return total + face
        return face if (face > total) == (self.keep == HIGHEST) else total


@dataclass(frozen=True)
class Choice:
    """Something that a combatant must decide in the middle of a rule."""

    name: str
    options: list[str]


def yes_or_no(name: str) -> Choice:
    """Make a choice whose options are NO and YES."""
    return Choice(name, ["no", "yes"])


NO: Final = 0
YES: Final = 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Answers:
    """Answers a fight's questions. By default, choices follow the tactic's advice."""

    def face(self, sides: i64) -> i64:
        """Roll one die with this many sides."""
        raise NotImplementedError("this fight has been given no dice")

    def roll(self, who: i64, purpose: str, pool: Pool, faces: list[int] | None) -> i64:
        """Roll a pool and return its total. Append each die's final face to `faces`, if given."""
        total: i64 = 0
        for _die in range(pool.count):
            face = self.face(pool.sides)
            while face < pool.least:
                face = self.face(pool.sides)
            total = pool.with_face(total, face)
            if faces is not None:
                faces.append(face)
        return total

    def roll_in_bands(
        self, who: i64, purpose: str, die: Pool, faces: list[int] | None, tops: list[int]
    ) -> i64:
        """Roll a die whose faces matter only by band. `tops` has the highest face of each.

        Exact odds override this to try one face of each band. Otherwise it is an ordinary roll.
        """
        return self.roll(who, purpose, die, faces)

    def choose(self, who: i64, choice: Choice, advice: i64) -> i64:
        """Return the index of the option that is taken."""
        return advice

    def verdict(self, success: bool) -> bool:
        """Return whether the last roll succeeds. `success` is the result by the rules."""
        return success
