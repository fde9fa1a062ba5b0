"""Tells the log why an attack has Advantage or Disadvantage. The rules are in `attacks`."""

from fracas.games.nezdriodel.combat.conditions import DEFENDING, FUMBLING, IMPALED, PRONE
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def tell_why(
    fight: Battle, me: Fighter, foe: Fighter, helped: bool, hinderer: Fighter | None
) -> None:
    """`hinderer` is the target against whom the attack has Disadvantage, if there is one."""
    if helped:
        opening = FUMBLING if foe.fumbled else IMPALED if foe.impaled else PRONE
        fight.tell("advantage", me, foe, opening)
    if hinderer is None:
        return
    if hinderer.defending:
        fight.tell("disadvantage", me, hinderer, DEFENDING)
    elif me.prone and fight.numbers.prone_matters:
        fight.tell("disadvantage", me, None, PRONE)
    else:
        fight.tell("disadvantage", me, hinderer, "too close for an easy shot")
    if helped:
        fight.tell("cancel out", me)
