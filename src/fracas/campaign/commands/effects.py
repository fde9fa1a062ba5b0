"""The commands for named effects, and counting those effects down."""

from dataclasses import replace
from typing import Annotated

from fracas.campaign.commands.context import CampaignCommand, CommandContext
from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.models import Listed, Name, Positive
from fracas.common.names import match, match_typed, unknown_name_message
from fracas.engine.effects import Effect
from fracas.engine.events import Event
from fracas.engine.fight import Fight
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import CombatantRef, NoNumbers, Subject
from fracas.gamekit.commands.overrides import mark


class OnEffect(CampaignCommand):
    who: Annotated[list[Subject[CombatantRef]], Listed]
    name: Name


class AddEffect(OnEffect):
    """Adds a named effect: for `rounds`, until so many of its bearer's `turns` end, or for good."""

    verb = "effect"
    name: Annotated[Name, NoNumbers()]
    rounds: Positive | None = None
    turns: Positive | None = None

    def apply(self, context: CommandContext) -> None:
        fight, referee = context.fight(), context.world.game.referee
        if self.rounds and self.turns:
            raise UnreadableError("an effect lasts either rounds or turns, not both")
        length = referee.round_length(fight)
        # Where the clock counts rounds, it stands at 0 until the first begins.
        now = max(fight.time, 1) if length == 1 else fight.time
        for me in (present(fight.combatants, id) for id in dict.fromkeys(self.who)):
            if self.turns:
                referee.turns_ended(fight, fight, me.id)
            others = [one for one in me.active_effects if not match(self.name, [one.name])]
            until = self.rounds and now + self.rounds * length
            me.active_effects = [*others, Effect(self.name, self.turns, until)]
            span = plural(self.rounds or self.turns or 0, "round" if self.rounds else "turn")
            mark(fight, me, self.name + f" for {span}" * bool(self.rounds or self.turns))


class EndEffect(OnEffect):
    """Ends a named effect early."""

    verb = "end effect"

    def apply(self, context: CommandContext) -> None:
        fight = context.fight()
        bearers = [one for one in fight.combatants if one.id in self.who]
        borne = {one.name for me in bearers for one in me.active_effects}
        if (wanted := match_typed(self.name, borne)) is None:
            raise UnreadableError(unknown_name_message("effect", self.name, borne))
        for me in bearers:
            if name := match(wanted, [one.name for one in me.active_effects]):
                mark(fight, me, f"no longer {name}")
                me.active_effects = [one for one in me.active_effects if one.name != name]


def count_down(context: CommandContext, before: Fight) -> None:
    """Shorten every effect by the time that a command has taken, and log those that end."""
    fight, referee = context.fight(), context.world.game.referee
    for me in (one for one in fight.combatants if one.active_effects):
        lasting = []
        for effect in me.active_effects:
            if effect.turns and (ended := referee.turns_ended(before, fight, me.id)):
                effect = replace(effect, turns=max(0, effect.turns - ended))
            if effect.turns != 0 and (effect.until is None or fight.time < effect.until):
                lasting.append(effect)
            elif not me.gone:
                fight.tell("effect ends", me, None, effect.name)
                _before_next_turn(context.events, me.id if effect.turns == 0 else None)
        me.active_effects = lasting


def _before_next_turn(events: list[Event], bearer: int | None) -> None:
    """Move the last event ahead of any other combatant's turn that this command has begun."""
    turns = (at for at, one in enumerate(events) if one.kind == "turn" and one.who != bearer)
    events.insert(next(turns, len(events)), events.pop())


EFFECT_COMMANDS: list[type[CampaignCommand]] = [AddEffect, EndEffect]
