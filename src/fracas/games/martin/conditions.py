"""The conditions that a fighter can start with, or that the GM can set and clear."""

from fracas.common.errors import IllegalError
from fracas.engine.events import NOBODY
from fracas.engine.skirmish import UNTIL_CLEARED
from fracas.games.martin.combat.health import update
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.state import Battle, Fighter

# How much cover each condition gives, in quarters, as a map's squares do.
COVERS = {"Quarter Cover": 1, "Half Cover": 2, "Three-Quarter Cover": 3, "Total Cover": 4}
CONDITIONS = ["Prone", "Surprised", "Bloodwrath", "Stunned", "Dazed", "Unconscious", "Dead"]
CONDITIONS += COVERS


def grapple_conditions(me: Fighter) -> dict[str, bool]:
    """Return whether a fighter is Grappling or Pinned.

    These need a second fighter, so the GM can only clear them.
    """
    return {"Grappling": me.grapple != 0, "Pinned": me.pinned_by != NOBODY}


def set_condition(fight: Battle, me: Fighter, condition: str, on: bool, turns: int) -> None:
    """Set or clear a condition. `turns` is how long Stunned lasts, or 0 until it is cleared."""
    if turns and condition != "Stunned":
        raise IllegalError("only Stunned lasts a set number of turns")
    match condition:
        case "Prone":
            me.prone = on or me.down
        case "Surprised":
            me.surprised, me.lost_turn = on, False
        case "Bloodwrath":
            me.bloodwrath = on
        case "Stunned":
            me.stunned = (turns or UNTIL_CLEARED) if on else 0
            if on:
                release(fight, me)
        case "Dazed":
            me.dazed = on
        case "Unconscious":
            me.knocked_out = UNTIL_CLEARED if on else 0
        case "Dead":
            me.dead = on
            me.health = 0 if on else me.health
        case "Grappling" if not on:
            release(fight, me)
        case "Pinned" if not on:
            me.pinned_by = NOBODY
        case _ if condition in COVERS and (on or me.cover == COVERS[condition]):
            me.cover = COVERS[condition] if on else 0
    update(fight, me)
