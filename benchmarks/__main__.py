"""Runs `floor.c` and Fracas turn about, and prints how they compare."""

import argparse
import itertools
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import fracas
from benchmarks import (
    against,
    effects,
    expert,
    lab,
    maps,
    starting_points,
    table,
    tactics,
    web,
    year,
)
from fracas.lab.run.batch_runner import usable_cores

# The encounter, the tactic, and how many fights take about a second and a half.
CASES = [
    ("ambush", "basic", 80_000),
    ("ambush", "smart", 12_000),
    ("gatehouse", "basic", 10_000),
    ("gatehouse", "smart", 2_000),
    ("toll-bridge", "basic", 60_000),
    ("toll-bridge", "smart", 15_000),
    ("powder-mill", "basic", 10_000),
    ("powder-mill", "smart", 3_000),
    ("courtyard", "basic", 30_000),
    ("courtyard", "smart", 10_000),
    ("hilltop", "basic", 20_000),
    ("hilltop", "smart", 8_000),
]
# For crowds: an enemy to fill both sides with, and the distance between them.
CROWDS = {"martin": ("Warrior", 10), "nezdriodel": ("Bandit", 50), "questfrp": ("Man-at-Arms", 10)}


def floor_rate(floor: Path) -> float:
    result = json.loads(subprocess.check_output([floor]))
    rate: float = result["actions"] / result["seconds"]
    return rate


def compare(floor: Path, repeats: int) -> None:
    """Print the simulator's share of the floor, timing the two in turns."""
    print(f"{'':22}{'actions/s':>12}{'fights/s':>10}{'floor actions/s':>17}  share of the floor")
    for encounter, tactic, fights in CASES:
        runs = []
        for seed in range(repeats):
            limit = floor_rate(floor)
            run = fracas.simulate(encounter, fights=fights, seed=seed, workers=1, tactic=tactic)
            runs.append((run.actions / run.seconds, run.fights / run.seconds, limit))
        actions, rate, limit = (statistics.median(column) for column in zip(*runs, strict=True))
        ratios = sorted(limit / actions for actions, _, limit in runs)
        print(
            f"{f'{encounter}, {tactic}':22}{actions:12,.0f}{rate:10,.0f}{limit:17,.0f}"
            f"  1/{statistics.median(ratios):.1f} (1/{ratios[0]:.1f} to 1/{ratios[-1]:.1f})"
        )


def crowds(repeats: int) -> None:
    def per_action(game: str, tactic: str, combatants: int, seed: int) -> float:
        enemy, distance = CROWDS[game]
        sides = {side: [{"enemy": enemy, "count": combatants // 2}] for side in ("West", "East")}
        crowd = {"game": game, "distance": distance, "sides": sides}
        fights = 200_000 // combatants**2 + 20
        run = fracas.simulate(crowd, fights=fights, seed=seed, workers=1, tactic=tactic)
        return run.seconds / run.actions

    print("Time for an action among 20 combatants, among 200, and the ratio")
    for game, tactic in itertools.product(CROWDS, ("basic", "smart")):
        runs = [
            [per_action(game, tactic, size, seed) for size in (20, 200)] for seed in range(repeats)
        ]
        few, many = (statistics.median(column) * 1e6 for column in zip(*runs, strict=True))
        ratio = statistics.median(many / few for few, many in runs)
        print(f"{f'{game}, {tactic}':22}{few:8.2f} µs{many:8.2f} µs{ratio:8.1f}")


def scale(repeats: int) -> None:
    def seconds(workers: int) -> float:
        return fracas.simulate(
            "ambush", fights=150_000, seed=1, workers=workers, tactic="basic"
        ).seconds

    gain = statistics.median(seconds(1) / seconds(2) for _ in range(repeats))
    print(f"Two workers against one: {gain:.2f} times")


def memory() -> None:
    for fights in (100_000, 10_000_000):
        peak = lab.run(sys.executable, "simulation_memory", fights).result
        print(f"Peak memory for {fights:,} fights: {peak:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    only = parser.add_mutually_exclusive_group()
    for flag, part, about in (
        ("--effects", effects, "only fights with effects, against the same without"),
        ("--lab", lab, "only the searches and the quick commands"),
        ("--maps", maps, "only large maps: among walls, and in Chromium"),
        ("--starting-points", starting_points, "only starting points against random heroes"),
        ("--table", table, "only the live table"),
        ("--tactics", tactics, "only smart against basic and casual"),
        ("--expert", expert, "only expert against smart"),
        ("--web", web, "only the web app, which needs Chromium"),
        ("--year", year, "only a year of one campaign"),
    ):
        only.add_argument(flag, dest="only", action="store_const", const=part.report, help=about)
    parser.add_argument("--against", metavar="PYTHON", help="compare with that Python's Fracas")
    arguments = parser.parse_args()
    if arguments.against and arguments.only not in (None, lab.report):
        parser.error("--against goes alone, or with --lab")
    repeats = arguments.repeats
    engine = "compiled" if fracas.simulate("duel", fights=1).compiled else "interpreted"
    machine = f"{platform.machine()}, {usable_cores()} cores"
    print(f"Python {platform.python_version()}, {engine}, {machine}")
    if arguments.against and arguments.only:
        lab.report(arguments.against)
        return
    if arguments.against:
        against.report(arguments.against, CASES)
        return
    if arguments.only:
        arguments.only()
        return
    memory()
    print(f"One core; the median of {repeats} runs, and their range")
    with tempfile.TemporaryDirectory() as folder:
        floor = Path(folder, "floor")
        source = Path(__file__).with_name("floor.c")
        subprocess.check_call([os.environ.get("CC", "cc"), "-O2", source, "-o", floor])
        compare(floor, repeats)
    crowds(repeats)
    scale(repeats)
    lab.report()
    table.report()


if __name__ == "__main__":
    main()
