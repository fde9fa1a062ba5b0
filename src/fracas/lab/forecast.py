"""Forecasting a fight by playing it many times."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, astuple, dataclass, replace
from typing import Any

from fracas.engine.fight import Fight
from fracas.engine.tally import is_compiled
from fracas.files.encounters import Encounter
from fracas.kit.problems import Problem
from fracas.lab.batches import Counts, Run

Z_95 = 1.959963984540054


@dataclass(frozen=True)
class SideForecast:
    """`share` is of all fights, draws included. `low` and `high` are its 95% interval."""

    wins: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class CombatantForecast:
    """`down` is the share of fights in which it fell. Damage is health really lost, per fight."""

    side: str
    down: float
    dealt: float
    taken: float


@dataclass(frozen=True)
class Forecast:
    name: str
    game: str
    fights: int
    seed: int
    draws: int
    sides: dict[str, SideForecast]
    rounds: dict[int, int]  # how many fights ended in each round
    combatants: dict[str, CombatantForecast]
    tactics: list[str]
    actions: int
    seconds: float
    workers: int
    compiled: bool
    interrupted: bool
    warnings: list[Problem]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"rounds": {str(length): n for length, n in self.rounds.items()}}


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    spread /= trials + Z_95**2
    return (centre - spread if successes else 0.0), (centre + spread if successes < trials else 1.0)


def forecast(
    encounter: Encounter,
    fights: int,
    seed: int,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Forecast:
    """On Ctrl-C, gives the fights played so far."""
    start = encounter.start
    run = Run(encounter.game, start, seed, fights, workers)
    counts = Counts()
    try:
        with closing(run.batches()) as batches:
            for batch in batches:
                counts += batch
                if progress is not None:
                    progress(counts.fights)
    except KeyboardInterrupt:
        if not counts.fights:
            raise
    result = summary(encounter.name, encounter.game.key, start, counts, fights, seed)
    return replace(result, workers=run.workers, warnings=encounter.warnings)


def summary(name: str, game: str, start: Fight, counts: Counts, wanted: int, seed: int) -> Forecast:
    played = counts.fights
    return Forecast(
        name=name,
        game=game,
        fights=played,
        seed=seed,
        draws=counts.draws,
        sides={
            name: SideForecast(
                counts.wins[at], counts.wins[at] / played, *wilson(counts.wins[at], played)
            )
            for at, name in enumerate(start.sides)
        },
        rounds=dict(sorted(counts.rounds.items())),
        combatants={
            one.name: CombatantForecast(
                start.sides[one.side],
                counts.falls[one.id] / played,
                counts.dealt[one.id] / played,
                counts.taken[one.id] / played,
            )
            for one in start.combatants
        },
        tactics=sorted({one.tactic.name for one in start.combatants}),
        actions=counts.actions,
        seconds=counts.seconds,
        workers=1,
        compiled=is_compiled(),
        interrupted=played < wanted,
        warnings=[],
    )


def pooled(first: Forecast, second: Forecast) -> Forecast:
    """Two of one position, on different seeds, as one."""
    played = first.fights + second.fights

    def side(name: str) -> SideForecast:
        wins = first.sides[name].wins + second.sides[name].wins
        return SideForecast(wins, wins / played, *wilson(wins, played))

    def combatant(name: str) -> CombatantForecast:
        one, other = first.combatants[name], second.combatants[name]
        pairs = zip(astuple(one)[1:], astuple(other)[1:], strict=True)
        return CombatantForecast(
            one.side, *((a * first.fights + b * second.fights) / played for a, b in pairs)
        )

    return replace(
        first,
        fights=played,
        draws=first.draws + second.draws,
        sides={name: side(name) for name in first.sides},
        rounds=dict(sorted((Counter(first.rounds) + Counter(second.rounds)).items())),
        combatants={name: combatant(name) for name in first.combatants},
        actions=first.actions + second.actions,
        seconds=first.seconds + second.seconds,
    )
