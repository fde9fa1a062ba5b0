"""Describes a campaign's entries for its GM: in a line, and in full."""

from dataclasses import dataclass
from typing import Any

from fracas.campaign.drafts.entry_form import EntryForm, Field, cell_of
from fracas.campaign.library.dependents import in_row
from fracas.campaign.library.house_rules import ENEMIES
from fracas.common.errors import Findings
from fracas.gamekit.character.sheet import Card
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.figures import format_value
from fracas.gamekit.rulebook.tables import Row, Rulebook, Table
from fracas.render.reference import sentence_for


@dataclass(frozen=True)
class Description:
    """An entry described in words. An enemy has a stat `card` too."""

    line: str
    carried: dict[str, str]  # a sentence for each effect and special that it names
    card: Card | None


def in_a_line(
    game: Game, book: Rulebook, table: Table[Any], row: Row, only: list[str] | None = None
) -> str:
    """Describe an entry in a sentence, or else list its cells, or `only` some, by their labels."""
    if words := sentence_for(game, book, row):
        return words
    form = EntryForm(game, book, table, row)
    fields = [one for one in form.fields(form.values_of(row)) if one.cell.key != "summary"]
    shown = [one for one in fields if (cell_of(one) if only is None else one.cell.key in only)]
    cells = "; ".join(map(_field_in_words, shown))
    return f"{cells}{'. ' * bool(cells)}{row.text() * (only is None or 'summary' in only)}".strip()


def _field_in_words(one: Field) -> str:
    if one.value is True:
        return one.label
    if one.cell.shape == "groups":
        return f"{one.label}: {', '.join(str(it.get('name', '')) for it in one.value) or 'none'}"
    if one.cell.shape == "group":
        inner = "; ".join(_field_in_words(it) for it in one.groups[0] if cell_of(it))
        return f"{one.label} ({inner or 'none'})"
    return f"{one.label}: {format_value(one.value) or 'none'}"


def describe(game: Game, book: Rulebook, table: Table[Any], row: Row) -> Description:
    """Describe an entry in full."""
    if table.kind.name == ENEMIES and (recruit := game.enemy(row.title, book, Findings())):
        alike = game.referee.gathering([recruit], book).combatants
        return Description("", {}, game.card(alike, book, row.title))
    carried = {}
    for name, key in (
        [] if sentence_for(game, book, row) else sorted(in_row(game, table.kind.name, row.source))
    ):
        if (other := book.tables[name].find(key)) and (words := sentence_for(game, book, other)):
            carried[other.title] = words
    return Description(in_a_line(game, book, table, row), carried, None)
