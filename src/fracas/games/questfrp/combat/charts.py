"""The d100 charts, and the rolls that are made against a fighter's own figures."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool
from fracas.engine.modifiers import Bonus, Sum, at_least, at_most
from fracas.games.questfrp.combat.numbers import LOCATIONS, Chart, Column
from fracas.games.questfrp.combat.state import Battle, Fighter

D100: Final = Pool(1, 100)
D20: Final = Pool(1, 20)
PLAIN_SAVE: Final = 10  # the `against` of a special's save that has no penalty


def column_of(chart: Chart, number: i64) -> Column:
    """Return a chart's column for a number. Beyond either edge, the last column applies."""
    index, last = number - chart.first, i64(len(chart.columns)) - 1
    if index < 0:
        index = 0
    return chart.columns[index if index < last else last]


def sum_of(fight: Battle, fixed: Bonus) -> Sum:
    total = fight.sum()
    total.include(fixed)
    return total


def add_gm_modifier(me: Fighter, rating: Sum) -> Sum:
    """Add the GM's one-off modifier to a rating, since dice are only read off the chart."""
    rating.add("GM's modifier", me.modifier)
    me.modifier = 0
    return rating


def die_for(me: Fighter, test: str) -> Pool:
    """Return the die for a test: a d100 for a skill, and a d20 for a Save vs. a Statistic."""
    return D20 if test in me.profile.statistics else D100


def figure_for(me: Fighter, test: str, penalty: i64, total: Sum) -> Sum:
    """Add up the number that `me` must roll at or under. An effect's point is 5% on either die."""
    profile = me.profile
    score = profile.statistics.get(test)
    total.add(test, profile.skills.get(test, 0) if score is None else score)
    total.add("difficulty", -penalty)
    if me.is_affected():
        point = die_for(me, test).sides // D20.sides
        for effect in me.effect_totals().effects:
            total.add(effect.name, point * (effect.tests + effect.skills.get(test, 0)))
    return total


def penalty_against(me: Fighter, test: str, against: i64) -> i64:
    """Return what a special's `against` takes off the figure for its save."""
    return (against - PLAIN_SAVE) * (die_for(me, test).sides // D20.sides)


def percent_to_save(me: Fighter, test: str, against: i64) -> i64:
    figure = figure_for(me, test, penalty_against(me, test, against), Sum(None)).total
    return at_least(0, at_most(100, 100 * figure // die_for(me, test).sides))


def roll_test(fight: Battle, me: Fighter, test: str, penalty: i64) -> tuple[i64, i64]:
    """Roll a test. Return by how much it is under its figure, and the figure.

    Below zero, it has failed.
    """
    die = die_for(me, test)
    name = f"Save vs. {test}" if die is D20 else test
    needed = add_gm_modifier(me, figure_for(me, test, penalty, fight.sum()))
    figure = needed.total
    tops = [int(figure), int(die.sides)] if 0 < figure < die.sides else [int(die.sides)]
    roll = fight.roll_in_bands(me, name, die, tops)
    margin = figure - roll.total
    if fight.succeeds(me, margin >= 0) != (margin >= 0):
        margin = -1 if margin >= 0 else 0
    result = "rolls under" if margin >= 0 else "rolls over"
    if me.is_affected() and len(me.effect_totals().effects):
        # With `me` as its object too, the sum is kept from whoever may not know `me`'s figures.
        fight.tell(result, me, me, name, figure, roll, needed)
    else:
        fight.tell(result, me, None, name, figure, roll)
    return margin, figure


def passes(fight: Battle, me: Fighter, test: str, penalty: i64) -> bool:
    return roll_test(fight, me, test, penalty)[0] >= 0


def roll_location(fight: Battle, me: Fighter) -> Sum:
    return fight.roll(me, "location", Pool(1, len(LOCATIONS)), fight.sum())


def random_location(fight: Battle, me: Fighter) -> i64:
    return roll_location(fight, me).total - 1


def saves_by_agility(fight: Battle, me: Fighter) -> bool:
    return passes(fight, me, "Agility", 0)
