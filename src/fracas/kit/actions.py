"""Actions as commands, for the games that are played in turns on a grid."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from fracas.engine.grid import COMPASS, STAY, apart, east, heading, south
from fracas.engine.routes import occupant, route_to_square
from fracas.engine.skirmish import Piece, Skirmish
from fracas.kit.commands import OVERRIDE, present, require_actor
from fracas.kit.game import Command, Game, Offer
from fracas.kit.maps import Square, why_not_free
from fracas.kit.problems import IllegalError
from fracas.kit.referee import Referee, referee_of
from fracas.kit.schema import Count, Flag
from fracas.kit.tables import Rulebook

LONGEST_MOVE = 10_000


def actor_of(fight: Skirmish) -> Any:
    return fight.pieces[require_actor(fight).id]


class Act(Command):
    """Taken by whoever is up. With `forced`, the GM lets it through though the rules forbid it."""

    rule: ClassVar[type]  # the game's class for the action
    forced: Flag = False

    def action(self, fight: Any, me: Any) -> Any:
        """Raises `IllegalError` if there is no such action to take, even by force."""
        return self.rule()

    def apply(self, fight: Skirmish, game: Game, book: Rulebook) -> None:
        referee, me = referee_of(game), actor_of(fight)
        action = self.action(fight, me)
        if reason := referee.refusal(fight, me, action):
            if not self.forced:
                raise IllegalError(reason)
            fight.tell(OVERRIDE, me, None, f"allowed, although {reason}")
        referee.act(fight, me, action)


class OnTarget(Act):
    target: Count

    def other(self, fight: Skirmish, me: Piece) -> Any:
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        return present(fight.pieces, self.target)

    def action(self, fight: Any, me: Any) -> Any:
        return self.rule(self.other(fight, me))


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


def command_for(action: object, kinds: Iterable[type[Act]]) -> Act:
    """For an action whose attributes are its command's arguments, with a piece for an id."""
    kind = next(one for one in kinds if getattr(one, "rule", None) is type(action))
    values = {name: getattr(action, name) for name in kind.model_fields if hasattr(action, name)}
    return kind.model_validate(
        {name: getattr(value, "id", value) for name, value in values.items()}
    )


def priced(referee: Referee, fight: Skirmish, candidates: Iterable[tuple[str, Act]]) -> list[Offer]:
    me, offers = actor_of(fight), []
    for label, command in candidates:
        try:
            action = command.action(fight, me)
        except IllegalError as error:
            offers.append(Offer(label, command, "", str(error)))
        else:
            cost, reason = referee.cost(fight, me, action), referee.refusal(fight, me, action)
            offers.append(Offer(label, command, cost, reason))
    return offers
