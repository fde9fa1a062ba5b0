"""The d20, with Advantage and Disadvantage, Triumphs and Blunders."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import HIGHEST, LOWEST, Pool
from fracas.engine.effects.sums import add_to_test
from fracas.engine.modifiers import Bonus, Sum, Working, at_least, at_most
from fracas.games.nezdriodel.combat.state import Battle, Fighter

TRIUMPH: Final = 20
BLUNDER: Final = 1

CLIMBING: Final = "Athletics (climbing)"
LOCK_PICKING: Final = "Thievery (lock-picking)"
SKILL_USES: Final = {CLIMBING: "Athletics", LOCK_PICKING: "Thievery"}  # each with its Skill

PLAIN: Final = Pool(1, 20)
ADVANTAGE: Final = Pool(2, 20, HIGHEST)
DISADVANTAGE: Final = Pool(2, 20, LOWEST)


def d20_for(advantage: bool, disadvantage: bool) -> Pool:
    """Return the dice for a roll. Advantage and Disadvantage do not stack, and they cancel out."""
    return PLAIN if advantage == disadvantage else ADVANTAGE if advantage else DISADVANTAGE


def sum_of(fight: Battle, fixed: Bonus) -> Sum:
    total = fight.sum()
    total.include(fixed)
    return total


def d20(fight: Battle, me: Fighter, purpose: str, pool: Pool, total: Sum) -> Sum:
    total.add("GM's modifier", me.modifier)
    me.modifier = 0
    return fight.roll(me, purpose, pool, total)


def second_die(fight: Battle, me: Fighter, first: Sum) -> tuple[Sum, Sum]:
    """Roll another d20 beside `first`. Return the pair with Advantage, and with Disadvantage."""
    second = fight.roll(me, "attack, second die", PLAIN, fight.sum())
    if second.working is not None:
        second.working.faces.insert(0, first.natural)
    higher, lower = at_least(first.natural, second.natural), at_most(first.natural, second.natural)
    return _keeping(first, second, ADVANTAGE, higher), _keeping(first, second, DISADVANTAGE, lower)


def _keeping(first: Sum, second: Sum, pool: Pool, natural: i64) -> Sum:
    """Combine the modifiers of `first` with the faces of `second`, keeping `natural`."""
    pair = Sum(None)
    if first.working is not None and second.working is not None:
        pair.working = working = Working()
        working.terms, working.faces = first.working.terms, second.working.faces
    pair.total = first.total - first.natural
    pair.add_dice(pool, natural)
    return pair


def reaches(fight: Battle, natural: i64, total: i64, target: i64) -> bool:
    """Return whether a roll succeeds. By a ruling, a Triumph or a Blunder can settle it."""
    if fight.numbers.sure_naturals and (natural == TRIUMPH or natural == BLUNDER):
        return natural == TRIUMPH
    return total >= target


def skill_bonus(fight: Battle, me: Fighter, name: str) -> Sum:
    total = sum_of(fight, me.profile.rolls[name])
    add_to_test(me, SKILL_USES.get(name, name), total)
    return total


def is_helped(me: Fighter, name: str) -> bool:
    """Return whether gear or a meal gives `me` Advantage on a Stat or a Skill."""
    meal = me.working_meal()
    return name in me.profile.advantages or (meal is not None and meal.advantage == name)


def skill_roll(fight: Battle, me: Fighter, name: str) -> Sum:
    pool = d20_for(is_helped(me, name), name in me.profile.disadvantages)
    return d20(fight, me, name, pool, skill_bonus(fight, me, name))


def judge(fight: Battle, me: Fighter, name: str, roll: Sum, difficulty: i64) -> bool:
    """Compare a roll with a difficulty, log the result, and return whether it passed."""
    passed = fight.succeeds(me, reaches(fight, roll.natural, roll.total, difficulty))
    fight.tell("test passed" if passed else "test failed", me, None, name, difficulty, roll)
    return passed


def passes(fight: Battle, me: Fighter, name: str, difficulty: i64) -> bool:
    return judge(fight, me, name, skill_roll(fight, me, name), difficulty)


def roll_dice(fight: Battle, me: Fighter, purpose: str, count: i64, sides: i64) -> Sum:
    return fight.roll(me, purpose, Pool(count, sides), fight.sum())
