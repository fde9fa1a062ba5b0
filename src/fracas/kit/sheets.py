"""A character sheet as data. Games fill it in, and front ends draw it."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fracas.kit.names import plural
from fracas.kit.problems import Findings, Problem


@dataclass(frozen=True)
class Budget:
    """`items` lists what counts. Both the sheet and the check read this one figure."""

    allowed: int
    items: dict[str, int]
    per: int = 1  # where the figures are small change, how many make one of the budget's unit

    def in_units(self, figure: int) -> int | float:
        return figure / self.per if figure % self.per else figure // self.per

    @property
    def spent(self) -> int:
        return sum(self.items.values())

    def check(self, name: str, unit: str, findings: Findings) -> None:
        balance = self.allowed - self.spent
        state = f"{self.spent:,} of {self.allowed:,}"
        if balance < 0:
            bought = ", ".join(f"{item} {cost:,}" for item, cost in self.items.items() if cost)
            findings.error(f"{name}: {plural(-balance, unit)} overspent ({state}: {bought})")
        elif balance > 0:
            findings.warning(f"{name}: {plural(balance, unit)} unspent ({state})")


@dataclass(frozen=True)
class Attack:
    name: str
    to_hit: int
    damage: str
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    text: str
    stand_in: bool = False  # rests on a figure of ours


def figures_in_words(cells: dict[str, Any]) -> str:
    return ", ".join(f"{cell.replace('_', ' ')} {value}" for cell, value in cells.items() if value)


@dataclass(frozen=True)
class Section:
    title: str
    columns: list[str]
    rows: list[list[Cell]]


@dataclass(frozen=True)
class Sheet:
    """A character's numbers, as equipped."""

    name: str
    game: str
    summary: str
    stats: dict[str, int]
    budgets: dict[str, Budget]
    attacks: list[Attack]
    sections: list[Section]
    stand_ins: list[str]  # the stats and attacks that rest on a figure of ours
    notes: str = ""
    problems: list[Problem] = field(default_factory=list)

    @property
    def legal(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "game": self.game,
            "legal": self.legal,
            "stats": self.stats,
            "budgets": {
                name: {
                    "spent": budget.in_units(budget.spent),
                    "allowed": budget.in_units(budget.allowed),
                    "items": {item: budget.in_units(cost) for item, cost in budget.items.items()},
                }
                for name, budget in self.budgets.items()
            },
            "attacks": [
                {"name": one.name, "to_hit": one.to_hit, "damage": one.damage, **one.details}
                for one in self.attacks
            ],
            "stand_ins": self.stand_ins,
            "notes": self.notes,
            "problems": [asdict(problem) for problem in self.problems],
        }
