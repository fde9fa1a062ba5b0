"""What is in a fighter's hands: drawing, dropping, loading, and the shield."""

from typing import Final

from mypy_extensions import i64

from fracas.games.questfrp.combat.blows import reschedule
from fracas.games.questfrp.combat.numbers import NEVER, SHIELD_ARM, WEAPON_ARM
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter

# The key in `Fighter.fired` for each weapon's bit, since a number is slow to write out.
_KEYS: Final = {bit: str(bit) for bit in [0] + [1 << place for place in range(63)]}


def good_arms(me: Fighter) -> i64:
    return i64(me.can_use(WEAPON_ARM)) + i64(me.can_use(SHIELD_ARM))


def has_shield_up(me: Fighter) -> bool:
    """Return whether the shield is on the arm, or on its way there."""
    return me.shield_on or me.shielded_at != NEVER


def has_hands_for(me: Fighter, weapon: Weapon) -> bool:
    return weapon.hands <= good_arms(me) - i64(has_shield_up(me))


def carries(me: Fighter, weapon: Weapon) -> bool:
    return me.lost & weapon.bit == 0


def within_reach(me: Fighter, weapon: Weapon) -> bool:
    """Return whether a weapon is carried, or lying at `me`'s feet."""
    return (me.lost & ~me.at_feet) & weapon.bit == 0


def holds(me: Fighter, weapon: Weapon) -> bool:
    return me.wielded == weapon.index or me.wielded == weapon.twin


def stow_time(me: Fighter, stow: bool) -> i64:
    return me.weapon().equip if stow and not me.weapon().innate else i64(0)


def draw_time(fight: Battle, me: Fighter, weapon: Weapon, stow: bool) -> i64:
    time = weapon.equip + stow_time(me, stow)
    if not carries(me, weapon):
        time += fight.numbers.pick_up_subphases
    return time


def take_in_hand(me: Fighter, weapon: Weapon) -> None:
    me.wielded = weapon.index
    me.lost &= ~weapon.bit
    me.at_feet &= ~weapon.bit
    me.drawn_at = me.loaded_at = NEVER


def let_go(fight: Battle, me: Fighter, at_feet: bool) -> None:
    """Let go of the weapon in hand. It is dropped `at_feet`, or else was thrown or broken."""
    weapon = me.weapon()
    if not weapon.innate:
        me.lost |= weapon.bit
        if at_feet:
            me.at_feet |= weapon.bit
            if not me.gone:
                fight.tell("drops", me, None, weapon.name)
            if me.leg is not None:
                leave_behind(me)
    take_in_hand(me, me.profile.weapons[BARE])
    reschedule(fight, me)


def record_on_ground(me: Fighter, weapons: i64, x: i64, y: i64) -> None:
    """Record where a set of `me`'s weapons now lies."""
    me.strewn = [int(weapons), int(x), int(y), *me.strewn]


def leave_behind(me: Fighter) -> None:
    """Leave the weapons at `me`'s feet where they are, as it moves off."""
    if me.at_feet:
        record_on_ground(me, me.at_feet, me.x, me.y)
        me.at_feet = 0


def shots_left(me: Fighter, weapon: Weapon) -> i64:
    return weapon.shots - i64(me.fired.get(_KEYS[weapon.bit], 0))


def _count_shots(me: Fighter, weapon: Weapon, fired: i64) -> None:
    me.fired = me.fired.copy()
    me.fired[_KEYS[weapon.bit]] = fired


def fire(fight: Battle, me: Fighter, weapon: Weapon) -> None:
    _count_shots(me, weapon, weapon.shots - shots_left(me, weapon) + 1)
    load_if_empty(fight, me)


def load_if_empty(fight: Battle, me: Fighter) -> None:
    weapon = me.weapon()
    if weapon.shots and shots_left(me, weapon) <= 0:
        me.loaded_at = fight.time + weapon.reload
        if not fight.over:
            fight.tell("reloads", me, None, weapon.name, weapon.reload)


def finish_loading(me: Fighter) -> None:
    me.loaded_at = NEVER
    _count_shots(me, me.weapon(), 0)


def sling_shield(me: Fighter) -> None:
    me.shield_on = False
    me.shielded_at = NEVER


def can_quick_draw(me: Fighter, weapon: Weapon) -> bool:
    if me.quick_drawn or not me.profile.quick_draw or me.drawing():
        return False
    sheathed = weapon.kind == HANDHELD and not weapon.innate and not holds(me, weapon)
    return sheathed and carries(me, weapon) and has_hands_for(me, weapon)


def quick_draw(fight: Battle, me: Fighter, weapon: Weapon) -> None:
    let_go(fight, me, True)
    take_in_hand(me, weapon)
    reschedule(fight, me)
    me.quick_drawn = True
    fight.tell("quick draw", me, None, weapon.name)


def best_sheathed(me: Fighter) -> Weapon | None:
    """Return the weapon with the best PR of those that a Quick Draw could bring out."""
    best: Weapon | None = None
    if me.profile.quick_draw:
        for weapon in me.profile.weapons:
            if can_quick_draw(me, weapon) and (best is None or weapon.pr.total > best.pr.total):
                best = weapon
    return best
