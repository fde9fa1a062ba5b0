"""Ranges, cones and blasts on a grid."""

from typing import Any

from mypy_extensions import i64

from fracas.engine.effects.definitions import Special
from fracas.engine.effects.game_rules import EffectRules
from fracas.engine.grid import Grid
from fracas.engine.headings import apart
from fracas.engine.skirmish import Piece, Skirmish


def within_cone(dx: i64, dy: i64, aim_x: i64, aim_y: i64) -> bool:
    """Return whether an offset is in a cone towards another. It is as wide as it is far."""
    along, across = dx * aim_x + dy * aim_y, dx * aim_y - dy * aim_x
    return -along <= 2 * across <= along


def in_cone(grid: Grid, x: i64, y: i64, aim_x: i64, aim_y: i64, length: i64, one: Piece) -> bool:
    """Return whether a cone from `x`, `y` towards `aim_x`, `aim_y` reaches `one`'s square."""
    if not 0 < apart(x, y, one.x, one.y) <= length:
        return False
    if not within_cone(one.x - x, one.y - y, aim_x - x, aim_y - y):
        return False
    return grid.clear_shot(x, y, one.x, one.y)


class GridEffectRules(EffectRules):
    """`EffectRules` with the geometry of a `Skirmish`. Walls and total cover block everything."""

    def reaches(self, fight: Skirmish, x: i64, y: i64, to_x: i64, to_y: i64, distance: i64) -> bool:
        return apart(x, y, to_x, to_y) <= distance and fight.grid.clear_shot(x, y, to_x, to_y)

    def in_range(self, fight: Any, me: Any, other: Any, distance: i64) -> bool:
        skirmish: Skirmish = fight
        piece: Piece = me
        target: Piece = other
        if distance == 0:
            return skirmish.grid.adjacent(piece.x, piece.y, target.x, target.y)
        return self.reaches(skirmish, piece.x, piece.y, target.x, target.y, distance)

    def in_cone(
        self, fight: Skirmish, me: Piece, x: i64, y: i64, special: Special, other: Piece
    ) -> bool:
        return in_cone(fight.grid, me.x, me.y, x, y, special.cone, other)
