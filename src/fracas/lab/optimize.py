"""The best legal build for some encounters.

Few builds are all played. Among many it climbs: each single step from the best so far is tried,
legal or not, to learn its worth; legal builds are put together from the best steps, paid for with
the worst; and those race the best so far on new dice.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from fracas.common.errors import IllegalError
from fracas.common.models import FORMAT
from fracas.common.names import match
from fracas.common.seeds import derived_seed
from fracas.files.encounters import member_name
from fracas.lab.build_space import Build, BuildChange, Builds, changes_in_words
from fracas.lab.compare import pair
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Data, Scenario, Score, Scores
from fracas.lab.statistics import Chance, Difference
from fracas.lab.variations import state_of, tidy

USUAL_EFFORT = 300_000  # fights
MOST_ENUMERATED, PROPOSALS, ROUNDS, MOST_TRIED = 120, 20, 10, 25
# A fight's margin says more than who won it, so it guides the climb. At the end it breaks ties.
GUIDING, DECIDING = 0.5, 0.02
NEGLIGIBLE = 0.002
CHECKING = 60  # the winner and the start each get one in so many of the effort, on fresh dice


@dataclass(frozen=True)
class Optimum:
    """`before` and `after` are on dice that the search has not seen, over all the encounters.

    With `exhaustive`, every legal build was played.
    """

    game: str
    seed: int
    character: Data
    changes: list[str]
    before: Chance
    after: Chance
    difference: Difference
    builds: int
    exhaustive: bool
    interrupted: bool

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def with_hero(scenario: Scenario, name: str, character: Data) -> Scenario:
    """In the place of the one of its name; or else of the party's first character."""
    encounter = deepcopy(scenario.encounter)
    heroes = [one for one in encounter["sides"][scenario.party] if "character" in one]
    if not heroes:
        raise IllegalError(f"{encounter['name']} has no character whose place {name} could take")
    next((one for one in heroes if match(name, [member_name(one)])), heroes[0])["character"] = (
        character
    )
    return scenario.but(**encounter)


