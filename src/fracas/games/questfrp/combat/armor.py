"""What armor and a shield absorb."""

from mypy_extensions import i64

from fracas.engine.modifiers import at_most
from fracas.games.questfrp.combat.numbers import ANYWHERE, SHIELD_ARM
from fracas.games.questfrp.combat.profile import Weapon
from fracas.games.questfrp.combat.state import Fighter


def armor_at(me: Fighter, location: i64, thrusting: bool) -> i64:
    return me.profile.pierced[location] if thrusting else me.profile.armor[location]


def shield_at(me: Fighter, location: i64, missile: bool) -> i64:
    covered = location == SHIELD_ARM or (missile and me.cover & (1 << location) != 0)
    return me.profile.shield_absorption if me.shield_on and covered else i64(0)


def thinnest_armor(me: Fighter, thrusting: bool) -> i64:
    """Return the least absorption anywhere. A shield can be lost, so it does not count."""
    least = armor_at(me, 0, thrusting)
    for location in range(1, i64(ANYWHERE)):
        least = at_most(least, armor_at(me, location, thrusting))
    return least


def worst_wound(weapon: Weapon, foe: Fighter) -> i64:
    """Return what a weapon's best roll does where `foe`'s armor is thinnest. It may be below 0."""
    return weapon.dice.highest() + weapon.damage.total - thinnest_armor(foe, weapon.thrusting)
