"""Comparisons and sweeps."""

import csv
import io
import re
import subprocess
import sys

import pytest

import fracas
from fracas.gamekit.registry import find_game
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import VariantGrid
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.html import sweep_page
from tests.lab.scenes import against, first_blood

SAMPLES = {"martin": "ambush", "nezdriodel": "toll-bridge", "questfrp": "courtyard"}
QUICK = {"seed": 1, "tactic": "basic", "workers": 1}


def variants(encounter, *vary):
    return list(VariantGrid([Scenario.read(encounter, None, None)], vary))


def first_hero(variant):
    return next(iter(variant.scenario.encounter["sides"].values()))[0]["character"]


def test_each_variant_is_played_on_the_dice_that_simulate_uses():
    found = fracas.compare("duel", vary="count=1,4", fights=60, **QUICK)
    wins = [
        fracas.simulate(against("bladeborn", "Warrior", count), fights=60, **QUICK)
        .sides["Heroes"]
        .wins
        for count in (1, 4)
    ]
    assert [one.chance.wins for one in found.variants] == wins
    assert (found.variants[1].difference.verdict, found.variants[1].difference.share) == (
        "worse",
        (wins[1] - wins[0]) / 60,
    )


def test_a_change_that_changes_nothing_is_too_close_to_call():
    found = fracas.compare(first_blood(3), vary="weapons.Sabre.damage=d12", fights=200, **QUICK)
    assert [one.choices for one in found.variants] == [
        {"weapons.Sabre.damage": it} for it in ("as it is", "d12")
    ]
    assert (found.variants[1].difference.verdict, found.variants[1].difference.share) == (
        "too close to call",
        0,
    )


@pytest.mark.parametrize(
    ("sample", "weapon", "key", "trained"),
    [
        ("ambush", "Longbow", "expertise", "Missile"),
        ("toll-bridge", "Longbow", "skills", "Ranged Combat"),
        ("courtyard", "Mace", "skills", "Handheld Weapon CR (Mace)"),
    ],
)
def test_training_goes_with_a_weapon(sample, weapon, key, trained):
    before, after = map(first_hero, variants(sample, f"weapon=as it is,{weapon}"))
    assert after["weapons"][0]["name"] == weapon
    assert after[key][trained] == max(map(int, before[key].values()))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_all_stands_for_every_choice_and_each_can_be_played(game):
    rules, sample = find_game(game), SAMPLES[game]
    for what in ("weapon", "armor", "shield", "enemy", "tactic", "skill"):
        found = variants(sample, f"{what}=all")
        assert len({one.scenario.job for one in found}) > 1
        assert all(one.scenario.load() for one in found)
    assert [one.choices["enemy"] for one in variants(sample, "enemy=all")] == list(
        rules.book.tables["enemies"].rows
    )


def test_a_starting_condition_that_a_variant_cannot_have_is_passed_over():
    (variant,) = variants("hilltop", "shield=none")
    assert not variant.scenario.load().start.combatants[0].profile.shield


def test_a_tactic_is_varied_for_those_against_the_side_that_is_named_as_the_party():
    sides = {"Rivals": [{"character": "zherae"}], "Ours": [{"character": "bladeborn"}]}
    (variant,) = variants({"game": "martin", "party": "Ours", "sides": sides}, "tactic=craven")
    tactics = [one.tactic.name for one in variant.scenario.load().start.combatants]
    assert tactics == ["craven", "smart"]


