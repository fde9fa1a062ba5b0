"""The map's part of a fight's view, cut down to what one viewer may know."""

from functools import lru_cache
from typing import Any

from fracas.campaign.fog.known_map import KnownMap, known_map, whole_map
from fracas.campaign.state import FightInfo, World
from fracas.campaign.views.models import DoorView, FogView, MapNoteView, PictureView, SightingView
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Skirmish
from fracas.engine.walls import FINE, LOCKED, SHUT
from fracas.gamekit.grid.doors import door_id
from fracas.gamekit.grid.exploring import in_contact, rules_of


def sighting_view(world: World) -> SightingView | None:
    """Return who has met whom, if the party is exploring."""
    fight, fight_info = world.current_fight()
    if not (world.is_exploring and isinstance(fight, Skirmish) and (met := in_contact(fight, []))):
        return None
    rules = rules_of(world.game)
    return SightingView(
        party=list(dict.fromkeys(one.name for one, _ in met)),
        foes=list(dict.fromkeys(foe.name for _, foe in met)),
        waiting=any(foe.id not in fight_info.passed for _, foe in met),
        stealth=rules.stealth,
        notice=rules.notice,
        surprised=rules.surprised,
    )


def map_fields(fight: Fight, fight_info: FightInfo, *, gm: bool) -> dict[str, Any]:
    """Return the fields of a `FightView` that describe the map, and the GM's notes."""
    fields: dict[str, Any] = {"map": [], "legend": {}}
    if placed := fight_info.picture:
        fields["picture"] = PictureView.model_validate(placed, from_attributes=True)
    if gm:
        fields["notes"] = [MapNoteView(at=list(it.at), text=it.text) for it in fight_info.map_notes]
        fields["encounter_notes"] = fight_info.notes
    if fog := fight_info.fog:
        fields["fog"] = FogView(rows=fog.rows, origin=list(fog.origin), cell=fog.cell)
    if not (isinstance(fight, Skirmish) and fight.grid.mapped()):
        return fields
    known = whole_map(fight.grid) if gm else known_map(fight.grid, fog)
    return fields | _layout_fields(known, () if gm else tuple(fight_info.found_locked))


@lru_cache(maxsize=8)
def _layout_fields(known: KnownMap, locked: tuple[int, ...]) -> dict[str, Any]:
    """Return the fields for squares, walls and doors. They are cached, as few steps change them."""
    return {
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
