"""What an attack is worth, as `smart` judges it. The odds come from the rules' own sums."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.grid import apart
from fracas.engine.modifiers import Amount, Bonus, at_least, at_most
from fracas.games.nezdriodel.combat.attacks import (
    damage_at,
    has_advantage,
    has_disadvantage,
    in_cone,
    to_hit,
)
from fracas.games.nezdriodel.combat.conditions import TANGLED, has
from fracas.games.nezdriodel.combat.hands import defense
from fracas.games.nezdriodel.combat.profile import UNARMED, Secret, Weapon
from fracas.games.nezdriodel.combat.secrets import shrugs_off
from fracas.games.nezdriodel.combat.state import Battle, Fighter

SURE: Final = 400  # chances are in twentieths of twentieths
# What a condition is reckoned to be worth, in tenths of a point of damage.
CONDITION: Final = 40


def mean(amount: Amount) -> i64:
    """Return the mean of an amount, in tenths."""
    dice = amount.dice
    return 5 * dice.count * (dice.sides + dice.least) + 10 * amount.bonus.total


def chance(
    fight: Battle, me: Fighter, foe: Fighter, bonus: Bonus, helped: bool, hindered: bool
) -> i64:
    """Return the chance to hit, out of SURE."""
    faces = at_least(1, 21 + to_hit(fight, me, bonus).total - defense(foe).total)
    if faces > 19:
        faces = 19
    if helped == hindered:
        return 20 * faces
    return SURE - (20 - faces) * (20 - faces) if helped else faces * faces


def worth(foe: Fighter, tenths: i64, odds: i64) -> i64:
    """Return the share of a kill that this damage is, weighted by the harm that `foe` does."""
    share = 2000 * at_least(10, tenths) // (20 * foe.health + at_least(10, tenths))
    return at_least(1, at_most(1000, share)) * _threat(foe) * odds // SURE


def _threat(foe: Fighter) -> i64:
    """Estimate how much harm a foe does. It depends only on the profile, so it is cached."""
    if foe._threat == 0:
        weapon = foe.profile.weapons[foe.profile.first]
        harm = at_least(10, mean(weapon.damage[0])) * at_least(1, weapon.to_hit.total + 6)
        foe._threat = at_most(1_000_000, harm)
    return foe._threat


def weapon_worth(fight: Battle, me: Fighter, x: i64, y: i64, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate one attack from `x`, `y`. Only the reckless fire a cone with a friend in it."""
    if not weapon.spread:
        return _against(fight, me, foe, weapon, apart(x, y, foe.x, foe.y))
    total: i64 = 0
    for one in fight.fighters:
        if one is not me and fight.sees(me, one) and in_cone(fight, x, y, foe, weapon.range, one):
            if one.side != me.side:
                total += _against(fight, me, one, weapon, apart(x, y, one.x, one.y))
            elif not me.tactic.reckless:
                return 0
    return total


def steady_worth(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate a weapon's worth per turn once in reach, with reloads and Double Strike."""
    squares = me.squares_to(foe)
    once = _against(fight, me, foe, weapon, squares if squares < weapon.range else weapon.range)
    if weapon.reload:
        return once // 2
    return 2 * once if weapon.light and me.profile.double_strike else once


def _against(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, squares: i64) -> i64:
    shot = weapon.range != 0
    helped, hindered = (
        has_advantage(fight, foe, shot),
        has_disadvantage(fight, me, foe, shot, squares),
    )
    odds = chance(fight, me, foe, weapon.to_hit, helped, hindered)
    if weapon.bit == 0 and weapon is me.profile.weapons[UNARMED] and me.profile.first != UNARMED:
        odds //= 2  # a last resort, for one who carries a weapon
    return worth(foe, mean(damage_at(fight, weapon, squares)), odds)


def secret_worth(fight: Battle, me: Fighter, foe: Fighter, secret: Secret) -> i64:
    tenths = i64(0) if secret.damage is None else mean(secret.damage)
    if secret.condition and _hampers(fight, me, foe, secret.condition):
        tenths += CONDITION
    if tenths <= 0 or shrugs_off(foe, secret):
        return 0
    if secret.to_hit is None:
        return worth(foe, tenths, SURE)
    helped = has_advantage(fight, foe, secret.range != 0)
    odds = chance(fight, me, foe, secret.to_hit, helped, has_disadvantage(fight, me, foe, False, 0))
    return worth(foe, tenths, odds)


def _hampers(fight: Battle, me: Fighter, foe: Fighter, condition: str) -> bool:
    """Return whether a condition would hinder `foe`. Tangled hinders only one who must move."""
    if has(foe, condition):
        return False
    if condition != TANGLED:
        return True
    for weapon in foe.profile.weapons:
        if weapon.range != 0 and foe.holds(weapon):
            return False
    for one in fight.fighters:
        if foe.opposes(one) and fight.sees(me, one) and fight.adjacent(foe, one):
            return False
    return True
