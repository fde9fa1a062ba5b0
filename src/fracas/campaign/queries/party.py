"""The party as it is now: its heroes' builds, the market, and how it would enter a fight."""

from dataclasses import replace
from typing import Any

from fracas.campaign.drafts.hero_preview import HeroPreview, preview_hero
from fracas.campaign.library.house_rules import next_rulebook
from fracas.campaign.library.secrets import next_players_rulebook
from fracas.campaign.part import CampaignPart
from fracas.campaign.state import World
from fracas.common.names import match
from fracas.gamekit.downtime.base import Downtime, ShopSection
from fracas.gamekit.rulebook.tables import Rulebook


class PartyQueries(CampaignPart):
    """What the party's pages show beyond the view. Every player may read every hero."""

    for_players = True

    def build(self, name: str) -> HeroPreview:
        """Return a hero's choices and sheet as the builder shows them, without its wounds."""
        downtime = self._world.party(only=match(name, self._world.hero_names))
        data = downtime.export(downtime.hero(name), fresh=True)
        return preview_hero(self._world, data, self._rulebook())

    def market(self) -> list[ShopSection]:
        """List what can be bought between fights."""
        downtime = self._world.downtime()
        downtime.book = self._rulebook()
        return downtime.market()

    def _rulebook(self) -> Rulebook:
        return (next_rulebook if self._viewer.gm else next_players_rulebook)(self._world)


def party_for_next_fight(world: World, *, rested: bool = False) -> Downtime[Any]:
    """Return a copy of the party, as it is now or else `rested`, under the next fight's rules.

    Resting does not bring back the dead.
    """
    downtime = replace(world, camp=world.party().camp, fight_info=None, fight=None).downtime()
    for hero in downtime.camp.heroes if rested else []:
        if not hero.dead:
            downtime.refresh(hero)
    return downtime


def living_heroes(world: World) -> list[str]:
    """Name the heroes who are alive, counting deaths in the fight under way."""
    heroes = world.party().camp.heroes if world.camp else []
    return [hero.name for hero in heroes if not hero.dead]


def equipped(data: dict[str, Any]) -> list[str]:
    """Name what a character wields and wears, each once."""
    slots = (data.get(key) or [] for key in ("weapons", "armor", "shield"))
    items = (one for held in slots for one in (held if isinstance(held, list) else [held]))
    return list(dict.fromkeys(one["name"] if isinstance(one, dict) else one for one in items))
