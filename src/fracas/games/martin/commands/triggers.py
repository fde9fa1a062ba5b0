"""Finding, in a prepared action's own words, a trigger that the rules can see."""

import re
from contextlib import suppress

from fracas.common.errors import UnreadableError
from fracas.gamekit.commands.common import named
from fracas.games.martin.combat.initiative import ARRIVES, ATTACKS, MOVES
from fracas.games.martin.combat.state import Battle, Fighter

_DEEDS = {"attacks": ATTACKS, "strikes": ATTACKS, "moves": MOVES, "comes adjacent": ARRIVES}
_CLAUSE = re.compile(
    rf"(?:.*\b(?:when|if|until) )?(?:(?:the|an?|any) )?(.*?) ?\b({'|'.join(_DEEDS)})"
)
_ANY_FOE = ("", "foe", "enemy", "anyone", "anybody", "someone", "somebody")


def read_trigger(
    fight: Battle, me: Fighter, words: str, target: Fighter | None
) -> tuple[str, Fighter | None]:
    """The trigger and whom it watches, from `when the fox attacks`. Other words are left be."""
    if clause := _CLAUSE.fullmatch(" ".join(words.lower().split())):
        subject, deed = clause[1], _DEEDS[clause[2]]
        if subject in _ANY_FOE:
            return deed, target
        in_view = [one for one in fight.fighters if one is not me and fight.sees(me, one)]
        with suppress(UnreadableError):
            return deed, named(in_view, subject)
    return words, target
