"""Renders a sheet as Markdown."""

import re

from fracas.gamekit.character.sheet import Sheet
from fracas.render.sheets.layout import (
    STAND_IN_NOTE,
    has_stand_ins,
    shown_sections,
)
from fracas.render.text import printable


def _escaped(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>|#~&!$])", r"\\\1", printable(text).expandtabs(4).strip())
    return re.sub(r"^(\d*)([-+=.)])(?=\s|$|[-=])", r"\1\\\2", text) if len(text) > 1 else text


def sheet_markdown(sheet: Sheet) -> str:
    """Render a sheet as Markdown, with users' text escaped."""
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
