"""An encounter in the making: how it would start, and keeping it."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from fracas.campaign.commands import dispatch
from fracas.campaign.commands.library import encounter_in
from fracas.campaign.drafts import store
from fracas.campaign.drafts.encounter_edits import Data, members
from fracas.campaign.history import History
from fracas.campaign.library import encounter_links
from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.queries.odds import Position
from fracas.campaign.state import Draft, Enemy, FightInfo
from fracas.campaign.views import build
from fracas.campaign.views.models import FightView
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import IllegalError, Problem
from fracas.common.names import fold, match
from fracas.common.scalars import read_name
from fracas.files.encounters import Encounter, hero_meant, party_sides, read_encounter
from fracas.files.locate import Location, Reading, open_source
from fracas.files.parties import enlist
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.house_rules import layered
from fracas.gamekit.serialize import parcel


@dataclass(frozen=True)
class EncounterPreview:
    """Without an `encounter`, the `problems` say why there can be no fight yet."""

    problems: list[Problem]
    encounter: Encounter | None = None
    start: FightView | None = None
    position: Position | None = None


def preview(
    history: History, viewer: Viewer, data: Data, *, rested: bool = False
) -> EncounterPreview:
    """Set up an encounter as it would start, with the party as it now is, or else `rested`."""
    viewer.require_gm("see an encounter")
    world, source = replace(history.world, fight_info=None, fight=None), open_source(data)
    reading, downtime = Reading([source], sealed=True), party(history, rested=rested)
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
    )
    shown = replace(world, camp=downtime.camp, fight_info=fight_info, fight=fight)
    book = world.rules_in_force
    names = [one.name for one in fight.combatants]
    position = Position(encounter.name, world.game_key, book, parcel(fight), None, [], names)
    own = [one for one in source.findings.found if "character" not in one.path]
    problems = [Problem(one.severity, one.message) for one in own]
    return EncounterPreview(problems, encounter, build.fight_view(shown, viewer), position)


def party(history: History, *, rested: bool = False) -> Downtime[Any]:
    """Give the party for any forecast of a fight to come: as it now is, or else `rested`.

    It is under the rules that the next fight will have. No rest brings back the dead.
    """
    world = history.world
    downtime = replace(world, camp=world.party().camp, fight_info=None, fight=None).downtime()
    for hero in downtime.camp.heroes if rested else []:
        if not hero.dead:
            downtime.refresh(hero)
    return downtime


def _unused(history: History, stem: str) -> str:
    taken = history.world.library.encounters
    names = (f"{stem} {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if not match(name, taken))


def new_encounter(history: History, viewer: Viewer) -> str:
    world = history.world
    data = {
        "name": _unused(history, "Encounter"),
        "sides": {"Heroes": [{"character": name} for name in living(history)], "Foes": []},
        "distance": world.game.usual_distance,
    }
    return store.keep(history, viewer, Draft(kind="encounter", data=data))


def kept(history: History, viewer: Viewer, name: str) -> Data:
    viewer.require_gm("see an encounter")
    if name not in history.world.library.encounters:
        raise IllegalError(f"the campaign has no encounter called {name}")
    return deepcopy(
        encounter_links.resolved(history.world, history.world.library.encounters[name].data)
    )


def standing_alone(history: History, viewer: Viewer, data: Data, *, rested: bool = False) -> Data:
    """Write the campaign's own heroes and enemies into an encounter, as a file needs them."""
    viewer.require_gm("see an encounter")
    data, downtime = deepcopy(data), party(history, rested=rested)
    if len(sides := party_sides(data, downtime.names())) == 1 and sides != party_sides(data):
        data["party"] = sides[0]
    own = history.world.library.enemies
    for member in members(data):
        if name := hero_meant(member, downtime.names()):
            member["character"] = downtime.export(downtime.hero(name))
        elif isinstance(enemy := member.get("enemy"), str | dict):
            block = enemy if isinstance(enemy, dict) else {"like": enemy}
            if name := match(str(block.get(match("like", block))), own):
                member["enemy"] = _spelt_out(name, block, own, downtime.game)
    return data


def _spelt_out(name: str, block: Data, own: dict[str, Enemy], game: Game) -> Data:
    """Lay a stat block over the campaign's enemies that it is like, down to one of the game's."""
    called = {} if match("name", block) else {"name": name}
    block, done = called | {key: it for key, it in block.items() if fold(key) != "like"}, set()
    while (found := match(name, own)) and found not in done:
        done.add(found)
        under = dict(own[found].block)
        name = str(under.pop(match("like", under) or "", found))
        block = layered(under, block)
    return ({"like": name} if game.book.tables[ENEMIES].find(name) else {}) | block


def hero_file(history: History, viewer: Viewer, name: str, *, rested: bool = False) -> Data:
    """Give one hero of the party as a character file, for a forecast."""
    downtime = party(history, rested=rested)
    return downtime.export(downtime.hero(name))


