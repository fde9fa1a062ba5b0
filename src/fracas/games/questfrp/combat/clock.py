"""The timeline. The clock jumps to the next thing that happens, and stops for each decision."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.events import NOBODY
from fracas.games.questfrp.combat.actions import Move, Wait
from fracas.games.questfrp.combat.attacks import in_range
from fracas.games.questfrp.combat.blows import (
    catch_up,
    declare_zero,
    next_blow,
    reschedule,
    runs_on_blows,
)
from fracas.games.questfrp.combat.charts import D20
from fracas.games.questfrp.combat.delays import assess, delay_left, lies_in_ambush, rouse
from fracas.games.questfrp.combat.distances import first_within, x_at, y_at
from fracas.games.questfrp.combat.effect_times import (
    has_special_in_range,
    needs_the_clock,
    next_stop,
    notice_effects,
    pass_time,
)
from fracas.games.questfrp.combat.hands import finish_loading, load_if_empty
from fracas.games.questfrp.combat.hiding import notice_hiding
from fracas.games.questfrp.combat.movement import arrive, check_gait
from fracas.games.questfrp.combat.numbers import METRE, NEVER, SURPRISED
from fracas.games.questfrp.combat.stalemate import check_stalemate, left_to_tactics
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Decision, Fighter

MOST_ROLL_OFFS: Final = 10


def advance(fight: Battle) -> None:
    """Move the clock on until somebody has a decision to make, or the fight ends."""
    if not fight.begun:
        _begin(fight)
    last: i64 = NEVER - 1
    if left_to_tactics(fight):
        last = fight.limit_start + fight.numbers.round_limit * fight.numbers.round_subphases
        if fight.stalled:
            check_stalemate(fight)
    if not fight.over and _anything_to_notice(fight):
        notice_hiding(fight)
        notice_effects(fight)
    while not fight.over:
        me = _first_called(fight)
        if me is not None:
            fight.acting = me.id
            me.waits_until = NEVER
            return
        if fight.alarm:
            rouse(fight)
        _jump(fight, last)


def _anything_to_notice(fight: Battle) -> bool:
    """Return whether anyone is hidden or has effects, or was or had when the clock last moved."""
    for me in fight.fighters:
        if me.hidden or me.was_hidden or me.is_affected() or me.noted_speed:
            return True
    return False


def _begin(fight: Battle) -> None:
    fight.begun = True
    for me in fight.fighters:
        if me.surprised and me.is_immune(SURPRISED):
            me.surprised = False
    if _melee_at(fight) == 0:
        declare_zero(fight)
    for me in fight.fighters:
        enter(fight, me)
    check_stalemate(fight)


def enter(fight: Battle, me: Fighter) -> None:
    """Start `me` on the timeline, with its Blows scheduled and any Assessment rolled."""
    me.held = not me.down
    me.called = False
    reschedule(fight, me)
    if me.surprised or me.down:
        return
    if lies_in_ambush(fight, me):
        me.called = True
    else:
        assess(fight, me)


def _can_decide(me: Fighter) -> bool:
    """Return whether `me` can act. One who is reacting can only carry on against its foe."""
    return me.aware() and (me.target != NOBODY or not me.reacting())


def _first_called(fight: Battle) -> Fighter | None:
    first: Fighter | None = None
    for me in fight.fighters:
        if me.called:
            if not _can_decide(me):
                me.called = False
            elif first is None or _goes_before(fight, me, first):
                first = me
    return first


def _goes_before(fight: Battle, me: Fighter, earlier: Fighter) -> bool:
    """Return whether `me` acts before `earlier` in one subphase.

    The order is by Dexterity, Agility, being hidden, the sides' roll-off, and then as listed.
    """
    mine, theirs = me.profile, earlier.profile
    if mine.dexterity != theirs.dexterity:
        return mine.dexterity > theirs.dexterity
    if mine.agility != theirs.agility:
        return mine.agility > theirs.agility
    if me.side != earlier.side:
        if me.hidden or earlier.hidden:  # a roll-off would give it away
            return not earlier.hidden
        for turn in range(MOST_ROLL_OFFS):
            lead = -_roll_off(fight, earlier, turn) + _roll_off(fight, me, turn)
            if lead:
                return lead > 0
    return False


def _roll_off(fight: Battle, me: Fighter, turn: i64) -> i64:
    """Return the d20 of `me`'s side, which is rolled when first needed and kept for the fight."""
    index = turn * len(fight.sides) + me.side
    if index >= len(fight.roll_offs) or not fight.roll_offs[index]:
        roll = fight.roll(me, "roll-off", D20, fight.sum())
        fight.roll_offs = fight.roll_offs + [0] * (index + 1 - len(fight.roll_offs))
        fight.roll_offs[index] = roll.total
        fight.tell("roll-off", me, None, fight.sides[me.side], roll.total, roll)
    return fight.roll_offs[index]


def _sooner(one: i64, other: i64) -> i64:
    return one if one < other else other


def next_event(me: Fighter) -> i64:
    """Return when the first thing that `me` has under way will be done."""
    time = _sooner(_sooner(me.assessed_at, me.reacted_at), _sooner(me.drawn_at, me.loaded_at))
    time = _sooner(time, _sooner(me.shielded_at, me.waits_until))
    leg = me.leg
    return time if leg is None else _sooner(time, leg.ends)


