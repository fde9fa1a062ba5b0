"""What the sheet renderers share: cleaning text, choosing sections, and counting tick boxes."""

import re
from dataclasses import dataclass

from fracas.gamekit.character.sheet import Band, Budget, Cell, Column, Section, Sheet, Track
from fracas.render.text import printable

MAKER = "fracas-printout"  # put in a file's metadata, so that a later sheet may overwrite it
STAND_IN_NOTE = "uses a stand-in: our figure for one that is missing from the rulebook"
MOST_BOXES = 250
GROUP = 5  # boxes in a group
_MINUS = re.compile(r"(^|[\s(]|\dd\d+)-(?=\d)")
_FIGURE = re.compile(r"[-+]?\d[^(;]{0,11}|[IVX]+|-|")


def clean_text(text: str) -> str:
    """Replace control characters and tabs with spaces, and strip the end."""
    return printable(text, " ").expandtabs(4).rstrip()


def with_minus(text: str) -> str:
    """Clean text, and typeset its minus signs. A lone hyphen becomes a dash."""
    return "\u2013" if text == "-" else _MINUS.sub("\\1\u2212", clean_text(text))


def bands(sheet: Sheet) -> list[Band]:
    """Return a sheet's page layout, or a single column if it has none."""
    return sheet.layout or [[Column(sheet.sections)]]


def figure_columns(section: Section) -> list[bool]:
    """Return, for each column, whether it holds only short numbers. The first is always a label."""
    return [
        at > 0 and all(_FIGURE.fullmatch(row[at].text) for row in section.rows)
        for at in range(len(section.columns))
    ]


def is_marked(section: Section) -> bool:
    """Return whether anything in a section is marked as a stand-in."""
    cells = [cell for row in section.rows for cell in row]
    return any(cell.stand_in for cell in cells) or any(one.stand_in for one in section.tracks)


def has_marks(sheet: Sheet) -> bool:
    """Return whether anything in a sheet's page layout is marked as a stand-in."""
    return any(is_marked(one) for band in bands(sheet) for at in band for one in at.sections)


def spending(sheet: Sheet) -> dict[str, str]:
    return {name: budget_in_words(budget) for name, budget in sheet.budgets.items()}


def errors(sheet: Sheet) -> list[str]:
    return [clean_text(one.message) for one in sheet.problems if one.severity == "error"]


@dataclass(frozen=True)
class Box:
    number: str  # the amount left when this is the first unticked box
    ticked: bool


@dataclass(frozen=True)
class Boxes:
    groups: list[list[Box]]
    remark: str


def boxes(track: Track) -> Boxes:
    """Lay out a track's boxes in groups of five.

    On a very long track, each box counts for several.
    """
    steps = (digit * 10**power for power in range(18) for digit in (1, 2, 5))
    worth = next(step for step in steps if track.boxes <= step * MOST_BOXES)
    top = track.floor + track.boxes
    row = [
        Box(str(top - lost) if track.numbered and top < 1000 else "", lost + worth <= track.ticked)
        for lost in range(0, track.boxes, worth)
    ]
    return Boxes(
        [row[at : at + GROUP] for at in range(0, len(row), GROUP)],
        f"each box is {worth:,}" if worth > 1 else "",
    )


def budget_in_words(budget: Budget) -> str:
    return f"{budget.in_units(budget.spent):,} of {budget.in_units(budget.allowed):,}"


def budget_section(sheet: Sheet) -> Section:
    spent = [Cell(budget_in_words(one)) for one in sheet.budgets.values()]
    return Section("Spent", list(sheet.budgets), [spent])


def shown_sections(sheet: Sheet) -> list[Section]:
    """List the non-empty sections for a text sheet, with the budgets last."""
    return [section for section in [*sheet.sections, budget_section(sheet)] if section.rows]


def has_stand_ins(sheet: Sheet) -> bool:
    """Return whether any cell of a text sheet is marked as a stand-in."""
    return any(cell.stand_in for section in sheet.sections for row in section.rows for cell in row)
