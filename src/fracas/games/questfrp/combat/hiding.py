"""What others do when a fighter hides or is revealed. `engine.sight` has the shared rules."""

from mypy_extensions import i64

from fracas.engine.events import NOBODY
from fracas.engine.sight import STANDOFF_ROUNDS, end_standoff
from fracas.games.questfrp.combat.delays import assess
from fracas.games.questfrp.combat.movement import halt
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Fighter


def notice_hiding(fight: Battle) -> None:
    """Deal with everyone who has hidden or been revealed since the clock last moved."""
    anyone_hidden = False
    for one in fight.fighters:
        if one.hidden != one.was_hidden:
            _changed(fight, one)
        anyone_hidden = anyone_hidden or one.hidden
    if anyone_hidden:
        rounds = (fight.time - fight.limit_start) // fight.numbers.round_subphases
        if end_standoff(fight, rounds):
            notice_hiding(fight)
        elif rounds >= STANDOFF_ROUNDS:
            _rouse_hidden_sides(fight)


def _rouse_hidden_sides(fight: Battle) -> None:
    """Rouse the surprised whose whole side is hidden, since no attack will come to do so."""
    for me in fight.fighters:
        if me.surprised and not me.down and not _any_in_view(fight, me.side):
            assess(fight, me)


def _any_in_view(fight: Battle, side: i64) -> bool:
    for one in fight.fighters:
        if one.side == side and not one.down and not one.hidden:
            return True
    return False


def _changed(fight: Battle, one: Fighter) -> None:
    one.was_hidden = one.hidden
    fight.melee_at = UNKNOWN
    for me in fight.fighters:
        if not fight.sees(me, one):
            _lose_track(fight, me, one)
        elif me.opposes(one) and me.target == NOBODY:
            me.called = True  # it had no foe, so it decides again


def _lose_track(fight: Battle, me: Fighter, foe: Fighter) -> None:
    if me.target == foe.id:
        me.target = NOBODY
        me.called = True
    if me.chasing == foe.id:
        halt(fight, me)
        me.called = True
        fight.tell("halts", me)
