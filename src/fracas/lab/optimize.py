"""Searches for the best legal build for some encounters.

If there are few builds, it plays them all. Otherwise it hill-climbs, in rounds. It tries each
single change to the best build so far, legal or not, to measure its worth. It assembles legal
builds from the best changes, paying for them with the worst. Those builds then race the best so far
on new dice. After a round that gains nothing clear it tries bolder builds; after a few, it stops.
"""

import json
import math
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any

from fracas.common.errors import IllegalError
from fracas.common.models import FORMAT
from fracas.common.names import match
from fracas.common.seeds import derived_seed
from fracas.files.encounter_party import member_name
from fracas.files.stand_ins import stand_ins_of
from fracas.lab.build_space import Build, BuildChange, BuildSpace, changes_in_words
from fracas.lab.change_cache import ChangeCache
from fracas.lab.character_data import normalized_build, state_of
from fracas.lab.compare import PairedScores, play_paired
from fracas.lab.play import OTHER_PLAY_FIGHTS, plays_already, plays_of
from fracas.lab.racing import Estimate, halving, race
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Data, Scenario, Score, Scores
from fracas.lab.statistics import Chance, Difference

USUAL_EFFORT = 300_000  # fights
MOST_ENUMERATED, FRESH_STARTS, PROPOSALS, ROUNDS, MOST_TRIED = 120, 20, 12, 28, 25
# This many rounds in a row with no clear gain end the climb: twice as many while the best build
# wins less than NEARLY_SURE, since it then has much to gain, often by small steps.
PATIENCE, NEARLY_SURE = 3, 0.95
CHANGES_WANTED = 5  # how many of the best purchases, and of the cheapest losses, a round looks for
UNBEATEN = 1000  # a build that wins this many fights and loses none ends the climb
# Weights for a fight's margin. It says more than who won, so it counts heavily during the climb. In
# the final race it only breaks ties.
CLIMB_MARGIN_WEIGHT, FINAL_MARGIN_WEIGHT = 0.5, 0.02
MARGIN_SPREAD = 0.2  # roughly the standard deviation of the margin among wins, or among losses
NEGLIGIBLE = 0.002
CHECK_DIVISOR = (
    60  # the final check gives the winner and the original each the effort divided by this
)


@dataclass(frozen=True)
class Optimum:
    """The result of `optimize`.

    `before` and `after` are over all the encounters, on dice that the search did not use.
    `exhaustive` means that every legal build was played. `play_before` and `play_after` are the
    chances if the party plays `casual` or `smart`, when those were compared.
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
    stand_ins: list[str] = field(default_factory=list)  # the names of those that it rests on
    play_before: dict[str, float] = field(default_factory=dict)
    play_after: dict[str, float] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def with_hero(scenario: Scenario, name: str, character: Data) -> Scenario:
    """Put `character` in place of the party's character called `name`, or else of its first."""
    encounter = deepcopy(scenario.encounter)
    heroes = [one for one in encounter["sides"][scenario.party] if "character" in one]
    if not heroes:
        raise IllegalError(f"{encounter['name']} has no character whose place {name} could take")
    next((one for one in heroes if match(name, [member_name(one)])), heroes[0])["character"] = (
        character
    )
    return scenario.but(**encounter)


