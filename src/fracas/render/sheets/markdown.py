"""Renders a sheet as Markdown."""

import re

from fracas.gamekit.character.sheet import Budget, Cell, Section, Sheet
from fracas.render.text import printable

STAND_IN_NOTE = "rests on a stand-in: our figure for one that the rulebook's text has lost"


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


def _escaped(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>|#~&!$])", r"\\\1", printable(text).expandtabs(4).strip())
    return re.sub(r"^(\d*)([-+=.)])(?=\s|$|[-=])", r"\1\\\2", text) if len(text) > 1 else text


def sheet_markdown(sheet: Sheet) -> str:
    lines = [f"# {_escaped(sheet.name)}", "", _escaped(sheet.summary)]
    for section in shown_sections(sheet):
        lines += ["", f"## {section.title}", "", _row([_escaped(name) for name in section.columns])]
        lines.append(_row(["---"] * len(section.columns)))
        for row in section.rows:
            lines.append(
                _row(
                    [_escaped(" ".join(cell.text.split())) + "\\*" * cell.stand_in for cell in row]
                )
            )
    if has_stand_ins(sheet):
        lines += ["", f"\\* {STAND_IN_NOTE}."]
    if sheet.notes:
        lines += ["", "## Notes", "", *(f"{_escaped(line)}  " for line in sheet.notes.split("\n"))]
    if sheet.problems:
        lines += ["", "## Problems", ""]
        lines += [f"- {one.severity}: {_escaped(one.message)}" for one in sheet.problems]
    return "\n".join(lines) + "\n"


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
