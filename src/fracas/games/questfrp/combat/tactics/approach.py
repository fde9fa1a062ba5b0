"""How `smart` judges the ground between two fighters: who gets there when, and under what fire."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.events import NOBODY
from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat import hands
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.distances import distance, speed_at
from fracas.games.questfrp.combat.movement import NO_GAIT, fastest_gait, speed
from fracas.games.questfrp.combat.numbers import NEVER, SECOND
from fracas.games.questfrp.combat.profile import THROWN, Weapon
from fracas.games.questfrp.combat.state import (
    Battle,
    Fighter,
)
from fracas.games.questfrp.combat.tactics.estimates import pace, worth

AIMING: Final = 20  # how long before a shot it starts to Dodge


def shoots(foe: Fighter) -> bool:
    return foe.weapon().range != 0 and foe.weapon().kind != THROWN


def top_speed(fight: Battle, me: Fighter) -> i64:
    gait = fastest_gait(fight, me, False)
    return i64(0) if gait == NO_GAIT else speed(me, fight.numbers.gaits[gait])


def their_speed(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """Return how fast `foe` is coming, or can be expected to."""
    if foe.chasing != NOBODY:
        return speed_at(foe, fight.time) if foe.short < distance(me, foe) else i64(0)
    return i64(0) if foe.eager or shoots(foe) else top_speed(fight, foe)


def time_to_contact(fight: Battle, me: Fighter, foe: Fighter) -> i64:
    """Return the time until the two meet, if `me` runs to meet `foe`."""
    if me.beside(foe):
        return 0
    closing = top_speed(fight, me) + their_speed(fight, me, foe)
    return distance(me, foe) // closing if closing else i64(NEVER)


def time_to_first_use(fight: Battle, me: Fighter, weapon: Weapon) -> i64:
    if not hands.holds(me, weapon):
        empty = weapon.shots != 0 and hands.shots_left(me, weapon) <= 0
        time = hands.draw_time(fight, me, weapon, False)
        return time + weapon.reload if empty else time
    if me.drawing():
        return me.drawn_at - fight.time
    return me.loaded_at - fight.time if me.reloading() else i64(0)


def under_fire(fight: Battle, me: Fighter, sprint: i64) -> tuple[bool, i64]:
    """Return whether to Dodge for now, and when to think again.

    It Dodges while shots are being aimed, if that saves more than the longer run will cost.
    """
    weave, gaits = fastest_gait(fight, me, True), fight.numbers.gaits
    if weave == NO_GAIT or me.tactic.reckless or me.hidden:
        return False, 0
    delay = AIMING - AIMING * gaits[sprint].divisor // gaits[weave].divisor
    gain: i64 = 0
    soonest: i64 = NEVER
    for foe in fight.fighters:
        weapon = foe.weapon()
        if not fight.sees_foe(me, foe) or not shoots(foe):
            continue
        if (foe.target == me.id or foe.target == NOBODY) and in_range(fight, foe, me, weapon):
            exposed = worth(fight, foe, me, weapon, False)
            gain -= exposed * delay * 100 // at_least(1, pace(fight, weapon))
            wait = time_to_first_use(fight, foe, weapon)
            if wait <= AIMING:
                gain += exposed - worth(fight, foe, me, weapon, True)
            soonest = wait if wait < soonest else soonest
    if soonest == NEVER:
        return False, 0
    return gain > 0, at_least(SECOND // 2, soonest + 1 if soonest <= AIMING else soonest - AIMING)
