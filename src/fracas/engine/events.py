"""The events of a fight, as data. Narration turns them into words."""

from dataclasses import dataclass
from typing import Final

from fracas.engine.modifiers import Sum

NOBODY: Final = -1

# Every game reports these under the same kinds, so that the lab can read any game's attacks.
HIT: Final = "hit"  # `who` has hit `whom`, who may yet react
MISS: Final = "miss"
HARM: Final = "harm"  # `who` takes `amount` damage, from `whom` if anyone dealt it
OVERRIDE: Final = "override"


@dataclass(frozen=True)
class Event:
    """One entry of a fight's log. `who` and `whom` are combatants' ids, or NOBODY."""

    kind: str
    time: int  # in the game's own unit: rounds, or subphases
    who: int
    whom: int
    thing: str
    amount: int
    roll: Sum | None
    against: Sum | None
    # Where `who` stands, and how much health it has, once the event has happened.
    x: int
    y: int
    health: int
