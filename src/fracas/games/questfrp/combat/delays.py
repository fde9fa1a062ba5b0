"""The time taken to think: Assessment at first, and then a reaction to each change."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Pool, yes_or_no
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import Sum, at_least
from fracas.games.questfrp.combat.charts import sum_of
from fracas.games.questfrp.combat.numbers import NEVER
from fracas.games.questfrp.combat.state import Battle, Fighter

REACT: Final = yes_or_no("react")


def _take_off_initiative(me: Fighter, delay: Sum) -> None:
    if me.is_affected():
        for effect in me.effect_totals().effects:
            delay.add(effect.name, -effect.initiative)


def assess(fight: Battle, me: Fighter) -> None:
    """Roll `me`'s Assessment, which delays its first decision."""
    numbers, total = fight.numbers, sum_of(fight, me.profile.assessment)
    if fight.melee and fight.zero == 0:
        total.include(me.profile.initiative)
    _take_off_initiative(me, total)
    fight.roll(me, "Assessment", Pool(numbers.assessment_dice, numbers.assessment_die), total)
    delay = at_least(0, total.total)
    me.surprised = False
    me.assessed_at = fight.time + delay
    me.reacted_at = NEVER
    fight.tell("assesses", me, None, "", delay, total)


def rouse(fight: Battle) -> None:
    """Have everyone who is surprised start their Assessment."""
    fight.alarm = False
    for me in fight.fighters:
        if me.surprised and not me.down:
            assess(fight, me)


def lies_in_ambush(fight: Battle, me: Fighter) -> bool:
    """Return whether `me` sees foes and all are surprised, so it has nothing to assess."""
    sees_any = False
    for other in fight.fighters:
        if fight.sees_foe(me, other):
            if not other.surprised:
                return False
            sees_any = True
    return sees_any


def react(fight: Battle, me: Fighter, cause: Fighter | None) -> None:
    """Roll `me`'s reaction time, and hold it up for that long."""
    total = sum_of(fight, me.profile.reaction)
    _take_off_initiative(me, total)
    fight.roll(me, "reaction", Pool(1, fight.numbers.reaction_die), total)
    delay = at_least(0, total.total)
    hold_up(fight, me, delay)
    fight.tell("reacts", me, cause, "", delay, total)


def hold_up(fight: Battle, me: Fighter, subphases: i64) -> None:
    """Keep `me` from any new decision for so long. Whatever it was doing carries on."""
    if me.assessed_at != NEVER:
        me.assessed_at = fight.time + subphases
    else:
        me.reacted_at = fight.time + subphases
        me.called = False


def delay_left(fight: Battle, me: Fighter) -> i64:
    """Count the subphases until `me` has finished assessing or reacting."""
    until = me.reacted_at if me.assessed_at == NEVER else me.assessed_at
    return i64(0) if until == NEVER else until - fight.time


def notice_change(fight: Battle, foe: Fighter) -> None:
    """Offer a reaction to `foe`'s halt or change of weapon, to those not busy with another."""
    if foe.hidden:
        return
    for me in fight.fighters:
        # One who is Dodging has an eye on every foe, and cannot stop for this without a roll.
        watching = me.dodging or (not me.called and (me.target == foe.id or me.target == NOBODY))
        if watching and me.side != foe.side and me.aware() and not me.reacting():
            if fight.confirm(me, REACT, me.reaction_tactic().reacts(fight, me, foe)):
                react(fight, me, foe)


def notice_fall(fight: Battle, foe: Fighter) -> None:
    """Make those who were fighting `foe` react before they turn to anyone else."""
    for me in fight.fighters:
        if me.chasing == foe.id:
            me.chasing = NOBODY
        if me.target == foe.id:
            me.target = NOBODY
            if me.aware() and not me.reacting() and not fight.over and fight.sees(me, foe):
                react(fight, me, foe)
