"""Saves, skill rolls and rest, outside a fight."""

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.common.scalars import read_as, read_number
from fracas.engine.answers import Pool
from fracas.gamekit.downtime.state import DAY_HOURS
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Deed, Occasion, Tested
from fracas.games.questfrp.cell_types import read_statistic
from fracas.games.questfrp.combat.charts import D20, D100, roll_under
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.combat.wounds import all_wounds, set_wound
from fracas.games.questfrp.referee import REFEREE
from fracas.games.questfrp.tables import BASICS
from fracas.games.questfrp.wound_changes import wounds_of


def _figure(me: Fighter, typed: str) -> tuple[str, Pool, int]:
    """Return the name, the die and the number to roll under, for a skill or a Statistic."""
    profile = me.profile
    if skill := match(typed, profile.skills):
        return skill, D100, profile.skills[skill]
    try:
        statistic = read_statistic(typed)
    except ValueError:
        known = [*profile.statistics, *profile.skills]
        raise UnreadableError(unknown_name_message("Statistic or skill", typed, known)) from None
    return f"Save vs. {statistic}", D20, profile.statistics[statistic]


def _penalty(difficulty: str | None) -> int:
    return read_as("in this game, a difficulty is a penalty, and", read_number, difficulty or 0)


def roll_test(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, difficulty: str | None
) -> Tested:
    name, die, figure = _figure(me, skill)
    figure -= _penalty(difficulty)
    margin = roll_under(fight, me, name, die, figure)
    return Tested(margin >= 0, figure - margin, figure)


def _margin(scene: Battle, me: Fighter, skill: str) -> int:
    """Roll, and return the margin in hundredths of the die, so that Saves and skills compare."""
    name, die, figure = _figure(me, skill)
    return roll_under(scene, me, name, die, figure) * D100.sides // die.sides


def roll_contest(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, rival: Fighter, rival_skill: str
) -> Tested:
    mine, theirs = _margin(fight, me, skill), _margin(fight, rival, rival_skill)
    winner, loser = (me, rival) if mine > theirs else (rival, me)
    fight.tell("prevails", winner, loser)
    return Tested(mine > theirs, mine, theirs)


def convalesce(scene: Battle, book: Rulebook, me: Fighter, days: int) -> int:
    """Mend every wound by so many days of rest, and return the points regained."""
    before, mended = all_wounds(me), days * max(0, book[BASICS]["Recovery"]["daily_healing"])
    scene.tell("rests", me, None, "", days)
    for at, amount in enumerate(me.wounds):
        set_wound(scene, me, at, max(0, amount - mended))
    scene.tell("mends", me, None, "", before - all_wounds(me))
    return before - all_wounds(me)


def rest(occasion: Occasion, hours: int) -> Deed:
    scene: Battle = REFEREE.scene(occasion)
    me = scene.fighters[0]
    if occasion.other:
        raise IllegalError("this game has no rule for a healer")
    if me.dead:
        raise IllegalError(f"{me.name} is dead")
    regained = convalesce(scene, occasion.book, me, hours // DAY_HOURS)
    if hours < DAY_HOURS:
        scene.tell("too short", me, None, "", DAY_HOURS)
    return Deed.of(scene, regained=regained, wounds=all_wounds(me), locations=wounds_of(me))
