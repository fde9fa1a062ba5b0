"""A move from square to square, as a command."""

from collections.abc import Iterator
from typing import Any

from fracas.engine.grid import COMPASS, STAY, apart, east, heading, south
from fracas.engine.routes import occupant, route_to_square
from fracas.engine.skirmish import Piece, Skirmish
from fracas.kit.actions import Act
from fracas.kit.maps import Square, why_not_free
from fracas.kit.problems import IllegalError

LONGEST_MOVE = 10_000


class Walk(Act):
    """By a shortest way, unless `via` names every square before the last."""

    verb = "move"
    to: Square
    via: list[Square] | None = None

    @classmethod
    def along(cls, me: Piece, route: list[int]) -> "Walk":
        squares: list[tuple[int, int]] = [(me.x, me.y)]
        for towards in route:
            squares.append((squares[-1][0] + east(towards), squares[-1][1] + south(towards)))
        return cls.model_construct(to=squares[-1], via=squares[1:-1])

    @classmethod
    def steps(cls, me: Piece) -> Iterator[tuple[str, "Walk"]]:
        for towards, name in enumerate(COMPASS):
            if towards != STAY:
                yield f"Step {name}", cls.along(me, [towards])

    def action(self, fight: Any, me: Any) -> Any:
        return self.rule(route_for(fight, me, self.to, self.via))


def route_for(
    fight: Skirmish, me: Piece, to: tuple[int, int], via: list[tuple[int, int]] | None
) -> list[int]:
    if reason := why_not_free(fight.grid, fight.combatants, *to):
        raise IllegalError(reason)
    if via is None:
        near = apart(me.x, me.y, *to) <= LONGEST_MOVE
        found = route_to_square(fight.grid, fight.combatants, me, *to) if near else None
        if found is None:
            raise IllegalError(f"{me.name} has no way to {to[0]},{to[1]}")
        return found
    route: list[int] = []
    x, y = me.x, me.y
    for to_x, to_y in [*via, to]:
        other = occupant(fight.combatants, to_x, to_y)
        barred = other is not None and other.side != me.side
        if apart(x, y, to_x, to_y) != 1 or not fight.grid.can_step(x, y, to_x, to_y) or barred:
            raise IllegalError(f"{me.name} cannot step from {x},{y} to {to_x},{to_y}")
        route.append(heading(to_x - x, to_y - y))
        x, y = to_x, to_y
    return route
