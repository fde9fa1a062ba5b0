"""Tries a slot's entries on numbered builds. This is the part of an audit that workers run.

A build, its foes, its rivals and its dice depend only on the seed, the slot and the build's number.
"""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from statistics import fmean

from fracas.common.errors import Findings
from fracas.files.house_rules import load_rulebook
from fracas.gamekit.character.slots import Data, Entry, Slot, Vacancy
from fracas.gamekit.registry import find_game
from fracas.gamekit.types import Recruit
from fracas.lab.audit.matchups import Matchup, Played, even_matchup

FOES = "enemies"  # the table
RIVALS = 3  # for each entry, on each build
MOST_DRAWS = 40  # of random heroes, in search of one that suits a slot


class Rules:
    """A game under some house rules, with its slots and its foes."""

    def __init__(self, game: str, house_rules: str) -> None:
        self.game = find_game(game)
        self.book = load_rulebook(self.game, json.loads(house_rules))
        self.slots = self.game.slots(self.book)
        listed = self.book.tables.get(FOES, ())
        foes = (self.game.enemy(row.title, self.book, Findings()) for row in listed)
        self.foes = [foe for foe in foes if foe]

    def recruit(self, hero: Data | None) -> Recruit | None:
        """Make a hero ready to fight, if it is legal."""
        findings = Findings()
        recruit = hero and self.game.hero(hero, self.book, findings)
        return recruit if recruit and not findings.errors() else None


@lru_cache(maxsize=4)
def rules_of(game: str, house_rules: str) -> Rules:
    """Load a game, given its house rules as JSON."""
    return Rules(game, house_rules)


@lru_cache(maxsize=4096)
def _random_hero(rules: Rules, key: str, begun: str) -> str:
    """Make the hero for a key, as JSON. Slots share heroes, since one costs hundreds of fights."""
    return json.dumps(rules.game.random_character(Random(key), rules.book, json.loads(begun)))


@dataclass(frozen=True)
class Job:
    """Which entries of which slot to try, in a form that can be sent to a worker."""

    game: str
    house_rules: str
    tactic: str
    fights: int  # with each entry, on each build
    slot: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Observation:
    """How one entry did on one build."""

    difference: float  # its share of wins, less the mean of its rivals'
    changed_a_fight: bool
    rivals: list[str]  # if there are none, it was compared with an empty slot
    price: float
    rivals_price: float


@dataclass
class Observations:
    """The result of a batch of builds. `fights` counts builds, as the runner's unit of work."""

    fights: int
    seconds: float = 0.0
    played: int = 0  # the real fights, less those that scaled the foes
    found: list[tuple[str, Observation]] = field(default_factory=list)


class _Build:
    """One build with a slot open. Each entry is played in it once at most, on the same dice."""

    def __init__(self, job: Job, vacancy: Vacancy, allies: list[Recruit], random: Random) -> None:
        self.job, self.vacancy, self.allies, self.random = job, vacancy, allies, random
        self.rules = rules_of(job.game, job.house_rules)
        slot = self.rules.slots[job.slot]
        rivals = slot.entries if slot.rivals is None else slot.rivals
        self.rivals = random.sample(rivals, len(rivals))
        self.results: dict[str, Played | None] = {}
        self.played = 0

    @cached_property
    def matchup(self) -> Matchup:
        game, book, foes = self.rules.game, self.rules.book, self.rules.foes
        hero = game.hero(self.vacancy.hero, book, Findings())
        assert hero is not None
        tactic = game.tactic(self.job.tactic)
        return even_matchup(game, book, tactic, [hero, *self.allies], foes, self.random)

    @cached_property
    def empty(self) -> Played | None:
        """The result with nothing in the slot, legal or not."""
        hero = self.vacancy.empty
        return self._play(self.rules.game.hero(hero, self.rules.book, Findings()) if hero else None)

    def _play(self, hero: Recruit | None) -> Played | None:
        if hero is None:
            return None
        self.played += self.job.fights
        return self.matchup.play(hero, self.job.fights)

    def result(self, entry: Entry) -> Played | None:
        """Return the result with an entry in the slot, or None if the build cannot have it."""
        if entry.name not in self.results:
            self.results[entry.name] = self._play(self.rules.recruit(self.vacancy.filled(entry)))
        return self.results[entry.name]

    def _rivals_of(self, entry: Entry) -> Iterator[tuple[Entry, Played]]:
        """Yield what the build might have had instead: not a copy, nor one that does nothing."""
        for rival in self.rivals:
            if (result := self.result(rival)) and result != self.empty:
                if result != self.result(entry) or _cells(rival) != _cells(entry):
                    yield rival, result

    def observe(self, entry: Entry) -> Observation | None:
        if (own := self.result(entry)) is None:
            return None
        rivals = list(islice(self._rivals_of(entry), RIVALS))
        others = [result for _, result in rivals] or [self.empty or own]
        price = self.vacancy.price or (lambda _: 0)
        return Observation(
            own.share - fmean(one.share for one in others),
            own != self.empty if self.empty else any(own != one for one in others),
            [rival.name for rival, _ in rivals],
            price(entry),
            fmean([price(rival) for rival, _ in rivals] or [0]),
        )


def _cells(entry: Entry) -> list[Data]:
    return [row.cells() for row in entry.rows]


def _vacancy(rules: Rules, slot: Slot, key: str, random: Random) -> Vacancy | None:
    """Draw a hero that suits a slot, and open the slot. Return None if no hero does."""
    for draw in range(MOST_DRAWS):
        begun = json.dumps(random.choice(slot.begun))
        hero = json.loads(_random_hero(rules, f"{key} {draw}", begun))
        if slot.suits(hero):
            return slot.vacate(random, hero)
    return None


def _allies(rules: Rules, key: str, number: int) -> list[Recruit]:
    """Give every other build a companion, without whom help for an ally would count for nothing."""
    if number % 2:
        return []
    companion = rules.recruit(json.loads(_random_hero(rules, f"{key} companion", "{}")))
    return [companion] if companion else []


def try_builds(job: Job, seed: int, first: int, builds: int) -> Observations:
    """Try a job's entries on `builds` builds, numbered from `first`."""
    rules, batch = rules_of(job.game, job.house_rules), Observations(builds)
    slot, began = rules.slots[job.slot], time.perf_counter()
    entries = [entry for entry in slot.entries if entry.name in job.names]
    for number in range(first, first + builds):
        key = f"{seed:x} {number}"
        random = Random(f"{key} {slot.table}")
        if vacancy := _vacancy(rules, slot, key, random):
            build = _Build(job, vacancy, _allies(rules, key, number), random)
            batch.found += [(one.name, seen) for one in entries if (seen := build.observe(one))]
            batch.played += build.played
    batch.seconds = time.perf_counter() - began
    return batch
