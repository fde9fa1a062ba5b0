"""Ties the rules to the engine's contract."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.fight import Fight
from fracas.engine.modifiers import at_least
from fracas.games.questfrp.combat.clock import act, advance
from fracas.games.questfrp.combat.state import Battle, Fighter


class QuestFight(Battle):
    def advance(self) -> None:
        advance(self)

    def autopilot(self) -> None:
        me = self.fighters[self.acting]
        act(self, me, me.style().action(self, me))

    def rounds(self) -> i64:
        return at_least(0, self.time - 1) // self.numbers.round_subphases + 1

    def copy(self) -> "QuestFight":
        fighters = [
            Fighter(one.id, one.name, one.side, one.profile, one.tactic) for one in self.fighters
        ]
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
        for fighter in self.fighters:
            fighter.restore(other.fighters[fighter.id])
