"""What the lab can vary in an encounter, and over what, for a form to offer."""

from dataclasses import dataclass

from fracas.campaign.drafts import encounters
from fracas.campaign.drafts.encounter_edits import members
from fracas.campaign.history import History
from fracas.campaign.queries import reference
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import FracasError
from fracas.files.encounters import member_name
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import ALL, AS_IT_IS, VariantGrid

EVERYONE = "The whole fight"
# The first is listed as `weapon`. In the others, no one choice makes sense alone.
UNLISTED = ("weapons", "gear", "priorities")


@dataclass(frozen=True)
class LabOption:
    """`key` is the lab's own name for it. One with no list of values has `usual` numbers."""

    key: str
    whose: str
    words: str
    usual: str = ""


def things(history: History, viewer: Viewer, encounter: str) -> dict[str, LabOption]:
    game, data = history.world.game, encounters.kept(history, viewer, encounter)
    tables = game.book.tables
    keys = [key for key in game.character_file.model_fields if {key, f"{key}s"} & tables.keys()]
    own = {"weapon": "weapon"} | {key: key.replace("_", " ") for key in keys if key not in UNLISTED}
    found = []
    for member in members(encounters.standing_alone(history, viewer, data)):
        name = member_name(member)
        if "character" in member:
            found += [LabOption(f"{name}.{key}", name, f"{name}'s {own[key]}") for key in own]
            found += [LabOption(f"{name}.hero", name, f"Another hero for {name}")]
        else:
            count = int(member.get("count", 1))
            found += [
                LabOption(f"{name}.count", name, f"How many of {name}", f"{count}..{count + 2}"),
                LabOption(f"{name}.enemy", name, f"Another enemy for {name}"),
            ]
    apart = int(data.get("distance") or game.usual_distance)
    found += [
        LabOption("tactic", EVERYONE, "The foes' tactic"),
        LabOption("distance", EVERYONE, f"The distance, in {game.unit}", f"{apart}, {3 * apart}"),
    ]
    return {one.key: one for one in found}


def choices(history: History, viewer: Viewer, encounter: str, key: str) -> list[str]:
    """Empty for a thing whose values must be typed."""
    if key.endswith(".hero"):
        return encounters.living(history)
    data = encounters.standing_alone(history, viewer, encounters.kept(history, viewer, encounter))
    scenario = Scenario(
        {"name": encounter} | data | {"game": history.world.game.key},
        reference.with_enemies(history, viewer),
    )
    try:
        (axis,) = VariantGrid([scenario], {key: [ALL]}).axes
    except FracasError:
        return []
    return [one for one in axis.values if one != AS_IT_IS]


def figures(history: History, viewer: Viewer) -> list[str]:
    """The lab's name for each figure of the rules."""
    return [
        ".".join([one.table, one.name, cell][: 2 if one.table == "settings" else 3])
        for one in reference.reference(history, viewer)
        for cell in one.values
    ]
