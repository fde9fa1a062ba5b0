"""Row types and tables that several games share."""

from dataclasses import fields
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field, model_validator

from fracas.common.english import quote
from fracas.common.errors import UnreadableError
from fracas.common.models import Number, between, whole_message
from fracas.common.names import unknown_name_message
from fracas.common.scalars import read_number
from fracas.gamekit.rulebook.tables import Row, Rulebook, Table, TableKind

# Numbers that multiply one another, or that set how long a loop runs, are kept small.
Modest = Annotated[Number, between(-1000, 1000)]
Size = Annotated[Number, between(0, 1000)]

# The least sensible value of a cell, by the ending of its name.
_AT_LEAST = dict.fromkeys(("_die", "_dice", "_step", "_hit_points", "_minutes", "_feet"), 1)
_AT_LEAST |= dict.fromkeys(("_paces", "_uses", "_rank", "_multiplier", "_hours", "_rounds"), 0)
_AT_LEAST |= dict.fromkeys(("_cost", "_percent", "_points", "per_stamina"), 0) | {"_attackers": 2}


class Figures(Row):
    """A row that holds one rule's numbers, each under a name that no other rule uses."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Modest] = Field(init=False)

    @model_validator(mode="after")
    def _check_minimums(self) -> "Figures":
        for name, value in self.__pydantic_extra__.items():
            for ending, least in _AT_LEAST.items():
                if name.endswith(ending) and value < least:
                    raise whole_message(f"{quote(name)} must be at least {least}, not {value}")
        return self

    def __getitem__(self, name: str) -> int:
        return self.__pydantic_extra__[name]


def figures_for(numbers: Any, *tables: Table[Figures]) -> dict[str, Any]:
    """Collect the cells of these tables that match a field of the dataclass `numbers`."""
    wanted = {field.name for field in fields(numbers)}
    rows = (row for table in tables for row in table)
    return {name: row[name] for row in rows for name in row.source if name in wanted}


class Difficulty(Row):
    shorthand: ClassVar[str] = "target"
    target: Number


DIFFICULTIES = TableKind("difficulties", "difficulty", Difficulty, new_rows=True)


def target_number(book: Rulebook, difficulty: str | None) -> int:
    """Return the target for a difficulty, given by name or as a number. The default is Standard."""
    typed = difficulty or "Standard"
    if row := book[DIFFICULTIES].find(typed):
        return row.target
    try:
        return read_number(typed)
    except ValueError as error:
        if any(character.isdigit() for character in typed):
            raise UnreadableError(f"the difficulty {error}") from None
        raise UnreadableError(
            unknown_name_message("difficulty", typed, book[DIFFICULTIES].rows)
        ) from None
