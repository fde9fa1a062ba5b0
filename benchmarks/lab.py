"""How long the lab's searches and the quick commands take, by the clock on the wall."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import fracas
from fracas.files.loading import load_encounter
from fracas.lab.odds import LONGEST, trial_odds

# A party of four; and for its first, an encounter that it is hard put to win.
CASTS = {
    "martin": (["zherae", "bladeborn", "tansel", "zherae"], "Warrior", 2),
    "nezdriodel": (["pim", "brunna", "oswin", "brunna"], "Bandit", 3),
    "questfrp": (["baltar", "wally", "dirk", "guido"], "Footpad", 3),
}


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def one_attack(encounter: dict[str, Any]) -> float:
    loaded = load_encounter(encounter)
    trial = loaded.game.trials(loaded.start, 0, 1)[0]
    runs = (timed(partial(trial_odds, trial, 1, time.monotonic() + LONGEST)) for _ in range(5))
    return statistics.median(seconds for seconds, _ in runs)


def report() -> None:
    for game, (party, enemy, count) in CASTS.items():
        sides = {"Us": [{"character": party[0]}], "Them": [{"enemy": enemy, "count": count}]}
        encounter = {"game": game, "sides": sides}
        seconds, found = timed(partial(fracas.balance, party, target="hard", seed=1))
        shares = ", ".join(f"{one.chance.share:.1%}" for one in found.line_ups)
        print(f"{game}: balance for four, at 65%: {seconds:.1f} s ({shares})")
        seconds, best = timed(partial(fracas.optimize, party[0], encounter, seed=1))
        print(
            f"  optimize {party[0]}: {seconds:.1f} s ({best.before.share:.1%} to "
            f"{best.after.share:.1%})"
        )
        print(f"  exact odds of one attack: {1000 * one_attack(encounter):.1f} ms", flush=True)
    roll = partial(subprocess.check_output, [sys.executable, "-m", "fracas", "roll", "d20"])
    print(
        "fracas roll d20, whole process: "
        f"{statistics.median(timed(roll)[0] for _ in range(9)):.2f} s"
    )
