"""The editor's changes to an encounter. Each alters the encounter's data in place."""

from typing import Any

from fracas.campaign.views.models import FightView
from fracas.common.scalars import read_as, require_in_range
from fracas.engine.grid import Grid
from fracas.gamekit.grid.maps import LARGEST_MAP, read_terrain, repainted, terrain_name
from fracas.gamekit.referee import Spot

Data = dict[str, Any]


def members(data: Data) -> list[Data]:
    """List the entries of every side, in order."""
    return [member for side in data["sides"].values() for member in side]


def pin(data: Data, start: FightView) -> None:
    """Give each combatant an entry of its own, placed where it stands in `start`."""
    places = iter(start.combatants)
    for side, listed in data["sides"].items():
        data["sides"][side] = [
            {key: it for key, it in member.items() if key != "count"}
            | {"at": [round(it) for it in next(places).at]}
            for member in listed
            for _ in range(int(member.get("count", 1)))
        ]


def line_up(data: Data) -> None:
    """Remove every entry's place, and merge neighbouring entries that are then alike."""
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
    """Change the map's size. Anyone left off it moves to its edge, or is unplaced if blocked."""
    require_in_range("a map's width", width, 2, LARGEST_MAP)
    require_in_range("a map's height", height, 2, LARGEST_MAP)
    old = data.get("map") or {"rows": [], "legend": {}}
    rows = [*old["rows"], *[""] * height][:height]
    data["map"] = old | {"rows": [row[:width].ljust(width, ".") for row in rows]}
    ground, placed = legend_of(data), [one for one in members(data) if "at" in one]
    for member in placed:
        x, y = min(max(member["at"][0], 0), width - 1), min(max(member["at"][1], 0), height - 1)
        if [x, y] != list(member["at"]):
            free = ground.get(data["map"]["rows"][y][x]) == "open"
            if free and all(list(one.get("at", ())) != [x, y] for one in placed):
                member["at"] = [x, y]
            else:
                del member["at"]


def match_fog_to_map(data: Data, before: Data, *, is_new: bool) -> None:
    """Give a new encounter fog along with its first map, and take fog away with the map."""
    if "map" not in data:
        data.pop("fog", None)
    elif is_new and "map" not in before:
        data["fog"] = True


def legend_of(data: Data) -> dict[str, str]:
    """Return the name of the terrain that each character of the map stands for."""
    marks = {".": "open", "#": "wall"} | data["map"].get("legend", {})
    return {mark: terrain_name(read_terrain(meaning)) for mark, meaning in marks.items()}


def paint(data: Data, squares: list[Spot], terrain: str) -> None:
    """Set the terrain of these squares. A wall, door or drop skips any where someone is placed."""
    ground = read_as("the terrain", read_terrain, terrain)
    blocks = ground.wall or ground.drop or ground.door
    taken = {tuple(one["at"]) for one in members(data) if "at" in one and blocks}
    legend = {mark: read_terrain(name) for mark, name in legend_of(data).items()}
    sample = repainted(Grid(["."], legend), 0, 0, ground)  # finds the terrain's mark, or makes one
    mark, chosen = sample.rows[0], set(squares) - taken
    rows = [
        "".join(mark if (x, y) in chosen else old for x, old in enumerate(row))
        for y, row in enumerate(data["map"]["rows"])
    ]
    if rows != data["map"]["rows"]:
        named = {} if mark in legend else {mark: terrain_name(ground)}
        data["map"] |= {"rows": rows, "legend": data["map"].get("legend", {}) | named}


def add_member(data: Data, side: str, member: Data) -> None:
    """Add a member to a side. A plain enemy that is there already has its count raised."""
    listed = data["sides"][side]
    if alike := next(
        (
            one
            for one in listed
            if one.keys() <= {"enemy", "count"} and one.get("enemy", 0) == member.get("enemy")
        ),
        None,
    ):
        alike["count"] = int(alike.get("count", 1)) + 1
    else:
        listed.append(member)