def from_the_lab(history: History, viewer: Viewer, encounter: Data) -> str:
    """Keeps it, with the party's heroes themselves again and not copies, and gives a draft of it.

    Players see a fight's name before its foes, so the lab's name, which lists them, will not do.
    """
    data = _editable(deepcopy(encounter)) | {"name": _unused(history, "Encounter")}
    for member in members(data):
        if name := hero_meant(member, history.world.hero_names):
            member["character"] = name
    id = store.keep(history, viewer, Draft(kind="encounter", data=data))
    return change_encounter(history, viewer, shelve(history, viewer, id))


def _editable(written: Data) -> Data:
    """With its whole legend in its map."""
    data = {key: value for key, value in written.items() if key not in ("legend", "game")}
    if "map" in data:
        legend = written.get("legend", {}) | data["map"].get("legend", {})
        data["map"] = {"rows": data["map"]["rows"], "legend": legend}
    return {"name": "Encounter"} | data


def change_encounter(history: History, viewer: Viewer, name: str) -> str:
    data, id = _editable(kept(history, viewer, name)), history.world.library.encounters[name].id
    draft = Draft(kind="encounter", data=data, original=data, subject=id)
    return store.begin(history, viewer, draft)


def from_file(history: History, viewer: Viewer, file: Location) -> str:
    viewer.require_gm("read a file")
    written = encounter_in(history.world, open_source(file)).written
    return store.keep(history, viewer, Draft(kind="encounter", data=_editable(written)))


def _subject_of(history: History, draft: Draft) -> str | None:
    """Name the saved encounter that a draft changes."""
    saved = history.world.library.encounters
    return next((name for name, one in saved.items() if one.id == draft.subject), None)


def is_overtaken(history: History, viewer: Viewer, id: str) -> bool:
    """Say whether saving a draft would drop changes made to its encounter since it was begun."""
    draft = store.draft(history, viewer, "encounter", id)
    if (old := _subject_of(history, draft)) is None or draft.data == draft.original:
        return False
    return _editable(kept(history, viewer, old)) != draft.original


def shelve(history: History, viewer: Viewer, id: str) -> str:
    """Save a draft as one of the campaign's encounters, and give its name."""
    draft, library = store.draft(history, viewer, "encounter", id), history.world.library
    old = _subject_of(history, draft)
    if old is None or draft.data != draft.original:
        if match(draft.name, library.encounters) not in (None, old):
            raise IllegalError(
                f"there is an encounter called {draft.name} already; rename this one"
            )
        command = {"document": draft.data, "replace": True}
        command["renaming"] = old if old != draft.name else None
        dispatch.carry_out(history, {"do": "import", **command}, viewer)
        old = read_name(draft.name)
    store.discard(history, viewer, id)
    return old


def start(
    history: History, viewer: Viewer, encounter: str | Data, party: str | None = None
) -> None:
    """Start an encounter held, for the GM to make ready."""
    command = {"do": "start", "encounter": encounter, "held": True, "party": party}
    dispatch.carry_out(history, command, viewer)


def shelve_and_start(history: History, viewer: Viewer, id: str, party: str | None = None) -> None:
    start(history, viewer, shelve(history, viewer, id), party)


def living(history: History) -> list[str]:
    heroes = history.world.party().camp.heroes if history.world.camp else []
    return [hero.name for hero in heroes if not hero.dead]


def doubtful_sides(history: History, viewer: Viewer, data: Data) -> list[str]:
    """List the sides that could be the party's, if the GM must be asked which is."""
    names = history.world.hero_names
    strangers = any("character" in one and not hero_meant(one, names) for one in members(data))
    return sides if len(sides := party_sides(data, names)) > 1 and strangers else []


def with_the_party(
    history: History, viewer: Viewer, name: str, ours: str | None = None
) -> Data | None:
    """Put the living heroes in the places of an encounter's own, on the side that is `ours`.

    Gives None if they are the same.
    """
    data, party = kept(history, viewer, name), living(history)
    side = data["sides"][ours or party_sides(data, party)[0]]
    own = [one for one in side if "character" in one]
    if not party or (side and not own):
        return None
    absent = [hero for hero in party if not any(hero_meant(one, [hero]) for one in members(data))]
    # One that is hidden on the party's side is the GM's, and stays.
    strangers = [one for one in own if not hero_meant(one, party)]
    if not all(one.get("hidden") for one in own):
        strangers = [one for one in strangers if not one.get("hidden")]
    if not absent and not strangers:
        return None
    places = [{"at": one["at"]} for one in strangers if "at" in one]
    side[:] = [one for one in side if one not in strangers] + [
        {"character": hero} | (places[at] if at < len(places) else {})
        for at, hero in enumerate(absent)
    ]
    return data
