"""Prone, Stunned, Tangled, Impaled, Defending and Fumbling."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.modifiers import at_least
from fracas.games.nezdriodel.combat.state import FOR_EVER, Battle, Fighter

PRONE: Final = "Prone"
STUNNED: Final = "Stunned"
TANGLED: Final = "Tangled"
IMPALED: Final = "Impaled"
DEFENDING: Final = "Defending"
FUMBLING: Final = "Fumbling"
TIMED: Final = [STUNNED, TANGLED]
CONDITIONS: Final = [PRONE, STUNNED, TANGLED, IMPALED, DEFENDING, FUMBLING]


def impose(fight: Battle, me: Fighter, condition: str, rounds: i64) -> None:
    """Give `me` a condition. A timed one lasts `rounds` turns to come, or with 0 until cleared.

    Suffering it again keeps whichever time is the longer, and the log gives that one.
    """
    if me.down:
        return
    if me.is_immune(condition):
        fight.tell("unaffected by", me, None, condition)
    else:
        _begin(fight, me, condition, rounds, me.turns_begun)


def overwrite(fight: Battle, me: Fighter, condition: str, turns: i64) -> None:
    """Set a condition for the GM, replacing any time left. A turn under way counts as one."""
    if me.down:
        fight.tell("unaffected", me, None, condition)
    else:
        clear(me, condition)
        _begin(fight, me, condition, turns, me.turns_ended)


def _begin(fight: Battle, me: Fighter, condition: str, rounds: i64, start: i64) -> None:
    """Start a condition, counting `rounds` on from the fighter's turn number `start`."""
    if condition not in (STUNNED, TANGLED):
        _switch(me, condition, True)
        fight.tell("condition", me, None, condition, rounds)
        return
    until = start + rounds if rounds else i64(FOR_EVER)
    if condition == STUNNED:
        me.stunned_until = until = at_least(me.stunned_until, until)
    else:
        me.tangled_until = until = at_least(me.tangled_until, until)
    if until == FOR_EVER:
        fight.tell("condition", me, None, condition)
    else:
        fight.tell("timed condition", me, None, condition, until - start)


def clear(me: Fighter, condition: str) -> None:
    if condition == STUNNED:
        me.stunned_until = 0
    elif condition == TANGLED:
        me.tangled_until = 0
    else:
        _switch(me, condition, False)


def clear_all(me: Fighter) -> None:
    me.stunned_until = me.tangled_until = 0
    me.prone = me.impaled = me.defending = me.fumbled = False


def _switch(me: Fighter, condition: str, on: bool) -> None:
    if condition == PRONE:
        me.prone = on
    elif condition == IMPALED:
        me.impaled = on
    elif condition == DEFENDING:
        me.defending = on
    else:
        me.fumbled = on


def has(me: Fighter, condition: str) -> bool:
    if condition == STUNNED:
        return me.stunned()
    if condition == TANGLED:
        return me.tangled()
    if condition == PRONE:
        return me.prone
    return (
        me.impaled
        if condition == IMPALED
        else me.defending
        if condition == DEFENDING
        else me.fumbled
    )


def held_by(me: Fighter) -> str:
    """Return the condition that keeps `me` from moving, or "" if there is none."""
    return PRONE if me.prone else TANGLED if me.tangled() else IMPALED if me.impaled else ""
