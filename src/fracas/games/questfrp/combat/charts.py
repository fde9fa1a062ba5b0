"""The d100 charts, and the rolls that are made against a fighter's own figures."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.modifiers import Bonus, Sum
from fracas.games.questfrp.combat.numbers import LOCATIONS, MISS, Chart, Column
from fracas.games.questfrp.combat.state import Battle, Fighter

D100: Final = Pool(1, 100)
D20: Final = Pool(1, 20)


def column_of(chart: Chart, number: i64) -> Column:
    """Return a chart's column for a number. Beyond either edge, the last column applies."""
    index, last = number - chart.first, i64(len(chart.columns)) - 1
    if index < 0:
        index = 0
    return chart.columns[index if index < last else last]


def read(column: Column, roll: i64) -> i64:
    """Return the result that a roll gives in a column."""
    band: i64 = 0
    for top in column.tops:
        if roll <= i64(top):
            return column.results[band]
        band += 1  # noqa: SIM113 (compiled, `enumerate` is slower)
    return MISS


def sum_of(fight: Battle, fixed: Bonus) -> Sum:
    total = fight.sum()
    total.include(fixed)
    return total


def add_gm_modifier(me: Fighter, rating: Sum) -> Sum:
    """Add the GM's one-off modifier to a rating, since dice are only read off the chart."""
    rating.add("GM's modifier", me.modifier)
    me.modifier = 0
    return rating


def roll_under(fight: Battle, me: Fighter, name: str, die: Pool, figure: i64) -> i64:
    """Roll against a figure, and return by how much it is under. Below zero, it has failed."""
    figure += me.modifier
    me.modifier = 0
    tops = [int(figure), int(die.sides)] if 0 < figure < die.sides else [int(die.sides)]
    roll = fight.roll_in_bands(me, name, die, tops)
    margin = figure - roll.total
    if fight.succeeds(me, margin >= 0) != (margin >= 0):
        margin = -1 if margin >= 0 else 0
    fight.tell("rolls under" if margin >= 0 else "rolls over", me, None, name, figure, roll)
    return margin


def random_location(fight: Battle, me: Fighter) -> i64:
    return fight.roll(me, "location", Pool(1, len(LOCATIONS)), fight.sum()).total - 1


def saves_by_agility(fight: Battle, me: Fighter) -> bool:
    return roll_under(fight, me, "Save vs. Agility", D20, me.profile.agility) >= 0
