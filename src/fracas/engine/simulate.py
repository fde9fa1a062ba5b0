"""The simulator's inner loop, which plays a batch of fights and counts the results."""

from mypy_extensions import i64

from fracas.engine.fight import DRAW, Fight
from fracas.engine.rng import SeededDice


class CombatantTotals:
    """One combatant's totals over a batch."""

    def __init__(self) -> None:
        self.falls: i64 = 0
        self.dealt: i64 = 0
        self.taken: i64 = 0


def health_left(fight: Fight, side: i64, own: bool, start: Fight | None = None) -> i64:
    """Return the thousandths of health left to this side or, unless `own`, to the others.

    With a `start`, only those who were up then count.
    """
    left: i64 = 0
    most: i64 = 0
    for one in fight.combatants:
        if (one.side == side) == own and (start is None or not start.combatants[one.id].down):
            most += one.most_health
            if not one.down and one.health > 0:
                left += one.health
    if most == 0:
        return 0
    return 1000 * left // most


class Tally:
    """The totals of a batch of fights."""

    def __init__(self, start: Fight) -> None:
        self.draws: i64 = 0
        self.actions: i64 = 0
        self.wins = [0] * len(start.sides)
        self.rounds: dict[int, int] = {}
        # The count and the first fight of each ending: `101 * winner + its percent of health left`.
        self.endings: dict[int, int] = {}
        self.firsts: dict[int, int] = {}
        self.records = [CombatantTotals() for _ in start.combatants]

    def count(self, fight: Fight, number: i64) -> None:
        if fight.winner == DRAW:
            self.draws += 1
        else:
            self.wins[fight.winner] += 1
            ending = int(101 * fight.winner + health_left(fight, fight.winner, True) // 10)
            seen = self.endings.get(ending, 0)
            self.endings[ending] = seen + 1
            if not seen:
                self.firsts[ending] = int(number)
        rounds = int(fight.rounds())
        self.rounds[rounds] = self.rounds.get(rounds, 0) + 1
        for combatant in fight.combatants:
            record = self.records[combatant.id]
            if combatant.fell:
                record.falls += 1
            record.dealt += combatant.dealt
            record.taken += combatant.taken


def play_batch(start: Fight, dice: SeededDice, first: i64, count: i64) -> Tally:
    """Play `count` fights from `start`, numbered from `first`, each with its number's dice."""
    tally = Tally(start)
    fight = start.copy()
    fight.answers = dice
    for number in range(first, first + count):
        fight.restore(start)
        dice.start(number)
        fight.finish()
        tally.count(fight, number)
        tally.actions += fight.actions - start.actions
    return tally


def is_compiled() -> bool:
    return not __file__.endswith(".py")
