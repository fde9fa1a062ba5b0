"""Whether anyone is still able to wound anyone, and the draw when nobody is."""

from fracas.games.questfrp.combat.armor import pierces_a_foe
from fracas.games.questfrp.combat.dropped_weapons import fetchable
from fracas.games.questfrp.combat.hands import carries, good_arms
from fracas.games.questfrp.combat.state import Battle, Fighter


def left_to_tactics(fight: Battle) -> bool:
    """Return whether no person is playing, so that a draw can be called.

    While a person plays, `limit_start` keeps up with the clock.
    """
    return fight.time > fight.limit_start


def is_powerless(fight: Battle, me: Fighter) -> bool:
    """Return whether nothing that `me` has, or would pick up, can pierce a foe's armor."""
    if me.down:
        return True
    for weapon in me.profile.weapons:
        if carries(me, weapon) and weapon.hands <= good_arms(me):
            if pierces_a_foe(fight, me, weapon):
                return False
    if me.reaction_tactic().scavenges():
        for find in fetchable(fight, me):
            if pierces_a_foe(fight, me, find.uses[0]):
                return False
    return True


def check_stalemate(fight: Battle) -> None:
    """Call a draw if nobody can wound a foe. While a person plays, only note the fact."""
    fight.stalled = False
    if fight.over or not fight.begun:
        return
    for me in fight.fighters:
        if not is_powerless(fight, me):
            return
    if not left_to_tactics(fight):
        fight.stalled = True
        return
    fight.called_off = True
    fight.settle()
    fight.tell("stalemate")