class BuildSearch:
    """The state of one search for a build. `best` is the best so far."""

    def __init__(
        self,
        builds: BuildSpace,
        scenarios: list[Scenario],
        effort: int,
        seed: int,
        runner: BatchRunner,
    ) -> None:
        self.builds = builds
        self.scenarios = scenarios
        self.effort = effort
        self.seed = seed
        self.runner = runner
        self.random, self.best, self.exhaustive = Random(seed), builds.start, False
        self.scores = Scores(runner, seed)
        self.jobs: dict[Build, list[str]] = {}
        self.changes = ChangeCache(builds)
        self.inert: set[BuildChange] = set()  # the changes that made no difference to any fight
        self.measured: dict[
            BuildChange, tuple[float, float]
        ] = {}  # gains, and over how many fights

    def jobs_of(self, build: Build) -> list[str]:
        if build not in self.jobs:
            name, character = self.builds.hero["name"], self.builds.character(build)
            self.jobs[build] = [with_hero(one, name, character).job for one in self.scenarios]
        return self.jobs[build]

    def play(self, fights: int, builds: Iterable[Build]) -> None:
        """Play each build until it has this many fights, divided among the encounters."""
        each = max(1, fights // len(self.scenarios))
        self.scores.bring_to(each, [job for build in builds for job in self.jobs_of(build)])

    def score(self, build: Build) -> Score:
        return sum((self.scores[job] for job in self.jobs_of(build)), Score())

    def worth(self, build: Build, weight: float = CLIMB_MARGIN_WEIGHT) -> Estimate:
        """Score a build: its share of wins, plus its weighted margin."""
        score = self.score(build)
        spread = weight * MARGIN_SPREAD / math.sqrt(max(1, score.fights))
        return Estimate(
            score.chance.share + weight * score.margin, (1 + weight) * score.chance.error + spread
        )

    def new_dice(self, purpose: str) -> None:
        self.scores = Scores(self.runner, derived_seed(self.seed, purpose))

    def challenge(self, builds: list[Build], fights: int, weight: float) -> bool:
        """Race builds, and let the winner replace `best` if it beats it on the same fights.

        Return whether it was clearly better.
        """
        entrants, holder = list(dict.fromkeys([self.best, *builds])), self.best
        lasted = race(entrants, halving(len(entrants), 1, fights), self.play, self.worth)
        self.play(self.score(lasted[0]).fights, [holder])
        self.best = max([holder, *lasted], key=lambda build: self.worth(build, weight).value)
        return self.worth(holder).clearly_below(self.worth(self.best))

    def run(self) -> None:
        if (every := self.builds.all_legal(MOST_ENUMERATED)) is not None:
            self.exhaustive, fights = True, min(self.effort, 4000 * len(every))
            self.runner.expected = fights + 2 * self.effort // CHECK_DIVISOR
            self.challenge(every, fights, FINAL_MARGIN_WEIGHT)
            return
        rounds = max(2, min(ROUNDS, self.effort // 10_000))
        each, failures, winners = self.effort // (rounds + 2), 0, list[Build]()
        self.runner.expected = min(self.effort, 12 * each)
        self.challenge(self.fresh_starts(), each // 2, CLIMB_MARGIN_WEIGHT)
        for round in range(rounds):
            failures = 0 if self.climb(round, each, boldness=failures) else failures + 1
            winners.append(self.best)
            patience = PATIENCE * (1 if self.score(self.best).chance.share > NEARLY_SURE else 2)
            if failures >= patience or self.unbeaten():
                break
        self.new_dice("last")
        self.challenge([self.builds.start, *winners], each, FINAL_MARGIN_WEIGHT)
        self.trim(max(20, each // 20))

    def unbeaten(self) -> bool:
        """Return whether the best build wins so surely that there is nothing left to gain."""
        if self.score(self.best).chance.share == 1:
            self.play(min(UNBEATEN, self.effort // 10), [self.best])
        return self.score(self.best).chance.share == 1

    def climb(self, round: int, fights: int, boldness: int) -> bool:
        """Play one round of the climb, and return whether it made a clear gain."""
        weapons = json.loads(self.best).get("weapons")
        gains = self.try_steps(round, fights // 2)
        proposals = [
            self.propose(gains, 1 + at % 4, at * (1 + boldness), ranks=1 + boldness * (at % 3 > 0))
            for at in range(PROPOSALS)
        ]
        self.new_dice(f"race {round}")
        gained = self.challenge(list(filter(None, proposals)), fights // 2, CLIMB_MARGIN_WEIGHT)
        # What was measured on the old build says less about a new one.
        rearmed = json.loads(self.best).get("weapons") != weapons
        if gained:
            self.measured = {
                step: (gain, count / 4) for step, (gain, count) in self.measured.items()
            }
        if rearmed or not (gained or boldness):
            self.inert.clear()
        return gained

    def fresh_starts(self) -> list[Build]:
        """Generate random builds with the game's own generator, keeping whatever is locked."""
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
            for _ in range(FRESH_STARTS)
        ]
        found = [
            builds.key({key: it for key, it in one.items() if key in chosen} | kept) for one in made
        ]
        return [one for one in found if builds.is_legal(one) and builds.allows(json.loads(one))]

    def try_steps(self, round: int, fights: int) -> dict[BuildChange, float]:
        """Measure the gain from each single change to the best build.

        A change that makes no difference in the first few fights is taken to be worth nothing.
        """
        steps = self.builds.steps(self.best)
        self.changes.learn(self.best)
        near = {
            step: build
            for step in steps
            if step not in self.inert and (build := self.builds.after(self.best, step))
        }
        self.new_dice(f"round {round}")
        self.play(max(8, min(24, fights // 200)), [self.best, *near.values()])
        self.inert |= {
            step for step, build in near.items() if self.score(build).same_as(self.score(self.best))
        }
        near = {step: build for step, build in near.items() if step not in self.inert}
        # Other things being equal, give up a rank before a possession.
        gains = {
            step: -NEGLIGIBLE * step.name.startswith("Remove")
            for step in steps
            if step in self.inert
        }
        self.new_dice(f"purchases {round}")
        purchases = {step: build for step, build in near.items() if step.direction >= 0}
        gains |= self.race_steps(purchases, 2 * fights // 3)
        self.new_dice(f"losses {round}")
        losses = {step: build for step, build in near.items() if step.direction < 0}
        # A loss that changes the fights is given up after those that do not, however lucky it was.
        return gains | {
            step: min(gain, 0) - 2 * NEGLIGIBLE
            for step, gain in self.race_steps(losses, fights // 3).items()
        }

    def race_steps(self, near: dict[BuildChange, Build], fights: int) -> dict[BuildChange, float]:
        """Measure what some changes gain, giving most of the fights to those that gain most.

        Each result is averaged with those of earlier rounds.
        """
        earlier = self.measured.copy()

        def play(each: int, steps: list[BuildChange]) -> None:
            self.play(each, [self.best, *(near[step] for step in steps)])
            before = self.worth(self.best).value
            for step in steps:
                gain, (old, count) = (
                    self.worth(near[step]).value - before,
                    earlier.get(step, (0, 0)),
                )
                self.measured[step] = (gain * each + old * count) / (each + count), each + count

        def estimate(step: BuildChange) -> Estimate:
            return Estimate(self.measured[step][0], self.worth(near[step]).error)

        if near:
            race(near, halving(len(near), CHANGES_WANTED, fights), play, estimate, CHANGES_WANTED)
        return {step: self.measured[step][0] for step in near}

    def propose(
        self, gains: dict[BuildChange, float], size: int, randomness: int, ranks: int
    ) -> Build | None:
        """Make a legal build from `size` of the best changes, each made up to `ranks` times.

        `randomness` adds noise to their ranking.
        """
        noise = 0.001 * randomness
        ranked = sorted(
            gains, key=lambda step: -gains[step] - self.random.gauss(0, noise) * bool(gains[step])
        )
        good = [step for step in ranked if gains[step] > 0 and step.direction >= 0]
        build = self.best
        taken = self.random.sample(good[: size + randomness // 2], min(size, len(good)))
        for step in [one for one in taken for _ in range(self.random.randint(1, ranks))]:
            tried = self.changes.after(build, step)
            build = (
                tried
                and self.made_legal(
                    tried, [one for one in ranked if one.direction < 0 and one.name != step.name]
                )
            ) or build
        # Spend whatever is left on the best changes that it will buy, a rank of each in turn.
        wanted = [one for one in good if one.direction > 0]
        while wanted:
            step = wanted.pop(0)
            if self.builds.legality(build).left.get(step.budget, 1) > 0:
                if (tried := self.changes.after(build, step)) and self.builds.is_legal(tried):
                    build, wanted = tried, [*wanted, step]
        return build

    def trim(self, fights: int) -> None:
        """Undo, one at a time, each change that turns out to gain nothing."""
        builds = self.builds
        self.new_dice("trim")
        self.play(fights, [self.best])
        floor, refused = self.worth(self.best).value - NEGLIGIBLE, set[BuildChange]()
        while True:
            away = builds.distance(self.best)
            back = (
                (step, neighbour)
                for step in builds.steps(self.best)
                if step not in refused
                and (neighbour := self.changes.after(self.best, step))
                and builds.distance(neighbour) < away
                and builds.is_legal(neighbour)
            )
            step, neighbour = next(back, (None, None))
            if step is None or neighbour is None:
                return
            self.play(fights, [neighbour])
            if self.worth(neighbour).value >= floor:
                self.best = neighbour
            else:
                refused.add(step)

    def made_legal(self, build: Build, losses: list[BuildChange]) -> Build | None:
        """Make a build legal by giving up the cheapest `losses` that help.

        Return None if it fails.
        """
        builds = self.builds
        while (now := builds.legality(build)).violation:
            over = {name for name, left in now.left.items() if left < 0}
            steps = [one for one in losses if one.budget in over] or losses[::-1]
            tried = (self.changes.after(build, step) for step in steps[:MOST_TRIED])
            if not (
                better := next(
                    (
                        one
                        for one in tried
                        if one and builds.legality(one).violation < now.violation
                    ),
                    None,
                )
            ):
                return None
            build = better
        return build


def _with_each_play(
    rows: list[list[str]], own: PairedScores, seed: int, runner: BatchRunner
) -> dict[str, PairedScores]:
    """Play the `rows` of jobs, whose result was `own`, with the party playing each way."""
    pairs = [[Scenario(**json.loads(job)) for job in row] for row in rows]
    encounters, first = [before.load() for before, _ in pairs], pairs[0][0]
    fights, found = math.ceil(min(own.fights, OTHER_PLAY_FIGHTS) / len(rows)), {}
    for play in [] if first.tactic else plays_of(first.game):
        found[play] = own
        if not plays_already(encounters, play):
            jobs = [[replace(one, play=play).job for one in pair] for pair in pairs]
            found[play] = play_paired(jobs, fights, seed, runner)
            if found[play].fights < fights * len(rows):
                raise KeyboardInterrupt
    return found


def optimize(climb: BuildSearch) -> Optimum:
    """Run the search, and measure the result on fresh dice. On Ctrl-C, use the best so far."""
    finished = False
    with suppress(KeyboardInterrupt):
        climb.run()
        finished = True
    start, best, runner = climb.builds.start, climb.best, climb.runner
    runner.progress = runner.progress if finished else None
    rows = [list(two) for two in zip(climb.jobs_of(start), climb.jobs_of(best), strict=True)]
    fights = max(
        100, climb.effort // (CHECK_DIVISOR if finished else 10 * CHECK_DIVISOR) // len(rows)
    )
    paired = play_paired(rows, fights, fresh := derived_seed(climb.seed, "fresh"), runner)
    plays: dict[str, PairedScores] = {}
    if finished and paired.fights == fights * len(rows):
        with suppress(KeyboardInterrupt):
            plays = _with_each_play(rows, paired, fresh, runner)
    character = normalized_build(climb.builds.scenario, json.loads(best))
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
        stand_ins_of(*(Scenario(**json.loads(job)).load() for pair in rows for job in pair)),
        {play: one.scores[0].chance.share for play, one in plays.items()},
        {play: one.scores[1].chance.share for play, one in plays.items()},
    )
