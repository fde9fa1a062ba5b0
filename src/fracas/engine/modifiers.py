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
