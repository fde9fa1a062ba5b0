"""Forecasts several fights in a row, carrying wounds and resources on, with rests between."""

import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from typing import Any

from cachetools import LRUCache

from fracas.common.errors import IllegalError
from fracas.common.models import require_valid
from fracas.common.seeds import derived_seed, seeded_dice
from fracas.engine.fight import DRAW, Fight
from fracas.engine.simulate import health_left
from fracas.files.encounters import Encounter
from fracas.files.parties import enlist, write_back
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand
from fracas.lab.difficulty import difficulty_word
from fracas.lab.play import plays_already, plays_of
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Scenario
from fracas.lab.statistics import Chance

BUILDS_CACHED = 512  # a party has a different build for each combination of items used up


@dataclass(frozen=True)
class Link:
    """One fight of a chain.

    `chance` is that of winning this fight and all before it. `health` is the share of its health
    that the party has when the fight begins.
    """

    name: str
    reached: int
    health: float
    chance: Chance


@dataclass(frozen=True)
class Chain:
    """The forecast for several fights in a row.

    `rest` is in hours, or None for the game's usual rest. `deaths` is each hero's chance of dying.
    `draws` is the share of runs that ended in a fight that nobody won. `play` and `play_draws`
    are the shares of runs won and drawn if the party plays `casual` or `smart`, when those were
    compared.
    """

    game: str
    seed: int
    rest: int | None
    chance: Chance
    verdict: str
    links: list[Link]
    deaths: dict[str, float]
    interrupted: bool
    draws: float
    play: dict[str, float] = field(default_factory=dict)
    play_draws: dict[str, float] = field(default_factory=dict)
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on

    def to_dict(self) -> dict[str, Any]:
        data = asdict(self)
        if not self.play:
            del data["play"], data["play_draws"]
        return data


@dataclass
class _Runs:
    """Totals over some runs of a chain. `wins` and `health` are keyed by the fight's index."""

    fights: int = 0
    draws: int = 0
    seconds: float = 0.0
    wins: Counter[int] = field(default_factory=Counter)
    health: Counter[int] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "_Runs") -> "_Runs":
        return _Runs(**{name: it + getattr(other, name) for name, it in vars(self).items()})


def chain(
    scenarios: list[Scenario], rest: int | None, runs: int, seed: int, runner: BatchRunner
) -> Chain:
    """Play the chain `runs` times. A run ends at the first fight that the party does not win."""
    if len({one.game.key for one in scenarios}) > 1:
        raise IllegalError("the encounters of a chain must all be of one game")
    encounters = [one.load() for one in scenarios]
    for encounter in encounters:
        if all(
            encounter.start.combatants[id].side != encounter.party for id in encounter.characters
        ):
            raise IllegalError("each encounter of a chain needs a character, to carry wounds on")

    def job_for(play: str | None) -> str:
        play = None if plays_already(encounters, play) else play
        return json.dumps([rest, [vars(replace(one, play=play)) for one in scenarios]])

    compared = [] if scenarios[0].tactic else plays_of(scenarios[0].game)
    jobs = {play: job_for(play) for play in (None, *compared)}
    totals = {job: _Runs() for job in jobs.values()}
    runner.expected = runs * len(totals)
    with suppress(KeyboardInterrupt):
        requests = runner.in_turns(list(totals), seed, 1, runs)
        for batch, played in runner.batches(_play, requests):
            totals[str(batch.job)] += played
    if not (total := totals[jobs[None]]).fights:
        raise KeyboardInterrupt
    plays = {play: totals[jobs[play]] for play in compared}
    if not all(one.fights for one in plays.values()):
        plays = {}
    links = []
    for at, one in enumerate(scenarios):
        reached = total.wins[at - 1] if at else total.fights
        health = total.health[at] / 1000 / max(1, reached)
        links.append(
            Link(one.encounter["name"], reached, health, Chance.of(total.wins[at], total.fights))
        )
    deaths = {name: count / total.fights for name, count in total.deaths.items()}
    last, draws = links[-1].chance, total.draws / total.fights
    return Chain(
        scenarios[0].game.key,
        seed,
        rest,
        last,
        difficulty_word(last.share, draws),
        links,
        deaths,
        any(one.fights < runs for one in totals.values()),
        draws,
        {play: one.wins[len(scenarios) - 1] / one.fights for play, one in plays.items()},
        {play: one.draws / one.fights for play, one in plays.items()},
    )


