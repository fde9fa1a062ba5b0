"""Saves, skill rolls and rest, outside a fight."""

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.common.scalars import read_as, read_number
from fracas.gamekit.downtime.state import DAY_HOURS
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Deed, Occasion, Tested
from fracas.games.questfrp.cell_types import read_statistic
from fracas.games.questfrp.combat import charts
from fracas.games.questfrp.combat.charts import D100, die_for
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import all_wounds, set_wound
from fracas.games.questfrp.referee import REFEREE
from fracas.games.questfrp.tables import BASICS
from fracas.games.questfrp.wound_changes import wounds_of


def _test_name(me: Fighter, typed: str) -> str:
    """Return the proper name of a skill or a Statistic."""
    profile = me.profile
    if skill := match(typed, profile.skills):
        return skill
    try:
        return read_statistic(typed)
    except ValueError:
        known = [*profile.statistics, *profile.skills]
        raise UnreadableError(unknown_name_message("Statistic or skill", typed, known)) from None


def _penalty(difficulty: str | None) -> int:
    return read_as("in this game, a difficulty is a penalty, and", read_number, difficulty or 0)


def roll_test(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, difficulty: str | None
) -> Tested:
    margin, figure = charts.roll_test(fight, me, _test_name(me, skill), _penalty(difficulty))
    return Tested(margin >= 0, figure - margin, figure)


def _margin(fight: Battle, me: Fighter, skill: str) -> int:
    """Roll, and return the margin in hundredths of the die, so that Saves and skills compare."""
    test = _test_name(me, skill)
    return charts.roll_test(fight, me, test, 0)[0] * D100.sides // die_for(me, test).sides


def roll_contest(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, rival: Fighter, rival_skill: str
) -> Tested:
    mine, theirs = _margin(fight, me, skill), _margin(fight, rival, rival_skill)
    winner, loser = (me, rival) if mine > theirs else (rival, me)
    fight.tell("prevails", winner, loser)
    return Tested(mine > theirs, mine, theirs)


def convalesce(fight: Battle, book: Rulebook, me: Fighter, days: int) -> int:
    """Mend every wound by so many days of rest, and return the points regained."""
    before, mended = all_wounds(me), days * max(0, book[BASICS]["Recovery"]["daily_healing"])
    fight.tell("rests", me, None, "", days)
    for at, amount in enumerate(me.wounds):
        set_wound(fight, me, at, max(0, amount - mended))
    fight.tell("mends", me, None, "", before - all_wounds(me))
    return before - all_wounds(me)


def rest(occasion: Occasion, hours: int) -> Deed:
    fight: Battle = REFEREE.fight_for(occasion)
    me = fight.fighters[0]
    if occasion.other:
        raise IllegalError("this game has no rule for a healer")
    if me.dead:
        raise IllegalError(f"{me.name} is dead")
    regained = convalesce(fight, occasion.book, me, hours // DAY_HOURS)
    if hours < DAY_HOURS:
        fight.tell("too short", me, None, "", DAY_HOURS)
    return Deed.of(fight, regained=regained, wounds=all_wounds(me), locations=wounds_of(me))
