"""Skill rolls and rest, outside a fight."""

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, split_brackets, unknown_name_message
from fracas.gamekit.rulebook.shared_rows import target_number
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Deed, Occasion, Tested
from fracas.games.nezdriodel.combat.health import roll_hours_out, wake
from fracas.games.nezdriodel.combat.rolls import judge, skill_roll
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.referee import REFEREE, heal_by
from fracas.games.nezdriodel.tables import COMBAT, SKILLS, STATS


def usable_skill(book: Rulebook, me: Fighter, typed: str) -> str:
    """Resolve a typed Skill or Stat: `climb` gives `Athletics (climbing)`.

    Raise `IllegalError` if it needs tools that `me` lacks.
    """
    rolls = me.profile.rolls
    row = book[SKILLS].find(typed) or book[STATS].find(typed)
    uses = {split_brackets(name)[1]: name for name in rolls if split_brackets(name)[1]}
    use = match(typed, uses) or match(f"{typed}ing", uses)
    name = row.title if row else match(typed, rolls) or uses.get(use or "")
    if name is None:
        raise UnreadableError(unknown_name_message("Skill or Stat", typed, rolls))
    if name in me.profile.lacking:
        raise IllegalError(f"{name} needs {me.profile.lacking[name]}, and {me.name} has none")
    return name


def roll_test(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, difficulty: str | None
) -> Tested:
    target, name = target_number(book, difficulty), usable_skill(book, me, skill)
    roll = skill_roll(fight, me, name)
    return Tested(judge(fight, me, name, roll, target), roll.total, target)


def roll_contest(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, rival: Fighter, rival_skill: str
) -> Tested:
    """Make an opposed roll. The rival's total is the Difficulty, so a tie goes to `me`."""
    name, counter = usable_skill(book, me, skill), usable_skill(book, rival, rival_skill)
    mine, theirs = skill_roll(fight, me, name), skill_roll(fight, rival, counter)
    success = fight.succeeds(me, mine.total >= theirs.total)
    fight.tell("contest won" if success else "contest lost", me, rival, name, 0, mine, theirs)
    return Tested(success, mine.total, theirs.total)


def care_from(carer: Fighter) -> int:
    """Return a carer's level in Heal. Raise `IllegalError` if it has none."""
    if carer.profile.heal_level < 1:
        raise IllegalError(f"{carer.name} needs a level in Heal to care for anyone")
    return carer.profile.heal_level


def convalesce(fight: Battle, book: Rulebook, me: Fighter, hours: int, care: int) -> None:
    """Heal by so many hours of rest. `care` is the level in Heal of whoever tends `me`."""
    fight.tell("rests", me, None, "", hours)
    if me.health < me.most_health:
        heal_by(fight, me, hours * max(0, book[COMBAT]["Healing"]["hourly_healing"] + care))


def rest(occasion: Occasion, hours: int) -> Deed:
    fight: Battle = REFEREE.fight_for(occasion)
    me, carer = fight.fighters[0], fight.fighters[-1] if occasion.other else None
    if carer is me:
        raise IllegalError(f"{me.name} needs somebody else for a carer")
    before = me.health
    if me.down:
        hours = max(0, hours - _wait_out_knockout(fight, me, hours))
    if not me.down:
        convalesce(fight, occasion.book, me, hours, care_from(carer) if carer else 0)
    return Deed.of(fight, regained=me.health - before, wounds=me.most_health - me.health)


def _wait_out_knockout(fight: Battle, me: Fighter, hours: int) -> int:
    """Roll and return the hours that `me` is Knocked Out. Wake it if `hours` is long enough."""
    roll_hours_out(fight, me)
    out = int(me.knocked_out)
    if out <= hours:
        wake(fight, me)
    return out
