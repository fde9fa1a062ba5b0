"""The referee for games with squares and initiative."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any, cast

from typing_extensions import TypeVar

from fracas.common.errors import Findings, IllegalError
from fracas.engine.fog import look_around
from fracas.engine.grid import Grid
from fracas.engine.pathfinding import nearest_free, occupant, route_to_melee
from fracas.engine.retreat import route_away
from fracas.engine.skirmish import DONE, TO_COME, Piece, Skirmish
from fracas.gamekit.grid.maps import PLAIN, why_not_free
from fracas.gamekit.grid.move import LONGEST_MOVE, Walk, squares_along
from fracas.gamekit.grid.placing import deploy
from fracas.gamekit.grid.reachable import rings
from fracas.gamekit.referee import Referee, Spot, Way
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Setup

SkirmishT = TypeVar("SkirmishT", bound=Skirmish, default=Any)
PieceT = TypeVar("PieceT", bound=Piece, default=Any)


def _place(fight: Skirmish, me: Piece, x: int, y: int) -> None:
    me.x, me.y = x, y


@dataclass(frozen=True, kw_only=True)
class GridReferee(Referee[SkirmishT, PieceT]):
    """A `Referee` that supplies placement, moves and turn order for a `Skirmish`."""

    new_fight: Callable[[list[str], list[PieceT], Grid, Rulebook], SkirmishT]
    enter: Callable[[SkirmishT, PieceT], None]  # readies a newcomer, and rolls its initiative
    stride: Callable[[PieceT], int]  # the most squares that one move can cover now
    square_size: int = 1  # in the unit of an encounter's `distance`
    place: Callable[[SkirmishT, PieceT, int, int], None] = _place
    can_stand: Callable[[Grid, int, int], bool] = Grid.walkable
    # Whether a foe could strike at `me` for a step to this square. The last argument is `informed`.
    provokes: Callable[[SkirmishT, PieceT, PieceT, int, int, bool], bool] | None = None

    def field(
        self, setup: Setup, fighters: list[PieceT], book: Rulebook, findings: Findings
    ) -> SkirmishT:
        deploy(setup, fighters, max(1, -(-(setup.distance or 0) // self.square_size)), findings)
        for entrant in setup.entrants:
            if entrant.elevation:
                entrant.findings.at("elevation").warning(
                    "this game has no rule for height, so elevation changes nothing"
                )
        return self.new_fight(setup.sides, fighters, setup.grid, book)

    def at_peace(self, fighters: list[PieceT], book: Rulebook) -> SkirmishT:
        for piece in fighters:
            piece.x = piece.id
        return self.new_fight([piece.name for piece in fighters], fighters, PLAIN, book)

    def put(self, fight: SkirmishT, me: PieceT, at: Spot) -> None:
        others = [one for one in fight.pieces if one is not me]
        if not self.can_stand(fight.grid, *at) or occupant(others, *at):
            raise IllegalError(why_not_free(fight.grid, others, *at))
        self.place(fight, me, *at)

    def bring_in(self, fight: SkirmishT, me: PieceT, at: Spot) -> None:
        if reason := why_not_free(fight.grid, [], *at):
            raise IllegalError(reason)
        if (square := nearest_free(fight.grid, fight.pieces, *at)) is None:
            raise IllegalError("the map has no room for them")
        me.x, me.y = square
        me.unaware = fight.fog and me.side != fight.party
        fight.pieces.append(me)

    def take_part(self, fight: SkirmishT, me: PieceT) -> None:
        """Put a newcomer in the order. It acts from the next round if its count has passed."""
        look_around(fight)
        if not fight.order:
            return
        self.enter(fight, me)
        behind = (at for at, id in enumerate(fight.order) if me.ahead_of(fight.pieces[id]))
        place = next(behind, len(fight.order))
        fight.reorder([*fight.order[:place], me.id, *fight.order[place:]])
        later = [fight.pieces[id] for id in fight.order[fight.order.index(me.id) + 1 :]]
        if any(one.turn != TO_COME and not one.down for one in later):
            me.turn = DONE

    def approach(self, fight: SkirmishT, me: PieceT, foe: PieceT) -> dict[str, Any]:
        if fight.grid.adjacent(me.x, me.y, foe.x, foe.y):
            raise IllegalError(f"{me.name} is beside {foe.name} already")
        known = fight.known_pieces(me)
        route = route_to_melee(fight.grid, known, me, foe, max(1, self.stride(me)))
        if not route:
            raise IllegalError(f"{me.name} can get no nearer to {foe.name}")
        return squares_along(me, route)

    def retreat(self, fight: SkirmishT, me: PieceT, distance: int | None) -> dict[str, Any]:
        wanted = min(-(-(distance or 1) // self.square_size), LONGEST_MOVE)
        if not (route := route_away(fight, me, wanted)):
            raise IllegalError(f"{me.name} has nowhere to back off to")
        return squares_along(me, route)

    def ways(self, fight: SkirmishT, me: PieceT, move: type[Walk], informed: bool) -> list[Way]:
        trial = cast(SkirmishT, fight.copy())
        pieces = cast(list[PieceT], trial.pieces)
        walker = pieces[me.id]
        beside: dict[Spot, list[PieceT]] = {}
        foes = [one for one in pieces if self.provokes and trial.sees_foe(walker, one)]
        for foe in foes:
            for square in product(range(foe.x - 1, foe.x + 2), range(foe.y - 1, foe.y + 2)):
                beside.setdefault(square, []).append(foe)

        def provoked(start: Spot, to: Spot) -> list[str]:
            if self.provokes is None or start not in beside:
                return []
            walker.x, walker.y = start
            return [
                foe.name
                for foe in beside[start]
                if self.provokes(trial, walker, foe, *to, informed)
            ]

        found = []
        # A move's cost, and whether it is allowed, go by its length alone.
        for ring in filter(None, rings(fight, me, self.stride(me), provoked)):
            *via, to = ring[0][0]
            action = move.model_construct(to=to, via=via).action(fight, me)
            if self.refusal(fight, me, action):
                break
            cost = self.cost(fight, me, action)
            found += [Way(way[-1], way[:-1], cost, foes) for way, foes in ring]
        return found
