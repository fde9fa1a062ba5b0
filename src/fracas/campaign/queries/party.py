"""The party as it is now: its heroes' builds, the market, and how it would enter a fight."""

from dataclasses import replace
from typing import Any

from fracas.campaign.drafts.hero_preview import HeroPreview, preview_hero
from fracas.campaign.library.secrets import next_rulebook_as_seen
from fracas.campaign.parsing import references
from fracas.campaign.part import CampaignPart
from fracas.campaign.state import World
from fracas.campaign.views.visibility import hero_as_seen
from fracas.gamekit.downtime.base import BrokenItem, Downtime, ShopSection
from fracas.gamekit.rulebook.tables import Rulebook


class PartyQueries(CampaignPart):
    """What the party's pages show beyond the view. Any hero can be read, less its notes."""

    for_players = True

    def build(self, name: str) -> HeroPreview:
        """Return a hero's choices and sheet as the builder shows them, without its wounds."""
        name = references.pick("hero", name, self._world.hero_names)
        downtime, hero = hero_as_seen(self._world, self._viewer, name)
        return preview_hero(self._world, downtime.export(hero, fresh=True), self._rulebook())

    def broken_items(self, name: str) -> tuple[dict[str, BrokenItem], dict[str, BrokenItem]]:
        """Return a hero's things that cannot be used as they are: the equipped, and the packed."""
        name = references.pick("hero", name, self._world.hero_names)
        downtime, hero = hero_as_seen(self._world, self._viewer, name)
        return downtime.broken_items(hero, packed=False), downtime.broken_items(hero, packed=True)

    def seat(self) -> tuple[set[str], bool]:
        """Return the ids of the heroes that the viewer plays, and whether it is a shared screen."""
        ids = {id for name, id in self._world.hero_ids.items() if self._viewer.plays(name)}
        return ids, self._viewer.watches

    def market(self) -> list[ShopSection]:
        """List what can be bought between fights."""
        downtime = self._world.downtime()
        downtime.book = self._rulebook()
        return downtime.market()

    def _rulebook(self) -> Rulebook:
        return next_rulebook_as_seen(self._world, self._viewer)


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
