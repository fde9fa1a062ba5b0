"""Field types for this game's tables: Statistics, hit locations, d100 bands and values by rank."""

import re
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from fracas.common.english import quote
from fracas.common.models import one_of
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import describe, normalize_typed, read_number, read_rank, read_text
from fracas.gamekit.rulebook.shared_rows import Modest
from fracas.games.questfrp.combat.numbers import LOCATIONS

STATISTICS = [
    *("Strength", "Dexterity", "Agility", "Constitution"),
    *("Intellect", "Magic Talent", "Faith", "Will"),
]
_SHORT = dict(zip(["Str", "Dex", "Agi", "Con", "Int"], STATISTICS, strict=False))
_PARTS = {
    "torso": ["chest", "abdomen", "groin"],
    "arms": ["weapon arm", "shield arm"],
    "legs": ["left leg", "right leg"],
}


def read_statistic(value: object) -> str:
    typed = read_text(value)
    if found := match(typed, STATISTICS) or _SHORT.get(match(typed, _SHORT) or ""):
        return found
    raise ValueError(f"has an {unknown_name_message('Statistic', typed, STATISTICS)}")


def _by_statistic(value: object) -> object:
    if not isinstance(value, dict):
        return value
    named = {read_statistic(name): figure for name, figure in value.items()}
    if len(named) < len(value):
        raise ValueError("lists a Statistic twice")
    return named


def _locations(value: object) -> object:
    """Expand `torso`, `arms` and `legs` to their hit locations."""
    typed = value if isinstance(value, list) else [value]
    return [one for name in typed for one in _PARTS.get(fold(str(name)), [name])]


def _hundredths(value: object) -> int:
    """Read a decimal such as -0.25 as a whole number of hundredths."""
    found = re.fullmatch(r"([+-]?)(\d{0,3})(?:\.(\d{1,2}))?", normalize_typed(str(value)), re.ASCII)
    if not found or not (found[2] or found[3]):
        raise ValueError(f"needs a number such as -0.25, not {describe(value)}")
    return int(f"{found[1]}{found[2]}{(found[3] or '').ljust(2, '0')}")


def _rolls(value: object) -> list[int]:
    """Read d100 rolls: `41-46`, `100`, `none`, or several of these."""
    rolls: list[int] = []
    for band in value if isinstance(value, list) else read_text(value).split(","):
        if fold(read_text(band)) in ("none", ""):
            continue
        ends = [
            100 if end.strip() == "00" else read_number(end)
            for end in normalize_typed(str(band)).split("-")
        ]
        if len(ends) > 2 or not 1 <= ends[0] <= ends[-1] <= 100:
            raise ValueError(f"needs rolls from 1 to 100, such as 41-46, not {quote(band)}")
        rolls += range(ends[0], ends[-1] + 1)
    return rolls


def _in_bands(rolls: list[int]) -> str:
    """Format rolls as bands, such as `41-46, 100`."""
    firsts = [roll for roll in rolls if roll - 1 not in rolls]
    lasts = [roll for roll in rolls if roll + 1 not in rolls]
    bands = zip(firsts, lasts, strict=False)
    return ", ".join(f"{low}-{high}" if low < high else str(low) for low, high in bands) or "none"


def _by_rank(value: object) -> int | dict[int, int]:
    if isinstance(value, dict):
        return {read_rank(rank): read_number(figure) for rank, figure in value.items()}
    return read_number(value)


def at_rank(cell: int | dict[int, int], rank: int) -> int:
    """Return a cell's value at a rank.

    A plain number is multiplied by the rank. In a table by rank, the highest entry reached applies.
    """
    if isinstance(cell, int):
        return cell * rank
    return cell.get(max((step for step in cell if step <= rank), default=0), 0)


Statistic = Annotated[str, BeforeValidator(read_statistic)]
ByStatistic = Annotated[dict[str, Modest], BeforeValidator(_by_statistic)]
Location = Annotated[str, one_of("location", *LOCATIONS)]
Locations = Annotated[list[Location], BeforeValidator(_locations)]
Hundredths = Annotated[
    int, PlainValidator(_hundredths), PlainSerializer(lambda figure: f"{figure / 100:g}")
]
Rolls = Annotated[list[int], PlainValidator(_rolls), PlainSerializer(_in_bands)]
ByRank = Annotated[int | dict[int, int], PlainValidator(_by_rank), PlainSerializer(lambda it: it)]
