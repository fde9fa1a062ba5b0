"""The verbs and names that a viewer can use in a command just now."""

from functools import cached_property, lru_cache
from typing import Any

from fracas.campaign.commands.context import AS_ADVISED, GM, CampaignCommand
from fracas.campaign.commands.dispatch import CommandClass, verbs_of
from fracas.campaign.commands.free_actions import acting_as, own_explorers
from fracas.campaign.commands.seats import ASK
from fracas.campaign.parsing import references
from fracas.campaign.state import World
from fracas.campaign.step import Asked
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.fields import (
    AsVerb,
    FieldSpec,
    NamesOf,
    RowOf,
    Suggest,
    fields_of,
    shortcuts_of,
)
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.effect_commands import peaceful_specials
from fracas.gamekit.registry import find_game, game_keys

Spoken = dict[str, tuple[str, dict[str, Any]]]


@lru_cache(maxsize=16)
def _declared_words(
    kinds: tuple[CommandClass, ...],
) -> tuple[Spoken, list[tuple[CommandClass, FieldSpec]]]:
    """Return these commands' verbs and shortcuts, and the fields whose names serve as verbs.

    Of two with the same word, the earlier counts.
    """
    actions = [kind for kind in kinds if issubclass(kind, Act)]
    others = [kind for kind in kinds if not issubclass(kind, Act)]
    spoken: Spoken = {kind.verb: (kind.verb, {}) for kind in kinds}
    for kind in (*actions, *others):
        for word, preset in shortcuts_of(kind).items():
            spoken.setdefault(word, (kind.verb, preset))
    fields = ((kind, one) for kind in (*others, *actions) for one in fields_of(kind).values())
    return spoken, [(kind, field) for kind, field in fields if field.has(AsVerb)]


