"""The map's part of a fight's view, cut down to what one viewer may know."""

from typing import Any

from fracas.campaign.fog.known_map import known_map, whole_map
from fracas.campaign.state import FightInfo
from fracas.campaign.views.models import DoorView, FogView
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Skirmish
from fracas.engine.walls import FINE, LOCKED, SHUT
from fracas.gamekit.grid.doors import door_id


def map_fields(fight: Fight, fight_info: FightInfo, *, gm: bool) -> dict[str, Any]:
    """Return the fields of a `FightView` that describe the map."""
    fields: dict[str, Any] = {"map": [], "legend": {}}
    if fog := fight_info.fog:
        fields["fog"] = FogView(rows=fog.rows, origin=list(fog.origin), cell=fog.cell)
    if not (isinstance(fight, Skirmish) and fight.grid.mapped()):
        return fields
    known = whole_map(fight.grid) if gm else known_map(fight.grid, fog)
    locked = [] if gm else fight_info.found_locked
    return fields | {
        "map": list(known.rows),
        "legend": dict(known.legend),
        "walls": [[it / FINE for it in wall] for wall in known.walls],
        "doors": [
            DoorView(
                id=(id := door_id(door)),
                start=[door.x / FINE, door.y / FINE],
                end=[door.to_x / FINE, door.to_y / FINE],
                fills=door.fills,
                state=LOCKED if door.state == SHUT and id in locked else door.state,
            )
            for door in known.doors
        ],
    }
