"""Blows: when they fall, and holding, spending and pulling them."""

from mypy_extensions import i64

from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat.profile import Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter


def runs_on_blows(weapon: Weapon) -> bool:
    """Return whether a weapon attacks on Blows.

    Bows and single-shot mechanical weapons do not: they go by the second.
    """
    return weapon.shots != 1


def blow_from(fight: Battle, weapon: Weapon, time: i64) -> i64:
    """Return the first scheduled Blow that falls at `time` or later."""
    span = fight.numbers.round_subphases
    round_began = fight.zero + at_least(0, time - fight.zero - 1) // span * span
    for subphase in weapon.blows:
        falls = round_began + i64(subphase)
        if falls >= time:
            return falls
    return round_began + span + i64(weapon.blows[0])


def reschedule(fight: Battle, me: Fighter) -> None:
    """Schedule the next Blow of the weapon in hand. Blows that fall while it is drawn are lost."""
    earliest = me.drawn_at if me.drawing() else fight.time + 1
    me.due = blow_from(fight, me.weapon(), at_least(earliest, me.pulled + 1))


def catch_up(fight: Battle, me: Fighter) -> None:
    """Hold a Blow that has passed unused. Only one can be held."""
    if me.due < fight.time:
        me.held = True
        me.due = blow_from(fight, me.weapon(), fight.time)


def next_blow(fight: Battle, me: Fighter) -> i64:
    """Return `me`'s first Blow after this subphase."""
    return me.due if me.due > fight.time else blow_from(fight, me.weapon(), fight.time + 1)


def has_blow(fight: Battle, me: Fighter) -> bool:
    return me.held or me.due == fight.time


def can_pull(fight: Battle, me: Fighter) -> bool:
    """Return whether `me` can pull a Blow.

    It cannot until the last pulled one would have fallen.
    """
    return me.pulled <= fight.time


def spend_blow(fight: Battle, me: Fighter) -> None:
    """Spend the held Blow; or else the one due now; or else the next, pulled early."""
    if me.held:
        me.held = False
        return
    if me.due > fight.time:
        me.pulled = me.due
        fight.tell("pulls", me, None, "", me.due)
    me.due = blow_from(fight, me.weapon(), me.due + 1)


def declare_zero(fight: Battle) -> None:
    """Start every schedule afresh. An unspent Blow is kept, and a pulled one is still owed."""
    fight.melee = True
    fight.zero = fight.time
    fight.tell("zero")
    for me in fight.fighters:
        owes = not can_pull(fight, me)
        me.pulled = 0
        me.held = has_blow(fight, me)
        reschedule(fight, me)
        if owes:
            me.pulled = me.due
            reschedule(fight, me)
        fight.alarm = fight.alarm or me.surprised
