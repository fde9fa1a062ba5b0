"""What a game tells a new player: how a turn works, and what its terms mean.

Its texts hold no figures. `{combat.Aim.aim_bonus}` quotes a cell of the rulebook, and
`{combat.Aim}` a row's summary, so they stay true under house rules.
"""

import re
from functools import cached_property

from pydantic import BaseModel

from fracas.common.names import fold
from fracas.gamekit.rulebook.tables import Row, Rulebook

STAND_IN_MARK = "*"
_BLANK = re.compile(r"\{([^{}]+)\}")


class TurnStep(BaseModel, frozen=True, extra="forbid"):
    """One part of "How a turn works". `ruling` is what we decided where the book does not say."""

    title: str
    text: str
    ruling: str = ""


class Guide(BaseModel, frozen=True, extra="forbid"):
    """A game's `guide/guide.yaml`. A key of `terms` lists the names that share its text.

    A name that means something else in one place says where: `Speed in Attacks`.
    """

    turn: list[TurnStep] = []
    terms: dict[str, str] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {fold(name): text for names, text in self.terms.items() for name in names.split(",")}

    def term(self, name: str, within: str = "") -> str:
        """Return the text for a name, with its blanks unfilled, or "" if it has none."""
        return self._texts.get(fold(f"{name} in {within}" if within else name), "")


def filled(text: str, book: Rulebook) -> str:
    """Fill in the blanks of a guide's text, with a mark after each stand-in."""

    def quoted(blank: re.Match[str]) -> str:
        table, name, *cell = blank[1].split(".")
        row = book.tables[table][name]
        return _marked_cell(row, cell[0]) if cell else marked_summary(row)

    return _BLANK.sub(quoted, text)


def marked_summary(row: Row) -> str:
    """Return a row's summary with its values filled in, and a mark after each stand-in."""
    cells = row.cells()
    return _BLANK.sub(lambda it: _marked_cell(row, it[1]) if it[1] in cells else it[0], row.summary)


def _marked_cell(row: Row, cell: str) -> str:
    return str(row.model_dump(mode="json")[cell]) + STAND_IN_MARK * row.stands_in(cell)
