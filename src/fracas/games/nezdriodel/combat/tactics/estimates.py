"""What an attack is worth, as `smart` judges it. The odds come from the rules' own sums."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.definitions import FIRE, Special
from fracas.engine.effects.specials import uses_left
from fracas.engine.effects.sums import effect_resistance, mean_added_damage
from fracas.engine.effects.timing import find_effect
from fracas.engine.headings import apart
from fracas.engine.modifiers import at_least, at_most
from fracas.games.nezdriodel.combat.attacks import (
    damage_at,
    has_advantage,
    has_disadvantage,
    in_spread,
    total_to_hit,
)
from fracas.games.nezdriodel.combat.conditions import has
from fracas.games.nezdriodel.combat.hands import defense
from fracas.games.nezdriodel.combat.profile import UNARMED, Weapon
from fracas.games.nezdriodel.combat.state import Battle, Fighter

SURE: Final = 400  # chances are in twentieths of twentieths
HINDRANCE: Final = 20  # what it is worth that a hit hinders, in tenths of a point of damage


def chance(edge: i64, helped: bool, hindered: bool) -> i64:
    """Return the chance of a d20 roll, out of SURE. `edge` is its bonus less its target."""
    faces = at_least(1, 21 + edge)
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
        harm = at_least(10, weapon.damage[0].mean()) * at_least(1, weapon.to_hit.total + 6)
        foe._threat = at_most(1_000_000, harm)
    return foe._threat


def weapon_worth(fight: Battle, me: Fighter, x: i64, y: i64, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate one attack from `x`, `y`. Only the reckless fire a cone with a friend in it."""
    if not weapon.spread:
        return _against(fight, me, foe, weapon, apart(x, y, foe.x, foe.y))
    total: i64 = 0
    for one in fight.fighters:
        if one is not me and fight.sees(me, one) and in_spread(fight, x, y, foe, weapon.range, one):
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


def hit_chance(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, squares: i64) -> i64:
    shot = weapon.range != 0
    helped, hindered = (
        has_advantage(fight, foe, shot),
        has_disadvantage(fight, me, foe, shot, squares),
    )
    edge = total_to_hit(fight, me, weapon.to_hit, weapon.slot) - defense(foe)
    return chance(edge, helped, hindered)


def mean_damage(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, squares: i64) -> i64:
    """Estimate a hit's damage in tenths, with what effects add to it and take off it."""
    tenths = damage_at(fight, weapon, squares).mean()
    if me.is_affected():
        tenths += mean_added_damage(me, foe, weapon.slot) + _on_hit_damage(me, foe, weapon)
    return tenths - 10 * effect_resistance(foe)


def _on_hit_damage(me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    """Estimate what a weapon's `on_hit` is worth against `foe`, in tenths of damage."""
    tenths: i64 = 0
    for traits in me.carried_traits:
        if traits.slot == weapon.slot:
            for special in traits.on_hit:
                if not special.uses or uses_left(me, special):
                    tenths += _rider_damage(foe, special) // (1 + i64(special.save is not None))
    return tenths


def _rider_damage(foe: Fighter, special: Special) -> i64:
    if special.fire and foe.is_immune(FIRE):
        return 0
    tenths = i64(0) if special.damage is None else special.damage.mean()
    for effect in special.effects:
        if not foe.is_immune(effect.name) and find_effect(foe, effect.name) is None:
            rounds = i64(1) if effect.rounds + effect.turns == 1 else i64(2)
            tenths += HINDRANCE if effect.hurts is None else rounds * effect.hurts.mean()
    for condition in special.conditions:
        if not foe.is_immune(condition) and not has(foe, condition):
            tenths += HINDRANCE
    return tenths


def _against(fight: Battle, me: Fighter, foe: Fighter, weapon: Weapon, squares: i64) -> i64:
    odds = hit_chance(fight, me, foe, weapon, squares)
    if weapon.bit == 0 and weapon is me.profile.weapons[UNARMED] and me.profile.first != UNARMED:
        odds //= 2  # a last resort, for one who carries a weapon
    return worth(foe, mean_damage(fight, me, foe, weapon, squares), odds)
