"""Distances on the open field, and where a runner will be. Whole numbers throughout."""

import math

from mypy_extensions import i64

from fracas.games.questfrp.combat.numbers import METRE, NEVER
from fracas.games.questfrp.combat.state import Fighter, Leg


def length(east: i64, south: i64) -> i64:
    """Return the length of an offset, rounded up so that what measures within range really is."""
    if south == 0:
        return east if east >= 0 else -east
    square = east * east + south * south
    # The float is only a first guess; the loops make the result the same on every machine.
    root = i64(int(math.sqrt(float(square))))
    while root * root < square:
        root += 1
    while (root - 1) * (root - 1) >= square:
        root -= 1
    return root


def distance(one: Fighter, other: Fighter) -> i64:
    return length(one.x - other.x, one.y - other.y)


def part_way(start: i64, end: i64, part: i64, whole: i64) -> i64:
    """Return the coordinate `part / whole` of the way from `start` to `end`.

    It rounds towards the start, so that east and west are alike.
    """
    if end == start or part >= whole:
        return end
    if end > start:
        return start + (end - start) * part // whole
    return start - (start - end) * part // whole


def travel_time(span: i64, speed: i64) -> i64:
    """Return the time to cover a distance, to the nearest subphase and at least one."""
    time = (2 * span + speed) // (2 * speed)
    return time if time > 0 else i64(1)


def _covered(leg: Leg, time: i64) -> i64:
    return leg.length if time >= leg.ends else leg.speed * (time - leg.begins)


def x_at(me: Fighter, time: i64) -> i64:
    leg = me.leg
    return me.x if leg is None else part_way(leg.x, leg.to_x, _covered(leg, time), leg.length)


def y_at(me: Fighter, time: i64) -> i64:
    leg = me.leg
    return me.y if leg is None else part_way(leg.y, leg.to_y, _covered(leg, time), leg.length)


def speed_at(me: Fighter, time: i64) -> i64:
    leg = me.leg
    return i64(0) if leg is None or time >= leg.ends else leg.speed


def skip(me: Fighter, time: i64, subphases: i64) -> i64:
    """Return the time `subphases` later, but not past the end of `me`'s leg.

    A runner may gain half a stride there.
    """
    later = time + (subphases if subphases > 0 else i64(1))
    leg = me.leg
    return leg.ends if leg is not None and time < leg.ends < later else later


def first_within(one: Fighter, other: Fighter, gap: i64, time: i64, before: i64) -> i64:
    """Return when the two come within `gap` on their present courses.

    Return NEVER unless that is sooner than `before`.
    """
    while time < before:
        east, south = x_at(one, time) - x_at(other, time), y_at(one, time) - y_at(other, time)
        spare = length(east, south) - gap
        if spare <= 0:
            return time
        closing = speed_at(one, time) + speed_at(other, time)
        if closing == 0:
            break
        time = skip(other, time, skip(one, time, spare // closing) - time)
    return NEVER


def in_metres(span: i64) -> str:
    hundredths = (int(span) * 100 + METRE // 2) // METRE
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".") + " m"
