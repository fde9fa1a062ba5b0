"""One fight of a seeded run, played with its log."""

from fracas.common.seeds import seeded_dice
from fracas.engine.fight import Fight


def replay(start: Fight, seed: int, number: int) -> Fight:
    fight = start.copy()
    fight.answers = seeded_dice(seed, number)
    fight.log = []
    fight.finish()
    return fight
