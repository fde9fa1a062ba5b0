"""Ties the rules to the engine's contract."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.fight import Combatant, Fight
from fracas.engine.modifiers import at_least
from fracas.engine.temperaments import loses_heart
from fracas.games.questfrp.combat.clock import act, advance, conclude
from fracas.games.questfrp.combat.movement import lame
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Fighter
from fracas.games.questfrp.combat.tactics.expected_damage import share_tolls
from fracas.games.questfrp.combat.wounds import update


class QuestFight(Battle):
    def advance(self) -> None:
        advance(self)

    def autopilot(self) -> None:
        me = self.fighters[self.acting]
        if self.wants_to_leave(me):
            self._withdraw(me, "surrenders" if lame(me) else "flees")
            conclude(self)
        else:
            act(self, me, me.style().action(self, me))

    def wants_to_leave(self, me: Fighter) -> bool:
        """Whether its tactic takes it out of the fight: by fleeing, or if lame by surrendering."""
        if me.reacting():
            return False
        if me.tactic.craven and not lame(me) and loses_heart(self, me):
            return True
        return me.style().gives_up(self, me)

    def wants_to_flee(self, me: Combatant) -> bool:
        fighter = self.fighters[me.id]
        return not lame(fighter) and self.wants_to_leave(fighter)

    def flee(self, me: Combatant) -> None:
        self._withdraw(self.fighters[me.id], "flees")

    def _withdraw(self, me: Fighter, manner: str) -> None:
        self.leave(me, manner)
        update(self, me)
        self.melee_at = UNKNOWN

    def rounds(self) -> i64:
        return at_least(0, self.time - 1) // self.numbers.round_subphases + 1

    def copy(self) -> "QuestFight":
        fighters = [
            Fighter(one.id, one.name, one.side, one.profile, one.tactic) for one in self.fighters
        ]
        share_tolls(fighters)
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
