"""Plays numbered fights from one position, and counts everything that a forecast reports."""

import time
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from fracas.common.seeds import seeded_dice
from fracas.engine.fight import Fight
from fracas.engine.simulate import Tally, play_batch
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import from_compact_json, to_compact_json
from fracas.lab.run.batch_runner import BatchRunner


@dataclass
class Counts:
    """Totals over some fights. It is plain data, so that it can pass between processes."""

    fights: int = 0
    draws: int = 0
    actions: int = 0
    seconds: float = 0.0
    wins: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)

    # Fights that somebody won, keyed by the winning side and the percentage of its health left: how
    # many there were, and the number of the first.
    endings: Counter[tuple[int, ...]] = field(default_factory=Counter)
    firsts: dict[tuple[int, ...], int] = field(default_factory=dict)

    def __add__(self, later: "Counts") -> "Counts":
        sums = {
            name: it + getattr(later, name) for name, it in vars(self).items() if name != "firsts"
        }
        return Counts(**sums, firsts=later.firsts | self.firsts)


def count_batch(start: Fight, seed: int, first: int, fights: int) -> Counts:
    """Play `fights` fights, numbered from `first`, and count their results."""
    began = time.perf_counter()
    tally = play_batch(start, seeded_dice(seed), first, fights)
    return counts_of(tally, fights, time.perf_counter() - began)


def counts_of(tally: Tally, fights: int, seconds: float) -> Counts:
    """Convert the engine's totals of so many fights."""
    records = list(enumerate(tally.records))
    return Counts(
        fights,
        tally.draws,
        tally.actions,
        seconds,
        Counter(dict(enumerate(tally.wins))),
        Counter(tally.rounds),
        Counter({id: record.falls for id, record in records}),
        Counter({id: record.dealt for id, record in records}),
        Counter({id: record.taken for id, record in records}),
        Counter({divmod(ending, 101): count for ending, count in tally.endings.items()}),
        {divmod(ending, 101): number for ending, number in tally.firsts.items()},
    )


def count_saved(job: tuple[str, str], seed: int, first: int, fights: int) -> Counts:
    """Play a batch in a worker. The `job` is a game's key and a serialised fight."""
    return count_batch(_loaded(*job), seed, first, fights)


@lru_cache(maxsize=8)
def _loaded(game: str, saved: str) -> Fight:
    fight: Fight = from_compact_json(find_game(game), saved)
    return fight


def count_fights(
    game: Game,
    starts: list[Fight],
    seed: int,
    stops: list[int],
    runner: BatchRunner,
    is_enough: Callable[[Counts], bool] = lambda _: False,
) -> Generator[list[Counts], None, None]:
    """Play from each start in turn, on the same dice, and yield their totals as they grow.

    Each total is of fights 1 to n. A start is played up to the last of the `stops`, or to the first
    at which it `is_enough`.
    """
    totals = [Counts() for _ in starts]
    jobs, unfinished = (
        [(game.key, to_compact_json(start)) for start in starts],
        set(range(len(starts))),
    )
    requests = (
        request
        for done, stop in pairwise([0, *stops])
        for request in runner.in_turns(jobs, seed, done + 1, stop)
        if request.tag in unfinished
    )
    with closing(runner.batches(count_saved, requests)) as batches:
        for batch, counts in batches:
            if batch.tag not in unfinished:
                continue
            total = totals[batch.tag] = totals[batch.tag] + counts
            if total.fights in stops and is_enough(total):
                unfinished.remove(batch.tag)
            if totals[-1].fights and len({totals[at].fights for at in unfinished}) <= 1:
                yield list(totals)
            if not unfinished:
                return
