"""What a weapon does on average through a foe's armor. It is worked out once, and cached."""

import math

from mypy_extensions import i64

from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat.armor import armor_at, shield_at
from fracas.games.questfrp.combat.numbers import ANYWHERE
from fracas.games.questfrp.combat.profile import HANDHELD, Weapon
from fracas.games.questfrp.combat.state import Fighter
from fracas.games.questfrp.combat.tactic_cache import NO_EXTRAS, ExpectedDamage
from fracas.games.questfrp.combat.tactics.extras import extras_of


def expected_damage(victim: Fighter, me: Fighter, weapon: Weapon) -> ExpectedDamage:
    """Return the cached damage of one of `me`'s weapons. A new shield or effect renews it."""
    index = victim.id * i64(len(me.profile.weapons)) + weapon.index
    shield = _cover(victim)
    while index >= len(me._expected_damage):
        me._expected_damage.append(None)
    expected = me._expected_damage[index]
    if expected is not None and expected.shield == shield:
        if not me.is_affected() and not victim.is_affected():
            if expected.extras is NO_EXTRAS:
                return expected
        elif _has_same_extras(expected, victim, me, weapon):
            return expected
    expected = me._expected_damage[index] = work_out_damage(victim, me, weapon)
    expected.own_effects, expected.foe_effects = me.effect_totals(), victim.effect_totals()
    return expected


def _has_same_extras(
    expected: ExpectedDamage, victim: Fighter, me: Fighter, weapon: Weapon
) -> bool:
    own, foes = me.effect_totals(), victim.effect_totals()
    # What a hit sets off can be used up, with no change of effects.
    if own is expected.own_effects and foes is expected.foe_effects and not own.has_specials:
        return True
    if not expected.extras.equals(extras_of(victim, me, weapon)):
        return False
    expected.own_effects, expected.foe_effects = own, foes
    return True


def _cover(victim: Fighter) -> i64:
    return victim.cover if victim.shield_on else i64(-1)


def work_out_damage(victim: Fighter, me: Fighter, weapon: Weapon) -> ExpectedDamage:
    extras = extras_of(victim, me, weapon)
    means: list[int] = []
    harmful = extras.harm != 0
    last: i64 = -1
    mean = 0
    for location in range(i64(ANYWHERE)):
        absorption = armor_at(victim, location, weapon.thrusting)
        absorption += shield_at(victim, location, weapon.kind != HANDHELD)
        if absorption != last:
            gets_through = weapon.dice.highest() + weapon.damage.total + extras.most > absorption
            mean = _mean_wound(weapon, absorption, extras.mean) if gets_through else 0
            harmful, last = harmful or gets_through, absorption
        means.append(mean)
    if harmful and (extras.harm or extras.hindrance):
        means = [each + int(extras.harm + extras.hindrance) for each in means]
    return ExpectedDamage(_cover(victim), extras, means, harmful)


def _mean_wound(weapon: Weapon, absorption: i64, added: i64) -> int:
    """Return the mean wound through this absorption, in hundredths. `added` is in tenths.

    The dice are taken to fall in a triangle of the same mean and variance.
    """
    dice = weapon.dice
    mean = 50 * (dice.count + dice.highest()) + 100 * (weapon.damage.total - absorption)
    mean += 10 * added
    # Not `i64`, since the cube can pass 64 bits.
    sides = int(dice.sides)
    half_width: int = math.isqrt(5000 * int(dice.count) * (sides * sides - 1))
    tail = half_width - abs(int(mean))
    below_zero = tail * tail * tail // (6 * half_width * half_width) if tail > 0 else 0
    return int(at_least(0, mean)) + below_zero
