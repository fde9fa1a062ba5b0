"""Game terms that explain themselves: how one is marked on a page, and what it then says."""

import re
from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from fracas.common.names import fold, split_brackets
from fracas.gamekit.game import Game
from fracas.gamekit.guide import filled
from fracas.gamekit.rulebook.figures import STAND_IN_MARK, STAND_IN_NOTE, mark_on, row_summary
from fracas.gamekit.rulebook.tables import Row, Rulebook
from fracas.render.reference import sentence_for

RULES = ("basics", "combat")  # tables whose rows are the rules themselves
UNEXPLAINED = ("enemies", "rulings", "settings")  # tables that are not searched for terms


@lru_cache(maxsize=4096)
def term(game: Game, name: str, within: str = "", label: str = "") -> Markup | str:
    """Render a name, or its `label`, so that a tap explains it. One with no meaning is plain text.

    `within` is the table that it is a row of, or the first heading of a sheet's table. The page has
    only the name: static/explanations.js asks for the rest. Do not put a term inside a button.
    """
    if within not in game.book.tables and not explain(game, game.book, name, within):
        return label or name
    told_apart = within in game.book.tables or game.guide.term(name, within)
    return Markup(
        h.span(
            data_term=name if label else True,
            data_within=within if within and told_apart else None,
            tabindex="0",
        )[label or name]
    )


def terms_in(game: Game, text: str) -> list[str]:
    """List the game terms in a text, ignoring first words, whose capitals prove nothing."""
    return list(dict.fromkeys(_term_pattern(game).findall(text)))


@cache
def _term_pattern(game: Game) -> re.Pattern[str]:
    tables = [it for name, it in game.book.tables.items() if name in RULES]
    names = {*game.guide.names(), *(name for table in tables for name in table.rows)}
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<=[^.?\n] )({either})\b")


def explain(game: Game, book: Rulebook, name: str, within: str = "") -> str:
    """Say what a name means under this rulebook, or return "" if it means nothing there."""
    for one in dict.fromkeys([name, split_brackets(name)[0], name.partition(", ")[0]]):
        if text := _meaning(game, book, one, within):
            return text + f"\n{STAND_IN_NOTE}" * (STAND_IN_MARK in text)
    return ""


def _meaning(game: Game, book: Rulebook, name: str, within: str) -> str:
    """Look a name up in `within`, then among terms and conditions, then in the other tables."""
    if within and (text := game.guide.term(name, within)):
        return filled(text, book)
    if within in book.tables and (row := book.tables[within].find(name)):
        return _row_in_words(game, book, row)
    if text := game.guide.term(name):
        return filled(text, book)
    if text := game.token_art.condition(name).meaning(book):
        return text
    if sum(map(str.isalpha, name)) < 2:  # a chart's rows are named by figures or single letters
        return ""
    # Where a manoeuvre and an item share a name, the manoeuvre is meant.
    tables = sorted(book.tables.keys() - UNEXPLAINED, key=lambda it: (it != "combat", it))
    rows = [row for table in tables if (row := book.tables[table].find(name))]
    rows.sort(key=lambda row: fold(row.title) != fold(name))
    if rows:
        return _row_in_words(game, book, rows[0])
    # A thing may have a row for each use, such as `Sling (Melee)` and `Sling (Ranged)`.
    uses = [it for table in tables for it in book.tables[table] if it.title.startswith(f"{name} (")]
    return "\n".join(f"{it.title}. {_row_in_words(game, book, it)}" for it in uses)


def _row_in_words(game: Game, book: Rulebook, row: Row) -> str:
    if sentence := sentence_for(game, book, row):
        return sentence + mark_on(row, *row.cells())
    return row_summary(row)
