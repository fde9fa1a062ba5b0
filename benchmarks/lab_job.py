"""Runs one job for `lab.run`, in a process of its own, and prints its result as JSON.

Apart from `sensitivity`, it uses only the last release's interface, so either Fracas can run it.
"""

import json
import resource
import sys
import time
from pathlib import Path
from typing import Any

import fracas

SCORING_SEED = 1_000_003  # no search uses it
WEAPONS = "Sabre,Spear,Axe,Mace,Dirk,Claymore,Longbow,Sling,Javelin,Small Rapier"


def balance(party: list[str], target: float, seed: int) -> list[Any]:
    found = fracas.balance(party, target=target, seed=seed, tactic="smart")
    return [one.encounter for one in found.line_ups]


def optimize(hero: str, encounter: dict[str, Any], seed: int) -> Any:
    return fracas.optimize(hero, encounter, seed=seed, tactic="smart").character


def sensitivity(sample: str, seed: int) -> str:
    found = fracas.sensitivity(sample, seed=seed)
    clear = sum(one.clear for one in found.rows)
    return f"{found.fights:,} fights at each value, {clear} clear rows of {len(found.rows)}"


def audit(game: str, seed: int) -> str:
    found = fracas.audit(game, seed=seed)
    proven = sum(one.proven for one in found.rows)
    return f"{found.fights:,} fights, {proven} proven verdicts of {len(found.rows)}"


def score(encounters: list[dict[str, Any]], fights: int) -> list[float | None]:
    """Return the Heroes' chance in each encounter, or None if this Fracas's rules refuse it."""

    def chance(encounter: dict[str, Any]) -> float | None:
        try:
            found = fracas.simulate(encounter, fights=fights, seed=SCORING_SEED, tactic="smart")
        except fracas.FracasError:
            return None
        return found.sides["Heroes"].share

    return list(map(chance, encounters))


def sweep(variants: int, launched: float) -> list[float]:
    """Return the seconds from launch to the first result, and the peak memory in megabytes."""
    first: list[float] = []

    def progress(_: float) -> None:
        first[:] = first or [time.time() - launched]

    vary = [f"weapon={WEAPONS}", "abilities.Grace=1..5", "count=1..4"]
    vary.append(f"distance=1..{variants // 200}")
    fracas.sweep("duel", vary=vary, fights=1, seed=1, tactic="basic", progress=progress)
    return [first[0], _peak_megabytes()]


def simulation_memory(fights: int) -> float:
    """Play this many fights, and return the peak memory in megabytes."""
    fracas.simulate("ambush", fights=fights, seed=1, workers=1, tactic="basic")
    return _peak_megabytes()


def _peak_megabytes() -> float:
    """Return this process's peak memory."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    # On Linux, `ru_maxrss` would start at the parent's peak.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 2**10


if __name__ == "__main__":
    name, *arguments = json.load(sys.stdin)
    print(json.dumps(globals()[name](*arguments)))
