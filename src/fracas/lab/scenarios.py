"""Scenarios, which are encounters as plain data to vary and send to workers, and their scores."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from fracas.common.seeds import seeded_dice
from fracas.engine.fight import DRAW
from fracas.engine.simulate import health_left
from fracas.files.encounter_party import party_sides
from fracas.files.encounters import Encounter, read_encounter
from fracas.files.house_rules import load_rulebook, varied_rulebook
from fracas.files.loading import load_encounter
from fracas.files.source import Location, ReadContext, open_source
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Recruit
from fracas.lab.play import party_playing
from fracas.lab.run.batch_runner import Batch, BatchRunner
from fracas.lab.statistics import Chance

Data = dict[str, Any]


@dataclass(frozen=True)
class Scenario:
    """An encounter, its house rules and its tactic, as plain data.

    The encounter names no other file, and its heroes need not be legal.
    """

    encounter: Data
    house_rules: Data | None = None
    tactic: str | None = None
    play: str | None = None  # how the heroes play, if not as the encounter says
    stand_ins: dict[str, str] | None = None  # other values for some, by name

    @classmethod
    def read(
        cls, encounter: Location, house_rules: Location | None, tactic: str | None
    ) -> "Scenario":
        loaded = load_encounter(encounter, house_rules, tactic)
        return cls({"name": loaded.name} | loaded.written, house_rules_data(house_rules), tactic)

    @property
    def game(self) -> Game:
        return find_game(self.encounter["game"])

    @property
    def book(self) -> Rulebook:
        if self.stand_ins:
            return varied_rulebook(self.game, self.stand_ins, self.house_rules)
        return _book(self.game.key, json.dumps(self.house_rules))

    @property
    def job(self) -> str:
        """The scenario as JSON, which is how a worker receives it."""
        return json.dumps(vars(self))

    @property
    def party(self) -> str:
        """The name of the party's side."""
        return party_sides(self.encounter)[0]

    def but(self, **keys: Any) -> "Scenario":
        """Return a copy with these top-level keys of the encounter replaced."""
        return replace(self, encounter=self.encounter | keys)

    def load(self, party: Sequence[Recruit] = ()) -> Encounter:
        source = open_source(self.encounter)
        reading = ReadContext([source], sealed=True, lenient=True)
        encounter = read_encounter(reading, source, self.game, self.book, self.tactic, party)
        reading.raise_errors()
        assert encounter is not None
        return party_playing(encounter, self.play)


def house_rules_data(house_rules: Location | None) -> Data | None:
    """Return the data of a house-rules file, if one is given."""
    return None if house_rules is None else open_source(house_rules).data


@lru_cache(maxsize=16)
def _book(game: str, house_rules: str) -> Rulebook:
    return load_rulebook(find_game(game), json.loads(house_rules))


@lru_cache(maxsize=256)
def _loaded(job: str) -> Encounter:
    return Scenario(**json.loads(job)).load()


@dataclass
class Score:
    """The party's totals over some fights.

    The counts are whole numbers, so that the sums do not depend on how fights were batched.
    """

    fights: int = 0
    wins: int = 0
    draws: int = 0
    rounds: int = 0
    health: int = 0  # the party's health left at the end of each fight, in thousandths
    foes_health: int = 0
    seconds: float = 0.0

    def __add__(self, other: "Score") -> "Score":
        return Score(**{name: it + getattr(other, name) for name, it in vars(self).items()})

    @property
    def chance(self) -> Chance:
        return Chance.of(self.wins, self.fights)

    @property
    def draw_share(self) -> float:
        return self.draws / max(1, self.fights)

    def same_as(self, other: "Score") -> bool:
        """Return whether two scores are equal, apart from the time taken to play them."""
        return replace(self, seconds=0) == replace(other, seconds=0)

    @property
    def health_left(self) -> float:
        return self.health / 1000 / max(1, self.fights)

    @property
    def margin(self) -> float:
        """The mean margin of victory, from -1 (a rout) to 1 (a win without a scratch)."""
        return (self.health - self.foes_health) / 1000 / max(1, self.fights)


def score_fights(job: str, seed: int, first: int, fights: int) -> Score:
    return play_scenario(job, seed, first, fights)[0]


def play_scenario(job: str, seed: int, first: int, fights: int) -> tuple[Score, list[bool]]:
    return play_encounter(_loaded(job), seed, first, fights)


def play_encounter(
    encounter: Encounter, seed: int, first: int, fights: int
) -> tuple[Score, list[bool]]:
    """Play a batch, and return its score and whether the party won each fight."""
    start, party, began = encounter.start, encounter.party, time.perf_counter()
    fight, dice, score, won = start.copy(), seeded_dice(seed), Score(fights), []
    fight.answers = dice
    for number in range(first, first + fights):
        fight.restore(start)
        dice.start(number)
        fight.finish()
        won.append(fight.winner == party)
        score.draws += fight.winner == DRAW
        score.rounds += fight.rounds()
        score.health += health_left(fight, party, True)
        score.foes_health += health_left(fight, party, False)
    score.wins, score.seconds = sum(won), time.perf_counter() - began
    return score, won


class Scores:
    """The scores of many scenarios on one seed, by job. No fight is played twice."""

    def __init__(self, runner: BatchRunner, seed: int) -> None:
        self.runner, self.seed = runner, seed
        self.known: dict[str, Score] = {}

    def __getitem__(self, job: str) -> Score:
        return self.known.get(job) or Score()

    def bring_to(self, fights: int, jobs: Iterable[str]) -> None:
        """Play each job until it has this many fights."""
        requests = [
            Batch(job, self.seed, self[job].fights + 1, fights - self[job].fights)
            for job in dict.fromkeys(jobs)
        ]
        for batch, score in self.runner.batches(score_fights, requests):
            self.known[str(batch.job)] = self[str(batch.job)] + score
