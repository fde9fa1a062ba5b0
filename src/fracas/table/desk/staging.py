"""An encounter in the making: how it would start, and the changes that an editor makes to it."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from fracas.engine.grid import Grid
from fracas.files.encounters import Encounter, read_encounter
from fracas.files.parties import enlist
from fracas.files.sources import Location, Reading, open_source
from fracas.kit.maps import LARGEST_MAP, read_terrain, repainted, terrain_name
from fracas.kit.names import match
from fracas.kit.problems import IllegalError, Problem
from fracas.kit.referee import Spot
from fracas.kit.saving import save
from fracas.kit.schema import read_as, within
from fracas.table import planning, viewing
from fracas.table.chances import Position
from fracas.table.desk import drafts
from fracas.table.desk.drafts import Draft
from fracas.table.history import History
from fracas.table.orders.library import encounter_in
from fracas.table.secrecy import Viewer
from fracas.table.views import FightView
from fracas.table.world import Sitting

Data = dict[str, Any]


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
    position = Position(encounter.name, world.game_key, book, save(fight), None, [], names)
    own = [one for one in source.findings.found if "character" not in one.path]
    return Staged([Problem(one.severity, one.message) for one in own], encounter, start, position)


def new_encounter(history: History, viewer: Viewer) -> str:
    world = history.world
    living = [hero.name for hero in (world.camp.heroes if world.camp else []) if not hero.dead]
    names = (f"Encounter {number}" for number in range(1, len(world.library.encounters) + 2))
    data = {
        "name": next(name for name in names if not match(name, world.library.encounters)),
        "sides": {"Heroes": [{"character": name} for name in living], "Foes": []},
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
        if isinstance(name := member.get("character"), str) and match(name, scene.names()):
            member["character"] = scene.export(scene.hero(name))
        elif isinstance(name := member.get("enemy"), str) and (found := match(name, own)):
            member["enemy"] = {"like": found, "name": found} | own[found]
    return data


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
        if old and old != draft.name:
            planning.carry_out(history, {"do": "forget", "name": old}, viewer)
        planning.carry_out(
            history, {"do": "import", "document": draft.data, "replace": True}, viewer
        )
    drafts.discard(history, viewer, id)
    return draft.name


def members(data: Data) -> list[Data]:
    return [member for side in data["sides"].values() for member in side]


def pin(data: Data, start: FightView) -> None:
    """Gives each combatant an entry of its own, at the place where it now stands."""
    places = iter(start.combatants)
    for side, listed in data["sides"].items():
        data["sides"][side] = [
            {key: it for key, it in member.items() if key != "count"}
            | {"at": [round(it) for it in next(places).at]}
            for member in listed
            for _ in range(int(member.get("count", 1)))
        ]


def line_up(data: Data) -> None:
    """The reverse: those alike share an entry, and none has a place."""
    for side, listed in data["sides"].items():
        groups: list[Data] = []
        for member in listed:
            member.pop("at", None)
            count = int(member.pop("count", 1))
            if groups and groups[-1] == member | {"count": groups[-1]["count"]}:
                groups[-1]["count"] += count
            else:
                groups.append(member | {"count": count})
        data["sides"][side] = groups


def resize(data: Data, width: int, height: int) -> None:
    within("a map's width", width, 2, LARGEST_MAP)
    within("a map's height", height, 2, LARGEST_MAP)
    old = data.get("map") or {"rows": [], "legend": {}}
    rows = [*old["rows"], *[""] * height][:height]
    data["map"] = old | {"rows": [row[:width].ljust(width, ".") for row in rows]}
    places = (member.get("at", (0, 0)) for member in members(data))
    if not all(0 <= x < width and 0 <= y < height for x, y in places):
        line_up(data)


def legend_of(data: Data) -> dict[str, str]:
    marks = {".": "open", "#": "wall"} | data["map"].get("legend", {})
    return {mark: terrain_name(read_terrain(meaning)) for mark, meaning in marks.items()}


def paint(data: Data, squares: list[Spot], terrain: str) -> None:
    """A wall or a drop passes over anyone who has been placed."""
    ground = read_as("the terrain", read_terrain, terrain)
    taken = [
        tuple(one["at"]) for one in members(data) if "at" in one and (ground.wall or ground.drop)
    ]
    legend = {mark: read_terrain(name) for mark, name in legend_of(data).items()}
    grid = Grid(data["map"]["rows"], legend)
    for x, y in squares:
        if (x, y) not in taken and 0 <= x < grid.width() and 0 <= y < grid.height():
            grid = repainted(grid, x, y, ground)
    names = {mark: terrain_name(one) for mark, one in grid.legend.items() if mark not in ".#"}
    data["map"] = {"rows": grid.rows, "legend": data["map"].get("legend", {}) | names}
