"""A character sheet as data. Games fill it in, and front ends draw it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from fracas.common.english import plural
from fracas.common.errors import Findings, Problem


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
    note: str = ""  # in small type, on a page


def figures_in_words(cells: dict[str, Any]) -> str:
    return ", ".join(f"{cell.replace('_', ' ')} {value}" for cell, value in cells.items() if value)


@dataclass(frozen=True)
class Track:
    """Boxes to tick off, numbered down to `floor + 1`."""

    label: str
    boxes: int
    stand_in: bool = False
    floor: int = 0
    ticked: int = 0
    numbered: bool = True
    room: int = 0  # how many boxes a blank sheet has


@dataclass(frozen=True)
class Section:
    """The fields after `rows` matter only on a page.

    `scores` and the smaller `figures` are one row, drawn as tiles. `entries` are names, each with
    its words. A `grid` is a table ruled both ways, to write in. `tracks` end the rows, one each,
    or stand alone under their labels if there are no rows.
    """

    title: str
    columns: list[str]
    rows: list[list[Cell]]
    form: Literal["table", "grid", "scores", "figures", "entries"] = "table"
    tracks: list[Track] = field(default_factory=list)
    kept: int = 0  # how many columns are alike for everyone, and so stay on a blank sheet
    lines: int = 0  # how many empty rows a blank sheet has, for a list that players add to


def tiles(title: str, cells: dict[str, Cell], *, large: bool = False) -> Section:
    return Section(title, list(cells), [list(cells.values())], "scores" if large else "figures")


def named_entries(entries: dict[str, str]) -> Section:
    """Leaves out those with nothing to say."""
    rows = [[Cell(name), Cell(words)] for name, words in entries.items() if words]
    return Section("", ["", ""], rows, "entries")


def figure_cells(figures: Iterable[tuple[str, int, bool]], *signed: str) -> dict[str, Cell]:
    """Each figure is a name, a number, and whether it rests on a stand-in."""
    return {name: Cell(f"{n:+}" if name in signed else str(n), mark) for name, n, mark in figures}


@dataclass(frozen=True)
class Column:
    sections: list[Section]
    share: int = 1  # of the width, against the others in its band


Band = list[Column]  # side by side, across the page


@dataclass(frozen=True)
class Sheet:
    """A character's numbers, as equipped.

    `sections` list them for plain text, and `layout` arranges them for a page.
    """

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
    layout: list[Band] = field(default_factory=list)
    particulars: list[str] = field(default_factory=list)  # what a blank has in place of `summary`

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


def showing_state(sheet: Sheet, entries: dict[str, str]) -> Sheet:
    """Put wounds, effects and the like at the top of a sheet, if there are any."""
    now = replace(named_entries(entries), title="Now")
    if not now.rows:
        return sheet
    layout = sheet.layout and [[Column([now])], *sheet.layout]
    return replace(sheet, sections=[now, *sheet.sections], layout=layout)


@dataclass(frozen=True)
class Card:
    """What a GM needs to run some combatants that are alike."""

    sections: list[Section]
    health: list[list[Track]]  # for each of them
    summary: str = ""
    invented: bool = False  # the whole stat block is ours
