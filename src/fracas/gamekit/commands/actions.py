"""The base classes of the commands that take an action, and turning them into offers."""

from collections.abc import Iterable
from typing import Any, ClassVar

from fracas.common.errors import IllegalError
from fracas.engine.combatant import Combatant
from fracas.engine.events import OVERRIDE
from fracas.engine.fight import Fight
from fracas.gamekit.commands.common import present, require_actor
from fracas.gamekit.commands.fields import CombatantRef, Forced, Shortcuts, Target
from fracas.gamekit.game import Command, Game, Offer
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.tables import Rulebook


def actor_of(fight: Fight) -> Any:
    """Return whoever is up, typed loosely so that a game can treat it as its own fighter."""
    return require_actor(fight)


def refuse_unless_forced(fight: Fight, me: Combatant, refusal: str, forced: bool) -> None:
    """Raise `IllegalError` for a refusal, if there is one. If `forced`, log it and go on."""
    if refusal and not forced:
        raise IllegalError(refusal)
    if refusal:
        fight.tell(OVERRIDE, me, None, f"allowed, although {refusal}")


class Act(Command):
    """A command by which whoever is up takes an action.

    With `forced`, the GM lets it through although the rules forbid it.
    """

    for_players = True
    rule: ClassVar[type]  # the game's class for the action
    rolls_to_hit: ClassVar[bool] = False
    repeats: ClassVar[bool] = False  # it is taken several times over, at its cost each time
    shortcuts: ClassVar[Shortcuts] = {}
    closes_turn: ClassVar[bool] = False  # it is shown where `end turn` is
    # It is shown above the other actions, when the actor has at most this share of its health.
    urgent_at: ClassVar[float | None] = None
    form_button: ClassVar[str] = "More options"  # the button that opens a move's form from the map
    forced: Forced = False

    def action(self, fight: Any, me: Any) -> Any:
        """Return the game's action for this command.

        Raise `IllegalError` if there is no such action to take, even by force.
        """
        return self.rule()

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        referee, me = game.referee, actor_of(fight)
        action = self.action(fight, me)
        refuse_unless_forced(fight, me, referee.refusal(fight, me, action), self.forced)
        referee.act(fight, me, action)


class OnTarget(Act):
    """An action that is aimed at another combatant."""

    target: Target[CombatantRef]

    def other(self, fight: Fight, me: Combatant) -> Any:
        """Return the target. Raise `IllegalError` if it is `me`, or has left the fight."""
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        return present(fight.combatants, self.target)

    def action(self, fight: Any, me: Any) -> Any:
        return self.rule(self.other(fight, me))


def command_for(action: object, kinds: Iterable[type[Act]]) -> Act:
    """Return the command for an action whose attributes have its fields' names.

    A combatant among those attributes becomes its id.
    """
    kind = next(one for one in kinds if getattr(one, "rule", None) is type(action))
    values = {name: getattr(action, name) for name in kind.model_fields if hasattr(action, name)}
    return kind.model_validate(
        {name: getattr(value, "id", value) for name, value in values.items()}
    )


def priced(referee: Referee, fight: Fight, candidates: Iterable[tuple[str, Act]]) -> list[Offer]:
    """Return an offer for each labelled command, with its cost and any reason to refuse it."""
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
