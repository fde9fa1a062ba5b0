"""Forecasts a fight by playing it many times."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import asdict, astuple, dataclass, field, replace
from itertools import accumulate
from typing import Any

from fracas.common.errors import Problem
from fracas.engine.fight import Fight
from fracas.engine.simulate import is_compiled
from fracas.files.encounters import Encounter
from fracas.files.stand_ins import stand_ins_of
from fracas.lab.difficulty import difficulty_word
from fracas.lab.play import Starts, heroes_of
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.run.fight_counts import Counts, count_fights
from fracas.lab.statistics import Chance, wilson

FEWEST_FIGHTS = 200


@dataclass(frozen=True)
class SideForecast:
    """One side's wins.

    `share` is of all fights, draws included; `low` to `high` is its 95% interval.
    """

    wins: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class CombatantForecast:
    """One combatant's results.

    `down` is the share of fights in which it fell. `dealt` and `taken` are the mean health actually
    lost in a fight.
    """

    side: str
    down: float
    dealt: float
    taken: float


@dataclass(frozen=True)
class PlayForecast:
    """The figures of a `Forecast` that depend on how well the party plays."""

    fights: int
    draws: int
    sides: dict[str, SideForecast]
    rounds: dict[int, int]
    combatants: dict[str, CombatantForecast]

    @classmethod
    def of(cls, whole: "Forecast") -> "PlayForecast":
        return cls(whole.fights, whole.draws, whole.sides, whole.rounds, whole.combatants)


@dataclass(frozen=True)
class Forecast:
    """The result of playing one fight many times, with everyone played by their own tactic.

    `play` is the party's chance if it plays `casual` or `smart` instead, and `play_details` has the
    other figures for each. Both are empty if the two were not compared.
    """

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
    party: str | None = None
    play: dict[str, float] = field(default_factory=dict)
    play_details: dict[str, PlayForecast] = field(default_factory=dict)
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on
    cut_off: bool = False  # time ran out in the middle of a fight
    # These are set only for a fight forecast from its start. `examples` has the numbers of some
    # fights that are worth replaying.
    verdict: str | None = None
    examples: dict[str, int] = field(default_factory=dict)

    @property
    def draw_share(self) -> float:
        return self.draws / self.fights

    def chance(self, side: str) -> Chance:
        return Chance(self.fights, **vars(self.sides[side]))

    def playing(self, play: str | None) -> "Forecast":
        """Return the forecast for a party that plays this way, or this one if there is none."""
        details = self.play_details.get(play or "")
        return replace(self, **vars(details)) if details else self

    def with_plays(self, party: str, plays: dict[str, "Forecast"]) -> "Forecast":
        """Return a copy that has the forecast for each way that `party` might play."""
        return replace(
            self,
            party=party,
            play={play: one.sides[party].share for play, one in plays.items()},
            play_details={play: PlayForecast.of(one) for play, one in plays.items()},
        )

    def to_dict(self) -> dict[str, Any]:
        data = asdict(self)
        for figures in (data, *data["play_details"].values()):
            figures["rounds"] = {str(length): n for length, n in figures["rounds"].items()}
        if not self.play:
            del data["play"], data["play_details"]
        return data


def _stopping_points(most: int) -> Iterator[int]:
    """Yield the numbers of fights at which to test the precision.

    They are fixed, so that where a run stops does not depend on its workers.
    """
    at = FEWEST_FIGHTS
    while at < most:
        yield at
        at += at // 10
    yield most


def _is_precise_enough(counts: Counts, sides: int, precision: float) -> bool:
    intervals = (wilson(counts.wins[side], counts.fights) for side in range(sides))
    return all(high - low <= 2 * precision for low, high in intervals)


def forecast(
    encounter: Encounter,
    fights: int,
    seed: int,
    runner: BatchRunner,
    precision: float | None = None,
    *,
    both_plays: bool = True,
    progress: Callable[[int], None] | None = None,
) -> Forecast:
    """Play an encounter `fights` times, or until the `precision` is reached if that is sooner.

    With `both_plays`, do the same with the party playing casually and well. On Ctrl-C, return the
    forecast from the fights played so far.
    """
    game, start = encounter.game, encounter.start
    starts = Starts(game, start, heroes_of(encounter) if both_plays else [])
    stops = list(_stopping_points(fights)) if precision else [fights]
    runner.expected = fights * len(starts.fights)

    def is_enough(counts: Counts) -> bool:
        return precision is not None and _is_precise_enough(counts, len(start.sides), precision)

    totals: list[Counts] = []
    try:
        with closing(count_fights(game, starts.fights, seed, stops, runner, is_enough)) as growing:
            for totals in growing:
                if progress:
                    progress(max(one.fights for one in totals))
    except KeyboardInterrupt:
        if not totals:
            raise
    each = [
        forecast_from_counts(encounter.name, game.key, start, one, fights, seed) for one in totals
    ]
    result, party = each[0], start.sides[encounter.party]
    return replace(
        result.with_plays(party, {play: each[at] for play, at in starts.index.items()}),
        workers=runner.workers,
        interrupted=any(
            one.fights < fights and not (one.fights in stops and is_enough(one)) for one in totals
        ),
        warnings=encounter.warnings,
        stand_ins=stand_ins_of(encounter),
        verdict=difficulty_word(result.sides[party].share, result.draw_share),
        examples=_examples(totals[0], encounter.party),
    )


def _examples(counts: Counts, party: int) -> dict[str, int]:
    """Pick a typical win, a typical loss and the closest call, by the winner's remaining health."""

    def median(won: bool) -> int | None:
        endings = sorted(
            (one for one in counts.endings if (one[0] == party) == won), key=lambda one: one[::-1]
        )
        running = list(accumulate(counts.endings[one] for one in endings))
        return counts.firsts[endings[bisect_left(running, running[-1] / 2)]] if endings else None

    closest = min(
        ((left, number) for (_, left), number in counts.firsts.items()), default=(0, None)
    )[1]
    found = {"typical_win": median(True), "typical_loss": median(False), "closest_call": closest}
    return {name: number for name, number in found.items() if number}


def forecast_from_counts(
    name: str, game: str, start: Fight, counts: Counts, wanted: int, seed: int
) -> Forecast:
    """Turn counts into a forecast. It is `interrupted` if fewer than `wanted` were played."""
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


def combine_forecasts(first: Forecast, second: Forecast) -> Forecast:
    """Combine two forecasts of the same position, made with different seeds."""
    plays = {play: _added(first.playing(play), second.playing(play)) for play in first.play}
    both = _added(first, second)
    return both.with_plays(first.party, plays) if first.party else both


def _added(first: Forecast, second: Forecast) -> Forecast:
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
