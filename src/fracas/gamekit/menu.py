"""Makes a game's offers and advice from its fight's candidates and its tactics' picks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from fracas.engine.actions import Action
from fracas.engine.doors import UseDoor
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.fight import Leave
from fracas.engine.skirmish import Skirmish
from fracas.gamekit.commands.actions import Act, actor_of, priced
from fracas.gamekit.commands.freeform import Flee, Surrender
from fracas.gamekit.effects.commands import special_command, special_label
from fracas.gamekit.game import Command, Offer
from fracas.gamekit.grid.doors import door_command, door_label
from fracas.gamekit.referee import FighterT, FightT, Referee


@dataclass(frozen=True)
class ActionMenu(Generic[FightT, FighterT]):
    """Supplies `Game.offers`, `Game.offers_on`, `Game.offer_for` and `Game.advice`.

    `as_command` gives the command that performs an action. `labelled` gives a candidate's label
    and command, and then those of any further offers that are made from it. A game that has its
    own command for some specials gives `command_for_special`.
    """

    referee: Referee[FightT, FighterT]
    as_command: Callable[[FightT, FighterT, Action], Act]
    labelled: Callable[[FightT, FighterT, Action], Iterable[tuple[str, Act]]]
    command_for_special: Callable[[FighterT, UseSpecial], Act] = special_command

    def offers(self, fight: FightT, only: int | None = None) -> list[Offer]:
        """List the actor's offers. With `only`, leave out those aimed at any other foe."""
        me = actor_of(fight)
        pairs = (pair for one in fight.candidates(only) for pair in self._labelled(fight, me, one))
        return priced(self.referee, fight, pairs)

    def _labelled(self, fight: FightT, me: FighterT, action: Action) -> Iterable[tuple[str, Act]]:
        if isinstance(action, UseSpecial):
            return [(special_label(me, action), self.command_for_special(me, action))]
        if isinstance(action, UseDoor) and isinstance(fight, Skirmish):
            return [
                (
                    door_label(fight.grid, fight.pieces[me.id], action),
                    door_command(fight.grid, action),
                )
            ]
        return self.labelled(fight, me, action)

    def offer_for(self, fight: FightT, action: Action) -> Offer:
        """Return the offer of a legal action, which need not be among the candidates."""
        me = actor_of(fight)
        command = self._command(fight, me, action)
        if isinstance(action, Leave):
            return Offer(command.verb.capitalize(), command, "", "")
        label, _ = next(iter(self._labelled(fight, me, action)))
        return Offer(label, command, self.referee.cost(fight, me, action), "")

    def advice(self, fight: FightT) -> Command:
        """Return the command for the action that the actor's tactic picks."""
        return self._command(fight, actor_of(fight), fight.advised_action())

    def _command(self, fight: FightT, me: FighterT, action: Action) -> Command:
        if isinstance(action, Leave):
            return Surrender() if action.surrenders else Flee()
        if isinstance(action, UseSpecial):
            return self.command_for_special(me, action)
        if isinstance(action, UseDoor) and isinstance(fight, Skirmish):
            return door_command(fight.grid, action)
        return self.as_command(fight, me, action)
