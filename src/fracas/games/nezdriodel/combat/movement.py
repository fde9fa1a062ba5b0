"""Moving, and standing up."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.fog import until_sighting
from fracas.engine.headings import east, south
from fracas.engine.pathfinding import (
    hidden_in_the_way,
    is_walkable_route,
    route_into_reach,
    route_short_of,
)
from fracas.engine.sight import run_into
from fracas.games.nezdriodel.combat.conditions import held_by
from fracas.games.nezdriodel.combat.numbers import FULL, HALF, SQUARE
from fracas.games.nezdriodel.combat.state import Battle, Fighter, HalfAction


@mypyc_attr(acyclic=True, free_list_len=1)
class Move(Action):
    """A move: up to Speed for a Half-Action, or twice that for a Full Action."""

    def __init__(self, route: list[int]) -> None:
        self.route = route

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return HALF if len(self.route) <= me.speed() else FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if condition := held_by(me):
            return f"{me.name} is {condition}, and cannot move"
        furthest = FULL * me.speed()
        if len(self.route) > furthest:
            return f"{me.name} can move at most {furthest * SQUARE} feet in a turn"
        clear = is_walkable_route(fight.grid, fight.known_pieces(me), me, self.route)
        return "" if clear else "the way is blocked"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if not fight.anyone_may_be_unseen():
            self.walk(fight, me)
            return
        route = until_sighting(fight, me, self.route)
        hidden = hidden_in_the_way(fight.pieces, me, route)
        shorter = Move(route if hidden is None else route_short_of(fight.pieces, me, route, hidden))
        me.left += self.cost(fight, me) - shorter.cost(fight, me)
        if shorter.route:
            shorter.walk(fight, me)
        if hidden is not None:
            run_into(fight, me, hidden)

    def walk(self, fight: Battle, me: Fighter) -> None:
        x, y = me.x, me.y
        for towards in self.route:
            x, y = x + east(towards), y + south(towards)
        me.x, me.y = x, y
        fight.tell("moves", me, None, "", len(self.route) * SQUARE)


@mypyc_attr(acyclic=True)
class CloseOn(Move):
    """A move as far towards `foe` as the turn allows."""

    def __init__(self, route: list[int], foe: Fighter) -> None:
        super().__init__(route)
        self.foe = foe


def way_to(fight: Battle, me: Fighter, foe: Fighter, reach: i64) -> list[int]:
    """Return a route towards reach of `foe`, as far as the rest of the turn allows."""
    if held_by(me):
        return []
    known = fight.known_pieces(me)
    return route_into_reach(fight.grid, known, me, foe, reach, me.left * me.speed())


class Stand(HalfAction):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.prone else f"{me.name} is not Prone"

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.prone = False
        fight.tell("rises", me)
