"""The checks that the temperaments use, which are the same in every game.

A temperament is a game's `smart` with one bias. The game says what that means for its actions.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight

# Rounds for which a tactic may hold back. Without a limit, two such sides would never meet.
PATIENCE: Final = 3


def holds_back(fight: Fight, me: Combatant) -> bool:
    """Return whether `me` is cautious and waits for the foe. Once hurt, it no longer waits."""
    return me.tactic.cautious and me.taken == 0 and fight.rounds() <= PATIENCE


def victim_of(fight: Fight, me: Combatant, nearest: Combatant) -> i64:
    """Return the id of the foe in view with the least health left. A tie goes to `nearest`."""
    weakest = nearest
    for other in fight.combatants:
        if fight.sees_foe(me, other) and other.health < weakest.health:
            weakest = other
    return weakest.id


def loses_heart(fight: Fight, me: Combatant) -> bool:
    """Return whether `me` is craven and wants to flee.

    That is when it or its side is half beaten, and the foes are doing better.
    """
    if not me.tactic.craven:
        return False
    ours = _percent_left(fight, me, True)
    return (me.badly_hurt() or ours <= 50) and ours < _percent_left(fight, me, False)


def _percent_left(fight: Fight, me: Combatant, friends: bool) -> i64:
    """Return the percent of health left to the friends, or the foes, that `me` sees.

    Those who are down or gone count as having none, so one flight can start a rout.
    """
    left: i64 = 0
    whole: i64 = 0
    for one in fight.combatants:
        if (one.side == me.side) == friends and fight.sees(me, one):
            whole += one.most_health
            if not one.down:
                left += one.health
    return 100 * left // whole if whole else i64(0)
