"""What armor and a shield absorb."""

from mypy_extensions import i64

from fracas.games.questfrp.combat.numbers import ANYWHERE, SHIELD_ARM
from fracas.games.questfrp.combat.profile import Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter


def armor_at(me: Fighter, location: i64, thrusting: bool) -> i64:
    return me.profile.pierced[location] if thrusting else me.profile.armor[location]


def shield_at(me: Fighter, location: i64, missile: bool) -> i64:
    covered = location == SHIELD_ARM or (missile and me.cover & (1 << location) != 0)
    return me.profile.shield_absorption if me.shield_on and covered else i64(0)


def can_pierce(weapon: Weapon, foe: Fighter) -> bool:
    """Return whether a weapon's best roll gets through `foe`'s armor anywhere.

    A shield can be lost, so it does not count.
    """
    most = weapon.dice.highest() + weapon.damage.total
    for location in range(ANYWHERE):
        if most > armor_at(foe, location, weapon.thrusting):
            return True
    return False


def pierces_a_foe(fight: Battle, me: Fighter, weapon: Weapon) -> bool:
    for foe in fight.fighters:
        if me.opposes(foe) and can_pierce(weapon, foe):
            return True
    return False
