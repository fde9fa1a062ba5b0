"""Plays fights against the clock, which is read between actions, since one fight can be long."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fracas.common.seeds import seeded_dice
from fracas.engine.events import NOBODY
from fracas.engine.fight import Fight
from fracas.engine.simulate import Tally
from fracas.lab.run.fight_counts import Counts, counts_of


@dataclass(frozen=True)
class TimeLimit:
    """The deadlines for a forecast: no fight begins after `last_start`, and all stop at `end`.

    The time between lets a long fight finish, so that long ones are not under-counted.
    """

    last_start: float
    end: float
    unwanted: Callable[[], bool] = bool  # ends it at once
    clock: Callable[[], float] = time.monotonic


def count_in_time(
    openings: Iterable[list[Fight]], seed: int, limit: TimeLimit
) -> tuple[list[Counts], bool]:
    """Play fight 1, 2 and so on from each of its starts, as far as time allows.

    Return the totals for each start, all of the same fights, or none if no fight ended. Also return
    whether a fight had to be left unfinished.
    """
    began, dice = limit.clock(), seeded_dice(seed)
    fights: list[Fight] = []
    tallies: list[Tally] = []
    played, cut_off = 0, False
    for starts in openings:
        fights = fights or [start.copy() for start in starts]
        for fight, start in zip(fights, starts, strict=True):
            fight.restore(start)
            fight.answers = dice
            dice.start(played + 1)
            cut_off = cut_off or not _finish(fight, limit)
        if cut_off:
            break
        played, tallies = played + 1, tallies or list(map(Tally, starts))
        for tally, fight, start in zip(tallies, fights, starts, strict=True):
            tally.count(fight, played)
            tally.actions += fight.actions - start.actions
        if limit.clock() > limit.last_start or limit.unwanted():
            break
    seconds = limit.clock() - began
    return [counts_of(tally, played, seconds / len(tallies)) for tally in tallies], cut_off


def _finish(fight: Fight, limit: TimeLimit) -> bool:
    """Let the tactics play a fight on, and return whether it ended in time."""
    clock, end, unwanted = limit.clock, limit.end, limit.unwanted
    while not fight.over:
        if fight.acting == NOBODY:
            if unwanted():
                return False
            fight.advance()
        else:
            fight.autopilot()
        if clock() > end:
            break
    return fight.over
