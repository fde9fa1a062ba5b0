"""A campaign's encounters: reading a saved one, and setting one up with the party."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from fracas.campaign.commands.fights import doubtful_sides
from fracas.campaign.commands.library import encounter_in
from fracas.campaign.drafts.encounter_edits import Data, members
from fracas.campaign.library import encounter_links
from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.part import CampaignPart
from fracas.campaign.queries.odds import Position
from fracas.campaign.queries.party import living_heroes, party_for_next_fight
from fracas.campaign.stand_ins import stand_ins_in_fight, with_stand_ins_of
from fracas.campaign.state import Enemy, FightInfo, World
from fracas.campaign.tokens import kinds_in
from fracas.campaign.views import build
from fracas.campaign.views.models import FightView
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import IllegalError, Problem, UnreadableError
from fracas.common.names import fold, match
from fracas.files.encounter_party import hero_of_member, party_sides
from fracas.files.encounters import Encounter, read_encounter
from fracas.files.parties import enlist, joins_party
from fracas.files.source import ReadContext, open_data_or_sample, open_source
from fracas.files.stand_ins import members_of
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.house_rules import merge_row_changes
from fracas.gamekit.serialize import to_compact_json


@dataclass(frozen=True)
class EncounterPreview:
    """How an encounter would start. If it cannot, there are the `problems` that say why.

    `line_up` is where everyone stands, which is known even while there is nobody to fight.
    """

    problems: list[Problem]
    encounter: Encounter | None = None
    start: FightView | None = None
    position: Position | None = None
    line_up: FightView | None = None


def preview_in(now: World, data: Data, *, rested: bool = False) -> EncounterPreview:
    """Set up an encounter with this world's party and rules, as the GM would see it start."""
    if (preview := _set_up(now, data, rested=rested, unfinished=False)).start:
        return preview
    partly = _set_up(now, data, rested=rested, unfinished=True)
    return replace(preview, line_up=partly.line_up) if partly.line_up else partly


def _set_up(now: World, data: Data, *, rested: bool, unfinished: bool) -> EncounterPreview:
    world, source = replace(now, fight_info=None, fight=None), open_source(data)
    reading, downtime = (
        ReadContext([source], sealed=True, unfinished=unfinished),
        party_for_next_fight(now, rested=rested),
    )
    recruits = list(map(downtime.recruit, downtime.camp.heroes))
    encounter = read_encounter(reading, source, world.game, world.book, party=recruits)
    if encounter is None or reading.error():
        return EncounterPreview(reading.problems())
    fight = encounter.start.copy()
    try:
        heroes = enlist(encounter, fight, downtime, hidden_too=False)
    except IllegalError as error:
        return EncounterPreview(error.problems)
    fight.settle()
    rules = world.library.house_rules
    fight_info = FightInfo(
        name=encounter.name,
        first_step=0,
        house_rules=rules,
        enemies=world.library.blocks,
        heroes=heroes,
        kinds=kinds_in(world, encounter),
        picture=encounter.picture,
        map_notes=encounter.map_notes,
    )
    fight_info = with_stand_ins_of(members_of(encounter.written), fight_info, world)
    shown = replace(world, camp=downtime.camp, fight_info=fight_info, fight=fight)
    book = world.rules_in_force
    names = [one.name for one in fight.combatants]
    position = Position(
        encounter.name,
        world.game_key,
        book,
        to_compact_json(fight),
        None,
        [],
        names,
        encounter.party,
        list(heroes),
        stand_ins_in_fight(shown),
    )
    own = [one for one in source.findings.found if "character" not in one.path]
    problems = [Problem(one.severity, one.message) for one in own]
    start = build.fight_view(shown, Viewer())
    return EncounterPreview(problems, encounter, start, position, start)


