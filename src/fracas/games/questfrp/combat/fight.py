"""Ties the rules to the engine's contract."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.fight import Combatant, Fight
from fracas.engine.modifiers import at_least
from fracas.engine.temperaments import loses_heart
from fracas.games.questfrp.combat.clock import act, advance, conclude
from fracas.games.questfrp.combat.movement import lame
from fracas.games.questfrp.combat.profile import BARE
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Fighter
from fracas.games.questfrp.combat.tolls import share_tolls
from fracas.games.questfrp.combat.wounds import update


class QuestFight(Battle):
    def advance(self) -> None:
        advance(self)

    def autopilot(self) -> None:
        me = self.fighters[self.acting]
        if (me.tactic.craven or me.wielded == BARE) and self.wants_to_flee(me):
            self.flee(me)
            conclude(self)
        else:
            act(self, me, me.style().action(self, me))

    def wants_to_flee(self, me: Combatant) -> bool:
        fighter = self.fighters[me.id]
        if fighter.reacting() or lame(fighter):
            return False
        disarmed = fighter.wielded == BARE
        return loses_heart(self, me) or (disarmed and fighter.style().gives_up(self, fighter))

    def flee(self, me: Combatant) -> None:
        self.leave(me, "flees")
        update(self, self.fighters[me.id])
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
        for fighter in self.fighters:
            fighter.restore(other.fighters[fighter.id])
