"""Makes a blank sheet to fill in by hand, by erasing the values from a new hero's sheet."""

from dataclasses import replace

from fracas.common.errors import Findings
from fracas.files.source import open_source
from fracas.gamekit.character.sheet import Cell, Column, Section, Sheet, Track
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.render.sheets.layout import bands


def blank_sheet(game: Game, book: Rulebook) -> Sheet:
    """Make a game's blank sheet.

    Its name is empty, which is how renderers know that it is blank.
    """
    sheet = game.sheet(open_source(game.folder / "character.yaml").data, book, Findings())
    assert sheet is not None
    layout = [
        [Column([_erased(one) for one in column.sections], column.share) for column in band]
        for band in bands(sheet)
    ]
    return Sheet("", game.key, "", {}, sheet.budgets, [], [], [], "", [], layout, sheet.particulars)


def _erased(section: Section) -> Section:
    rows = [
        [Cell(cell.text if at < section.kept else "") for at, cell in enumerate(row)]
        for row in section.rows
    ]
    return replace(
        section,
        rows=[[Cell("")] * len(section.columns)] * section.lines or rows,
        tracks=[Track(one.label, one.room, numbered=False) for one in section.tracks],
        lines=0,
    )
