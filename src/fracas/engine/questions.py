"""A rule asks for whatever it cannot know: a roll or a choice. Only the answerer changes."""

from dataclasses import dataclass
from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Pool:
    """Dice of one size, rolled together and added up. Not a dataclass, since rules build them."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("count", "sides")

    def __init__(self, count: i64, sides: i64) -> None:
        self.count: Final[i64] = count
        self.sides: Final[i64] = sides

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pool) and self.count == other.count and self.sides == other.sides

    def __hash__(self) -> int:
        return hash((self.count, self.sides))

    def __str__(self) -> str:
        return f"d{self.sides}" if self.count == 1 else f"{self.count}d{self.sides}"

    def highest(self) -> i64:
        return self.count * self.sides


@dataclass(frozen=True)
class Choice:
    """Something that a combatant must decide in the middle of a rule."""

    name: str
    options: list[str]


def yes_or_no(name: str) -> Choice:
    return Choice(name, ["no", "yes"])


NO: Final = 0
YES: Final = 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Answers:
    """Answers a fight's questions. By default, choices follow the tactic's advice."""

    def face(self, sides: i64) -> i64:
        raise NotImplementedError("this fight has been given no dice")

    def roll(self, who: i64, purpose: str, pool: Pool, faces: list[int] | None) -> i64:
        """The pool's total. Where the log wants the faces too, they are added to `faces`."""
        total: i64 = 0
        for _ in range(pool.count):
            face = self.face(pool.sides)
            total += face
            if faces is not None:
                faces.append(face)
        return total

    def choose(self, who: i64, choice: Choice, advice: i64) -> i64:
        """The index of the option taken."""
        return advice
