"""An encounter in the making: how it would start, and keeping it."""

from copy import deepcopy
from dataclasses import dataclass, replace

from fracas.files.encounters import Encounter, member_name, read_encounter
from fracas.files.parties import enlist
from fracas.files.sources import Location, Reading, open_source
from fracas.kit.names import match
from fracas.kit.problems import IllegalError, Problem
from fracas.kit.saving import parcel
from fracas.table import planning, viewing
from fracas.table.chances import Position
from fracas.table.desk import drafts
from fracas.table.desk.arranging import Data, members
from fracas.table.desk.drafts import Draft
from fracas.table.history import History
from fracas.table.orders.library import encounter_in
from fracas.table.secrecy import Viewer
from fracas.table.views import FightView
from fracas.table.world import Sitting


@dataclass(frozen=True)
class Staged:
    """Without an `encounter`, the `problems` say why there can be no fight yet."""

    problems: list[Problem]
    encounter: Encounter | None = None
    start: FightView | None = None
    position: Position | None = None


def staged(history: History, viewer: Viewer, data: Data) -> Staged:
    """The party's heroes come as they now are, wounds and all."""
    viewer.require_gm("see an encounter")
    world, source = replace(history.world, sitting=None), open_source(data)
    reading, scene = Reading([source], sealed=True), world.scene()
    party = list(map(scene.recruit, scene.camp.heroes))
    encounter = read_encounter(reading, source, world.game, world.book, party=party)
    if encounter is None or reading.error():
        return Staged(reading.problems())
    fight = encounter.start.copy()
    try:
        heroes = enlist(encounter, fight, scene)
    except IllegalError as error:
        return Staged(error.problems)
    rules = world.library.house_rules
    sitting = Sitting(name=encounter.name, first_step=0, house_rules=rules, heroes=heroes)
    start = viewing.fight_view(replace(world, sitting=sitting, fight=fight), viewer)
    book = {"house_rules": rules, "enemies": world.library.enemies}
    names = [one.name for one in fight.combatants]
    position = Position(encounter.name, world.game_key, book, parcel(fight), None, [], names)
    own = [one for one in source.findings.found if "character" not in one.path]
    return Staged([Problem(one.severity, one.message) for one in own], encounter, start, position)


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
    return drafts.keep(history, viewer, Draft(kind="encounter", data=data))


def kept(history: History, viewer: Viewer, name: str) -> Data:
    viewer.require_gm("see an encounter")
    if name not in history.world.library.encounters:
        raise IllegalError(f"the campaign has no encounter called {name}")
    return deepcopy(history.world.library.encounters[name])


def standing_alone(history: History, viewer: Viewer, data: Data) -> Data:
    """With the campaign's own heroes and enemies written into it, as a file needs them."""
    viewer.require_gm("see an encounter")
    data, scene, own = deepcopy(data), history.world.scene(), history.world.library.enemies
    for member in members(data):
        if "character" in member and (name := _hero_meant(member, scene.names())):
            member["character"] = scene.export(scene.hero(name))
        elif isinstance(name := member.get("enemy"), str) and (found := match(name, own)):
            member["enemy"] = {"like": found, "name": found} | own[found]
    return data


def _hero_meant(member: Data, heroes: list[str]) -> str | None:
    pointed = member["character"] if isinstance(member["character"], str) else ""
    return match(member_name(member), heroes) or match(pointed, heroes)


def from_the_lab(history: History, viewer: Viewer, encounter: Data) -> str:
    """Keeps it, with the party's heroes themselves again and not copies, and gives a draft of it.

    Players see a fight's name before its foes, so the lab's name, which lists them, will not do.
    """
    data = _editable(deepcopy(encounter)) | {"name": _unused(history, "Encounter")}
    for member in members(data):
        if "character" in member and (name := _hero_meant(member, history.world.hero_names)):
            member["character"] = name
    id = drafts.keep(history, viewer, Draft(kind="encounter", data=data))
    # Nothing can be added to a campaign while it waits for an answer.
    if history.head.question:
        return id
    return change_encounter(history, viewer, shelve(history, viewer, id))


def _editable(written: Data) -> Data:
    """With its whole legend in its map."""
    data = {key: value for key, value in written.items() if key not in ("legend", "game")}
    if "map" in data:
        legend = written.get("legend", {}) | data["map"].get("legend", {})
        data["map"] = {"rows": data["map"]["rows"], "legend": legend}
    return {"name": "Encounter"} | data


def change_encounter(history: History, viewer: Viewer, name: str) -> str:
    data = _editable(kept(history, viewer, name))
    return drafts.begin(history, viewer, Draft(kind="encounter", data=data, original=data))


def from_file(history: History, viewer: Viewer, file: Location) -> str:
    viewer.require_gm("read a file")
    written = encounter_in(history.world, open_source(file)).written
    return drafts.keep(history, viewer, Draft(kind="encounter", data=_editable(written)))


def shelve(history: History, viewer: Viewer, id: str) -> str:
    """The draft becomes one of the campaign's encounters. Gives its name."""
    draft, library = drafts.draft(history, viewer, "encounter", id), history.world.library
    old = match(draft.original_name or "", library.encounters)
    if match(draft.name, library.encounters) not in (None, old):
        raise IllegalError(f"there is an encounter called {draft.name} already; rename this one")
    if old is None or draft.data != draft.original:
        command = {
            "document": draft.data,
            "replace": True,
            "renaming": old if old != draft.name else None,
        }
        planning.carry_out(history, {"do": "import", **command}, viewer)
    drafts.discard(history, viewer, id)
    return draft.name


def start(history: History, viewer: Viewer, encounter: str | Data) -> None:
    """Held, for the GM to make ready."""
    planning.carry_out(history, {"do": "start", "encounter": encounter, "held": True}, viewer)


def shelve_and_start(history: History, viewer: Viewer, id: str) -> None:
    start(history, viewer, shelve(history, viewer, id))


def living(history: History) -> list[str]:
    camp = history.world.camp
    return [hero.name for hero in (camp.heroes if camp else []) if not hero.dead]


def with_the_party(history: History, viewer: Viewer, name: str) -> Data | None:
    """The encounter with the living heroes in the places of its own; None if they are the same."""
    data, party = kept(history, viewer, name), living(history)
    side = next(
        (one for one in data["sides"].values() if any("character" in it for it in one)), None
    )
    if side is None or not party:
        return None
    own = [one for one in side if "character" in one]
    absent = [hero for hero in party if not match(hero, map(member_name, own))]
    strangers = [one for one in own if not match(member_name(one), party)]
    if not absent and not strangers:
        return None
    places = [{"at": one["at"]} for one in strangers if "at" in one]
    side[:] = [one for one in side if one not in strangers] + [
        {"character": hero} | (places[at] if at < len(places) else {})
        for at, hero in enumerate(absent)
    ]
    return data
