"""Balancing and optimising."""

from itertools import product

import pytest

import fracas
from fracas.files.source import open_source
from fracas.gamekit.registry import find_game
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import VariantGrid
from tests.lab.scenes import against

QUICK = {"seed": 1, "tactic": "basic", "workers": 1}


@pytest.mark.slow
def test_balance_lands_within_five_points_on_yet_other_dice():
    enemies = ["Grunt", "Warrior", "Rat Scavenger", "Searat Corsair"]
    found = fracas.balance("zherae", target="65%", enemies=enemies, most=4, line_ups=2, **QUICK)
    assert found.reached and found.line_ups[0].enemies != found.line_ups[1].enemies
    for one in found.line_ups:
        assert one.enemies.keys() <= set(enemies) and sum(one.enemies.values()) <= 4
        again = fracas.simulate(one.encounter, fights=3000, **QUICK | {"seed": 99})
        assert abs(again.sides["Heroes"].share - 0.65) <= 0.05 or not one.on_target
        rounds = sum(length * count for length, count in again.rounds.items()) / again.fights
        assert one.rounds == pytest.approx(rounds, rel=0.1) and 0 < one.health < 0.7


@pytest.mark.slow
@pytest.mark.parametrize(("hero", "enemy"), [("pim", "Wolf"), ("wally", "Man-at-Arms")])
def test_balance_finds_the_line_up_whose_chance_was_asked_for(hero, enemy):
    game = find_game(fracas.sheet(hero).game)
    two = against(hero, enemy, 2, game.key, distance=game.usual_distance)
    target = fracas.simulate(two, fights=2000, **QUICK | {"seed": 99}).sides["Heroes"].share
    found = fracas.balance(hero, target=target, enemies=[enemy], most=3, line_ups=1, **QUICK)
    assert found.reached and found.line_ups[0].enemies == {enemy: 2}


def test_a_target_out_of_reach_is_said_to_be_and_the_nearest_is_shown():
    found = fracas.balance(
        "duel", target="deadly", enemies=["Rat Scavenger"], most=2, line_ups=1, **QUICK
    )
    assert not found.reached and not found.line_ups[0].on_target
    assert found.line_ups[0].enemies == {"Rat Scavenger": 2}


@pytest.mark.parametrize("question", ["balance", "optimize", "compare", "chain"])
def test_stopping_gives_what_there_is(question):
    calls = []

    def stop_soon(share):
        calls.append(share)
        if len(calls) == 4:
            raise KeyboardInterrupt

    files = {"optimize": ["bladeborn", "duel"], "compare": [["duel", "ambush"]]}.get(
        question, ["duel"]
    )
    assert getattr(fracas, question)(*files, progress=stop_soon, **QUICK).interrupted


@pytest.mark.slow
def test_optimize_finds_the_true_best_of_a_small_space():
    """Zherae's other Expertise leaves six ranks for these two, and neither can pass five."""
    hero, chances = open_source("zherae").data, {}
    for sword, parry in product(range(6), repeat=2):
        if sword + parry <= 6:
            ranks = hero["expertise"] | {"Light Swords": sword, "Parry": parry}
            fight = against(hero | {"expertise": ranks}, "Warrior")
            chances[sword, parry] = fracas.simulate(fight, fights=400, **QUICK | {"seed": 7}).sides[
                "Heroes"
            ]
    best = max(chances, key=lambda pair: chances[pair].share)
    found = fracas.optimize(
        "zherae", against("zherae", "Warrior"), only=["Light Swords", "Parry"], effort=8000, **QUICK
    )
    assert (found.exhaustive, found.builds) == (True, len(chances))
    assert (
        found.character["expertise"]["Light Swords"],
        found.character["expertise"].get("Parry", 0),
    ) == best
    assert found.difference.verdict == "better"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hero", "enemy", "count", "lock"),
    [
        ("zherae", "Warrior", 2, ["species", "Boating"]),
        ("pim", "Bandit", 3, ["species", "weapons"]),
        ("wally", "Man-at-Arms", 2, ["armor", "Faith"]),
    ],
)
def test_a_climb_ends_on_a_legal_build_with_its_locks_kept(hero, enemy, count, lock):
    game = fracas.sheet(hero).game
    found = fracas.optimize(
        hero, against(hero, enemy, count, game), lock=lock, effort=2500, **QUICK
    )
    assert found.changes and not found.exhaustive and fracas.check(found.character).legal
    assert not any(name in change for name in lock for change in found.changes)
    assert found.after.share >= found.before.share


@pytest.mark.slow
def test_the_next_advancement_gives_nothing_up():
    found = fracas.optimize(
        "baltar", against("baltar", "Man-at-Arms", 1, "questfrp"), xp=300, effort=2500, **QUICK
    )
    old = open_source("baltar").data["skills"]
    assert found.changes and all(one.startswith("skills") for one in found.changes)
    assert all(found.character["skills"][name] >= int(rank) for name, rank in old.items())
    assert found.character["xp"] == 5000 + 300 and fracas.check(found.character).legal


def test_an_unknown_lock_is_named():
    with pytest.raises(fracas.UnreadableError, match='did you mean "Stealth"'):
        fracas.optimize("zherae", "duel", lock=["Stealht"])


@pytest.mark.slow
def test_progress_through_a_few_builds_is_of_those_and_not_of_the_whole_effort():
    done = []
    found = fracas.optimize(
        "zherae", "duel", only=["off paw"], effort=60_000, progress=done.append, **QUICK
    )
    assert found.exhaustive and done == sorted(done) and done[-1] > 0.5


@pytest.mark.slow
def test_a_heros_wounds_go_with_it_into_variants_and_builds():
    hurt = open_source("zherae").data | {"state": {"wounds": 3}}
    encounter = against(hurt, "Grunt")
    for variant in VariantGrid(
        [Scenario.read(encounter, None, None)], ["weapon=Sabre", "talent=Robust"]
    ):
        (member,) = variant.scenario.encounter["sides"]["Heroes"]
        assert member["character"]["state"] == {"wounds": 3}
    found = fracas.optimize(
        hurt, encounter, advances=1, only="talents", effort=1000, seed=1, tactic="basic", workers=1
    )
    assert found.character["state"] == {"wounds": 3}


def test_damage_to_a_weapon_stays_behind_when_the_weapon_is_changed():
    state = {"wounds": 3, "backfired": ["Pistol"]}
    hurt = open_source("pim").data | {"weapons": ["Pistol"], "state": state}
    scenario = Scenario.read(against(hurt, "Bandit", game="nezdriodel"), None, None)
    (variant,) = VariantGrid([scenario], "weapon=Dagger")
    assert variant.scenario.encounter["sides"]["Heroes"][0]["character"]["state"] == {"wounds": 3}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("question", "files", "options"),
    [
        ("balance", ["zherae"], {"enemies": ["Grunt", "Warrior"], "most": 4, "line_ups": 1}),
        ("optimize", ["pim", against("pim", "Bandit", 3, "nezdriodel")], {"effort": 1500}),
        ("sweep", ["duel"], {"vary": ["count=1..3", "weapon=Sabre,Spear"], "fights": 70}),
    ],
)
def test_a_search_gives_the_same_with_any_number_of_workers(question, files, options):
    search = getattr(fracas, question)
    assert search(*files, **options, **QUICK) == search(*files, **options, **QUICK | {"workers": 2})
