"""A fight on a map while there are no turns: before initiative, and after a room is won.

The clock stands at the start of the next round, so an effect keeps the time that it has left.
"""

from typing import Annotated

from fracas.common.errors import IllegalError
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.effects.timing import expire, expire_by_rounds
from fracas.engine.events import NOBODY
from fracas.engine.fight import Fight
from fracas.engine.headings import east, south
from fracas.engine.pathfinding import occupant
from fracas.engine.skirmish import DONE, TO_COME, Piece, Skirmish
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.fields import (
    MOVE,
    CombatantRef,
    Conscious,
    Destination,
    Hidden,
    Role,
    Subject,
    value_in_role,
)
from fracas.gamekit.commands.freeform import RollTest
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.doors import DoorAction
from fracas.gamekit.grid.maps import Square
from fracas.gamekit.referee import Spot
from fracas.gamekit.types import Exploration

TURNS_LEFT = " turns"  # ends the name of the gauge of a condition that lasts some turns


def rules_of(game: Game) -> Exploration:
    if game.exploration is None:
        raise IllegalError(f"{game.title} has no rules for exploring a map")
    return game.exploration


def stop_turns(fight: Skirmish, game: Game) -> None:
    """End the round under way, and drop the order of play.

    As in a fight's last round, effects neither hurt nor heal. Conditions that last some turns end.
    """
    if not fight.order:
        return
    fight.acting, fight.effects_acted_at = NOBODY, fight.time
    for one in fight.pieces:
        one.turn = DONE
        expire(fight, one)
        for gauge in game.referee.status(fight, one).gauges:
            if gauge.endswith(TURNS_LEFT) and not one.down:
                game.referee.set_condition(fight, one, gauge.removesuffix(TURNS_LEFT), False, 0)
    fight.time += 1
    fight.reorder([])
    for one in fight.pieces:
        rules_of(game).ready(fight, one)
        one.turn, one.surprised = TO_COME, one.surprised and one.side != fight.party
        expire_by_rounds(fight, one)


def resume_turns(fight: Fight) -> None:
    """Set the clock back, since rolling initiative begins the round that it stands at."""
    fight.time = fight.limit_start = max(0, fight.time - 1)


def with_actor(fight: Skirmish, id: int, game: Game) -> Skirmish:
    """Return a copy in which this combatant is up with a whole turn, to list and check actions."""
    trial = fight.copy()
    assert isinstance(trial, Skirmish)
    trial.acting, trial.over = id, False
    rules_of(game).ready(trial, trial.pieces[id])
    return trial


def foes_in_sight(fight: Skirmish, me: Piece) -> list[Piece]:
    """List the standing foes who are in sight of `me`, hidden or not, the nearest first."""
    sight, foes = fight.sight(), filter(me.opposes, fight.pieces)
    seen = (one for one in foes if sight.in_sight(sight.all[me.id], sight.all[one.id]))
    return [] if me.down else sorted(seen, key=me.squares_to)


def in_contact(fight: Skirmish, passed: list[int]) -> list[tuple[Piece, Piece]]:
    """Pair each of the party with each foe in its sight, but for those who have been `passed`."""
    party = (one for one in fight.pieces if one.side == fight.party)
    return [(me, foe) for me in party for foe in foes_in_sight(fight, me) if foe.id not in passed]


def walk_until_stopped(
    fight: Skirmish, me: Piece, route: list[int], watched: list[Piece]
) -> tuple[list[Spot], Piece | None, bool]:
    """Follow a route as far as it is clear, and none of `watched` has come into sight.

    Return the squares walked, any foe who is in the way, and whether one was sighted.
    """
    grid, (x, y) = fight.grid, (me.x, me.y)
    walked: list[Spot] = []
    sighted, blocker = False, None
    for towards in route:
        to = x + east(towards), y + south(towards)
        other = occupant(fight.pieces, *to)
        if not grid.can_step(x, y, *to):
            break
        if other is not None and other.side != me.side:
            blocker = other
            break
        walked.append(to)
        x, y = to
        sighted = sighted or any(grid.in_sight(x, y, one.x, one.y) for one in watched)
        if sighted and other is None:
            break
    while walked and occupant(fight.pieces, *walked[-1]) is not None:
        walked.pop()
    return walked, blocker, sighted


def is_peaceful(command: Command, fight: Skirmish, me: Piece, game: Game) -> bool:
    """Say whether an action can be taken with no turns: it is aimed at no foe, and harms nobody."""
    if not isinstance(command, Act):
        return False
    if isinstance(command, DoorAction):
        return True
    target = value_in_role(command, Role.TARGET)
    if command.verb not in rules_of(game).peaceful or getattr(command, "at", None):
        return False
    if target is not None and fight.pieces[target].side != me.side:
        return False
    action = command.action(fight, me)
    return not (isinstance(action, UseSpecial) and action.special.harmful)


class FreeMove(Command):
    """Walks any distance over squares that have been seen, until a foe comes into sight."""

    verb, for_players = MOVE, True
    who: Annotated[Subject[CombatantRef], Conscious()] | None = None
    to: Destination
    via: Annotated[list[Square], Hidden()] | None = None


# While there are no turns, these take the place of any others with their verbs.
FREE_COMMANDS: dict[str, type[Command]] = {kind.verb: kind for kind in (FreeMove, RollTest)}
