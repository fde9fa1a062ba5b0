"""Times fights in which everybody bears two effects, against the same fights with none."""

import statistics
from typing import Any

import fracas
from fracas.files.loading import load_encounter

# The encounter, and how many fights of it take about a third of a second with `basic`.
CASES = [("ambush", 12_000), ("toll-bridge", 16_000), ("courtyard", 10_000)]
TURNS = 7
# Each pair nearly cancels out, so that the fights are about as long as before.
PAIRS: dict[str, dict[str, Any]] = {
    "lasting": {"Keen": {"attack": 1, "damage": 1}, "Warded": {"defense": 1, "resistance": 1}},
    "timed, with dice": {
        "Keen": {"attack": 1, "defense": 1, "rounds": 3},
        "Bleeding": {"each_round": {"damage": "d2"}, "rounds": 2},
    },
}


def report() -> None:
    """Print the time for an action with each pair of effects, as a share of that with none."""
    print(f"Time for an action when everybody bears two effects; the median of {TURNS} turns")
    print(f"{'':22}" + "".join(f"{name:>18}" for name in PAIRS))
    for encounter, fights in CASES:
        for tactic, share in (("basic", 1), ("smart", 3)):
            ratios = (_ratio(encounter, tactic, fights // share, it) for it in PAIRS.values())
            print(f"{f'{encounter}, {tactic}':22}" + "".join(f"{it:18.2f}" for it in ratios))


def _ratio(encounter: str, tactic: str, fights: int, effects: dict[str, Any]) -> float:
    plain = load_encounter(encounter).written
    rules = {"game": plain["game"], "house_rules": {"effects": effects}}
    sides = {
        side: [member | {"effects": list(effects)} for member in members]
        for side, members in plain["sides"].items()
    }

    def per_action(data: dict[str, Any], seed: int) -> float:
        run = fracas.simulate(
            data, fights=fights, seed=seed, workers=1, tactic=tactic, house_rules=rules
        )
        return run.seconds / run.actions

    return statistics.median(
        per_action(plain | {"sides": sides}, seed) / per_action(plain, seed)
        for seed in range(TURNS)
    )
