"""Character sheets and stat cards as data. Games fill them in, and front ends render them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from fracas.common.english import plural
from fracas.common.errors import Findings, Problem


@dataclass(frozen=True)
class Budget:
    """How much may be spent on something, and the cost of each item that counts against it.

    The sheet and the legality check both read the same budget, so they cannot disagree.
    """

    allowed: int
    items: dict[str, int]
    per: int = 1  # if the costs are in small change, how many make one of the budget's units

    def in_units(self, figure: int) -> int | float:
        """Convert a cost in small change to the budget's units."""
        return figure / self.per if figure % self.per else figure // self.per

    @property
    def spent(self) -> int:
        return sum(self.items.values())

    def check(self, name: str, unit: str, findings: Findings) -> None:
        """Report an error if the budget is overspent, or a warning if some is unspent."""
        balance = self.allowed - self.spent
        state = f"{self.spent:,} of {self.allowed:,}"
        if balance < 0:
            bought = ", ".join(f"{item} {cost:,}" for item, cost in self.items.items() if cost)
            findings.error(f"{name}: {plural(-balance, unit)} overspent ({state}: {bought})")
        elif balance > 0:
            findings.warning(f"{name}: {plural(balance, unit)} unspent ({state})")


@dataclass(frozen=True)
class Attack:
    """One attack on a sheet. `details` holds the game's own extra values."""

    name: str
    to_hit: int
    damage: str
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    """One cell of a section."""

    text: str
    stand_in: bool = False  # whether it depends on a stand-in: a value of ours, not the author's
    note: str = ""  # shown in small type, on a printed or HTML page


@dataclass(frozen=True)
class Track:
    """A row of boxes to tick off, numbered down to `floor + 1`."""

    label: str
    boxes: int
    stand_in: bool = False
    floor: int = 0
    ticked: int = 0
    numbered: bool = True
    room: int = 0  # how many boxes a blank sheet has


@dataclass(frozen=True)
class Section:
    """One titled table on a sheet. The fields after `rows` affect only printed and HTML pages.

    `form` says how it is drawn. `scores` and the smaller `figures` are one row of tiles. `entries`
    are names, each followed by its text. A `grid` is a table ruled both ways, to write in.

    `tracks` go at the ends of the rows, one each. With no rows, they stand alone under their
    labels.
    """

    title: str
    columns: list[str]
    rows: list[list[Cell]]
    form: Literal["table", "grid", "scores", "figures", "entries"] = "table"
    tracks: list[Track] = field(default_factory=list)
    # How many leading columns are the same for everyone, and so stay on a blank sheet.
    kept: int = 0
    lines: int = 0  # how many empty rows a blank sheet has, for a list that players add to


def tiles(title: str, cells: dict[str, Cell], *, large: bool = False) -> Section:
    """Make a section that is one row of tiles."""
    return Section(title, list(cells), [list(cells.values())], "scores" if large else "figures")


def named_entries(entries: dict[str, str]) -> Section:
    """Make a section of names, each followed by its text. Names with no text are left out."""
    rows = [[Cell(name), Cell(words)] for name, words in entries.items() if words]
    return Section("", ["", ""], rows, "entries")


def figure_cells(figures: Iterable[tuple[str, int, bool]], *signed: str) -> dict[str, Cell]:
    """Make cells from `(name, number, is a stand-in)` tuples. Those in `signed` show a + or -."""
    return {name: Cell(f"{n:+}" if name in signed else str(n), mark) for name, n, mark in figures}


@dataclass(frozen=True)
class Column:
    """A column of sections on a page."""

    sections: list[Section]
    share: int = 1  # its width, relative to the other columns in its band


Band = list[Column]  # columns side by side, across the page


@dataclass(frozen=True)
class Sheet:
    """A character's numbers, with its equipment counted in.

    `sections` lists them for plain text, and `layout` arranges them for a page.
    """

    name: str
    game: str
    summary: str
    stats: dict[str, int]
    budgets: dict[str, Budget]
    attacks: list[Attack]
    sections: list[Section]
    stand_ins: list[str]  # the stats and attacks that depend on a value of ours, not the author's
    notes: str = ""
    problems: list[Problem] = field(default_factory=list)
    layout: list[Band] = field(default_factory=list)
    # The labels on a blank sheet, in place of `summary`.
    particulars: list[str] = field(default_factory=list)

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


def with_state_section(sheet: Sheet, entries: dict[str, str]) -> Sheet:
    """Return the sheet with wounds, effects and the like at the top, if there are any."""
    now = replace(named_entries(entries), title="Now")
    if not now.rows:
        return sheet
    sections, layout = sheet.sections, sheet.layout
    if sections and sections[0].title == now.title:
        now = replace(now, rows=[*sections[0].rows, *now.rows])
        sections, layout = sections[1:], layout[1:]
    return replace(sheet, sections=[now, *sections], layout=layout and [[Column([now])], *layout])


@dataclass(frozen=True)
class Card:
    """A stat card: what a GM needs to run a group of identical combatants."""

    sections: list[Section]
    health: list[list[Track]]  # one list for each combatant
    summary: str = ""
    invented: bool = False  # whether the whole stat block is ours, not the author's
