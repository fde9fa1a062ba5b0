"""Reading the trigger of a prepared action from the words that a player has typed."""

import re
from contextlib import suppress

from fracas.common.errors import UnreadableError
from fracas.gamekit.commands.common import named
from fracas.games.martin.combat.initiative import ARRIVES, ATTACKS, MOVES
from fracas.games.martin.combat.state import Battle, Fighter

_TRIGGERS = {"attacks": ATTACKS, "strikes": ATTACKS, "moves": MOVES, "comes adjacent": ARRIVES}
_CLAUSE = re.compile(
    rf"(?:.*\b(?:when|if|until) )?(?:(?:the|an?|any) )?(.*?) ?\b({'|'.join(_TRIGGERS)})"
)
_ANY_FOE = ("", "foe", "enemy", "anyone", "anybody", "someone", "somebody")


def read_trigger(
    fight: Battle, me: Fighter, words: str, target: Fighter | None
) -> tuple[str, Fighter | None]:
    """Return the trigger and whom it watches, from words such as `when the fox attacks`.

    Words that the rules cannot watch for are returned as they are.
    """
    if clause := _CLAUSE.fullmatch(" ".join(words.lower().split())):
        subject, trigger = clause[1], _TRIGGERS[clause[2]]
        if subject in _ANY_FOE:
            return trigger, target
        in_view = [one for one in fight.fighters if one is not me and fight.sees(me, one)]
        with suppress(UnreadableError):
            return trigger, named(in_view, subject)
    return words, target
