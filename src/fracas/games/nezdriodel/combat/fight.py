"""The fight class, which connects this game's rules to the engine."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.combatant import Combatant
from fracas.engine.effects.game_rules import EffectRules
from fracas.engine.fight import Fight
from fracas.engine.temperaments import loses_heart
from fracas.engine.travel import travel
from fracas.games.nezdriodel.combat.candidates import candidates
from fracas.games.nezdriodel.combat.conditions import held_by
from fracas.games.nezdriodel.combat.effect_rules import EFFECT_RULES
from fracas.games.nezdriodel.combat.hands import holds_ranged
from fracas.games.nezdriodel.combat.health import update
from fracas.games.nezdriodel.combat.movement import Move
from fracas.games.nezdriodel.combat.numbers import HALF
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import Defend
from fracas.games.nezdriodel.combat.turns import EndTurn, act, advance, conclude, refusal


class NezdriodelFight(Battle):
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

    def door_cost(self) -> i64:
        return HALF

    def by_another_way(self, me: Fighter, action: Action) -> Action:
        if not self.has_doors_or_fog() or not isinstance(action, (Move, EndTurn, Defend)):
            return action
        stride = me.left * me.speed()
        return travel(self, me, holds_ranged(me), stride, Move, EndTurn()) or action

    def wants_to_flee(self, me: Combatant) -> bool:
        if not loses_heart(self, me):
            return False
        fighter = self.fighters[me.id]
        return fighter.left > 0 and not held_by(fighter)

    def flee(self, me: Combatant) -> None:
        self.leave(me, "flees")
        update(self, self.fighters[me.id])

    def effect_rules(self) -> EffectRules:
        return EFFECT_RULES

    def copy(self) -> "NezdriodelFight":
        fighters = [
            Fighter(one.id, one.name, one.side, one.profile, one.tactic) for one in self.fighters
        ]
        twin = NezdriodelFight(self.sides, fighters, self.grid, self.numbers)
        twin.restore(self)
        return twin

    def restore(self, original: Fight) -> None:
        other = cast(Battle, original)
        self.restore_skirmish(other)
        for fighter in self.fighters:
            fighter.restore(other.fighters[fighter.id])
