"""The commands that put an effect on a combatant, and end one."""

import re
from typing import Annotated

from pydantic import Field

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.common.models import Listed
from fracas.common.names import match
from fracas.engine.combatant import Combatant
from fracas.gamekit.commands.common import present
from fracas.gamekit.commands.fields import CombatantRef, Subject
from fracas.gamekit.effects.applying import AddEffectBase, EndEffectBase


class OnCombatants(CampaignCommand):
    who: Annotated[list[Subject[CombatantRef]], Listed, Field(min_length=1)]

    def bearers(self, context: CommandContext) -> list[Combatant]:
        return [present(context.fight().combatants, id) for id in dict.fromkeys(self.who)]


class AddEffect(AddEffectBase, OnCombatants):
    """Gives a blessing, a poison or any other effect, known or made up.

    For example: `effect zherae Blessed`, or `effect heroes Inspired attack +2 3 rounds`.
    It lasts `rounds`, a number of its bearer's `turns`, a time such as `2 hours`, or until ended.
    """

    verb = "effect"

    def apply(self, context: CommandContext) -> None:
        game, bearers = context.world.game, self.bearers(context)
        self.put_on(context.fight(), bearers, game, context.world.book, innate_too=True)
        if condition := match(self.name, game.referee.conditions_of(bearers[0])):
            advice = f'For the condition, say "set condition {bearers[0].name} {condition}".'
            context.say(f"This {condition} is an effect of that name. {advice}", ASIDE)
        if game.effect_terms and (figure := re.fullmatch(r"(.+) ([+-]\d+)", self.name)):
            example = f"{figure[1]} attack {figure[2]}"
            context.say(f'A number in a name changes no roll. For that, say "{example}".', ASIDE)


class EndEffect(EndEffectBase, OnCombatants):
    """Ends an effect early. One that is a creature's own is back in its next fight."""

    verb = "end effect"

    def apply(self, context: CommandContext) -> None:
        self.take_off(context.fight(), self.bearers(context), innate_too=True)


EFFECT_COMMANDS: list[type[CampaignCommand]] = [AddEffect, EndEffect]
