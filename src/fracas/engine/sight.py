"""Hidden creatures: who knows of them, and what reveals them.

`Fight.sees` and `Fight.sees_foe` say what a combatant knows, and tactics go by nothing else.
One who sees no foe waits. A creature is revealed when it acts on a foe, when an attack or a blast
catches it, and when a foe walks into it.
"""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight

REVEALED: Final = "revealed"
# Rounds for which tactics wait when everyone is hidden, before they all come out.
STANDOFF_ROUNDS: Final = 3


def reveal(fight: Fight, one: Combatant) -> None:
    """End `one`'s hiding, if it is hidden. Call this before any event or roll that names `one`."""
    if one.hidden:
        one.hidden = False
        fight.tell(REVEALED, one)


def run_into(fight: Fight, me: Combatant, other: Combatant) -> None:
    """Reveal both `me` and the hidden `other`, whose square `me` has tried to enter."""
    reveal(fight, me)
    other.hidden = False
    fight.tell("runs into", other, me)


def end_standoff(fight: Fight, rounds: i64) -> bool:
    """Reveal everyone who is up if all of them are hidden, and return whether that happened.

    `rounds` have passed since `Fight.limit_start`, so this never happens while a person plays.
    """
    if rounds < STANDOFF_ROUNDS:
        return False
    for one in fight.combatants:
        if not one.down and not one.hidden:
            return False
    for one in fight.combatants:
        if not one.down:
            reveal(fight, one)
    return True
