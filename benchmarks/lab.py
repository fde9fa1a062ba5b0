"""How long the lab's searches take, how good their answers are, and how soon a sweep starts.

Each search is a whole process, from launch to exit, and uses every core if that pays. With another
Fracas, the two take turns.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fracas.files.loading import load_encounter
from fracas.lab.odds import LONGEST, trial_odds

# A party of four; and for its first, foes that a good build nearly always beats, and harder ones.
CASTS = {
    "martin": (["zherae", "bladeborn", "tansel", "zherae"], [("Warrior", 2), ("Warlord", 2)]),
    "nezdriodel": (["pim", "brunna", "oswin", "brunna"], [("Bandit", 3), ("Bandit", 6)]),
    "questfrp": (["baltar", "wally", "dirk", "guido"], [("Footpad", 3), ("Footpad", 7)]),
}
SEEDS, TARGET, SCORING_FIGHTS = range(1, 4), 0.65, 10_000
SMALL_SWEEP, LARGE_SWEEP = 2000, 100_000
SAMPLES = ["ambush", "gatehouse", "toll-bridge", "powder-mill", "courtyard", "hilltop"]
OURS = "ours"


@dataclass(frozen=True)
class Run:
    """A job's result, and its seconds: by the wall clock, and of processor time."""

    result: Any
    wall: float
    processor: float


def run(python: str, *job: object) -> Run:
    """Run one of the functions in `lab_job.py`, in a new process."""
    theirs = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    before = os.times()
    printed = subprocess.check_output(
        [python, "-m", "benchmarks.lab_job"],
        input=json.dumps(job).encode(),
        env=None if python == sys.executable else theirs,
    )
    user, system, wall = (now - then for now, then in zip(os.times()[2:], before[2:], strict=True))
    return Run(json.loads(printed), wall, user + system)


def in_turns(pythons: dict[str, str], *job: object) -> dict[str, list[Run]]:
    """Run a search with each seed, in each Fracas."""
    turns = [{name: run(it, *job, seed) for name, it in pythons.items()} for seed in SEEDS]
    return {name: [turn[name] for turn in turns] for name in pythons}


def times(runs: list[Run]) -> str:
    wall = statistics.fmean(one.wall for one in runs)
    return f"{wall:5.1f} s, {statistics.fmean(one.processor for one in runs):5.1f} s of processor"


def balance(pythons: dict[str, str], party: list[str]) -> None:
    """Print how far the line-ups truly are from the target, in the Fracas that found them."""
    for name, runs in in_turns(pythons, "balance", party, TARGET).items():
        scored = (run(pythons[name], "score", one.result, SCORING_FIGHTS).result for one in runs)
        misses = [[100 * abs(share - TARGET) for share in shares] for shares in scored]
        first = statistics.fmean(one[0] for one in misses)
        every = statistics.fmean(miss for one in misses for miss in one)
        print(
            f"  balance, {name}: {times(runs)}; {first:.1f} points from the target for the first "
            f"line-up, {every:.1f} for all three",
            flush=True,
        )


def fight(game: str, hero: object, enemy: str, count: int) -> dict[str, Any]:
    sides = {"Heroes": [{"character": hero}], "Them": [{"enemy": enemy, "count": count}]}
    return {"game": game, "sides": sides}


def optimize(pythons: dict[str, str], game: str, hero: str, enemy: str, count: int) -> None:
    """Print how often each seed's build truly wins, in each Fracas: their rules may differ."""
    for name, runs in in_turns(pythons, "optimize", hero, fight(game, hero, enemy, count)).items():
        print(f"  optimize against {enemy} x{count}, {name}: {times(runs)}", end="")
        fights = [fight(game, one.result, enemy, count) for one in runs]
        for scorer, python in pythons.items():
            shares = run(python, "score", fights, SCORING_FIGHTS).result
            wins = ", ".join("illegal" if it is None else f"{it:.1%}" for it in shares)
            print(f"; in {scorer}, wins {wins}", end="")
        print(flush=True)


def sensitivity() -> None:
    """Print how long `sensitivity` takes for each sample. The last release has no such command."""
    for sample in SAMPLES:
        done = run(sys.executable, "sensitivity", sample, 1)
        print(f"sensitivity {sample}: {times([done])}; {done.result}", flush=True)


def audit() -> None:
    """Print how long an audit of each whole game takes. The last release has no such command."""
    for game in CASTS:
        done = run(sys.executable, "audit", game, 1)
        print(f"audit {game}: {times([done])}; {done.result}", flush=True)


def sweeps(pythons: dict[str, str]) -> None:
    """Print how soon a sweep has a result, and its memory. Only ours plays the large one."""
    for name, variants in [*((name, SMALL_SWEEP) for name in pythons), (OURS, LARGE_SWEEP)]:
        done = run(pythons[name], "sweep", variants, time.time())
        first, peak = done.result
        print(
            f"A sweep of {variants:,}, one fight each, {name}: first result in {first:.1f} s, "
            f"all in {done.wall:.1f} s; peak memory {peak:.0f} MB",
            flush=True,
        )


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    def seconds() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return statistics.median(seconds() for _ in range(repeats))


def one_attack(encounter: dict[str, Any]) -> float:
    loaded = load_encounter(encounter)
    trial = loaded.game.trials(loaded.start, 0, 1)[0]
    return median_seconds(lambda: trial_odds(trial, 1, time.monotonic() + LONGEST), 5)


def report(other_python: str | None = None) -> None:
    pythons = {OURS: sys.executable} | ({"theirs": other_python} if other_python else {})
    sweeps(pythons)  # a child starts with its parent's peak memory, so this comes first
    print(f"The mean of {len(SEEDS)} seeds; each answer is scored on {SCORING_FIGHTS:,} new fights")
    for game, (party, foes) in CASTS.items():
        print(game)
        balance(pythons, party)
        for enemy, count in foes:
            optimize(pythons, game, party[0], enemy, count)
        odds = one_attack(fight(game, party[0], *foes[0]))
        print(f"  exact odds of one attack: {1000 * odds:.1f} ms", flush=True)
    sensitivity()
    audit()
    roll = partial(subprocess.check_output, [sys.executable, "-m", "fracas", "roll", "d20"])
    print(f"fracas roll d20, whole process: {median_seconds(roll, 9):.2f} s")
