"""Gaits, and travel in straight legs towards a point or a fighter who may be moving too."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.effects.sums import effect_speed
from fracas.engine.events import NOBODY
from fracas.games.questfrp.combat.charts import saves_by_agility
from fracas.games.questfrp.combat.delays import notice_change
from fracas.games.questfrp.combat.distances import (
    distance,
    length,
    part_way,
    skip,
    speed_at,
    travel_time,
    x_at,
    y_at,
)
from fracas.games.questfrp.combat.numbers import (
    HEAD,
    LEFT_LEG,
    METRE,
    NEVER,
    RIGHT_LEG,
    SECOND,
    Gait,
)
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Fighter, Leg

NO_GAIT: Final = -1


def speed(me: Fighter, gait: Gait) -> i64:
    """Return the distance that `me` covers in a subphase."""
    stride = (me.profile.agility + effect_speed(me)) * (METRE // SECOND) // gait.divisor
    return stride if stride > 0 else i64(1)


def lame(me: Fighter) -> bool:
    return not (me.can_use(LEFT_LEG) and me.can_use(RIGHT_LEG))


def slowed_to_nothing(me: Fighter) -> bool:
    return me.profile.agility + effect_speed(me) <= 0


def gait_refusal(me: Fighter, gait: Gait, dodging: bool) -> str:
    if not me.can_use(LEFT_LEG) and not me.can_use(RIGHT_LEG):
        return "with both legs useless, there is no moving"
    if slowed_to_nothing(me):
        return f"{me.name} has no speed left"
    if lame(me) and (dodging or not gait.limping):
        return "with a useless leg, there is only walking, and no Dodging"
    if dodging and not gait.dodging:
        return "that gait is too fast for Dodging"
    if gait.sprinting and me.shield_on and me.cover & (1 << HEAD):
        return "sprinting is unsafe with a shield over the head"
    return ""


def fastest_gait(fight: Battle, me: Fighter, dodging: bool) -> i64:
    """Return the index of the fastest gait that `me` may use, or NO_GAIT."""
    gaits = fight.numbers.gaits
    for index in range(i64(len(gaits))):
        if not gait_refusal(me, gaits[index], dodging):
            return index
    return NO_GAIT


def _set_leg(fight: Battle, me: Fighter, x: i64, y: i64, ends: i64) -> None:
    """Start a run to a point. With `ends` of 0, it arrives as soon as its gait allows."""
    pace, span = speed(me, fight.numbers.gaits[me.gait]), length(x - me.x, y - me.y)
    ends = ends if ends else fight.time + travel_time(span, pace)
    me.leg = Leg(me.x, me.y, x, y, span, pace, fight.time, ends)


def head_for(fight: Battle, me: Fighter, x: i64, y: i64) -> None:
    me.chasing = NOBODY
    _set_leg(fight, me, x, y, 0)
    changed_course(fight, me)


def head_towards(fight: Battle, me: Fighter, other: Fighter, short: i64) -> None:
    """Run to where `other` is now, stopping `short` of it."""
    me.chasing, me.short = NOBODY, short
    _stop_short_of(fight, me, other.x, other.y, 0)
    changed_course(fight, me)


def chase(fight: Battle, me: Fighter, other: Fighter, short: i64) -> None:
    """Run to stop `short` of `other`, following it if it moves."""
    me.chasing, me.short = other.id, short
    other.pursued = True
    _aim(fight, me, other)
    changed_course(fight, me)


def _aim(fight: Battle, me: Fighter, other: Fighter) -> None:
    pace, theirs = speed(me, fight.numbers.gaits[me.gait]), other.leg
    if theirs is None:
        _stop_short_of(fight, me, other.x, other.y, 0)
    elif other.chasing == me.id and me.short == 0 and other.short == 0:
        _meet(fight, me, other)
    elif me.beside(other) and me.short == 0:
        if pace >= theirs.speed:
            me.leg = theirs
        else:
            _set_leg(fight, me, theirs.to_x, theirs.to_y, 0)
    else:
        time = _interception(fight, me, other, pace)
        _stop_short_of(fight, me, x_at(other, time), y_at(other, time), time)


def _stop_short_of(fight: Battle, me: Fighter, x: i64, y: i64, ends: i64) -> None:
    span = length(x - me.x, y - me.y)
    if me.short:
        x, y = part_way(x, me.x, me.short, span), part_way(y, me.y, me.short, span)
    _set_leg(fight, me, x, y, ends)


def _meet(fight: Battle, me: Fighter, other: Fighter) -> None:
    """Run to meet `other`, who is running at `me`. They share the distance by their speeds.

    Both measure from the same end, so that they agree on the spot.
    """
    first, second = (me, other) if me.id < other.id else (other, me)
    pace = speed(first, fight.numbers.gaits[first.gait])
    closing = pace + speed(second, fight.numbers.gaits[second.gait])
    x, y = part_way(first.x, second.x, pace, closing), part_way(first.y, second.y, pace, closing)
    _set_leg(fight, me, x, y, fight.time + travel_time(distance(me, other), closing))


def _interception(fight: Battle, me: Fighter, other: Fighter, pace: i64) -> i64:
    """Return the first subphase at which `me`, running straight, can reach `other`."""
    time = fight.time + 1
    while True:
        span = length(x_at(other, time) - me.x, y_at(other, time) - me.y) - me.short
        late = travel_time(span, pace) - (time - fight.time)
        if late <= 0:
            return time
        time = skip(other, time, (late - 1) * pace // (pace + speed_at(other, time)))


def changed_course(fight: Battle, leader: Fighter) -> None:
    fight.melee_at = UNKNOWN
    if leader.pursued:
        _aim_again(fight, leader)


def _aim_again(fight: Battle, first: Fighter) -> None:
    """Redirect `first`'s pursuers, and then theirs. Each chases only one, so this must end."""
    leaders = [first]
    while leaders:
        leader = leaders.pop()
        for me in fight.fighters:
            if me.chasing == leader.id and me is not first and fight.sees(me, leader):
                _aim(fight, me, leader)
                if me.pursued:
                    leaders.append(me)


