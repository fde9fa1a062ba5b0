"""Who is in a grapple with whom. The actions that start and use one are in `grapple`."""

from fracas.engine.events import NOBODY
from fracas.games.martin.combat.state import Battle, Fighter


def grapplers(fight: Battle, one: Fighter) -> list[Fighter]:
    return [other for other in fight.fighters if other.grapple == one.grapple]


def together(one: Fighter, other: Fighter) -> bool:
    return one.grapple != 0 and one.grapple == other.grapple


def join(fight: Battle, me: Fighter, foe: Fighter) -> None:
    """Put `me` in `foe`'s grapple, starting one if need be."""
    if foe.grapple == 0:
        fight.grapples += 1
        foe.grapple = fight.grapples
        foe.grabbed = True
    if not together(me, foe):
        release(fight, me)
        me.grapple = foe.grapple


def release(fight: Battle, me: Fighter) -> None:
    """Take `me` out of its grapple, and with it anyone who had hold of nobody else."""
    if me.grapple == 0:
        return
    rest = [other for other in grapplers(fight, me) if other is not me]
    me.grapple = 0
    me.grabbed = False
    me.pinned_by = NOBODY
    for other in rest:
        if other.pinned_by == me.id:
            other.pinned_by = NOBODY
    for other in rest:
        if not any(third is not other and fight.adjacent(other, third) for third in rest):
            release(fight, other)
