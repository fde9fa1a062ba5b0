"""A party that goes from one encounter to the next."""

from typing import Any

from fracas.common.names import match
from fracas.engine.fight import Fight
from fracas.files.encounters import Encounter, carry_in
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.commands import Join


def enlist(
    encounter: Encounter, fight: Fight, downtime: Downtime[Any], *, hidden_too: bool = True
) -> dict[int, str]:
    """Bring a party into a fight as it now is, and give its heroes by their ids there.

    Other characters on its side join it. Without `hidden_too`, those that are hidden do not,
    unless they are a campaign's first heroes and their whole side is hidden.
    """
    known = dict(encounter.heroes)
    for id, name in known.items():
        carry_in(downtime, downtime.hero(name), fight, id, encounter.wounds.get(id, 0))
    ours = [fight.combatants[id] for id in encounter.characters]
    ours = [me for me in ours if me.side == encounter.party]
    side = [me for me in fight.combatants if me.side == encounter.party]
    in_ambush = not downtime.camp.heroes and all(me.hidden for me in side)
    for me in ours:
        character = encounter.characters[me.id]
        if me.id in known or isinstance(character, str):
            continue
        if hidden_too or in_ambush or not me.hidden:
            Join(character=character | {match("name", character) or "name": me.name}).apply(
                downtime
            )
            known[me.id] = me.name
    return dict(sorted(known.items()))


def muster_out(fight: Fight, heroes: dict[int, str], downtime: Downtime[Any]) -> None:
    """Writes the fight back to its heroes. Those who have fled are first brought back into it."""
    for id, name in heroes.items():
        me = fight.combatants[id]
        me.gone = False
        downtime.game.referee.update(fight, me)
        downtime.carry_out(downtime.hero(name), me)
