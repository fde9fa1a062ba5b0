"""What a game tells a new player: how a turn works, and what its terms mean.

Its texts quote the rulebook, so that they stay true under house rules. `{combat.Aim.aim_bonus}` is
a cell, signed if `:+` follows, and `{combat.Aim}` is a row's summary. `[Setting is yes: Words.]`
keeps its words only while a setting has that value.
"""

import re
from collections.abc import Callable, Mapping
from functools import cached_property

from pydantic import BaseModel

from fracas.common.names import fold
from fracas.gamekit.rulebook.figures import mark_on, marked_summary
from fracas.gamekit.rulebook.tables import Rulebook

_BLANK = re.compile(r"\{([^{}:]+)(?::(\+))?\}")
_CONDITIONAL = re.compile(r" ?\[([^\]:]+) is ([^\]:]+):([^\]]+)\]")


class TurnStep(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """One part of "How a turn works". `ruling` is what we decided where the book does not say."""

    title: str
    text: str = ""
    ruling: str = ""


class Guide(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """A game's `guide/guide.yaml`.

    `gauges` has a screen's words for a gauge, as in `Height: {} m`. For a gauge that is a time,
    `{wait}` marks where to say how far off it is. A key of `terms` lists the names that share its
    text. One that means something else in one table of a sheet adds that table's first heading:
    `Speed in Attack`.
    """

    turn: list[TurnStep] = []
    gauges: dict[str, str] = {}
    terms: dict[str, str] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {fold(name): text for names, text in self.terms.items() for name in names.split(",")}

    def names(self) -> list[str]:
        return [name.strip() for names in self.terms for name in names.split(",")]

    def term(self, name: str, within: str = "") -> str:
        """Return the text for a name, with its blanks unfilled, or "" if it has none."""
        return self._texts.get(fold(f"{name} in {within}" if within else name), "")

    def worded(
        self, gauges: Mapping[str, str], wait: Callable[[int], str] = lambda _: ""
    ) -> dict[str, str]:
        """Return gauges with the names and units that a screen gives them.

        `wait` says how far off a time is.
        """
        worded = {}
        for name, value in gauges.items():
            label, _, form = self.gauges.get(name, "").partition(": ")
            if "{wait}" in form:
                form = form.replace("{wait}", wait(int(value)))
            worded[label or name] = (form or "{}").replace("{}", value)
        return worded


def filled(text: str, book: Rulebook) -> str:
    """Fill in the blanks of a guide's text, with a mark after each stand-in."""

    def quoted(blank: re.Match[str]) -> str:
        table, name, *cell = blank[1].split(".")
        row = book.tables[table][name]
        if not cell:
            return marked_summary(row)
        return format(row.model_dump(mode="json")[cell[0]], blank[2] or "") + mark_on(row, *cell)

    kept = _CONDITIONAL.sub(lambda it: it[3] * (book.setting(it[1]) == it[2]), text)
    return _BLANK.sub(quoted, kept)
