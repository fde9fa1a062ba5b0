"""A move from square to square, as a command."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import PrivateAttr

from fracas.common.english import square_in_words
from fracas.common.errors import IllegalError
from fracas.engine.headings import COMPASS, STAY, apart, east, heading, south
from fracas.engine.pathfinding import hidden_in_the_way, occupant, route_to_square
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.fields import MOVE, Destination, Hidden
from fracas.gamekit.grid.maps import Square, why_not_free

LONGEST_MOVE = 10_000


class Walk(Act):
    """A move to a square: by a shortest way, unless `via` names every square before the last."""

    verb = MOVE
    to: Destination
    via: Annotated[list[Square], Hidden()] | None = None
    _refused_by_hidden: bool = PrivateAttr(default=False)

    @classmethod
    def along(cls, me: Piece, route: list[int]) -> "Walk":
        """Return the move that follows a route, which is a list of compass directions."""
        return cls.model_construct(**squares_along(me, route))

    @classmethod
    def steps(cls, me: Piece) -> Iterator[tuple[str, "Walk"]]:
        """Yield a labelled move of one square in each direction."""
        for towards, name in enumerate(COMPASS):
            if towards != STAY:
                yield f"Step {name}", cls.along(me, [towards])

    def spelt_out(self, fight: Any) -> "Walk":
        """Return this move with every square of its way, and illegal if a hidden foe is in it.

        A player's move is tried in this form, so that it can be stopped short and reveal nothing.
        """
        me = fight.actor()
        walk = self.along(me, route_for(fight, me, self.to, self.via))
        walk._refused_by_hidden = True
        return walk

    def shortened(self) -> Iterator["Walk"]:
        """Yield the move to each earlier square on the way, the furthest first."""
        via = self.via or []
        for at in reversed(range(len(via))):
            yield self.model_copy(update={"to": via[at], "via": via[:at]})

    def action(self, fight: Any, me: Any) -> Any:
        route = route_for(fight, me, self.to, self.via)
        if self._refused_by_hidden and (other := hidden_in_the_way(fight.pieces, me, route)):
            raise IllegalError(f"{other.name} is already at {square_in_words(other.x, other.y)}")
        return self.rule(route)


def squares_along(me: Piece, route: list[int]) -> dict[str, Any]:
    """Return the `to` and `via` of a move along a route."""
    squares: list[tuple[int, int]] = [(me.x, me.y)]
    for towards in route:
        squares.append((squares[-1][0] + east(towards), squares[-1][1] + south(towards)))
    return {"to": squares[-1], "via": squares[1:-1]}


def route_label(me: Piece, route: list[int]) -> str:
    """Name a move for an offer: a single step by its direction, and any other by its end."""
    if len(route) == 1:
        return f"Step {COMPASS[route[0]]}"
    return f"Move to {square_in_words(*squares_along(me, route)['to'])}"


def route_for(
    fight: Skirmish, me: Piece, to: tuple[int, int], via: list[tuple[int, int]] | None
) -> list[int]:
    """Return the route of a move. Raise `IllegalError` if `me` knows that it is blocked."""
    known = fight.known_pieces(me)
    if reason := why_not_free(fight.grid, known, *to):
        raise IllegalError(reason)
    if via is None:
        near = apart(me.x, me.y, *to) <= LONGEST_MOVE
        found = route_to_square(fight.grid, known, me, *to) if near else None
        if found is None:
            raise IllegalError(f"{me.name} has no way to {square_in_words(*to)}")
        return found
    route: list[int] = []
    x, y = me.x, me.y
    for to_x, to_y in [*via, to]:
        other = occupant(known, to_x, to_y)
        barred = other is not None and other.side != me.side
        if apart(x, y, to_x, to_y) != 1 or not fight.grid.can_step(x, y, to_x, to_y) or barred:
            start, end = square_in_words(x, y), square_in_words(to_x, to_y)
            raise IllegalError(f"{me.name} cannot step from {start} to {end}")
        route.append(heading(to_x - x, to_y - y))
        x, y = to_x, to_y
    return route
