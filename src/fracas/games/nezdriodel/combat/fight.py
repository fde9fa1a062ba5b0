"""Ties the rules to the engine's contract."""

from typing import cast

from fracas.engine.fight import Fight
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.turns import act, advance


class NezdriodelFight(Battle):
    def advance(self) -> None:
        advance(self)

    def autopilot(self) -> None:
        me = self.fighters[self.acting]
        act(self, me, me.style().action(self, me))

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
