"""Converts the tables to the charts and numbers that the compiled combat code uses."""

from collections.abc import Callable
from functools import lru_cache

from fracas.common.scalars import read_number
from fracas.gamekit.rulebook.shared_rows import figures_for
from fracas.gamekit.rulebook.tables import R, Rulebook, Table
from fracas.games.questfrp.combat.numbers import (
    BLOCK,
    BREAK,
    LOCATIONS,
    MISS,
    Chart,
    Column,
    Gait,
    Numbers,
)
from fracas.games.questfrp.tables import (
    ATTACK_CHART,
    BODY,
    COMBAT,
    GAITS,
    PARRY_CHART,
    AttackColumn,
    ParryColumn,
)

_RESULTS = {name.replace(" ", "_"): at for at, name in enumerate(LOCATIONS)}
_RESULTS |= {"miss": MISS, "breaks": BREAK}


def _attack_results(row: AttackColumn) -> dict[int, int]:
    return {roll: _RESULTS[name] for name, rolls in row.results().items() for roll in rolls}


def _parry_results(row: ParryColumn) -> dict[int, int]:
    missed = dict.fromkeys(range(1, 101), MISS)
    return missed | dict.fromkeys(row.block, BLOCK) | dict.fromkeys(row.breaks, BREAK)


def _chart(table: Table[R], results_of: Callable[[R], dict[int, int]]) -> Chart:
    """Convert a d100 table to a chart, merging runs of rolls with the same result into bands."""
    rows = sorted(table, key=lambda row: read_number(row.title))
    columns = []
    for results in map(results_of, rows):
        tops = [roll for roll in range(1, 101) if results[roll] != results.get(roll + 1)]
        columns.append(Column(tops, [results[top] for top in tops]))
    return Chart(read_number(rows[0].title), columns)


@lru_cache(maxsize=16)
def combat_numbers(book: Rulebook) -> Numbers:
    """Collect the charts, numbers and settings that the compiled combat code needs."""
    gaits = sorted(book[GAITS], key=lambda row: row.divisor)
    return Numbers(
        **figures_for(Numbers, book[COMBAT]),
        attack_chart=_chart(book[ATTACK_CHART], _attack_results),
        parry_chart=_chart(book[PARRY_CHART], _parry_results),
        gaits=[Gait(it.title, it.divisor, it.dodging, it.sprinting, it.limping) for it in gaits],
        vital=sum(1 << at for at, name in enumerate(LOCATIONS) if book[BODY][name].vital),
        round_limit=int(book.setting("Round Limit")),
    )
