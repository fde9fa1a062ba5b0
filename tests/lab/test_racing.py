"""Dropping losers early, and the cache of changes that makes proposing builds cheap."""

import math
from random import Random

import pytest

from fracas.files.source import open_source
from fracas.lab.build_space import BuildSpace
from fracas.lab.change_cache import ChangeCache
from fracas.lab.racing import Estimate, Stage, halving, race
from fracas.lab.scenarios import Scenario


class Coins:
    """Entrants that are coins, each named by its chance of heads."""

    def __init__(self, seed):
        self.random, self.tosses = Random(seed), {}

    def play(self, fights, coins):
        for coin in coins:
            tosses = self.tosses.setdefault(coin, [])
            tosses += [self.random.random() < coin for _ in range(fights - len(tosses))]

    def estimate(self, coin):
        tosses = self.tosses[coin]
        return Estimate(sum(tosses) / len(tosses), 0.5 / math.sqrt(len(tosses)))

    def race(self, coins, stages, places=1):
        return race(coins, stages, self.play, self.estimate, places)


def test_each_stage_has_half_as_many_entrants_and_the_same_share_of_the_fights():
    # 1,200 fights make 400 a stage: 50 for each of 8, then 100 more for 4, and 200 more for 2.
    assert halving(8, 1, 1200) == [Stage(8, 50), Stage(4, 150), Stage(2, 350)]


def test_a_race_ends_once_its_winners_are_clear():
    coins = Coins(1)
    assert coins.race([0.0, 1.0, 0.01, 0.99], [Stage(4, 20), Stage(4, 5000)], 2) == [1.0, 0.99]
    assert {len(tosses) for tosses in coins.tosses.values()} == {20}


def test_those_too_close_to_call_get_the_fights_that_the_losers_would_have_had():
    coins = Coins(1)
    assert coins.race([0.1, 0.6, 0.65], [Stage(3, 50), Stage(3, 5000)]) == [0.65]
    assert [len(tosses) for tosses in coins.tosses.values()] == [50, 5000, 5000]


def test_a_race_finds_the_best_more_often_than_sharing_the_same_fights_equally():
    field = [0.6 - 0.03 * behind for behind in reversed(range(16))]
    raced, shared = (
        sum(Coins(seed).race(field, stages)[0] == 0.6 for seed in range(200))
        for stages in (halving(16, 1, 3200), [Stage(16, 200)])
    )
    assert raced > shared + 15


@pytest.mark.parametrize(
    ("hero", "encounter"), [("zherae", "duel"), ("pim", "toll-bridge"), ("baltar", "courtyard")]
)
def test_a_remembered_change_makes_the_build_that_the_builder_would(hero, encounter):
    builds = BuildSpace(Scenario.read(encounter, None, None), open_source(hero).data, [], [], False)
    cache, build, random = ChangeCache(builds), builds.start, Random(1)
    cache.learn(build)
    for _ in range(2):
        build = random.choice(list(builds.neighbours(build).values()))
        near = builds.neighbours(build)
        assert {step: cache.after(build, step) for step in near} == near


def test_a_change_to_an_item_is_not_remembered_for_a_build_without_that_item():
    hero = open_source("zherae").data | {"off_paw": {"name": "Dirk"}}
    builds = BuildSpace(Scenario.read("duel", None, None), hero, [], [], False)
    (cache := ChangeCache(builds)).learn(builds.start)
    upgrades = [step for step in builds.steps(builds.start) if step.name.startswith("Dirk: ")]
    assert any(cache.after(builds.start, step) for step in upgrades)
    for other in ({"name": "Sabre"}, None):
        build = builds.key(builds.hero | {"off_paw": other})
        assert not any(cache.after(build, step) for step in upgrades)
