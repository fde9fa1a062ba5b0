"""Numbering combatants that are alike, so that no gap shows the players that one is hidden."""

import re
from functools import lru_cache

from fracas.campaign.commands.context import ASIDE, CommandContext
from fracas.campaign.state import FightInfo, World
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight

_NUMBERED = re.compile(r"(.+?)(?: (\d{1,9}))?")
Names = dict[int, str]  # by id


@lru_cache(maxsize=1024)
def stem_and_number(name: str) -> tuple[str, int]:
    """Split `Rat 2` into `Rat` and 2. A name with no number counts as the first."""
    parts = _NUMBERED.fullmatch(name)
    return (parts[1], int(parts[2] or 1)) if parts else (name, 1)


def _groups(fight: Fight, fight_info: FightInfo) -> dict[str, list[Combatant]]:
    """Group all but the heroes by their names, each group in the order of its numbers."""
    groups: dict[str, list[Combatant]] = {}
    for one in sorted(fight.combatants, key=lambda it: stem_and_number(it.name)):
        if one.id not in fight_info.heroes:
            groups.setdefault(stem_and_number(one.name)[0], []).append(one)
    return groups


def renumber(context: CommandContext, before: World) -> bool:
    """Rename any whom players have yet to see, so that those whom they do see have no gaps.

    Says whether any name has changed.
    """
    if not context.has_fight:
        return False
    fight, fight_info = context.world.current_fight()
    if fight_info.seen is None or len(fight_info.seen) == len(fight.combatants):
        return False
    seen = set(fight_info.seen)
    shown = {one.id for one in fight.combatants if not (one.gone or fight_info.hides(fight, one))}
    new = context.number == fight_info.first_step
    names = {} if new or not before.fight else _filling_gaps(fight, fight_info, before.fight, seen)
    if shown - seen:
        names |= _lowest_first(fight, fight_info, seen, shown)
        foes = (fight.combatants[id] for id in shown - fight_info.heroes.keys())
        stems = {stem_and_number(one.name)[0] for one in foes} - set(fight_info.stems_seen)
        stems_seen = fight_info.stems_seen + sorted(stems)
        context.change(fight_info=fight_info.but(seen=sorted(seen | shown), stems_seen=stems_seen))
    changes = []
    for id, name in names.items():
        if (one := fight.combatants[id]).name != name:
            changes.append(f"{one.name} is now {name}")
            one.name = name
    # Nobody has yet heard the old names of a fight that has only now been started.
    if changes and not new:
        context.say(
            f"Renumbered, so that players learn nothing from the numbers: {', '.join(changes)}.",
            ASIDE,
        )
    return bool(changes)


def _lowest_first(fight: Fight, fight_info: FightInfo, seen: set[int], shown: set[int]) -> Names:
    """Give those who are shown for the first time the lowest numbers that have not been seen."""
    names: Names = {}
    for stem, group in _groups(fight, fight_info).items():
        unseen = [one for one in group if one.id not in seen]
        if not any(one.id in shown for one in unseen):
            continue
        free = [one.name for one in unseen]
        # "Rat 1" would say that there is a second.
        alone = sum(one.id in shown or one.id in seen for one in group) == 1
        if alone and len(group) > 1 and free[0] == f"{stem} 1":
            free[0] = stem
        ids = sorted((one.id for one in unseen), key=lambda id: id not in shown)
        names |= zip(ids, free, strict=True)
    return names


def _filling_gaps(fight: Fight, fight_info: FightInfo, before: Fight, seen: set[int]) -> Names:
    """Return new names that close the gap in a group's numbers when an unseen one is renamed."""
    names: Names = {}
    for was, now in zip(before.combatants, fight.combatants, strict=False):
        if was.name != now.name and was.id not in seen:
            stem, number = stem_and_number(was.name)
            group = _groups(fight, fight_info).get(stem, [])
            if group and group[-1].id not in seen and now not in group:
                if len(group) == 1:
                    names[group[0].id] = stem
                elif stem_and_number(group[-1].name)[1] > number:
                    names[group[-1].id] = was.name
    return names
