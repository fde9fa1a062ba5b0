"""The words that make sense at the table just now, as far as a viewer may know them."""

from functools import cached_property
from typing import Any

from fracas.campaign.commands.context import AS_ADVISED, GM, CampaignCommand
from fracas.campaign.commands.dispatch import Kind, verbs_of
from fracas.campaign.commands.seats import ASK
from fracas.campaign.commands.undo_and_answers import RESULTS
from fracas.campaign.parsing import references
from fracas.campaign.state import World
from fracas.campaign.step import Asked
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.game import Command
from fracas.gamekit.registry import find_game, game_keys

# Other words for a command, with the arguments that each implies. The first that a game has wins.
SHORTCUTS: list[tuple[str, str, dict[str, Any]]] = [
    *((word, "end turn", {}) for word in ("end", "done", "pass")),
    *((word, "wait", {}) for word in ("end", "done", "pass", "carry on")),
    *((word, "attack", {}) for word in ("hit", "strike", "shoot")),
    *((word, "advance", {}) for word in ("begin", "next")),
    ("take", "pick up", {}),
    ("quick", "quick attacks", {}),
    ("hide", "set hidden", {}),
    ("reveal", "set hidden", {"hidden": False}),
    ("condition", "set condition", {}),
    ("clear", "set condition", {"on": False}),
    ("surprise", "set condition", {"condition": "Surprised"}),
    ("manual", "autopilot", {"on": False}),
    ("announce", "note", {"shared": True}),
    ("join", "import", {}),
]
# The tables whose entries a field may name.
CATALOGUES = {
    "difficulty": ["difficulties"],
    "gait": ["gaits"],
    "location": ["locations"],
    "locations": ["locations"],
    "food": ["foods"],
    "lodging": ["lodgings"],
    "item": ["weapons", "armor", "shields", "gear", "foods", "mounts"],
    "weapon": ["weapons"],
    "secret": ["secrets"],
}


class Vocabulary:
    def __init__(self, world: World, viewer: Viewer, asked: Asked | None) -> None:
        self.world, self.viewer = world, viewer
        self.fight = world.fight and fight_as_seen(world, viewer)
        self.verbs = verbs_of(world)
        self.answers = [*asked.options, AS_ADVISED] if asked and viewer.plays(asked.hero) else None
        self._names: dict[tuple[Kind, str], list[str]] = {}

    @cached_property
    def spoken(self) -> dict[str, tuple[str, dict[str, Any]]]:
        conditions = self.world.game.referee.conditions if self.world.game_key else []
        shortcuts = SHORTCUTS + [
            (it.lower(), "set condition", {"condition": it}) for it in conditions
        ]
        move = self.verbs.get("move")
        if move and "gait" in move.model_fields:
            shortcuts += [(it.lower(), "move", {"gait": it}) for it in self.names(move, "gait")]
        spoken: dict[str, tuple[str, dict[str, Any]]] = {verb: (verb, {}) for verb in self.verbs}
        for word, verb, preset in shortcuts:
            # Between fights, `wait` is another thing.
            if verb in self.verbs and not issubclass(self.verbs[verb], DowntimeCommand):
                spoken.setdefault(word, (verb, preset))
        return spoken

    def implies_who(self, kind: Kind) -> bool:
        """Whether there is no doubt whom it is for."""
        if issubclass(kind, DowntimeCommand):
            return len(self.viewer.own_heroes(self.world)) == 1
        return issubclass(kind, CampaignCommand) and not self.viewer.gm

    def is_closed(self, kind: Kind, field: str) -> bool:
        """Whether the field can hold nothing but one of its `names`."""
        if field in ("against", "weapon", "item", "secret"):
            return issubclass(kind, Command)
        return field in (
            *references.PEOPLE,
            "side",
            "hero",
            "option",
            "enemy",
            "condition",
            "reaction",
        )

    def shortens(self, kind: Kind, field: str) -> bool:
        """Whether part of one of its `names` must mean that name, and not a thing of its own."""
        return field not in ("skill", "their_skill") and kind.verb != "find"

    def names(self, kind: Kind, field: str) -> list[str]:
        if (kind, field) not in self._names:
            self._names[kind, field] = self._look_up(kind, field)
        return self._names[kind, field]

    def _look_up(self, kind: Kind, field: str) -> list[str]:
        world, gm = self.world, self.viewer.gm
        fight = None if issubclass(kind, DowntimeCommand) else self.fight
        if field in ("encounter", "document") and gm:
            games = [world.game] if world.game_key else map(find_game, game_keys())
            return [*world.library.encounters, *(name for one in games for name in one.samples())]
        if (kind.verb, field) == ("forget", "name") and gm:
            return [*world.library.encounters, *world.library.enemies, "house rules"]
        if not world.game_key:
            return []
        if field in references.PEOPLE:
            names = list(references.combatants(fight)) if fight else world.hero_names
            if (
                gm
                and references.takes_several(kind, field)
                and not issubclass(kind, DowntimeCommand)
            ):
                names = [*names, *(fight.sides if fight else []), references.EVERYONE]
            return names + [GM] * (gm and kind.verb in ("dice", "overrule"))
        if fight and field in (things := references.belongings(world.game, fight)):
            return things[field]
        if field == "item" and world.camp and kind.verb in ("loot", "give", "discard"):
            packs = [hero.character.gear for hero in world.camp.heroes]
            stores = [world.camp.spoils] if kind.verb == "loot" else packs
            return list({name: 0 for store in stores for name in store})
        if field in ("skill", "their_skill"):
            return world.game.skills(world.book)
        if field in CATALOGUES:
            tables = world.book.tables
            return [name for it in CATALOGUES[field] if it in tables for name in tables[it].rows]
        reactions = world.game.reactions
        known = {
            "hero": world.hero_names,
            "option": self.answers or [],
            "result": list(RESULTS),
            "reaction": list(reactions),
            "answer": [*{it: 0 for one in reactions.values() for it in one}, AS_ADVISED, ASK],
            "tactic": list(world.game.tactics),
            "purpose": ["attack", "damage", "parry", "initiative"],
        }
        if gm and fight:
            referee = world.game.referee
            conditions = {it: 0 for one in fight.combatants for it in referee.conditions_of(one)}
            enemies = list(world.book.tables["enemies"].rows)
            known |= {"side": fight.sides, "condition": list(conditions), "enemy": enemies}
        return known.get(field, [])
