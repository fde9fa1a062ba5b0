"""The GM's overrides that only this game has."""

from fracas.common.errors import IllegalError
from fracas.engine.modifiers import Sum
from fracas.gamekit.commands.common import present, require_under_way
from fracas.gamekit.commands.fields import CombatantRef, Target
from fracas.gamekit.commands.overrides import Damage, Override, mark
from fracas.gamekit.referee import Referee
from fracas.games.martin.combat.attacks import OPENING, free_to_prompt, offer_prompt
from fracas.games.martin.combat.health import hurt, stun_damage
from fracas.games.martin.combat.initiative import start_prepared_turn
from fracas.games.martin.combat.state import Battle, Fighter


class StunDamage(Damage):
    """Deals a number or dice of damage as a punch does, with a test of Stamina to follow."""

    verb = "stun damage"

    def deal(self, fight: Battle, me: Fighter, referee: Referee, damage: Sum) -> None:
        stun_damage(fight, me, hurt(fight, me, None, damage))


class GrantPrompt(Override):
    """Allows a prompt attack, for an opening that the GM sees. It counts as one of two a round."""

    verb = "grant prompt attack"
    target: Target[CombatantRef]

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        require_under_way(fight)
        foe = present(fight.fighters, self.target)
        if foe is me or foe.down or not fight.adjacent(me, foe):
            raise IllegalError(f"{foe.name} is not up and beside {me.name}")
        if not free_to_prompt(me):
            raise IllegalError(f"{me.name} is helpless, or in a grapple")
        if not fight.sees(me, foe):
            raise IllegalError(f"{foe.name} is hidden")
        if not me.prompts:
            raise IllegalError(f"{me.name} has no prompt attack left this round")
        mark(fight, me, "may take a prompt attack")
        offer_prompt(fight, me, foe, OPENING)


class Cue(Override):
    """Declares that the trigger of a prepared action has come about."""

    verb = "cue"

    def change(self, fight: Battle, me: Fighter, referee: Referee) -> None:
        require_under_way(fight)
        if not me.trigger or me.helpless():
            raise IllegalError(f"{me.name} has no action prepared")
        mark(fight, me, f"the cue has come: {me.trigger}")
        actor = fight.actor()
        start_prepared_turn(fight, me, None if actor is None else fight.fighters[actor.id])
