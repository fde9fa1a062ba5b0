"""What a weapon does on average through a foe's armor. It is worked out once, and kept."""

import math

from mypy_extensions import i64

from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat.armor import armor_at, shield_at
from fracas.games.questfrp.combat.numbers import ANYWHERE
from fracas.games.questfrp.combat.profile import HANDHELD, Weapon
from fracas.games.questfrp.combat.state import Fighter, Toll


def toll_on(victim: Fighter, me: Fighter, weapon: Weapon) -> Toll:
    """Of one of `me`'s weapons. Only a change of shield makes it stale."""
    index = victim.id * i64(len(me.profile.weapons)) + weapon.index
    shield = _cover(victim)
    while index >= len(me._tolls):
        me._tolls.append(None)
    toll = me._tolls[index]
    if toll is None or toll.shield != shield:
        toll = me._tolls[index] = fresh_toll(victim, weapon)
    return toll


def share_tolls(fighters: list[Fighter]) -> None:
    """Those in a row who are alike keep one list, which spares a crowd most of its sums."""
    for at in range(1, len(fighters)):
        me, fellow = fighters[at], fighters[at - 1]
        if me.profile is fellow.profile:
            me._tolls = fellow._tolls


def _cover(victim: Fighter) -> i64:
    return victim.cover if victim.shield_on else i64(-1)


def fresh_toll(victim: Fighter, weapon: Weapon) -> Toll:
    means: list[int] = []
    harmful = False
    last: i64 = -1
    mean = 0
    for location in range(i64(ANYWHERE)):
        absorption = armor_at(victim, location, weapon.thrusting)
        absorption += shield_at(victim, location, weapon.kind != HANDHELD)
        if absorption != last:
            gets_through = weapon.dice.highest() + weapon.damage.total > absorption
            mean = _mean_wound(weapon, absorption) if gets_through else 0
            harmful, last = harmful or gets_through, absorption
        means.append(mean)
    return Toll(_cover(victim), means, harmful)


def _mean_wound(weapon: Weapon, absorption: i64) -> int:
    """In hundredths, taking the dice to fall in a triangle of the same mean and variance."""
    dice = weapon.dice
    mean = 50 * (dice.count + dice.highest()) + 100 * (weapon.damage.total - absorption)
    # Not `i64`, since the cube can pass 64 bits.
    sides = int(dice.sides)
    half_width: int = math.isqrt(5000 * int(dice.count) * (sides * sides - 1))
    tail = half_width - abs(int(mean))
    below_zero = tail * tail * tail // (6 * half_width * half_width) if tail > 0 else 0
    return int(at_least(0, mean)) + below_zero