def _melee_at(fight: Battle) -> i64:
    """Return when melee will be declared, if everyone keeps to their present course."""
    if fight.melee:
        return NEVER
    if fight.melee_at == UNKNOWN:
        soonest: i64 = NEVER
        gap = fight.numbers.melee_metres * METRE
        for me in fight.fighters:
            for foe in fight.fighters:
                if me.id < foe.id and not me.down and not me.hidden and fight.sees_foe(me, foe):
                    soonest = _sooner(soonest, first_within(me, foe, gap, fight.time, soonest))
        fight.melee_at = soonest
    return fight.melee_at


def _jump(fight: Battle, last: i64) -> None:
    """Move the clock to the next event, or call a draw if that is after the subphase `last`."""
    zero = time = _melee_at(fight)
    first_event: i64 = NEVER
    affected = False
    for me in fight.fighters:
        affected = affected or needs_the_clock(me)
        first_event = _sooner(first_event, next_event(me))
        if me.eager:
            time = _sooner(time, next_blow(fight, me))
    time = _sooner(time, first_event)
    if time == NEVER and _anyone_surprised(fight):
        fight.alarm = True
        return
    if affected and time != NEVER:
        time = next_stop(fight, time)
    if time > last:
        fight.called_off = True
        fight.settle()
        fight.tell("round limit", None, None, "", fight.numbers.round_limit)
        return
    passed = time > fight.time
    fight.time = time
    for me in fight.fighters:
        if me.leg is not None:
            me.x, me.y = x_at(me, time), y_at(me, time)
        if me.due < time and not me.down:
            catch_up(fight, me)
    if time == zero and _still_closing(fight):
        declare_zero(fight)
    for me in fight.fighters:
        if first_event <= time and next_event(me) <= time:
            _finish(fight, me)
        if me.eager and me.due == time and passed:
            me.called = True
    if affected and passed:
        pass_time(fight)


def _still_closing(fight: Battle) -> bool:
    """Check that melee is due now. One of the two may have fallen since it was foreseen."""
    fight.melee_at = UNKNOWN
    return _melee_at(fight) == fight.time


def _anyone_surprised(fight: Battle) -> bool:
    for me in fight.fighters:
        if me.surprised and not me.down:
            return True
    return False


def _finish(fight: Battle, me: Fighter) -> None:
    """Complete whatever `me` had under way that is now due."""
    now = fight.time
    if me.assessed_at <= now:
        me.assessed_at = NEVER
        me.called = True
    if me.reacted_at <= now:
        me.reacted_at = NEVER
        me.called = True
    if me.waits_until <= now:
        me.waits_until = NEVER
        me.called = True
    if me.loaded_at <= now:
        finish_loading(me)
        me.called = True
    if me.drawn_at <= now:
        me.drawn_at = NEVER
        me.called = True
        fight.tell("ready", me, None, me.weapon().name)
        load_if_empty(fight, me)
    if me.shielded_at <= now:
        me.shielded_at = NEVER
        me.shield_on = me.called = True
        fight.tell("ready", me, None, me.profile.shield)
        check_gait(fight, me)
    leg = me.leg
    if leg is not None and leg.ends <= now:
        arrive(fight, me, leg)


def refusal(fight: Battle, me: Fighter, action: Action) -> str:
    """Return why `me` may not take an action now, or "" if it may."""
    if me.reacting() and not (isinstance(action, Decision) and action.carries_on(me)):
        return f"{me.name} is still reacting, until subphase {me.reacted_at}"
    return action.refusal(fight, me)


def act(fight: Battle, me: Fighter, action: Action) -> None:
    """Take an action, allowed or not."""
    action.perform(fight, me)
    if not isinstance(action, Wait):
        fight.count_action(me, isinstance(action, Move))
    if me.is_affected() and isinstance(action, UseSpecial):
        if action.special.cost > 0 and me.reacting() and not fight.over:
            fight.tell("busy", me, None, action.special.name, delay_left(fight, me))
        check_stalemate(fight)
    conclude(fight)


def conclude(fight: Battle) -> None:
    """Let the clock go on if the actor has nothing left to decide. Call this after any command."""
    if fight.acting == NOBODY:
        return
    me = fight.fighters[fight.acting]
    if me.called and _can_decide(me):
        return
    fight.acting = NOBODY
    me.called = False
    me.eager = _has_foe_in_reach(fight, me)
    if not me.eager and me.has_specials() and not me.down:
        me.eager = has_special_in_range(fight, me)
    if not me.eager and me.aware() and next_event(me) == NEVER:
        me.waits_until = fight.time + fight.numbers.round_subphases


def _has_foe_in_reach(fight: Battle, me: Fighter) -> bool:
    weapon = me.weapon()
    if me.down or me.reloading() or not runs_on_blows(weapon):
        return False
    if me.target != NOBODY:
        target = fight.fighters[me.target]
        if me.beside(target) and fight.sees(me, target):
            return True
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and in_range(fight, me, foe, weapon):
            return True
    return False
