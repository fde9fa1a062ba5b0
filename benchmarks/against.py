"""Times the simulator and the table against another installed Fracas, in turns.

Each runs in a process of its own, which uses only the public interface. Run as a module, this
file is that process: it reads a job from each line, and prints what the job took.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import fracas
from benchmarks import table

SIMULATOR_TURNS, TABLE_TURNS, WARM_UP_TURNS, COMMANDS_IN_A_TURN = 9, 70, 10, 5


def report(other_python: str, cases: Sequence[tuple[str, str, int]]) -> None:
    """Print this Fracas's times as shares of the other's."""
    own_path = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    start = partial(subprocess.Popen, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with (
        start([sys.executable, "-m", __name__]) as ours,
        start([other_python, "-m", __name__], env=own_path) as theirs,
    ):
        print("Our time as a share of the other's; below 1 is quicker")
        print(f"{'':22}{'a fight':>10}{'an action':>11}")
        for encounter, tactic, fights in cases:
            jobs = [["simulate", encounter, tactic, fights // 5, n] for n in range(SIMULATOR_TURNS)]
            runs = [(_ask(ours, job), _ask(theirs, job)) for job in jobs]
            fight, action = (statistics.median(a[at] / b[at] for a, b in runs) for at in (0, 1))
            print(f"{f'{encounter}, {tactic}':22}{fight:10.2f}{action:11.2f}")
        print(f"{'A table command':22}{'median':>10}{'mean':>11}")
        for game in table.CASTS:
            turns = [
                (_ask(ours, ["play", game]), _ask(theirs, ["play", game]))
                for _ in range(TABLE_TURNS)
            ]
            a, b = ([ms for turn in turns[WARM_UP_TURNS:] for ms in turn[at]] for at in (0, 1))
            median, mean = (of(a) / of(b) for of in (statistics.median, statistics.mean))
            times = f"{statistics.median(a):.1f} ms against {statistics.median(b):.1f}"
            print(f"{game:22}{median:10.2f}{mean:11.2f}   {times}")


def _ask(process: subprocess.Popen[str], job: list[Any]) -> list[float]:
    assert process.stdin and process.stdout
    print(json.dumps(job), file=process.stdin, flush=True)
    times: list[float] = json.loads(process.stdout.readline())
    return times


def _work() -> None:
    campaigns: dict[str, fracas.Campaign] = {}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        for line in sys.stdin:
            match json.loads(line):
                case ["simulate", encounter, tactic, fights, seed]:
                    run = fracas.simulate(
                        encounter, fights=fights, seed=seed, workers=1, tactic=tactic
                    )
                    times = [run.seconds / run.fights, run.seconds / run.actions]
                case ["play", game]:
                    if game not in campaigns:
                        campaigns[game] = stack.enter_context(
                            table.long_fight(Path(folder, game), game)
                        )
                    times = [table.time_command(campaigns[game]) for _ in range(COMMANDS_IN_A_TURN)]
            print(json.dumps(times), flush=True)


if __name__ == "__main__":
    _work()
