"""Actions as commands."""

from collections.abc import Iterable
from typing import Any, ClassVar

from fracas.common.errors import IllegalError
from fracas.common.models import Count, Flag
from fracas.engine.events import OVERRIDE
from fracas.engine.fight import Combatant, Fight
from fracas.gamekit.commands.common import present, require_actor
from fracas.gamekit.game import Command, Game, Offer
from fracas.gamekit.referee import Referee
from fracas.gamekit.rulebook.tables import Rulebook


def actor_of(fight: Fight) -> Any:
    return require_actor(fight)


def heed(fight: Fight, me: Combatant, refusal: str, forced: bool) -> None:
    """Raises the refusal, if there is one, unless the GM has set it aside."""
    if refusal and not forced:
        raise IllegalError(refusal)
    if refusal:
        fight.tell(OVERRIDE, me, None, f"allowed, although {refusal}")


class Act(Command):
    """Taken by whoever is up. With `forced`, the GM lets it through though the rules forbid it."""

    for_players = True
    rule: ClassVar[type]  # the game's class for the action
    rolls_to_hit: ClassVar[bool] = False
    forced: Flag = False

    def action(self, fight: Any, me: Any) -> Any:
        """Raises `IllegalError` if there is no such action to take, even by force."""
        return self.rule()

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        referee, me = game.referee, actor_of(fight)
        action = self.action(fight, me)
        heed(fight, me, referee.refusal(fight, me, action), self.forced)
        referee.act(fight, me, action)


class OnTarget(Act):
    target: Count

    def other(self, fight: Fight, me: Combatant) -> Any:
        if self.target == me.id:
            raise IllegalError(f"{me.name} cannot be the target of this")
        return present(fight.combatants, self.target)

    def action(self, fight: Any, me: Any) -> Any:
        return self.rule(self.other(fight, me))


def command_for(action: object, kinds: Iterable[type[Act]]) -> Act:
    """For an action whose attributes are its command's arguments, with a combatant for an id."""
    kind = next(one for one in kinds if getattr(one, "rule", None) is type(action))
    values = {name: getattr(action, name) for name in kind.model_fields if hasattr(action, name)}
    return kind.model_validate(
        {name: getattr(value, "id", value) for name, value in values.items()}
    )


def priced(referee: Referee, fight: Fight, candidates: Iterable[tuple[str, Act]]) -> list[Offer]:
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
