"""What a fighter holds, and what follows from it."""

from mypy_extensions import i64

from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Fighter, WeaponState


def paw_to_spare(me: Fighter) -> bool:
    return me.paws == 1 and me.off_paw == BARE


def shielded(me: Fighter) -> bool:
    return me.shield_ready and paw_to_spare(me)


def dueling(me: Fighter) -> bool:
    """Return whether `me` has a weapon in one paw and nothing in the other."""
    return me.held != BARE and paw_to_spare(me) and not me.shield_ready


def wields(me: Fighter, weapon: i64) -> bool:
    """Return whether `me` can strike with a weapon at once: it is in a paw, or is natural."""
    return weapon == me.held or weapon == me.off_paw or me.profile.weapons[weapon].natural


def take_in_paw(me: Fighter, weapon: i64) -> None:
    me.held = weapon
    me.paws = me.weapon().grip


def take_up_arms(me: Fighter) -> None:
    """Ready the first listed weapon, and the shield or off-paw weapon, as a fight starts."""
    me.shield_ready = me.profile.shield != ""
    if me.profile.first != BARE:
        take_in_paw(me, me.profile.first)
        me.off_paw = me.profile.off_paw


def let_go(me: Fighter, weapon: i64) -> None:
    """Take a weapon out of `me`'s paw. An off-paw weapon then becomes the main one."""
    if weapon == me.held:
        me.held = me.off_paw
        me.paws = 1
        me.off_paw = BARE
    elif weapon == me.off_paw:
        me.off_paw = BARE


def set_state(me: Fighter, weapon: i64, state: WeaponState) -> None:
    me.arms = me.arms.copy()
    me.arms[weapon] = state


def lose_weapon(me: Fighter, weapon: i64, x: i64, y: i64) -> None:
    """Take a weapon from `me`, and leave it on the ground at this square."""
    let_go(me, weapon)
    set_state(me, weapon, WeaponState(me.arms[weapon].hit_points, True, x, y))
