"""Running one of a game's commands in a campaign's fight."""

from typing import Any

from fracas.campaign.commands.context import (
    ASIDE,
    GM,
    CampaignCommand,
    CommandContext,
    modifiers_kept,
)
from fracas.campaign.stand_ins import with_stand_ins_of
from fracas.campaign.state import World
from fracas.engine.combatant import Combatant
from fracas.engine.effects.timing import expire
from fracas.engine.events import NOBODY, Event
from fracas.engine.fight import DRAW, Fight
from fracas.engine.headings import east, south
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.commands.actions import Act
from fracas.gamekit.commands.common import Autopilot, read_command
from fracas.gamekit.commands.fields import CombatantRef, Role, Subject, is_secret, value_in_role
from fracas.gamekit.commands.freeform import MoveInWords, RollTest
from fracas.gamekit.commands.overrides import Reinforce
from fracas.gamekit.game import Command
from fracas.gamekit.referee import Spot


def winner_of(fight: Fight) -> str | None:
    """Return the winning side's name, or None for a draw or a fight that is not over."""
    return fight.sides[fight.winner] if fight.over and fight.winner != DRAW else None


class BlockedByHidden(CampaignCommand):
    """Replaces a player's command that a hidden creature has blocked.

    It moves as far as possible, and tells the GM why.
    """

    verb, resumes_clock = "stumble", True
    who: Subject[CombatantRef]
    cause: str
    move: dict[str, Any] | None = None

    def apply(self, context: CommandContext) -> None:
        name = context.fight().combatants[self.who].name
        if self.move is not None:
            play(context, self.move)
        context.say(f"{name} stops short: something is in the way.")
        context.say(f"{name} has run into something hidden: {self.cause}.", ASIDE)


class TestInFight(CampaignCommand):
    """Rolls a test that has been checked already. It leaves the turn and the clock alone.

    A player's is free, so it cannot use up the GM's modifier for an opponent's next roll.
    """

    verb = "test in fight"
    test: RollTest

    def apply(self, context: CommandContext) -> None:
        fight, world = context.fight(), context.world
        context.secret, context.performer = is_secret(self.test), self.test.performer(fight).id
        opponents = [one for one in fight.combatants if one.id == self.test.against]
        with modifiers_kept([] if context.by == GM else opponents):
            self.test.apply(fight, world.game, world.book)


def _is_on_autopilot(world: World, side: int) -> bool:
    """Return whether autopilots play all of a side who are standing, or all if none is.

    Its heroes count only if it has nobody else.
    """
    fight, fight_info = world.current_fight()
    own = [one for one in fight.combatants if one.side == side]
    members = [one for one in own if one.id not in fight_info.heroes] or own
    members = [one for one in members if not one.down] or members
    return bool(members) and all(world.seat(world.seat_key(one)).autopilot for one in members)


def _is_unaware(one: Combatant) -> bool:
    return isinstance(one, Piece) and one.unaware


def _is_clash(fight: Fight, event: Event) -> bool:
    """Say whether an event is between foes."""
    if NOBODY in (event.who, event.whom):
        return False
    return fight.combatants[event.who].side != fight.combatants[event.whom].side


def _squares_walked(world: World, after: Fight, command: Command) -> list[Spot]:
    """List the squares that one of the party has crossed in fog, by its own action."""
    (before, fight_info), game = world.current_fight(), world.game
    if not (isinstance(before, Skirmish) and before.fog and (me := before.actor())):
        return []
    (x, y), moved = (me.x, me.y), after.combatants[me.id]
    if not fight_info.is_lookout(before, me) or (x, y) == (moved.x, moved.y):
        return []
    if isinstance(command, MoveInWords):
        command = command.as_move(before, game)
    action: object = None
    if isinstance(command, Autopilot):
        action = before.copy().advised_action()
    elif isinstance(command, Act):
        action = command.action(before, me)
    squares = []
    for towards in getattr(action, "route", None) or []:
        x, y = x + east(towards), y + south(towards)
        squares.append((x, y))
        if (x, y) == (moved.x, moved.y):
            return squares
    return []


def play(context: CommandContext, command: dict[str, Any]) -> None:
    """Run one of the game's commands, then end effects, update seats, and announce any winner."""
    world = context.world
    (before, fight_info), fight = world.current_fight(), context.fight()
    game, read = world.game, read_command(world.game, command)
    context.secret = read.unannounced or is_secret(read)
    if read.for_players or isinstance(read, Autopilot):
        named = value_in_role(read, Role.SUBJECT)
        context.performer = fight.acting if named is None else named
    # The game's limit on a fight's length is for tactics, which might never stop.
    standing = (one for one in fight.combatants if not (one.down or _is_unaware(one)))
    if not all(world.seat(world.seat_key(one)).autopilot for one in standing):
        fight.limit_start = fight.time
    read.apply(fight, game, world.book)
    context.walked = _squares_walked(world, fight, read)
    # An override can end a turn, and a game in another package may not end effects itself.
    for me in fight.combatants:
        expire(fight, me)
    if yielded := [event.who for event in context.events if event.kind == "surrenders"]:
        context.change(fight_info=fight_info.but(surrendered=fight_info.surrendered + yielded))
    if fight_info.fog and any(_is_clash(fight, event) for event in context.events):
        context.change(fight_info=context.world.current_fight()[1].but(last_clash=fight.time))
    if isinstance(read, Reinforce):
        now = context.world.current_fight()[1]
        context.change(fight_info=with_stand_ins_of([read.data()], now, world))
    for me in fight.combatants:
        joined = me.id >= len(before.combatants) or me.side != before.combatants[me.id].side
        if joined and me.id not in fight_info.heroes and _is_on_autopilot(world, me.side):
            context.reseat(context.world.seat_key(me), autopilot=True)
    if fight.over and not before.over:
        winner = winner_of(fight)
        # In fog, players do not know that no foe is left.
        unknown = isinstance(fight, Skirmish) and fight.fog and fight.winner == fight.party
        result = f"Victory for {winner}." if winner else "Nobody has won."
        context.say(result, ASIDE if unknown else "heading")
