"""Replays one fight of a seeded run, with its log."""

from fracas.common.seeds import seeded_dice
from fracas.engine.fight import Fight


def replay(start: Fight, seed: int, number: int) -> Fight:
    """Play fight `number` of this seed to its end, on a copy of `start`."""
    fight = start.copy()
    fight.answers = seeded_dice(seed, number)
    fight.log = []
    fight.finish()
    return fight
