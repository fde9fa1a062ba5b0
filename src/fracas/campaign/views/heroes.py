"""Builds the views of a campaign's heroes, with whatever the fight under way has cost them.

Working out a hero takes several milliseconds, so each is cached until something in it changes.
"""

from functools import lru_cache
from typing import Any

from fracas.campaign.state import World
from fracas.campaign.tokens import kinds_of_hero
from fracas.campaign.views.effects import effect_views, special_views
from fracas.campaign.views.models import HeroView
from fracas.campaign.views.tokens import labels, mark_views, token_view
from fracas.common.caching import IdentityKey
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.serialize import immutable_json, record_encoder, to_json
from fracas.gamekit.token_art import DEAD


def hero_views(world: World) -> list[HeroView]:
    """Describe each hero as it now is."""
    return list(_as_they_are(IdentityKey(world)))


@lru_cache(maxsize=8)
def _as_they_are(key: IdentityKey[World]) -> list[HeroView]:
    if (world := key.record).camp is None:
        return []
    party = IdentityKey(world, world.camp, world.book, world.library, world.settings)
    views, names = list(_before_the_fight(party)), world.hero_names
    for id, name in world.fight_info.heroes.items() if world.fight_info else ():
        fields = record_encoder()(world.current_fight()[0].combatants[id])
        for passing in world.game.camp.passing_state:
            del fields[passing]
        state = to_json(list(fields.values()), lambda part: str(hash(immutable_json(part))))
        views[names.index(name)] = _by_combatant(party, id, state)
    return views


@lru_cache(maxsize=16)
def _before_the_fight(party: IdentityKey[World]) -> list[HeroView]:
    downtime = party.record.downtime()
    return _describe(party.record, downtime, list(map(downtime.errors, downtime.camp.heroes)))


@lru_cache(maxsize=256)
def _by_combatant(party: IdentityKey[World], id: int, state: str) -> HeroView:
    """Describe the hero who is combatant `id`. `state` is only there as the cache's key."""
    world = party.record
    downtime = world.party(only=world.current_fight()[1].heroes[id])
    return _by_camp(IdentityKey((world, downtime), *party.parts), downtime.camp.model_dump_json())


@lru_cache(maxsize=64)
def _by_camp(party: IdentityKey[tuple[World, Downtime[Any]]], camp: str) -> HeroView:
    """Describe the hero of a party of one. Most actions leave `camp`, the key, as it was."""
    world, downtime = party.record
    # No fight changes a build, so its problems need not be looked for again.
    before = _before_the_fight(IdentityKey(world, *party.parts))
    return _describe(
        world, downtime, [it.problems for it in before if it.name in downtime.names()]
    )[0]


def _describe(world: World, downtime: Downtime[Any], problems: list[list[str]]) -> list[HeroView]:
    fight, terms, views = downtime.party(), world.game.effect_terms, []
    label = labels(world.hero_names)
    for hero, me, broken in zip(downtime.camp.heroes, fight.combatants, problems, strict=True):
        status, effects = downtime.status(hero, fight, me), effect_views(terms, fight, me)
        views.append(
            HeroView(
                id=hero.id,
                name=hero.name,
                health=me.health,
                most_health=me.most_health,
                dead=hero.dead,
                conditions=status.conditions,
                token=token_view(
                    world, kinds_of_hero(world, hero.name), label[hero.name], hero=True
                ),
                marks=mark_views(world, [DEAD] * hero.dead + status.conditions, effects),
                gauges=status.gauges,
                pack=hero.character.gear,
                dice="real" if world.seat(world.hero_seat(hero.name)).real_dice else "virtual",
                problems=broken,
                effects=effects,
                specials=special_views(terms, fight, me),
                descriptions={
                    name: words
                    for name in hero.character.gear
                    if (words := downtime.description(hero, name))
                },
            )
        )
    return views