class Vocabulary:
    """What one viewer can say at one moment. It holds no name that the viewer may not know."""

    def __init__(self, world: World, viewer: Viewer, asked: Asked | None, who: str = "") -> None:
        """While the party explores, belongings are those of `who`, or of the viewer's one hero."""
        self.world, self.viewer = world, viewer
        self.fight = world.fight and fight_as_seen(world, viewer)
        if world.is_exploring:
            own = [who] if who else [one.name for one in own_explorers(world, viewer)]
            self.fight = acting_as(world, viewer, own[0]) if len(own) == 1 else self.fight
        self.verbs = verbs_of(world)
        self.answers = [*asked.options, AS_ADVISED] if asked and viewer.plays(asked.hero) else None
        self._names: dict[FieldSpec, list[str]] = {}

    @cached_property
    def spoken(self) -> Spoken:
        """Each verb and shortcut, with the verb that it stands for and the arguments it implies."""
        fixed, as_verbs = _declared_words(tuple(self.verbs.values()))
        spoken = dict(fixed)
        for kind, field in as_verbs:
            # The game's conditions are shortcuts even while there is nobody to set them on.
            conditions = field.source is NamesOf.CONDITIONS
            names = self.world.game.referee.conditions if conditions else self.names(kind, field)
            for name in names:
                spoken.setdefault(name.lower(), (kind.verb, {field.name: name}))
        return spoken

    def implies_subject(self, kind: CommandClass) -> bool:
        """Return whether a command's subject can be left out, since there is no doubt who it is."""
        if issubclass(kind, DowntimeCommand):
            return len(self.viewer.own_heroes(self.world)) == 1
        return issubclass(kind, CampaignCommand) and not self.viewer.gm

    def names(self, kind: CommandClass, field: FieldSpec) -> list[str]:
        """Return the names that are offered for one of a command's fields."""
        if field not in self._names:
            self._names[field] = self._look_up(kind, field)
        return self._names[field]

    def _look_up(self, kind: CommandClass, field: FieldSpec) -> list[str]:
        world, fight = self.world, None if issubclass(kind, DowntimeCommand) else self.fight
        if field.source in (NamesOf.DOCUMENTS, NamesOf.LIBRARY):
            return self._in_library(field.source) if self.viewer.gm else []
        if not world.game_key:
            return []
        if field.is_person:
            return self._people(kind, field, fight)
        if fight and field.belonging and self._knows_actor(fight):
            if field.belonging in (things := references.belongings(world.game, fight)):
                return things[field.belonging]
        words = list(suggested.words) if (suggested := field.get(Suggest)) else []
        if field.source:
            return words + self._from_source(field.source, fight)
        if rows := field.get(RowOf):
            return self._rows(rows.table)
        return words

    def _knows_actor(self, fight: Fight) -> bool:
        """Return whether the viewer may know what whoever is up carries and can do."""
        return self.viewer.gm or fight.acting in self.world.current_fight()[1].heroes

    def _in_library(self, source: NamesOf) -> list[str]:
        world, library = self.world, self.world.library
        if source is NamesOf.LIBRARY:
            return [*library.encounters, *library.enemies, "house rules"]
        games = [world.game] if world.game_key else map(find_game, game_keys())
        return [*library.encounters, *(name for one in games for name in one.samples())]

    def _people(self, kind: CommandClass, field: FieldSpec, fight: Fight | None) -> list[str]:
        if field.source in (NamesOf.HEROES, NamesOf.HEROES_OR_ENEMIES):
            groups = self.viewer.gm and field.is_list and getattr(kind, "for_groups", False)
            return self.world.hero_names + references.WHOLE_PARTY * groups
        names = list(references.combatants(fight)) if fight else self.world.hero_names
        if self.viewer.gm and references.takes_several(kind, field):
            names = [*names, *(fight.sides if fight else []), references.EVERYONE]
        return names + [GM] * (self.viewer.gm and field.source is NamesOf.PARTICIPANTS_OR_GM)

    def _from_source(self, source: NamesOf, fight: Fight | None) -> list[str]:
        world, game, camp = self.world, self.world.game, self.world.camp
        match source:
            case NamesOf.ITEMS:
                return self._rows(*game.camp.item_tables)
            case NamesOf.PACKS if camp:
                return list(dict.fromkeys(it for one in camp.heroes for it in one.character.gear))
            case NamesOf.SPOILS if camp:
                return list(camp.spoils)
            case NamesOf.SKILLS:
                return game.skills(world.book)
            case NamesOf.TACTICS:
                return list(game.tactics)
            case NamesOf.OPTIONS:
                return self.answers or []
            case NamesOf.REACTIONS:
                return list(game.reactions)
            case NamesOf.REACTION_ANSWERS:
                options = dict.fromkeys(it for one in game.reactions.values() for it in one)
                return [*options, AS_ADVISED, ASK]
            case NamesOf.PARTY_SPECIALS if camp:
                downtime = world.downtime()
                found = (it for one in camp.heroes for it in peaceful_specials(downtime, one))
                return list(dict.fromkeys(one.name for one in found))
            # Each of the rest could tell a player of something hidden.
            case NamesOf.EFFECTS if self.viewer.gm:
                return self._rows("effects")
            case NamesOf.ROLLING_EFFECTS if fight and self.viewer.gm:
                working = (it for one in fight.combatants for it in one.effect_totals().effects)
                names = [
                    it.name
                    for it in working
                    if it.damage or it.hurts or it.heals or it.hurts_attacker
                ]
                return list(dict.fromkeys(names))
            case NamesOf.ACTIVE_EFFECTS if fight and self.viewer.gm:
                active = (it.effect.name for one in fight.combatants for it in one.active_effects)
                return list(dict.fromkeys(active))
            case NamesOf.ACTIVE_EFFECTS if camp and self.viewer.gm:
                return list(dict.fromkeys(it.name for one in camp.heroes for it in one.lasting))
            case NamesOf.SIDES if fight and self.viewer.gm:
                return fight.sides
            case NamesOf.CONDITIONS if fight and self.viewer.gm:
                settable = map(game.referee.conditions_of, fight.combatants)
                return list(dict.fromkeys(it for one in settable for it in one))
            case NamesOf.ENEMIES if fight and self.viewer.gm:
                return self._rows("enemies")
        return []

    def _rows(self, *names: str) -> list[str]:
        tables = self.world.book.tables
        return [row for name in names if name in tables for row in tables[name].rows]
