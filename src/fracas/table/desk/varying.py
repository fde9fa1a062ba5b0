"""What the lab can vary in an encounter, and over what, for a form to offer."""

from dataclasses import dataclass

from fracas.files.encounters import member_name
from fracas.kit.problems import FracasError
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import ALL, AS_IT_IS, Grid
from fracas.table.desk import rules, staging
from fracas.table.desk.arranging import members
from fracas.table.history import History
from fracas.table.secrecy import Viewer

EVERYONE = "The whole fight"
# The first is listed as `weapon`. In the others, no one choice makes sense alone.
UNLISTED = ("weapons", "gear", "priorities")


@dataclass(frozen=True)
class Thing:
    """`key` is the lab's own name for it. One with no list of values has `usual` numbers."""

    key: str
    whose: str
    words: str
    usual: str = ""


def things(history: History, viewer: Viewer, encounter: str) -> dict[str, Thing]:
    game, data = history.world.game, staging.kept(history, viewer, encounter)
    tables = game.book.tables
    keys = [key for key in game.character_file.model_fields if {key, f"{key}s"} & tables.keys()]
    own = {"weapon": "weapon"} | {key: key.replace("_", " ") for key in keys if key not in UNLISTED}
    found = []
    for member in members(staging.standing_alone(history, viewer, data)):
        name = member_name(member)
        if "character" in member:
            found += [Thing(f"{name}.{key}", name, f"{name}'s {own[key]}") for key in own]
            found += [Thing(f"{name}.hero", name, f"Another hero for {name}")]
        else:
            count = int(member.get("count", 1))
            found += [
                Thing(f"{name}.count", name, f"How many of {name}", f"{count}..{count + 2}"),
                Thing(f"{name}.enemy", name, f"Another enemy for {name}"),
            ]
    apart = int(data.get("distance") or game.usual_distance)
    found += [
        Thing("tactic", EVERYONE, "The foes' tactic"),
        Thing("distance", EVERYONE, f"The distance, in {game.unit}", f"{apart}, {3 * apart}"),
    ]
    return {one.key: one for one in found}


def choices(history: History, viewer: Viewer, encounter: str, key: str) -> list[str]:
    """Empty for a thing whose values must be typed."""
    if key.endswith(".hero"):
        return staging.living(history)
    data = staging.standing_alone(history, viewer, staging.kept(history, viewer, encounter))
    scenario = Scenario(
        {"name": encounter} | data | {"game": history.world.game.key},
        rules.with_enemies(history, viewer),
    )
    try:
        (axis,) = Grid([scenario], {key: [ALL]}).axes
    except FracasError:
        return []
    return [one for one in axis.values if one != AS_IT_IS]


def figures(history: History, viewer: Viewer) -> list[str]:
    """The lab's name for each figure of the rules."""
    return [
        ".".join([one.table, one.name, cell][: 2 if one.table == "settings" else 3])
        for one in rules.reference(history, viewer)
        for cell in one.values
    ]