class Climb:
    def __init__(
        self, builds: Builds, scenarios: list[Scenario], effort: int, seed: int, runner: BatchRunner
    ) -> None:
        self.builds, self.scenarios, self.effort, self.seed, self.runner = (
            builds,
            scenarios,
            effort,
            seed,
            runner,
        )
        self.random, self.best, self.exhaustive = Random(seed), builds.start, False
        self.scores = Scores(runner, seed)
        self.jobs: dict[Build, list[str]] = {}

    def jobs_of(self, build: Build) -> list[str]:
        if build not in self.jobs:
            name, character = self.builds.hero["name"], self.builds.character(build)
            self.jobs[build] = [with_hero(one, name, character).job for one in self.scenarios]
        return self.jobs[build]

    def play(self, fights: int, builds: Iterable[Build]) -> None:
        """The fights are shared among the encounters."""
        each = max(1, fights // len(self.scenarios))
        self.scores.bring_to(each, [job for build in builds for job in self.jobs_of(build)])

    def worth(self, build: Build, weight: float = GUIDING) -> float:
        score = sum((self.scores[job] for job in self.jobs_of(build)), Score())
        return score.chance.share + weight * score.margin

    def race(self, builds: list[Build], fights: int, weight: float) -> None:
        """The field is halved as the fights double. The best so far stays in, and wins any tie."""
        running = list(dict.fromkeys([self.best, *builds]))
        stages, played = max(1, len(running).bit_length() - 1), 0
        for stage in range(stages):
            played += max(8, fights // stages // len(running))
            self.play(played, running)
            last = stage == stages - 1
            ranked = sorted(
                running, key=lambda build: -self.worth(build, weight if last else GUIDING)
            )
            running = list(dict.fromkeys([self.best, *ranked[: -(-len(ranked) // 2)]]))
        self.best = ranked[0]

    def run(self) -> None:
        if (every := self.builds.all_legal(MOST_ENUMERATED)) is not None:
            self.exhaustive, fights = True, min(self.effort, 4000 * len(every))
            self.runner.expected = fights + 2 * self.effort // CHECKING
            self.race(every, fights, DECIDING)
            return
        rounds = max(2, min(ROUNDS, self.effort // 10_000))
        each, winners = self.effort // (rounds + 2), list[Build]()
        self.race(self.fresh_starts(), each // 2, GUIDING)
        for round in range(rounds):
            self.scores = Scores(self.runner, derived_seed(self.seed, f"round {round}"))
            gains = self.try_steps(each // 2)
            self.scores = Scores(self.runner, derived_seed(self.seed, f"race {round}"))
            proposals = [self.propose(gains, size=1 + at % 4, daring=at) for at in range(PROPOSALS)]
            self.race(list(filter(None, proposals)), each // 2, GUIDING)
            winners.append(self.best)
        self.scores = Scores(self.runner, derived_seed(self.seed, "last"))
        self.race([self.builds.start, *winners], each, DECIDING)
        self.trim(max(20, each // 40))

    def fresh_starts(self) -> list[Build]:
        """The game's own sensible builds, round whatever is locked."""
        builds = self.builds
        if builds.growing or builds.free:
            return []
        chosen = builds.chosen_keys()
        kept = {
            key: it
            for key, it in builds.hero.items()
            if key not in chosen or any(path[0] == key for path in builds.locked)
        }
        made = [
            builds.game.random_character(self.random, builds.book, deepcopy(kept))
            for _ in range(PROPOSALS)
        ]
        found = [
            builds.key({key: it for key, it in one.items() if key in chosen} | kept) for one in made
        ]
        return [one for one in found if builds.is_legal(one) and builds.allows(json.loads(one))]

    def try_steps(self, fights: int) -> dict[BuildChange, float]:
        """One that changes nothing in the first few fights is taken to be worth nothing."""
        near, few = self.builds.neighbours(self.best), max(8, min(24, fights // 400))
        self.play(few, [self.best, *near.values()])
        telling = {
            step: one for step, one in near.items() if self.worth(one) != self.worth(self.best)
        }
        self.play(max(few, fights // (len(telling) + 1)), [self.best, *telling.values()])
        gains = {step: self.worth(one) - self.worth(self.best) for step, one in telling.items()}
        # Other things being equal, a rank is given up before a possession is.
        return {
            step: gains.get(step, 0.0) - NEGLIGIBLE * step.name.startswith("Remove")
            for step in near
        }

    def propose(self, gains: dict[BuildChange, float], size: int, daring: int) -> Build | None:
        blur = 0.001 * daring
        ranked = sorted(
            gains, key=lambda step: -gains[step] - self.random.gauss(0, blur) * bool(gains[step])
        )
        good, build = [step for step in ranked if gains[step] > 0 and step.way >= 0], self.best
        taken = self.random.sample(good[: size + daring // 2], min(size, len(good)))
        for step in taken:
            tried = self.builds.after(build, step)
            build = (
                tried
                and self.paid_for(
                    tried, [one for one in ranked if one.way < 0 and one.name != step.name]
                )
            ) or build
        # Whatever that has left over goes on the best that it will buy, a rank of each in turn.
        wanted = [one for one in good if one.way > 0]
        while wanted:
            step = wanted.pop(0)
            if self.builds.standing(build).left.get(step.budget, 1) > 0:
                if (tried := self.builds.after(build, step)) and self.builds.is_legal(tried):
                    build, wanted = tried, [*wanted, step]
        return build

    def trim(self, fights: int) -> None:
        """Takes back, a step at a time, each change that turns out to bring nothing."""
        builds = self.builds
        self.play(fights, [self.best])
        floor, refused = self.worth(self.best) - NEGLIGIBLE, set[BuildChange]()
        while True:
            away = builds.distance(self.best)
            back = (
                (step, there)
                for step in builds.steps(self.best)
                if step not in refused
                and (there := builds.after(self.best, step))
                and builds.distance(there) < away
                and builds.is_legal(there)
            )
            step, there = next(back, (None, None))
            if step is None or there is None:
                return
            self.play(fights, [there])
            if self.worth(there) >= floor:
                self.best = there
            else:
                refused.add(step)

    def paid_for(self, build: Build, losses: list[BuildChange]) -> Build | None:
        """Gives up the cheapest of what helps, until it is legal."""
        builds = self.builds
        while (now := builds.standing(build)).fault:
            over = {name for name, left in now.left.items() if left < 0}
            steps = [one for one in losses if one.budget in over] or losses[::-1]
            tried = (builds.after(build, step) for step in steps[:MOST_TRIED])
            if not (
                better := next(
                    (one for one in tried if one and builds.standing(one).fault < now.fault), None
                )
            ):
                return None
            build = better
        return build


def optimize(climb: Climb) -> Optimum:
    finished = False
    with suppress(KeyboardInterrupt):
        climb.run()
        finished = True
    start, best, runner = climb.builds.start, climb.best, climb.runner
    runner.progress = runner.progress if finished else None
    rows = [list(two) for two in zip(climb.jobs_of(start), climb.jobs_of(best), strict=True)]
    fights = max(100, climb.effort // (CHECKING if finished else 10 * CHECKING) // len(rows))
    paired = pair(rows, fights, derived_seed(climb.seed, "fresh"), runner)
    character = tidy(climb.builds.scenario, json.loads(best))
    return Optimum(
        climb.builds.game.key,
        climb.seed,
        {"format": FORMAT, "game": climb.builds.game.key, "name": character["name"]}
        | character
        | state_of(climb.builds.character(best)),
        changes_in_words(climb.builds.hero, character),
        paired.scores[0].chance,
        paired.scores[1].chance,
        paired.difference(1),
        len(climb.jobs),
        climb.exhaustive and finished,
        not finished,
    )
