"""The fight class, which connects this game's rules to the engine."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.combatant import Combatant
from fracas.engine.effects.game_rules import EffectRules
from fracas.engine.fight import Fight
from fracas.engine.temperaments import loses_heart
from fracas.engine.travel import travel
from fracas.games.martin.combat.attacks import survives_opening
from fracas.games.martin.combat.candidates import candidates
from fracas.games.martin.combat.effect_rules import EFFECT_RULES
from fracas.games.martin.combat.health import update
from fracas.games.martin.combat.movement import Move, paces_for
from fracas.games.martin.combat.numbers import QUARTER
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.combat.targets import footing_refusal
from fracas.games.martin.combat.turns import EndTurn, act, advance, conclude, refusal


class MartinFight(Battle):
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
        return QUARTER

    def door_refusal(self, me: Fighter) -> str:
        return footing_refusal(me)

    def by_another_way(self, me: Fighter, action: Action) -> Action:
        if not self.has_doors_or_fog() or not isinstance(action, (Move, EndTurn)):
            return action
        shooter = me.weapon().ranged is not None
        return travel(self, me, shooter, paces_for(me, me.left), Move, EndTurn()) or action

    def wants_to_flee(self, me: Combatant) -> bool:
        return loses_heart(self, me) and not footing_refusal(self.fighters[me.id])

    def flee(self, me: Combatant) -> None:
        fighter = self.fighters[me.id]
        prone = fighter.prone
        if self.numbers.leaving_provokes and not survives_opening(self, fighter, "turns tail"):
            return
        if fighter.prone == prone:
            self.leave(me, "flees")
            update(self, fighter)

    def effect_rules(self) -> EffectRules:
        return EFFECT_RULES

    def copy(self) -> "MartinFight":
        fighters = [
            Fighter(one.id, one.name, one.side, one.profile, one.tactic, one.arms)
            for one in self.fighters
        ]
        twin = MartinFight(self.sides, fighters, self.grid, self.numbers)
        twin.restore(self)
        return twin

    def restore(self, original: Fight) -> None:
        other = cast(Battle, original)
        self.restore_skirmish(other)
        self.any_prepared = other.any_prepared
        self.grapples = other.grapples
        for fighter in self.fighters:
            fighter.restore(other.fighters[fighter.id])
