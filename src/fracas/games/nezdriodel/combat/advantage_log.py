"""Logs why an attack has Advantage or Disadvantage. The rules are in `attacks`."""

from fracas.games.nezdriodel.combat.conditions import DEFENDING, FUMBLING, IMPALED, PRONE
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def tell_why(fight: Battle, me: Fighter, foe: Fighter, helped: bool, hindered: bool) -> None:
    if helped:
        opening = FUMBLING if foe.fumbled else IMPALED if foe.impaled else PRONE
        fight.tell("advantage", me, foe, opening)
    if not hindered:
        return
    if foe.defending:
        fight.tell("disadvantage", me, foe, DEFENDING)
    elif me.prone and fight.numbers.prone_matters:
        fight.tell("disadvantage", me, None, PRONE)
    else:
        fight.tell("disadvantage", me, foe, "too close for an easy shot")
    if helped:
        fight.tell("cancel out", me)
