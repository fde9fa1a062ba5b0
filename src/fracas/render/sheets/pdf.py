"""Renders sheets and stat cards as PDF, with Typst.

Text is passed as JSON, so it is never markup.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.files.encounters import Encounter
from fracas.gamekit.character.sheet import Cell, Section, Sheet, Track
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.render.sheets import layout
from fracas.render.sheets.blank import blank_sheet
from fracas.render.sheets.cards import StatCard, stat_cards
from fracas.render.sheets.fonts import missing_letters, typst_fonts
from fracas.render.sheets.layout import MAKER, STAND_IN_NOTE, clean_text, with_minus

PAPERS = ("A4", "Letter")
TEMPLATES = Path(__file__).parent / "templates"
MOST_LETTERS_NAMED = 40


@dataclass(frozen=True)
class Printed:
    """A rendered file's bytes, and any warnings for the user."""

    content: bytes
    warnings: list[str]


def find_paper(name: str) -> str:
    if (paper := match(name, PAPERS)) is None:
        raise UnreadableError(unknown_name_message("paper", name, PAPERS))
    return paper


def sheet_pdf(sheet: Sheet, paper: str) -> Printed:
    return sheets_pdf(sheet.name, [sheet], paper)


def sheets_pdf(name: str, sheets: list[Sheet], paper: str) -> Printed:
    """Render several sheets of one game as one PDF. Each starts a new page."""
    data = {
        "name": clean_text(name),
        "sheets": list(map(_sheet, sheets)),
        "marked": any(map(layout.has_marks, sheets)),
    }
    return _compiled("sheet.typ", find_game(sheets[0].game), paper, data)


def _sheet(sheet: Sheet) -> dict[str, Any]:
    return {
        "name": clean_text(sheet.name),
        "blank": not sheet.name,
        "summary": clean_text(sheet.summary),
        "particulars": sheet.particulars,
        "bands": [
            [{"share": one.share, "sections": list(map(_section, one.sections))} for one in band]
            for band in layout.bands(sheet)
        ],
        "notes": clean_text(sheet.notes),
        "spent": layout.spending(sheet),
        "errors": layout.errors(sheet),
    }


def blank_pdf(game: Game, book: Rulebook, paper: str) -> Printed:
    return sheet_pdf(blank_sheet(game, book), paper)


def cards_pdf(encounter: Encounter, paper: str) -> Printed:
    cards = stat_cards(encounter)
    marked = any(card.title.stand_in or any(map(layout.is_marked, card.sections)) for card in cards)
    data = {"name": clean_text(encounter.name), "cards": list(map(_card, cards)), "marked": marked}
    return _compiled("cards.typ", encounter.game, paper, data)


def recap_pdf(game: Game, name: str, sections: list[dict[str, Any]], paper: str) -> Printed:
    """Render an evening's recap. Each section has a `title` and `lines`."""
    cleaned = [
        {"title": clean_text(one["title"]), "lines": list(map(clean_text, one["lines"]))}
        for one in sections
    ]
    data = {"name": clean_text(name), "sections": cleaned, "marked": False}
    return _compiled("recap.typ", game, paper, data)


def _cell(cell: Cell) -> dict[str, Any]:
    return {"text": with_minus(cell.text), "mark": cell.stand_in, "note": with_minus(cell.note)}


def _track(track: Track) -> dict[str, Any]:
    return {"label": _cell(Cell(track.label, track.stand_in)), **asdict(layout.boxes(track))}


def _section(section: Section) -> dict[str, Any]:
    return {
        "title": section.title,
        "form": section.form,
        "columns": list(map(clean_text, section.columns)),
        "figures": layout.figure_columns(section),
        "rows": [list(map(_cell, row)) for row in section.rows],
        "tracks": list(map(_track, section.tracks)),
        "lines": section.lines,
    }


def _card(card: StatCard) -> dict[str, Any]:
    return {
        "title": _cell(card.title) | {"text": clean_text(card.title.text)},
        "side": clean_text(card.side),
        "summary": clean_text(card.summary),
        "sections": list(map(_section, card.sections)),
        "members": [
            {
                "name": clean_text(one.name),
                "conditions": clean_text(", ".join(one.conditions)),
                "tracks": list(map(_track, one.tracks)),
            }
            for one in card.members
        ],
    }


def _compiled(template: str, game: Game, paper: str, data: dict[str, Any]) -> Printed:
    import typst

    shared = {
        "paper": find_paper(paper),
        "maker": MAKER,
        "game": {"title": game.title, "colour": game.colour, "emblem": game.emblem},
        "legend": STAND_IN_NOTE,
    }
    document = json.dumps(data | shared, ensure_ascii=False)
    # Make a new compiler each time, since one cannot be shared between threads.
    compiler = typst.Compiler(
        TEMPLATES / template, font_paths=typst_fonts(), sys_inputs={"data": document}
    )
    content = compiler.compile(format="pdf")
    assert isinstance(content, bytes)
    return Printed(content, _warnings(missing_letters(document)))


def _warnings(missing: list[str]) -> list[str]:
    if not missing:
        return []
    named = [f"{letter} (U+{ord(letter):04X})" for letter in missing[:MOST_LETTERS_NAMED]]
    if unnamed := len(missing) - len(named):
        named.append(f"and {plural(unnamed, 'other')}")
    return [
        f"no font on this machine has {', '.join(named)}, so each prints as a box; "
        "install one that has, such as Noto"
    ]