class Encounters(CampaignPart):
    """Reads saved encounters, and sets up any encounter with the campaign's own party."""

    purpose = "see an encounter"

    def saved(self, name: str) -> Data:
        """Return a copy of a saved encounter, with the present names of its members."""
        if name not in self._world.library.encounters:
            raise IllegalError(f"the campaign has no encounter called {name}")
        return deepcopy(
            encounter_links.resolved(self._world, self._world.library.encounters[name].data)
        )

    def preview(self, data: Data, *, rested: bool = False) -> EncounterPreview:
        """Set up an encounter as it would start, with the party as it now is, or else `rested`."""
        return preview_in(self._world, data, rested=rested)

    def doubtful_sides(self, data: Data) -> list[str]:
        """List the sides that could be the party's, if the GM must be asked which is."""
        try:
            return doubtful_sides(encounter_in(self._world, open_data_or_sample(data)))
        except (IllegalError, UnreadableError):
            return []  # starting it will say what is wrong

    def with_the_party(self, name: str, ours: str | None = None) -> Data | None:
        """Return a saved encounter with the living heroes in the places of its own heroes.

        `ours` names the party's side. Returns None if that would change nothing.
        """
        data, party = self.saved(name), living_heroes(self._world)
        side = data["sides"][ours or party_sides(data, party)[0]]
        own = [one for one in side if "character" in one]
        if not party or (side and not own):
            return None
        absent = [
            hero for hero in party if not any(hero_of_member(one, [hero]) for one in members(data))
        ]
        # The party replaces whoever would be the heroes if a new campaign began with this.
        hidden = [bool(one.get("hidden")) for one in side]
        strangers = [
            one
            for one in own
            if not hero_of_member(one, party)
            and joins_party(bool(one.get("hidden")), hidden, first_heroes=True)
        ]
        if not absent and not strangers:
            return None
        places = [{"at": one["at"]} for one in strangers if "at" in one]
        side[:] = [one for one in side if one not in strangers] + [
            {"character": hero} | (places[at] if at < len(places) else {})
            for at, hero in enumerate(absent)
        ]
        return data

    def self_contained(self, data: Data, *, rested: bool = False) -> Data:
        """Copy an encounter with the campaign's heroes and enemies written into it in full.

        It then plays the same without the campaign: each hero comes as it is now, or else `rested`,
        and any other member that points at that hero is an unhurt copy.
        """
        preview = self.preview(data, rested=rested)
        data, downtime = deepcopy(data), party_for_next_fight(self._world, rested=rested)
        if len(sides := party_sides(data, downtime.names())) == 1 and sides != party_sides(data):
            data["party"] = sides[0]
        own = self._world.library.enemies
        for member in members(data):
            if name := hero_of_member(member, downtime.names()):
                member["character"] = downtime.export(downtime.hero(name), fresh=True)
            elif isinstance(enemy := member.get("enemy"), str | dict):
                block = enemy if isinstance(enemy, dict) else {"like": enemy}
                if name := match(str(block.get(match("like", block))), own):
                    member["enemy"] = _full_stat_block(name, block, own, downtime.game)
        if preview.encounter and preview.start:
            _write_heroes(data, preview.encounter.heroes, preview.start, downtime)
        return data


def _write_heroes(
    data: Data, heroes: dict[int, str], start: FightView, downtime: Downtime[Any]
) -> None:
    """Write each hero, with its wounds, into the entry of the combatant whose id it has.

    An entry with a `count` that includes a hero is first split into one entry for each combatant.
    """
    first = 0
    for side, listed in data["sides"].items():
        entries = data["sides"][side] = []
        for member in listed:
            ids = range(first, first := first + int(member.get("count", 1)))
            if not any(id in heroes for id in ids):
                entries.append(member)
                continue
            for id in ids:
                entry = {key: it for key, it in deepcopy(member).items() if key != "count"}
                if id in heroes:
                    entry["character"] = downtime.export(downtime.hero(heroes[id]))
                # On a grid, two entries cannot ask for the same square.
                if "at" in entry and downtime.game.scale == 1:
                    entry["at"] = list(start.combatants[id].at)
                entries.append(entry)


def _full_stat_block(name: str, block: Data, own: dict[str, Enemy], game: Game) -> Data:
    """Merge a stat block with the campaign's enemies that it is `like`, down to the game's own."""
    called = {} if match("name", block) else {"name": name}
    block, done = called | {key: it for key, it in block.items() if fold(key) != "like"}, set()
    while (found := match(name, own)) and found not in done:
        done.add(found)
        under = dict(own[found].block)
        name = str(under.pop(match("like", under) or "", found))
        block = merge_row_changes(under, block)
    return ({"like": name} if game.book.tables[ENEMIES].find(name) else {}) | block
