"""Bringing a party into a fight, and writing the fight's cost back to it."""

from collections.abc import Iterable
from typing import Any

from fracas.common.names import match
from fracas.engine.fight import Fight
from fracas.files.encounters import Encounter, carry_in
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.commands import Join


def joins_party(hidden: bool, side_hidden: Iterable[bool], *, first_heroes: bool) -> bool:
    """Say whether a character on the party's side is one of the party, and not the GM's secret.

    A hidden one is the GM's, unless these are a campaign's `first_heroes` and lie in ambush: that
    is, every member of the side, character or not, is hidden.
    """
    return not hidden or (first_heroes and all(side_hidden))


def enlist(
    encounter: Encounter, fight: Fight, downtime: Downtime[Any], *, hidden_too: bool = True
) -> dict[int, str]:
    """Bring a party into a fight as it now is, and return its heroes' names by combatant id.

    Other characters on its side join it. Without `hidden_too`, only those do that `joins_party`
    allows.
    """
    known = dict(encounter.heroes)
    for id, name in known.items():
        carry_in(downtime, downtime.hero(name), fight, id, encounter.wounds.get(id, 0))
    ours = [fight.combatants[id] for id in encounter.characters]
    ours = [me for me in ours if me.side == encounter.party]
    side_hidden = [me.hidden for me in fight.combatants if me.side == encounter.party]
    first_heroes = not downtime.camp.heroes
    for me in ours:
        character = encounter.characters[me.id]
        if me.id in known or isinstance(character, str):
            continue
        if hidden_too or joins_party(me.hidden, side_hidden, first_heroes=first_heroes):
            Join(character=character | {match("name", character) or "name": me.name}).apply(
                downtime
            )
            known[me.id] = me.name
    return dict(sorted(known.items()))


def write_back(fight: Fight, heroes: dict[int, str], downtime: Downtime[Any]) -> None:
    """Write a fight's wounds and spending back to its heroes, including any who have fled."""
    for id, name in heroes.items():
        me = fight.combatants[id]
        me.gone = False
        downtime.game.referee.update(fight, me)
        downtime.take_back(downtime.hero(name), me, after_fight=True)
