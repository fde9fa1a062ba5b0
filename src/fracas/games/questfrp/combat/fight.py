"""The fight class, which connects this game's rules to the engine."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.combatant import Combatant
from fracas.engine.effects.game_rules import EffectRules
from fracas.engine.fight import Fight
from fracas.engine.modifiers import at_least
from fracas.engine.temperaments import loses_heart
from fracas.games.questfrp.combat.candidates import candidates
from fracas.games.questfrp.combat.clock import act, advance, conclude, refusal
from fracas.games.questfrp.combat.effect_rules import EFFECT_RULES
from fracas.games.questfrp.combat.movement import lame
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Fighter
from fracas.games.questfrp.combat.wounds import update


class QuestFight(Battle):
    def advance(self) -> None:
        advance(self)

    def candidates(self, only: int | None = None) -> list[Action]:
        return candidates(self, self.fighters[self.acting], only)

    def refusal(self, action: Action) -> str:
        return refusal(self, self.fighters[self.acting], action)

    def act(self, me: Fighter, action: Action) -> None:
        act(self, me, action)

    def conclude(self) -> None:
        conclude(self)

    def wants_to_flee(self, me: Combatant) -> bool:
        if not loses_heart(self, me):
            return False
        fighter = self.fighters[me.id]
        return not fighter.reacting() and not lame(fighter)

    def flee(self, me: Combatant) -> None:
        self._withdraw(self.fighters[me.id], "flees")

    def surrender(self, me: Combatant) -> None:
        self._withdraw(self.fighters[me.id], "surrenders")

    def _withdraw(self, me: Fighter, manner: str) -> None:
        self.leave(me, manner)
        update(self, me)
        self.melee_at = UNKNOWN

    def rounds(self) -> i64:
        return at_least(0, self.time - 1) // self.numbers.round_subphases + 1

    def round_length(self) -> i64:
        return self.numbers.round_subphases

    def effect_rules(self) -> EffectRules:
        return EFFECT_RULES

    def copy(self) -> "QuestFight":
        fighters = [
            Fighter(one.id, one.name, one.side, one.profile, one.tactic) for one in self.fighters
        ]
        _share_caches(fighters)
        twin = QuestFight(self.sides, fighters, self.numbers)
        twin.restore(self)
        return twin

    def restore(self, original: Fight) -> None:
        other = cast(Battle, original)
        self.restore_basics(other)
        self.begun = other.begun
        self.alarm = other.alarm
        self.melee = other.melee
        self.zero = other.zero
        self.melee_at = other.melee_at
        self.roll_offs = other.roll_offs
        self.stalled = other.stalled
        for fighter in self.fighters:
            fighter.restore(other.fighters[fighter.id])


def _share_caches(fighters: list[Fighter]) -> None:
    """Give neighbours with the same profile one cache, which spares a crowd most of its sums."""
    for at in range(1, len(fighters)):
        me, previous = fighters[at], fighters[at - 1]
        if me.profile is previous.profile:
            me._expected_damage = previous._expected_damage
