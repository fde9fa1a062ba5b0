"""What a game says about a choice that it asks, and what it may look at to say it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fracas.engine.combatant import Combatant
from fracas.engine.events import Event
from fracas.engine.modifiers import Sum

Rule = Callable[[Any], object]  # a part of the rules, to be run on a copy of the fight


@dataclass(frozen=True)
class Option:
    """One answer to a choice. `name` is the option in the game's `Choice`."""

    name: str
    label: str  # its deed, such as "Take the blow"
    does: str = ""
    cost: str = ""
    chance: Fraction | None = None
    chance_of: str = ""  # such as "to hit"


@dataclass(frozen=True)
class Explanation:
    """A choice in everyday words. Its options are in the order in which to show them."""

    question: str
    cause: str
    options: list[Option]
    other: int | None = None  # the other party
    struck: str = ""  # the part of the chooser's body that is at stake


@dataclass(frozen=True)
class AttackFigures:
    """An attack's own roll, and the damage of a plain hit before any armor."""

    roll: str = ""
    damage: str = ""
    average: float = 0


def before_rolling(roll: Sum | None) -> str:
    """Write a roll as its dice and modifier, as in `d20+5`."""
    if roll is None or roll.working is None:
        return ""
    return f"{roll.working.pool or ''}{roll.total - roll.natural:+}"


class Pause(ABC):
    """A fight that is waiting on a choice, for one viewer.

    `fight` is as the viewer knows it. Events are not, so an explanation takes another's name only
    from `name`, and another's figures only if it `shows_odds`, through `modifier`.
    """

    fight: Any
    me: Any  # who must choose
    options: tuple[str, ...]
    shows_odds: bool

    @abstractmethod
    def sees(self, id: int) -> bool:
        """Say whether the viewer knows that this combatant is there."""

    @abstractmethod
    def name(self, id: int) -> str:
        """Return a combatant's name, or what the log calls one who is unseen."""

    @abstractmethod
    def modifier(self, id: int, roll: Sum) -> int:
        """Return what a combatant adds to a roll, less any effect that the viewer has not seen."""

    @abstractmethod
    def last(self, *kinds: str) -> Event:
        """Return the latest event of these kinds before the choice."""

    @abstractmethod
    def following(self, option: str, *kinds: str) -> Event:
        """Return the first event of these kinds if this option is taken, on make-believe dice."""

    @abstractmethod
    def chance(self, rule: Rule, option: str, test: Callable[[Event], bool]) -> Fraction:
        """Return the exact chance that a rule logs an event that passes the test.

        The rule's first choice is answered with `option`. It is followed as far as a hit or a miss.
        """

    @abstractmethod
    def attack(self, rule: Rule, option: str, target: Combatant) -> AttackFigures:
        """Return the figures of the attack that a rule makes, with its first choice so answered."""


Explainer = Callable[[Pause], Explanation]
