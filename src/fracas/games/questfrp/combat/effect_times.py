"""When the clock must stop for effects and specials, and what happens then.

Rounds are counted from the start of the fight. The clock asks only if someone needs it.
"""

from mypy_extensions import i64

from fracas.engine.effects.definitions import Special
from fracas.engine.effects.specials import is_at_hand, is_spent
from fracas.engine.effects.sums import effect_speed
from fracas.engine.effects.timing import apply_round_effects, expire_by_rounds
from fracas.engine.modifiers import at_most
from fracas.games.questfrp.combat.delays import assess
from fracas.games.questfrp.combat.distances import distance, first_within
from fracas.games.questfrp.combat.most_harm import has_uses
from fracas.games.questfrp.combat.movement import change_speed
from fracas.games.questfrp.combat.numbers import NEVER, SURPRISED
from fracas.games.questfrp.combat.stalemate import check_stalemate
from fracas.games.questfrp.combat.state import Battle, Fighter


def notice_effects(fight: Battle) -> None:
    """Deal with every change of speed, or new immunity, since the clock last moved."""
    for me in fight.fighters:
        if me.is_affected() or me.noted_speed:
            if me.noted_speed != effect_speed(me):
                me.noted_speed = effect_speed(me)
                change_speed(fight, me)
            if me.surprised and not me.down and me.is_immune(SURPRISED):
                assess(fight, me)


def needs_the_clock(me: Fighter) -> bool:
    """Return whether `me` has an effect that ends or acts each Round, or any special."""
    return me.is_affected() and (me.has_timed_effects() or me.has_specials())


def next_stop(fight: Battle, time: i64) -> i64:
    """Return the next subphase at which effects or specials need the clock, or else `time`."""
    span = fight.numbers.round_subphases
    for me in fight.fighters:
        if not me.is_affected():
            continue
        totals = me.effect_totals()
        if totals.acts_each_round and not me.down:
            time = at_most(time, (fight.time // span + 1) * span)
        if totals.first_end <= time:
            for active in me.active_effects:
                if active.until > fight.time:
                    time = at_most(time, active.until)
        me._specials_call_at = NEVER
        if totals.has_specials:
            me._specials_call_at = _next_chance(fight, me, time)
            time = at_most(time, me._specials_call_at)
    return time


def _next_chance(fight: Battle, me: Fighter, latest: i64) -> i64:
    """Return when one of `me`'s specials is next recharged, or first has a foe in its range."""
    soonest: i64 = NEVER
    if me.down:
        return soonest
    for traits in me.carried_traits:
        for special in traits.specials:
            ready: i64 = me.specials_ready_at.get(special.name, 0)
            if ready > fight.time and has_uses(me, special):
                soonest = at_most(soonest, ready)
            elif _can_threaten(fight, me, special) and not _reaches_a_foe(fight, me, special):
                for foe in fight.fighters:
                    if fight.sees_foe(me, foe):
                        before = at_most(soonest, latest + 1)
                        comes = first_within(me, foe, _range(special), fight.time, before)
                        soonest = at_most(soonest, comes)
    return soonest


def _range(special: Special) -> i64:
    """Return how near a foe must be for a special to be aimed at it, or to spread to it."""
    return special.cone or special.range or special.radius


def _can_threaten(fight: Battle, me: Fighter, special: Special) -> bool:
    return special.harmful and not is_spent(fight, me, special) and is_at_hand(me, special)


def _reaches_a_foe(fight: Battle, me: Fighter, special: Special) -> bool:
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and distance(me, foe) <= _range(special):
            return True
    return False


def has_special_in_range(fight: Battle, me: Fighter) -> bool:
    """Return whether a foe is in range of a harmful special that `me` has ready."""
    for traits in me.carried_traits:
        for special in traits.specials:
            if _can_threaten(fight, me, special) and _reaches_a_foe(fight, me, special):
                return True
    return False


def pass_time(fight: Battle) -> None:
    """Do what is due in a subphase that has just begun. Effects hurt and heal before they end."""
    round_ends = fight.time % fight.numbers.round_subphases == 0
    changed = False
    for me in fight.fighters:
        if me.is_affected():
            if round_ends and me.effect_totals().acts_each_round:
                apply_round_effects(fight, me)
                changed = True
            before = me.active_effects
            expire_by_rounds(fight, me)
            changed = changed or me.active_effects is not before
            if me._specials_call_at == fight.time and not me.down:
                _call_for_specials(fight, me)
    if not fight.over:
        notice_effects(fight)
        if changed:
            check_stalemate(fight)


def _call_for_specials(fight: Battle, me: Fighter) -> None:
    me.called = True
    for name, ready in me.specials_ready_at.items():
        if ready == fight.time:
            fight.tell("recharged", me, None, name)
