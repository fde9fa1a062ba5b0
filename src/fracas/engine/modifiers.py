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
    return Bonus(terms, sum(terms.values()))


def nonzero(terms: dict[str, int]) -> dict[str, int]:
    return {name: value for name, value in terms.items() if value}


def at_least(floor: i64, value: i64) -> i64:
    """`max`, without turning either number into a Python object."""
    return value if value > floor else floor


def at_most(ceiling: i64, value: i64) -> i64:
    return value if value < ceiling else ceiling


class Working:
    """How a total came about. Kept only when somebody will read it."""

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
        self.total += fixed.total
        if self.working is not None:
            self.working.note_all(fixed)

    def add_dice(self, pool: Pool, natural: i64) -> None:
        self.natural = natural
        self.total += natural
        if self.working is not None:
            self.working.pool = pool
