"""Ties the rules to the engine's contract."""

from typing import cast

from fracas.engine.fight import Combatant, Fight
from fracas.engine.temperaments import loses_heart
from fracas.games.nezdriodel.combat.conditions import held_by
from fracas.games.nezdriodel.combat.health import update
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.turns import act, advance, conclude


class NezdriodelFight(Battle):
    def advance(self) -> None:
        advance(self)

    def autopilot(self) -> None:
        me = self.fighters[self.acting]
        if me.tactic.craven and self.wants_to_flee(me):
            self.flee(me)
            conclude(self)
        else:
            act(self, me, me.style().action(self, me))

    def wants_to_flee(self, me: Combatant) -> bool:
        fighter = self.fighters[me.id]
        return loses_heart(self, me) and fighter.left > 0 and not held_by(fighter)

    def flee(self, me: Combatant) -> None:
        self.leave(me, "flees")
        update(self, self.fighters[me.id])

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
