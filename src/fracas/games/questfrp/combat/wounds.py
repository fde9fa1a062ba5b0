"""Wounds by location, useless limbs, and falling."""

from mypy_extensions import i64

from fracas.engine.effects.sums import take_off_resistance
from fracas.engine.events import HARM, NOBODY
from fracas.engine.modifiers import Sum, at_least
from fracas.games.questfrp.combat.armor import armor_at, shield_at
from fracas.games.questfrp.combat.blows import reschedule
from fracas.games.questfrp.combat.delays import notice_fall
from fracas.games.questfrp.combat.hands import (
    has_hands_for,
    has_shield_up,
    let_go,
    sling_shield,
)
from fracas.games.questfrp.combat.movement import check_gait, halt, lame
from fracas.games.questfrp.combat.numbers import ANYWHERE, LOCATIONS, NEVER, SHIELD_ARM, WEAPON_ARM
from fracas.games.questfrp.combat.stalemate import check_stalemate
from fracas.games.questfrp.combat.state import Battle, Fighter


def wound(
    fight: Battle,
    victim: Fighter,
    source: Fighter | None,
    location: i64,
    damage: Sum,
    thrusting: bool,
    missile: bool,
) -> None:
    damage.add("armor", -armor_at(victim, location, thrusting))
    damage.add("shield", -shield_at(victim, location, missile))
    take_off_resistance(victim, damage)
    suffer(fight, victim, source, location, damage)


def suffer(
    fight: Battle, victim: Fighter, source: Fighter | None, location: i64, damage: Sum
) -> None:
    """Deal damage just as it is, to a location or, with ANYWHERE, to the total alone."""
    amount = at_least(0, damage.total)
    victim.lose_health(amount, source)
    place = "body" if location == ANYWHERE else LOCATIONS[location]
    fight.tell(HARM, victim, source, place, amount, damage)
    if amount:
        set_wound(fight, victim, location, i64(victim.wounds[location]) + amount)


def set_wound(fight: Battle, me: Fighter, location: i64, amount: i64) -> None:
    worse = amount > i64(me.wounds[location])
    me.wounds = me.wounds.copy()
    me.wounds[location] = amount
    total = all_wounds(me)
    if worse and not me.dead and _mortal(fight, me, location, total):
        me.dead = True
        fight.tell("dies", me)
    if location != ANYWHERE:
        at_limit = amount >= i64(me.profile.limits[location])
        if at_limit == me.can_use(location):
            me.useless ^= 1 << location
            if at_limit and fight.numbers.vital & (1 << location) == 0:
                _lose_limb(fight, me, location)
    _update(fight, me, total)


def mend(fight: Battle, me: Fighter, amount: i64) -> None:
    """Heal locations past their limits first, vitals before limbs, and then the worst wounds."""
    wounds, limits, left = me.wounds.copy(), me.profile.limits, int(amount)
    excess = [(at, wounds[at] - limits[at] + 1) for at in range(len(limits))]
    worst = sorted(enumerate(wounds), key=lambda pair: -pair[1])
    for at, most in excess + worst:
        mended = max(0, min(left, most, wounds[at]))
        wounds[at] -= mended
        left -= mended
    for at, points in enumerate(wounds):
        set_wound(fight, me, at, points)


def all_wounds(me: Fighter) -> i64:
    total: i64 = 0
    for amount in me.wounds:
        total += i64(amount)
    return total


def _mortal(fight: Battle, me: Fighter, location: i64, total: i64) -> bool:
    times = fight.numbers.death_multiplier
    if fight.numbers.vital & (1 << location):
        if i64(me.wounds[location]) >= times * i64(me.profile.limits[location]):
            return True
    return total >= times * me.most_health


def _lose_limb(fight: Battle, me: Fighter, limb: i64) -> None:
    fight.tell("useless", me, None, LOCATIONS[limb])
    if limb == SHIELD_ARM and has_shield_up(me):
        sling_shield(me)
        fight.tell("lowers shield", me, None, me.profile.shield)
    weapon = me.weapon()
    if (limb == WEAPON_ARM and not weapon.innate) or not has_hands_for(me, weapon):
        let_go(fight, me, True)
        me.called = True
    if lame(me):
        me.acrobatic = False
        check_gait(fight, me)
    check_stalemate(fight)


def update(fight: Battle, me: Fighter) -> None:
    """Update `me`'s health, and whether it is down, from its wounds."""
    _update(fight, me, all_wounds(me))


def _update(fight: Battle, me: Fighter, wounds: i64) -> None:
    me.health = at_least(0, me.most_health - wounds)
    felled = me.health == 0 or me.useless & fight.numbers.vital != 0
    down = felled or me.unconscious or me.dead or me.gone
    if down == me.down:
        return
    me.down = down
    fight.settle()
    if down:
        _fall(fight, me)
    else:
        me.called = fight.begun
        reschedule(fight, me)
        fight.tell("wakes", me)


def _fall(fight: Battle, me: Fighter) -> None:
    me.fell = me.fell or not me.gone
    if not me.gone and not me.dead:
        fight.tell("falls", me)
    halt(fight, me)
    if me.drawing() or me.reloading():
        let_go(fight, me, True)
    me.assessed_at = me.reacted_at = me.shielded_at = me.waits_until = NEVER
    me.called = me.eager = me.held = me.acrobatic = False
    me.target = NOBODY
    notice_fall(fight, me)
    check_stalemate(fight)
