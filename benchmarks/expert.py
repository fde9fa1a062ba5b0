"""`expert` against `smart` in mirror matches, the time of a decision, and an exactly solved duel.

A fight takes `expert` seconds, so few are played, and the share that it wins is rough. A closer
figure adds up what each of its departures from `smart` gains, by fresh rollouts: on average, that
sum is exactly how much more often it wins than `smart` would in its place.
"""

import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from benchmarks.duel import Duel
from benchmarks.tactics import DISTANCES, random_party
from fracas.common.seeds import seeded_dice
from fracas.engine.actions import Action
from fracas.engine.fight import DRAW, Fight
from fracas.engine.rollouts import CommonDice, Rollouts
from fracas.files.loading import load_encounter
from fracas.gamekit.registry import find_game

BUILDS = 40  # each plays once on each side
REPLAYS = 6  # of the build that did worst, which is partly chance
FRESH_ROLLOUTS = 300
LONGEST_ROLLOUT = 10_000


@dataclass(frozen=True)
class Played:
    """One fight of `expert`'s."""

    points: float  # a draw counts as half
    gain: float
    seconds: list[float]  # of the processor, for each decision


def play(key: str, party: list[object], distance: int, side: int, number: int) -> Played:
    game, members = find_game(key), [{"character": hero} for hero in party]
    mirror = {"game": key, "distance": distance, "sides": {"A": members, "B": members}}
    fight, expert = load_encounter(mirror).start.copy(), game.tactic("expert")
    fight.answers, gain, seconds = seeded_dice(1, number), 0.0, []
    while not fight.over:
        if (me := fight.actor()) is None:
            fight.advance()
        elif me.side != side:
            fight.autopilot()
        else:
            began = time.process_time()
            picked = expert.action(fight, me)
            seconds.append(time.process_time() - began)
            usual = fight.advised_action()
            if game.offer_for(fight, picked) != game.offer_for(fight, usual):
                seed = 1000 * number + len(seconds)
                gain += _share_after(fight, picked, seed) - _share_after(fight, usual, seed)
            fight.perform(picked)
    return Played(0.5 if fight.winner == DRAW else float(fight.winner == side), gain, seconds)


def _share_after(fight: Fight, action: Action, seed: int) -> float:
    start, answers, rollouts = fight.copy(), fight.answers, Rollouts(action)
    dice = CommonDice(seed, len(fight.combatants))
    rollouts.play(fight, start, dice, FRESH_ROLLOUTS, LONGEST_ROLLOUT)
    fight.restore(start)
    fight.answers = answers
    return (1 + statistics.mean(rollouts.outcomes)) / 2


def on_each_side(key: str, build: int, repeat: int = 0) -> list[Played]:
    party, distance = random_party(find_game(key), build), DISTANCES[key][build // 4 % 2]
    first = 2 * (repeat * BUILDS + build) + 1
    return [play(key, party, distance, side, first + side) for side in (0, 1)]


def _by_gains(pair: list[Played]) -> float:
    return 0.5 + statistics.mean(one.gain for one in pair)


def decisions_among_six(key: str, build: int) -> list[float]:
    party = random_party(find_game(key), 4 * build + 3)[:3]
    return play(key, party, DISTANCES[key][build % 2], 0, build + 1).seconds


def _with_interval(shares: list[float]) -> str:
    error = statistics.stdev(shares) / math.sqrt(len(shares))
    return f"{statistics.mean(shares):.1%} +/- {200 * error:.1f}"


def report() -> None:
    print(f"expert's share against smart, over {BUILDS} parties; a draw counts as half")
    with ProcessPoolExecutor() as pool:
        for key in DISTANCES:
            builds = list(pool.map(partial(on_each_side, key), range(BUILDS)))
            won = [statistics.mean(one.points for one in pair) for pair in builds]
            added = list(map(_by_gains, builds))
            worst = added.index(min(added))
            again = pool.map(partial(on_each_side, key, worst), range(1, REPLAYS + 1))
            timed = pool.map(partial(decisions_among_six, key), range(4))
            median = statistics.median(one for fight in timed for one in fight)
            print(
                f"{key}: won {_with_interval(won)}; by its gains {_with_interval(added)}, "
                f"and {_with_interval(list(map(_by_gains, again)))} with build {worst}, the worst; "
                f"a decision among six takes {1000 * median:.0f} ms",
                flush=True,
            )
    duel = Duel()
    chances = [
        f"{name or 'perfect'} {duel.win_chance(name):.1%}" for name in (None, "expert", "smart")
    ]
    print("The solved duel:", ", ".join(chances))