def stand_still(me: Fighter) -> None:
    me.leg = None
    me.dodging = False
    me.chasing = NOBODY


def halt(fight: Battle, me: Fighter) -> None:
    if me.leg is not None:
        stand_still(me)
        changed_course(fight, me)


def check_gait(fight: Battle, me: Fighter) -> None:
    """Stop a runner whose wounds or shield no longer allow its gait."""
    if me.leg is not None and gait_refusal(me, fight.numbers.gaits[me.gait], me.dodging):
        halt(fight, me)
        me.called = True
        fight.tell("halts", me)


def change_speed(fight: Battle, me: Fighter) -> None:
    """Have a runner whose speed has changed cover the rest of its way at the new one."""
    check_gait(fight, me)
    leg = me.leg
    if leg is None:
        return
    if me.chasing == NOBODY:
        head_for(fight, me, leg.to_x, leg.to_y)
    else:
        chase(fight, me, fight.fighters[me.chasing], me.short)
    if me.leg is not None:
        fight.tell("changes speed", me, None, "", me.leg.ends - fight.time)


def surprise(fight: Battle, me: Fighter) -> None:
    """Make `me` stop, and be unaware until it has made a new Assessment."""
    me.surprised = True
    me.assessed_at = me.reacted_at = NEVER
    me.eager = False
    halt(fight, me)


def arrive(fight: Battle, me: Fighter, leg: Leg) -> None:
    """Finish a leg: chase on if the target has moved, or else stop and decide again."""
    other = None if me.chasing == NOBODY else fight.fighters[me.chasing]
    if other is not None and not fight.sees(me, other):
        other = None
    if other is not None and distance(me, other) > me.short:
        chase(fight, me, other, me.short)
        return
    stand_still(me)
    me.called = True
    met = False
    for foe in fight.fighters:
        if me.beside(foe) and fight.sees_foe(me, foe):
            met = True
            foe.called = foe.called or not me.hidden
    if leg.length or not met:
        fight.tell("arrives" if met else "halts", me, other if met else None)
    if not met:
        notice_change(fight, me)
    elif other is not None and me.opposes(other) and me.beside(other) and leg.length:
        _side_step(fight, other, me)


def _side_step(fight: Battle, me: Fighter, foe: Fighter) -> None:
    able = me.profile.side_step != 0 and me.aware() and not lame(me)
    if able and fight.sees(me, foe) and saves_by_agility(fight, me):
        me.flanking = foe.id
        fight.tell("slips round", me, foe, "", me.profile.side_step)
