"""Numbering combatants that are alike, so that no gap shows the players that one is hidden."""

import re

from fracas.engine.fight import Combatant
from fracas.table.stage import ASIDE, Stage

_NUMBERED = re.compile(r"(.+?)(?: (\d{1,9}))?")


def renumber(stage: Stage) -> None:
    """Give those whom players see for the first time the lowest numbers that they have not seen."""
    if not stage.has_fight:
        return
    fight, sitting = stage.world.under_way()
    if sitting.seen is None or len(sitting.seen) == len(fight.combatants):
        return
    seen = set(sitting.seen)
    shown = {
        one.id for one in fight.combatants if not (one.gone or sitting.hides(fight, one))
    } - seen
    if not shown:
        return
    groups: dict[str, list[tuple[int, Combatant]]] = {}
    for one in fight.combatants:
        if one.id not in sitting.heroes and (parts := _NUMBERED.fullmatch(one.name)):
            groups.setdefault(parts[1], []).append((int(parts[2] or 1), one))
    changes = []
    for stem, group in groups.items():
        unseen = [one for _, one in sorted(group, key=lambda pair: pair[0]) if one.id not in seen]
        if not any(one.id in shown for one in unseen):
            continue
        names = [one.name for one in unseen]
        # "Rat 1" would say that there is a second.
        alone = sum(one.id in shown or one.id in seen for _, one in group) == 1
        if alone and len(group) > 1 and names[0] == f"{stem} 1":
            names[0] = stem
        for one, name in zip(sorted(unseen, key=lambda it: it.id not in shown), names, strict=True):
            if one.name != name:
                changes.append(f"{one.name} is now {name}")
                one.name = name
    stage.change(sitting=sitting.but(seen=sorted(seen | shown)))
    # Nobody has yet heard the old names of a fight that has only now been started.
    if changes and stage.number != sitting.first_step:
        stage.say(f"So that their numbers give nothing away: {', '.join(changes)}.", ASIDE)
