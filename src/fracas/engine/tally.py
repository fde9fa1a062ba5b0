"""The simulator's inner loop: plays a batch of fights and counts what came of them."""

from mypy_extensions import i64

from fracas.engine.fight import DRAW, Fight
from fracas.engine.seeded import SeededDice


class Record:
    """One combatant's totals over a batch."""

    def __init__(self) -> None:
        self.falls: i64 = 0
        self.dealt: i64 = 0
        self.taken: i64 = 0


class Tally:
    def __init__(self, start: Fight) -> None:
        self.draws: i64 = 0
        self.actions: i64 = 0
        self.wins = [0] * len(start.sides)
        self.rounds: dict[int, int] = {}
        self.records = [Record() for _ in start.combatants]

    def count(self, fight: Fight) -> None:
        if fight.winner == DRAW:
            self.draws += 1
        else:
            self.wins[fight.winner] += 1
        rounds = int(fight.rounds())
        self.rounds[rounds] = self.rounds.get(rounds, 0) + 1
        for combatant in fight.combatants:
            record = self.records[combatant.id]
            if combatant.fell:
                record.falls += 1
            record.dealt += combatant.dealt
            record.taken += combatant.taken


def play_batch(start: Fight, dice: SeededDice, first: i64, count: i64) -> Tally:
    """Plays fights `first` onwards, each from `start` and with the dice of its own number."""
    tally = Tally(start)
    fight = start.copy()
    fight.answers = dice
    for number in range(first, first + count):
        fight.restore(start)
        dice.start(number)
        fight.finish()
        tally.count(fight)
        tally.actions += fight.actions - start.actions
    return tally


def is_compiled() -> bool:
    return not __file__.endswith(".py")
