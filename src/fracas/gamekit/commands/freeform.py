"""What combatants can do in any game, though no rulebook lists it."""

from typing import Annotated, Any

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Name, Positive
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import refuse_unless_forced
from fracas.gamekit.commands.common import present, read_command, require_actor, require_under_way
from fracas.gamekit.commands.fields import (
    MOVE,
    CombatantRef,
    Conscious,
    Difficulty,
    Forced,
    FormOptions,
    Named,
    Opponent,
    Positional,
    PreferKnown,
    Secretly,
    SkillName,
    Subject,
    Target,
)
from fracas.gamekit.game import Command, Game, awake
from fracas.gamekit.rulebook.tables import Rulebook


class FreeformCommand(Command):
    """An action by whoever is up, or by the combatant `who`."""

    for_players = True
    who: Annotated[Subject[CombatantRef], Conscious()] | None = None

    def performer(self, fight: Fight) -> Any:
        """Return who does it. Raise `IllegalError` if that combatant is down."""
        require_under_way(fight)
        me = require_actor(fight) if self.who is None else present(fight.combatants, self.who)
        if me.down:
            raise IllegalError(f"{me.name} is down")
        return me


def roll_for(
    fight: Fight,
    game: Game,
    book: Rulebook,
    me: Any,
    skill: str,
    difficulty: str | None,
    against: int | None,
    their_skill: str | None,
) -> None:
    """Roll `me`'s skill at a difficulty, or `against` another combatant."""
    if against is None:
        game.roll_test(fight, book, me, skill, difficulty)
    elif difficulty:
        raise UnreadableError("a roll is either at a difficulty or opposed, not both")
    elif against == me.id:
        raise IllegalError(f"{me.name} cannot be on both sides of a roll")
    else:
        rival = awake(present(fight.combatants, against))
        game.roll_contest(fight, book, me, skill, rival, their_skill or skill)


class Improvise(FreeformCommand):
    """Does whatever you describe, at a chosen cost, perhaps with a roll. The GM judges it."""

    verb = "improvise"
    who: Annotated[Subject[CombatantRef], Conscious(), Named()] | None = None
    deed: Name
    cost: Annotated[Name, FormOptions(lambda game: game.referee.costs)] | None = None
    skill: Annotated[SkillName, PreferKnown()] | None = None
    difficulty: Difficulty | None = None
    against: Opponent[CombatantRef] | None = None
    their_skill: SkillName | None = None
    secretly: Secretly = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me, skill = self.performer(fight), self.skill
        if skill is None and (self.difficulty or self.against is not None or self.their_skill):
            raise UnreadableError("a roll needs a skill")
        if self.cost:
            game.referee.spend(fight, me, self.cost)
        fight.count_action(me, False)
        fight.tell("improvises", me, None, self.deed)
        if skill:
            roll_for(fight, game, book, me, skill, self.difficulty, self.against, self.their_skill)
        game.referee.conclude(fight)


class RollTest(FreeformCommand):
    """Rolls a skill test, at a difficulty or against someone. It costs nothing, in any turn."""

    verb = "test"
    skill: Annotated[SkillName, PreferKnown()]
    difficulty: Annotated[Difficulty, Positional()] | None = None
    against: Opponent[CombatantRef] | None = None
    their_skill: SkillName | None = None
    secretly: Secretly = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me = self.performer(fight)
        roll_for(fight, game, book, me, self.skill, self.difficulty, self.against, self.their_skill)


class Flee(FreeformCommand):
    """Runs from the fight, after any attacks that leaving provokes."""

    verb, for_groups = "flee", True
    forced: Forced = False

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me = self.performer(fight)
        refuse_unless_forced(fight, me, game.referee.held_fast(me), self.forced)
        fight.flee(me)
        game.referee.conclude(fight)


class Surrender(FreeformCommand):
    """Gives up. The winners decide what happens next."""

    verb, for_groups = "surrender", True

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        me = self.performer(fight)
        fight.leave(me, "surrenders")
        game.referee.update(fight, me)
        game.referee.conclude(fight)


class MoveInWords(Command):
    """A move that is given without coordinates, and runs as the game's own `move`."""

    for_players = True
    forced: Forced = False

    def move_arguments(self, fight: Fight, game: Game) -> dict[str, Any]:
        """Return the arguments of the game's `move` that this stands for."""
        raise NotImplementedError

    def as_move(self, fight: Fight, game: Game) -> Command:
        return read_command(
            game, {"do": MOVE, "forced": self.forced, **self.move_arguments(fight, game)}
        )

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        self.as_move(fight, game).apply(fight, game, book)


class Engage(MoveInWords):
    """Moves up to the target, or as far towards it as one move can go."""

    verb = "engage"
    target: Target[CombatantRef]

    def move_arguments(self, fight: Fight, game: Game) -> dict[str, Any]:
        me = require_actor(fight)
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        target = present(fight.combatants, self.target)
        unseen = "" if fight.sees(me, target) else f"{me.name} cannot see {target.name}"
        refuse_unless_forced(fight, me, unseen, self.forced)
        return game.referee.approach(fight, me, target)


class BackOff(MoveInWords):
    """Moves away from foes in view: just out of reach, or by a distance in the game's unit."""

    verb = "back off"
    distance: Annotated[Positive, Positional()] | None = None

    def move_arguments(self, fight: Fight, game: Game) -> dict[str, Any]:
        return game.referee.retreat(fight, require_actor(fight), self.distance)


IMPROVISED: list[type[Command]] = [Improvise, Flee, Surrender, Engage, BackOff]
