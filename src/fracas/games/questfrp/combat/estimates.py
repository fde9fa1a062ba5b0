"""Rough reckonings for the smart tactic. Worth is in millionths of a foe put out of the fight."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.modifiers import Sum, at_least
from fracas.games.questfrp.combat.attacks import (
    can_side_step,
    combat_rating,
    defense_rating,
    parry_rating,
)
from fracas.games.questfrp.combat.charts import D20, column_of
from fracas.games.questfrp.combat.numbers import ANYWHERE, BLOCK, BREAK, WEAPON_ARM, Column
from fracas.games.questfrp.combat.profile import HANDHELD, THROWN, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter, Hit
from fracas.games.questfrp.combat.wounds import armor_at, shield_at

WHOLE: Final = 1_000_000


def _through(weapon: Weapon, absorption: i64) -> i64:
    """The mean wound in hundredths, taking the dice to fall in a triangle."""
    low = weapon.dice.count + weapon.damage.total - absorption
    high = weapon.dice.highest() + weapon.damage.total - absorption
    if low >= 0 or high <= 0:
        return at_least(0, 50 * (low + high))
    spread = high - low + 2
    tail = high + 1 if low + high < 0 else 1 - low
    return at_least(0, 50 * (low + high)) + 67 * tail * tail // spread * tail // spread


def can_harm(weapon: Weapon, victim: Fighter) -> bool:
    """Exact, because a slim chance can round to no worth at all."""
    most, missile = weapon.dice.highest() + weapon.damage.total, weapon.kind != HANDHELD
    for location in range(ANYWHERE):
        armor = armor_at(victim, location, weapon.thrusting)
        if most > armor + shield_at(victim, location, missile):
            return True
    return False


def danger(fight: Battle, victim: Fighter, weapon: Weapon, location: i64) -> i64:
    """The worth of a hit there."""
    shield = shield_at(victim, location, weapon.kind != HANDHELD)
    wound = _through(weapon, armor_at(victim, location, weapon.thrusting) + shield)
    margin = victim.health
    if victim.can_use(location) and (location == WEAPON_ARM or fight.numbers.vital & 1 << location):
        left = i64(victim.profile.limits[location]) - i64(victim.wounds[location])
        margin = left if left < margin else margin
    share = wound * (WHOLE // 100) // at_least(1, margin)
    return share if share < WHOLE else i64(WHOLE)


def _column(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, dodging: bool) -> Column:
    cr = combat_rating(fight, me, foe, weapon, Sum(None)).total
    dr = defense_rating(foe, weapon.kind != HANDHELD, dodging, Sum(None)).total
    return column_of(fight.numbers.attack_chart, cr - dr)


def worth(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, dodging: bool) -> i64:
    """Of one attack."""
    column = _column(fight, me, foe, weapon, dodging)
    total: i64 = 0
    below: i64 = 0
    for band in range(i64(len(column.tops))):
        top, result = i64(column.tops[band]), i64(column.results[band])
        if result >= 0:
            total += (top - below) * danger(fight, foe, weapon, result)
        below = top
    if dodging and can_side_step(foe, me, weapon):
        total = total * at_least(0, D20.sides - foe.profile.agility) // D20.sides
    return total // 100


def pace(fight: Battle, weapon: Weapon) -> i64:
    """Subphases from one attack to the next, in hundredths."""
    blow = 100 * fight.numbers.round_subphases // len(weapon.blows)
    if weapon.kind == THROWN:
        return blow + 100 * weapon.equip
    if weapon.shots == 0:
        return blow
    return (100 * weapon.reload + (weapon.shots - 1) * blow) // weapon.shots


def rate(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Worth in a hundred subphases."""
    return worth(fight, me, foe, weapon, False) * 10_000 // at_least(1, pace(fight, weapon))


def block_percent(fight: Battle, me: Fighter, weapon: Weapon, hit: Hit) -> i64:
    pr = parry_rating(me, weapon, hit, Sum(None)).total
    return _percent(column_of(fight.numbers.parry_chart, pr - hit.cr), BLOCK)


def break_percent(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    if weapon.innate or weapon.kind != HANDHELD:
        return 0
    return _percent(_column(fight, me, foe, weapon, False), BREAK)


def _percent(column: Column, result: i64) -> i64:
    chance: i64 = 0
    below: i64 = 0
    for band in range(i64(len(column.tops))):
        if i64(column.results[band]) == result:
            chance += i64(column.tops[band]) - below
        below = column.tops[band]
    return chance
