"""The rules reference: looks up terms in a game's tables."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fracas.common.errors import UnreadableError
from fracas.common.names import fold, split_brackets, unaccented, unknown_name_message
from fracas.gamekit.effects.definitions import effect_of, special_of
from fracas.gamekit.effects.tables import EffectRow, SpecialRow
from fracas.gamekit.effects.wording import effect_in_words, special_in_words
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.figures import reading
from fracas.gamekit.rulebook.tables import RULINGS, Origin, Row, Rulebook
from fracas.render.turn_guide import GuideStep, turn_steps


@dataclass(frozen=True)
class Entry:
    """A rule, item or ruling. `origins` says where each of its `values` came from."""

    table: str
    name: str
    text: str
    page: str
    values: dict[str, Any]
    origins: dict[str, Origin]
    reason: str = ""
    choices: tuple[str, ...] = ()
    outline: tuple[str, ...] = ()  # lines that draw it, such as the branches of a skill tree
    in_words: bool = False  # its text says all that its values do
    # The name and the value, in words, of each cell that the text lacks or that is not as printed.
    figures: dict[str, tuple[str, str]] = field(default_factory=dict)

    def marks(self) -> list[Origin]:
        """List the origins of its values, other than the book itself, each once."""
        return [one for one in dict.fromkeys(self.origins.values()) if one != "printed"]


@dataclass(frozen=True)
class Reference:
    """The result of `rules`: the matching entries, with the game's title and author."""

    game: str
    title: str
    author: str
    entries: list[Entry]
    # How a turn works. It is empty unless all the rules were asked for.
    turn: list[GuideStep] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def sentence_for(game: Game, book: Rulebook, row: Row) -> str:
    """Describe an effect or a special, with its summary. For any other row, return ""."""
    if (terms := game.effect_terms) and isinstance(row, EffectRow):
        return effect_in_words(terms, effect_of(terms, book, row.title, row))
    if terms and isinstance(row, SpecialRow):
        return special_in_words(terms, special_of(terms, book, row.title, row))
    return ""


def entry_for(game: Game, book: Rulebook, table: str, row: Row, outline: list[str]) -> Entry:
    """Make the reference entry for a row of the named table."""
    cells, sentence = row.cells(), sentence_for(game, book, row)
    return Entry(
        table,
        row.title,
        sentence or row.text(),
        row.page,
        cells,
        {cell: row.origin(cell) for cell in cells},
        getattr(row, "reason", ""),
        tuple(getattr(row, "choices", ())),
        tuple(outline),
        bool(sentence),
        {
            cell: reading(row, cell, value)
            for cell, value in cells.items()
            if not sentence and (f"{{{cell}}}" not in row.summary or row.origin(cell) != "printed")
        },
    )


def look_up(game: Game, book: Rulebook, term: str | None, rulings: bool) -> Reference:
    """Find the entries that match `term`, or all. With `rulings`, only rulings and stand-ins."""
    rows = [(name, row) for name, table in book.tables.items() for row in table]
    if rulings:
        rows = [
            (name, row) for name, row in rows if name == RULINGS.name or row.stands_in(*row.cells())
        ]
    if term is not None:
        rows = _matching(book, rows, term)
    entries = [entry_for(game, book, name, row, game.outline(book, row)) for name, row in rows]
    turn = turn_steps(game, book) if term is None and not rulings else []
    return Reference(game.key, game.title, game.author, entries, turn)


def _searchable(text: str) -> str:
    return fold(unaccented(text))


def _matching(book: Rulebook, rows: list[tuple[str, Row]], term: str) -> list[tuple[str, Row]]:
    """Find the rows for a term: a whole table, or else rows by name, or else rows by their text.

    Unless the term names a table, related rulings are added.
    """
    wanted = _searchable(term)
    tables = [
        name
        for name, table in book.tables.items()
        if wanted in (_searchable(name), _searchable(table.kind.noun))
    ]

    def names(row: Row) -> list[str]:
        return [
            _searchable(name) for name in (row.title, split_brackets(row.title)[0], *row.aliases)
        ]

    exact = [(name, row) for name, row in rows if name in tables or wanted in names(row)]
    partly = [(name, row) for name, row in rows if any(wanted in one for one in names(row))]
    mentions = [(name, row) for name, row in rows if wanted in _searchable(row.text())]
    found = exact or partly or mentions
    if not wanted or not found:
        raise UnreadableError(
            unknown_name_message("term", term, [*book.tables, *(row.title for _, row in rows)])
        )
    if not tables:
        stem = wanted.removesuffix("e")
        found += [
            (name, row)
            for name, row in rows
            if name == RULINGS.name and (name, row) not in found and stem in _searchable(row.title)
        ]
    return found
