"""What a fighter holds, and what follows from it."""

from typing import Final

from mypy_extensions import i64

from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.state import Fighter

HANDS: Final = 2


def free_hands(me: Fighter) -> i64:
    """Count `me`'s free hands. A Fist weapon or a Buckler leaves its hand free."""
    free = HANDS - me.profile.shield_hands if me.shield_ready else i64(HANDS)
    for weapon in me.profile.weapons:
        if me.ready & weapon.bit:
            free -= weapon.hands
    return free


def can_grip_in_two(me: Fighter, weapon: Weapon) -> bool:
    return weapon.versatile and free_hands(me) > 0


def usual_grip(me: Fighter, weapon: Weapon) -> bool:
    """Return whether `me` uses this weapon in two hands unless told otherwise."""
    return weapon.gripped_in_two and can_grip_in_two(me, weapon)


def defense(me: Fighter) -> i64:
    return own_defense(me) + me.effect_totals().defense if me.is_affected() else own_defense(me)


def own_defense(me: Fighter) -> i64:
    """Return `me`'s Defense, without its effects."""
    return me.profile.shielded.total if me.shield_ready else me.profile.defense.total


def holds_ranged(me: Fighter) -> bool:
    """Return whether `me` has a ranged weapon ready, loaded or not."""
    for weapon in me.profile.weapons:
        if weapon.range and me.holds(weapon):
            return True
    return False


def fights_close(me: Fighter) -> bool:
    """Return whether `me` has a melee weapon ready, or no weapon at all."""
    armed = False
    for weapon in me.profile.weapons:
        if me.ready & weapon.bit:
            if weapon.range == 0:
                return True
            armed = True
    return not armed
