"""Which stand-ins a campaign's fight rests on. They betray its foes, so are for the GM alone."""

from collections.abc import Iterable, Mapping
from typing import Any

from fracas.campaign.state import FightInfo, World
from fracas.files.encounter_party import hero_of_member
from fracas.files.stand_ins import names_of, rests_on
from fracas.gamekit.downtime.base import character_data


def with_stand_ins_of(
    members: Iterable[Mapping[str, Any]], fight_info: FightInfo, world: World
) -> FightInfo:
    """Record the stand-ins of these members as they enter a fight, which keeps only totals."""
    # A hero's character is in the campaign, and not in the encounter.
    own = (
        {**one, "character": None} if hero_of_member(dict(one), world.hero_names) else one
        for one in members
    )
    names = names_of(rests_on(world.game, world.book, own))
    known = list(dict.fromkeys([*fight_info.stand_ins, *names]))
    return fight_info.model_copy(update={"stand_ins": known})


def stand_ins_in_fight(world: World) -> list[str]:
    """Name the stand-ins that the fight under way rests on."""
    fight, fight_info = world.current_fight()
    heroes = [
        {"character": character_data(hero.character)}
        for hero in world.fight_downtime().camp.heroes
        if hero.name in fight_info.heroes.values()
    ]
    names = names_of(rests_on(world.game, world.book, heroes, fight))
    return list(dict.fromkeys([*fight_info.stand_ins, *names]))
