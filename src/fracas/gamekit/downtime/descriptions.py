"""What the GM has said about things that a hero owns, kept under its file's `descriptions`."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fracas.common.models import Name, Text
from fracas.common.scalars import limit_entries
from fracas.gamekit.character.sheet import Cell, Column, Section, Sheet

LONGEST_DESCRIPTION = 1000
Description = Annotated[Text, Field(max_length=LONGEST_DESCRIPTION)]
Descriptions = Annotated[dict[Name, Description], BeforeValidator(limit_entries)]


def descriptions_of(character: Any) -> dict[str, str]:
    """Return a character's descriptions, by item. A game in another package may have none."""
    found = getattr(character, "descriptions", {})
    return found if isinstance(found, dict) else {}


def with_descriptions(sheet: Sheet, descriptions: dict[str, str]) -> Sheet:
    """Return the sheet with these descriptions at its end, if there are any."""
    if not descriptions:
        return sheet
    rows = [[Cell(name), Cell(words)] for name, words in descriptions.items()]
    section = Section("Descriptions", ["", ""], rows, "entries")
    layout = sheet.layout and [*sheet.layout, [Column([section])]]
    return replace(sheet, sections=[*sheet.sections, section], layout=layout)
