"""What combatants can do in any game, though no rulebook lists it."""

from typing import Any

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Count, Flag, Name, Positive
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import heed
from fracas.gamekit.commands.common import present, read_command, require_actor, require_under_way
from fracas.gamekit.game import Command, Game, awake
from fracas.gamekit.rulebook.tables import Rulebook


class FreeformCommand(Command):
    """By whoever is up, unless it names another."""

    for_players = True
    who: Count | None = None

    def doer(self, fight: Fight) -> Any:
        require_under_way(fight)
        me = require_actor(fight) if self.who is None else present(fight.combatants, self.who)
        if me.down:
            raise IllegalError(f"{me.name} is down")
        return me


class Improvise(FreeformCommand):
    """A described deed at a chosen cost, perhaps with a roll. The GM says what comes of it."""

    verb = "improvise"
    deed: Name
    cost: Name | None = None
    skill: Name | None = None
    difficulty: Name | None = None
    against: Count | None = None
    their_skill: Name | None = None
    secretly: Flag = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me, skill = self.doer(fight), self.skill
        if skill is None and (self.difficulty or self.against is not None or self.their_skill):
            raise UnreadableError("a roll needs a skill")
        if self.against is not None and self.difficulty:
            raise UnreadableError("a roll is either at a difficulty or opposed, not both")
        if self.against == me.id:
            raise IllegalError(f"{me.name} cannot be on both sides of a roll")
        if self.cost:
            game.referee.spend(fight, me, self.cost)
        fight.count_action(me, False)
        fight.tell("improvises", me, None, self.deed)
        if skill and self.against is not None:
            rival = awake(present(fight.combatants, self.against))
            game.roll_contest(fight, book, me, skill, rival, self.their_skill or skill)
        elif skill:
            game.roll_test(fight, book, me, skill, self.difficulty)
        game.referee.conclude(fight)


class Flee(FreeformCommand):
    """Out of the fight, after any blows that leaving provokes."""

    verb, for_groups = "flee", True
    forced: Flag = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me = self.doer(fight)
        heed(fight, me, game.referee.held_fast(me), self.forced)
        fight.flee(me)
        game.referee.conclude(fight)


class Surrender(FreeformCommand):
    """Out of the fight, and left to the winners."""

    verb, for_groups = "surrender", True

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me = self.doer(fight)
        fight.leave(me, "surrenders")
        game.referee.update(fight, me)
        game.referee.conclude(fight)


class MoveInWords(Command):
    """A move with no coordinates. It stands for one of the game's own."""

    for_players = True
    forced: Flag = False

    def way(self, fight: Fight, game: Game) -> dict[str, Any]:
        raise NotImplementedError

    def move(self, fight: Fight, game: Game) -> Command:
        return read_command(game, {"do": "move", "forced": self.forced, **self.way(fight, game)})

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        self.move(fight, game).apply(fight, game, book)


class Engage(MoveInWords):
    """Up to the target, or as far towards it as one move can go."""

    verb = "engage"
    target: Count

    def way(self, fight: Fight, game: Game) -> dict[str, Any]:
        me = require_actor(fight)
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        target = present(fight.combatants, self.target)
        unseen = "" if fight.sees(me, target) else f"{me.name} cannot see {target.name}"
        heed(fight, me, unseen, self.forced)
        return game.referee.approach(fight, me, target)


class BackOff(MoveInWords):
    """Away from the foes in view: just out of reach, or by a distance in the game's own unit."""

    verb = "back off"
    distance: Positive | None = None

    def way(self, fight: Fight, game: Game) -> dict[str, Any]:
        return game.referee.retreat(fight, require_actor(fight), self.distance)


IMPROVISED: list[type[Command]] = [Improvise, Flee, Surrender, Engage, BackOff]
