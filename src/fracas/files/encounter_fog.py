"""Which fights can have fog."""

from fracas.engine.fight import Fight
from fracas.engine.fog import MOST_SIDES
from fracas.engine.skirmish import Skirmish
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import PlacedPicture


def why_no_fog(game: Game, fight: Fight, picture: PlacedPicture | None) -> str:
    """Return why a fight cannot have fog, or "" if it can."""
    if not isinstance(fight, Skirmish):
        return "" if picture else "fog needs a map with a picture to lie over"
    if game.exploration is None:
        return f"{game.title} has no rules for fog"
    if not fight.grid.mapped():
        return "fog needs a map"
    if len(fight.sides) > MOST_SIDES:
        return f"{len(fight.sides)} sides are past the limit of {MOST_SIDES} in a fight with fog"
    return ""
