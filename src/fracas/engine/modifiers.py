"""Totals built from named modifiers, so that a log can show the sum behind each."""

from dataclasses import dataclass

from mypy_extensions import i64, mypyc_attr

from fracas.engine.answers import Pool


@dataclass(frozen=True)
class Bonus:
    """Modifiers that never change during a fight, added up beforehand."""

    terms: dict[str, int]
    total: i64


def bonus(terms: dict[str, int]) -> Bonus:
    """Add up named modifiers into a `Bonus`."""
    return Bonus(terms, sum(terms.values()))


@dataclass(frozen=True)
class Amount:
    """Dice and what is added to them. A plain number has no dice."""

    dice: Pool
    bonus: Bonus

    def mean(self) -> i64:
        """Return the mean, in tenths."""
        dice = self.dice
        return 5 * dice.count * (dice.sides + dice.least) + 10 * self.bonus.total


def nonzero(terms: dict[str, int]) -> dict[str, int]:
    return {name: value for name, value in terms.items() if value}


def at_least(floor: i64, value: i64) -> i64:
    """Return the larger number. Unlike `max`, it makes no Python objects when compiled."""
    return value if value > floor else floor


def at_most(ceiling: i64, value: i64) -> i64:
    """Return the smaller number. Unlike `min`, it makes no Python objects when compiled."""
    return value if value < ceiling else ceiling


class Working:
    """The dice and terms behind a total. It is recorded only when there is a log."""

    def __init__(self) -> None:
        self.pool: Pool | None = None
        self.faces: list[int] = []
        self.terms: list[tuple[str, int]] = []
        self.victims: list[int] = []  # the places in `terms` of what a victim's effects take off

    def note(self, name: str, value: i64) -> None:
        self.terms.append((name, value))

    def note_all(self, fixed: Bonus) -> None:
        self.terms.extend(fixed.terms.items())


@mypyc_attr(acyclic=True, free_list_len=1)
class Sum:
    """A running total of dice and named modifiers."""

    def __init__(self, working: Working | None) -> None:
        self.total: i64 = 0
        self.natural: i64 = 0  # what the dice alone showed
        self.working = working

    def add(self, name: str, value: i64) -> None:
        if value:
            self.total += value
            if self.working is not None:
                self.working.note(name, value)

    def take_off(self, name: str, value: i64) -> None:
        """Take a victim's own modifier off damage. Whoever deals it may not know of the term."""
        if value and self.working is not None:
            self.working.victims.append(len(self.working.terms))
        self.add(name, -value)

    def copy(self) -> "Sum":
        """Return the same roll, as a sum that can go on apart from this one."""
        twin = Sum(None)
        twin.total, twin.natural = self.total, self.natural
        if self.working is not None:
            twin.working = working = Working()
            working.pool, working.faces = self.working.pool, self.working.faces
            working.terms, working.victims = self.working.terms.copy(), self.working.victims.copy()
        return twin

    def include(self, fixed: Bonus) -> None:
        """Add all the terms of a fixed bonus."""
        self.total += fixed.total
        if self.working is not None:
            self.working.note_all(fixed)

    def add_dice(self, pool: Pool, natural: i64) -> None:
        self.natural = natural
        self.total += natural
        if self.working is not None:
            self.working.pool = pool
