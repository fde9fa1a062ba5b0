"""The commands that put an effect on a combatant, and end one."""

from dataclasses import replace
from typing import Annotated

from fracas.campaign.commands.context import CampaignCommand, CommandContext
from fracas.common.english import plural
from fracas.common.errors import UnreadableError
from fracas.common.models import Listed, Name, Positive
from fracas.common.names import match, match_typed, unknown_name_message
from fracas.engine.effects.definitions import Effect
from fracas.engine.effects.timing import add_effect, remove_effect, starting_now
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import CombatantRef, NoNumbers, Subject
from fracas.gamekit.commands.overrides import mark
from fracas.gamekit.effects.definitions import known_effect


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
        fight, terms = context.fight(), context.world.game.effect_terms
        if self.rounds and self.turns:
            raise UnreadableError("an effect lasts either rounds or turns, not both")
        effect = (terms and known_effect(terms, context.world.book, self.name)) or Effect(self.name)
        if self.rounds or self.turns:
            effect = replace(effect, rounds=self.rounds or 0, turns=self.turns or 0, minutes=0)
        for me in (present(fight.combatants, id) for id in dict.fromkeys(self.who)):
            if same := match(effect.name, [one.effect.name for one in me.active_effects]):
                effect = replace(effect, name=same)
            add_effect(me, starting_now(fight, me, effect, False))
            span = plural(effect.rounds or effect.turns, "round" if effect.rounds else "turn")
            mark(fight, me, effect.name + f" for {span}" * bool(effect.rounds or effect.turns))


class EndEffect(OnEffect):
    """Ends a named effect early."""

    verb = "end effect"

    def apply(self, context: CommandContext) -> None:
        fight = context.fight()
        bearers = [one for one in fight.combatants if one.id in self.who]
        borne = {one.effect.name for me in bearers for one in me.active_effects}
        if (wanted := match_typed(self.name, borne)) is None:
            raise UnreadableError(unknown_name_message("effect", self.name, borne))
        for me in bearers:
            if name := match(wanted, [one.effect.name for one in me.active_effects]):
                mark(fight, me, f"no longer {name}")
                remove_effect(me, name)


EFFECT_COMMANDS: list[type[CampaignCommand]] = [AddEffect, EndEffect]