def test_names_ranges_and_paths():
    grid = variants(
        "ambush",
        "Zherae.talent=Robust 2",
        "Zherae.abilities.Grace=1..5 by 4",
        "Vermin.count=2",
        "health.A.levels=[1,2,3,4]",
    )
    assert [one.choices["Zherae.abilities.Grace"] for one in grid] == ["1", "5"]
    zherae = grid[1].scenario.encounter["sides"]["Heroes"][1]["character"]
    assert (zherae["talents"]["Robust"], zherae["abilities"]["Grace"]) == (2, 5)
    assert "overspent" in grid[1].problems[0] and len(grid[1].scenario.load().start.combatants) == 4
    assert grid[1].scenario.book.tables["health"]["A"].levels == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        (["wepon=Sabre"], 'did you mean "weapon"'),
        (["weapon"], "needs its values"),
        (["weapon=Sabre,Sabr"], 'did you mean "Sabre"'),
        (["talent=Robst,Flurry"], "unknown"),
        (["armor=Chainmail,Tin"], "unknown"),
        (["weapons.Sabre=1,2"], "which figure"),
        (["weapons.Sabre.damage=d6,lots"], "needs dice"),
        (["count=1,900"], "limit of 500"),
        (["count=1..2", "Count=3"], "varied twice"),
        (["count=1..400", "distance=1..400"], "limit of 100,000"),
        (["distance=all"], "no list"),
        ([], "needs something to vary"),
    ],
)
def test_a_slip_is_named_before_anything_is_played(vary, cause):
    played = []
    with pytest.raises(fracas.UnreadableError, match=cause):
        fracas.sweep("duel", vary=vary, fights=5, progress=played.append, **QUICK)
    assert not played


def test_a_sweep_is_ranked_and_its_winner_is_measured_on_other_dice():
    found = fracas.sweep(first_blood(3), vary="Them.count=1..3", fights=300, **QUICK)
    assert [one.choices["Them.count"] for one in found.rows] == ["1", "2", "3"]
    assert found.winner.fights == 300 and found.winner != found.rows[0].chance


def test_a_stopped_sweep_resumes_where_it_was_and_ends_the_same(tmp_path):
    def sweep(**more):
        return fracas.sweep("duel", vary="count=1..4", fights=40, tactic="basic", workers=1, **more)

    def stop_half_way(share):
        if share > 0.5:
            raise KeyboardInterrupt

    stopped = sweep(keep=tmp_path, progress=stop_half_way)
    assert stopped.interrupted and stopped.winner is None
    (journal,) = tmp_path.glob("*.jsonl")
    journal.write_text(journal.read_text() + "[3, [40, 4")
    resumed, whole = sweep(keep=tmp_path), sweep(seed=stopped.seed)
    assert resumed.resumed == sum(one.chance.fights for one in stopped.rows) > 100
    assert (resumed.rows, resumed.winner) == (whole.rows, whole.winner) and not journal.exists()


def test_names_stay_text_in_the_csv_and_the_report():
    names = ["=HYPERLINK(1)", "+1-2", "@x", "\uff1dA1", "<img src=x onerror=alert(1)>"]
    found = fracas.sweep(
        [first_blood(3) | {"name": name} for name in names], vary="distance=1,2", fights=5, **QUICK
    )
    rows = list(csv.DictReader(io.StringIO(sweep_csv(found).decode("utf-8-sig"))))
    assert {one["encounter"] for one in rows} == {*(f"'{name}" for name in names[:4]), names[4]}
    page = sweep_page(found)
    assert "<img" not in page and "&lt;img" in page and page.count("report-heat") > 10
    assert not re.search(r"<script|https?:|url\(", page)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_though_a_worker_is_killed():
    """In a process of its own, since a cluster's threads and warnings outlive it."""
    script = """
import os, signal, fracas
from distributed import LocalCluster, Client

def sweep(**more):
    found = fracas.sweep("duel", vary="count=1..4", fights=300, seed=1, tactic="basic", **more)
    return found.rows, found.winner

local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
    with Client(cluster) as client:
        alive = list(client.run(os.getpid).values())

    def kill_one(share):
        if share > 0.1 and len(alive) == 2:
            os.kill(alive.pop(), signal.SIGKILL)

    address = cluster.scheduler_address
    assert sweep(scheduler=address, progress=kill_one) == sweep(workers=1) and len(alive) == 1
    one, two = (fracas.balance("zherae", enemies=["Warrior", "Grunt"], most=3, line_ups=1, seed=1,
                               tactic="basic", scheduler=it) for it in (address, None))
    assert one == two
    far, here = (fracas.simulate("duel", fights=99, seed=1, scheduler=it)
                 for it in (address, None))
    assert (far.sides, far.examples) == (here.sides, here.examples)
print("the same")
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=240
    )
    assert done.stdout == "the same\n", done.stderr
