"""A party that goes from one encounter to the next."""

from typing import Any

from fracas.engine.fight import Fight
from fracas.files.encounters import Encounter
from fracas.kit.camp.activities import Join
from fracas.kit.camp.scene import Scene
from fracas.kit.names import match


def enlist(encounter: Encounter, fight: Fight, scene: Scene[Any]) -> dict[int, str]:
    """Known heroes bring their wounds. Other characters on the party's side join the campaign."""
    known = {
        one.id: name
        for one in fight.combatants
        if one.id in encounter.characters and (name := match(one.name, scene.names()))
    }
    for id, name in known.items():
        me = fight.combatants[id]
        scene.carry_in(scene.hero(name), fight, me)
        me.fell = False
    sides = [fight.combatants[id].side for id in known or encounter.characters]
    for id, character in encounter.characters.items():
        me = fight.combatants[id]
        if id not in known and isinstance(character, dict) and me.side == sides[0]:
            renamed = character | {match("name", character) or "name": me.name}
            Join(character=renamed).apply(scene)
            known[id] = me.name
    return dict(sorted(known.items()))


def muster_out(fight: Fight, heroes: dict[int, str], scene: Scene[Any]) -> None:
    """Writes the fight back to its heroes. Those who have fled are first brought back into it."""
    for id, name in heroes.items():
        me = fight.combatants[id]
        me.gone = False
        scene.game.referee.update(fight, me)
        scene.carry_out(scene.hero(name), me)