class _ChainPlayer:
    """Plays runs of one chain.

    Slow results are cached by the heroes' builds, which change during a run only in their packs.
    """

    def __init__(self, scenarios: list[Scenario], hours: int | None) -> None:
        self.scenarios, self.game, self.book = scenarios, scenarios[0].game, scenarios[0].book
        resting = next(one for one in self.game.camp.activities if one.verb == "rest")
        self.rest: DowntimeCommand | None = (
            None if hours == 0 else require_valid(resting, {"hours": hours})
        )
        self.encounters = LRUCache[tuple[int, str], Encounter](BUILDS_CACHED)
        gatherings = LRUCache[str, Fight](BUILDS_CACHED)

        def gathering(downtime: Downtime[Any]) -> Fight:
            if (key := _builds_key(downtime)) not in gatherings:
                gatherings[key] = self.game.camp.gathering(downtime)
            return gatherings[key].copy()

        self.downtime: type[Downtime[Any]] = type(
            "Downtime", (self.game.camp,), {"gathering": gathering}
        )
        self.opening = self.downtime(self.game, self.game.camp.state(), self.book, seeded_dice(0))
        self.first = self.begin(0, self.opening)

    def begin(self, at: int, downtime: Downtime[Any]) -> tuple[Fight, dict[int, str]]:
        """Set up fight number `at` with the heroes as they now are.

        Return the fight, and the heroes' names by combatant id.
        """
        if (key := (at, _builds_key(downtime))) not in self.encounters:
            self.encounters[key] = self.scenarios[at].load(
                list(map(downtime.recruit, downtime.camp.heroes))
            )
        fight = self.encounters[key].start.copy()
        heroes = enlist(self.encounters[key], fight, downtime)
        fight.settle()
        return fight, heroes

    def run(self, seed: int, number: int, runs: _Runs) -> None:
        """Play one run, and add it to `runs`.

        Its first fight is the one `simulate` gives that number.
        """
        camp = self.opening.camp.model_copy(deep=True)
        downtime = self.downtime(
            self.game, camp, self.book, seeded_dice(derived_seed(seed, "rest"), number)
        )
        for at in range(len(self.scenarios)):
            if at and self.rest:
                downtime.do(self.rest)
            fight, heroes = (
                self.begin(at, downtime) if at else (self.first[0].copy(), self.first[1])
            )
            party = fight.combatants[min(heroes)].side
            runs.health[at] += health_left(fight, party, True)
            fight.answers = seeded_dice(derived_seed(seed, f"fight {at}") if at else seed, number)
            fight.finish()
            won = fight.winner == party
            write_back(fight, heroes, downtime)
            if not won:
                runs.draws += fight.winner == DRAW
                break
            runs.wins[at] += 1
        runs.deaths.update(hero.name for hero in camp.heroes if hero.dead)


def _builds_key(downtime: Downtime[Any]) -> str:
    return "".join(hero.character.model_dump_json() for hero in downtime.camp.heroes)


@lru_cache(maxsize=2)
def _chain_player(job: str) -> _ChainPlayer:
    hours, scenarios = json.loads(job)
    return _ChainPlayer([Scenario(**one) for one in scenarios], hours)


def _play(job: str, seed: int, first: int, count: int) -> _Runs:
    player, runs, began = _chain_player(job), _Runs(count), time.perf_counter()
    for number in range(first, first + count):
        player.run(seed, number, runs)
    runs.seconds = time.perf_counter() - began
    return runs
