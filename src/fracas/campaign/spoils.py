"""What the foes who have been overcome leave to the party."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fracas.campaign.state import FightInfo, World
from fracas.common.english import several
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.gamekit.downtime.base import Downtime


def overcome(fight: Fight, fight_info: FightInfo) -> list[Combatant]:
    """List the foes who have fallen or surrendered, but for any that the party has not found."""
    party = {fight.combatants[id].side for id in fight_info.heroes}
    return [
        one
        for one in fight.combatants
        if one.id in fight_info.surrendered or (one.down and not one.gone)
        if one.side not in party and not one.hidden and fight_info.knows_of_fall(one)
    ]


def spoils_of(foes: Iterable[Combatant], downtime: Downtime[Any]) -> Counter[str]:
    spoils = Counter[str]()
    for one in foes:
        spoils.update(downtime.spoils(one))
    return spoils


def gather_spoils(world: World) -> tuple[World, Counter[str]]:
    """Add what the fallen have newly left to the party's spoils. Return the world, and that."""
    (fight, fight_info), downtime = world.current_fight(), world.fight_downtime()
    fallen = [one for one in overcome(fight, fight_info) if one.id not in fight_info.looted]
    if not fallen:
        return world, Counter()
    spoils = spoils_of(fallen, downtime)
    downtime.camp.spoils = dict(Counter(downtime.camp.spoils) + spoils)
    fight_info = fight_info.but(looted=fight_info.looted + [one.id for one in fallen])
    camp = world.with_present_names(downtime.camp)
    return replace(world, camp=camp, fight_info=fight_info), spoils


def left_by_the_fallen(spoils: Counter[str]) -> str:
    return f"Left by the fallen: {', '.join(several(count, it) for it, count in spoils.items())}."
