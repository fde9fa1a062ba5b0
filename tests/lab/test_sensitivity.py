"""`sensitivity`, on a fight whose chances can be worked out by hand, and on made-up outcomes."""

import json
import re
from random import Random

import pytest

import fracas
from fracas.gamekit.registry import find_game
from fracas.lab.sensitivity.mixes import (
    by_influence,
    middle_nine_tenths,
    random_mixes,
    reach_of_ends,
)
from fracas.lab.sensitivity.study import beyond_noise
from fracas.render.reports.html import report_fragment
from fracas.render.reports.sensitivity import answer
from fracas.render.reports.summaries import report
from tests.command_line import run_fracas
from tests.lab.scenes import against, first_blood

TO_HIT, WARRIOR = "Grunt: bonus to hit", "Warrior: bonus to hit"
FRAIL = {"like": "Grunt", "hit_points": 1, "defense": 11, "reaction": 0, "other": 0}


def duel(enemy):
    """Any hit ends it. Ours goes first, and hits on 1 face of a d10; they start side by side."""
    scene = first_blood(1)
    scene["sides"]["Them"] = [{"enemy": enemy}]
    return scene | {"distance": 1}


def chance(to_hit):
    """Each has two attacks a turn, and a bonus of n hits Defense 11 on n faces."""
    ours, theirs = (1 - (1 - bonus / 10) ** 2 for bonus in (1, to_hit))
    return ours / (1 - (1 - ours) * (1 - theirs))


def study(scene, **options):
    return fracas.sensitivity(scene, **{"seed": 1, "tactic": "basic", "workers": 1} | options)


@pytest.mark.slow
def test_a_like_row_is_varied_with_ours_and_only_real_effects_are_clear():
    rules = {"game": "martin", "house_rules": {"enemies": {"Runt": FRAIL}}}
    result = study(duel("Runt"), house_rules=rules, fights=2000)
    (row,) = result.look_up
    assert (row.name, row.key, row.values) == (TO_HIT, "enemies.Grunt.attacks", [3, 4, 5, 6, 7])
    assert row.shares == pytest.approx(list(map(chance, row.values)), abs=0.03)
    # With a single attack a turn each, 0.1 / (1 - 0.9 * 0.5) = 18%, against 24% with two.
    assert [one.name for one in result.rulings] == ["Two Attacks a Round"]
    assert [one.swing for one in result.rows if not one.clear] == [0] * (len(result.rows) - 2)
    assert result.overall.low < result.share < result.overall.high < chance(2)


def test_the_command_gives_the_documented_fields_and_a_report(tmp_path):
    scene, page = tmp_path / "duel.json", tmp_path / "duel.html"
    scene.write_text(json.dumps(duel(FRAIL) | {"name": "<b>Duel</b>"}))
    options = ["-n", "10", "--seed", "1", "--tactic", "basic", "--workers", "1"]
    data = json.loads(run_fracas("sensitivity", scene, *options, "--json", "-o", page).stdout)
    assert TO_HIT in data["stand_ins"]
    assert set(data["overall"]) == {"low", "high"}
    swings = [max(row["shares"]) - min(row["shares"]) for row in data["rows"]]
    assert [row["swing"] for row in data["rows"]] == sorted(swings, reverse=True)
    assert {row["origin"] for row in data["rows"]} == {"stand-in", "ruling"}
    assert data["look_up"] == []  # ten fights can show nothing
    assert "&lt;b&gt;Duel" in page.read_text()


@pytest.mark.slow
def test_the_workers_make_no_difference():
    assert study(duel(FRAIL), fights=40) == study(duel(FRAIL), fights=40, workers=2)


def test_stopping_keeps_the_range_once_there_is_one():
    def stop_at(share):
        def progress(done):
            if done > share:
                raise KeyboardInterrupt

        return study(duel(FRAIL), fights=10, progress=progress)

    stopped = stop_at(0.95)
    assert (stopped.interrupted, stopped.mixes) == (True, 20)
    with pytest.raises(KeyboardInterrupt):
        stop_at(0.1)


def test_screening_finds_a_small_effect_behind_a_large_one():
    found = [one for cell in find_game("martin").stand_ins.values() for one in cell][:60]
    large, small, noise = found[40], found[20], Random(1)
    mixes = random_mixes(found, 300, 1)
    outcomes = [
        (mix[large.name] == large.ours) + (mix[small.name] == small.ours) / 10 + noise.gauss(0, 0.1)
        for mix in mixes
    ]
    assert by_influence(mixes, outcomes)[:2] == [large.name, small.name]


def test_noise_does_not_widen_the_range():
    dice = Random(1)

    def shares(chances):
        return [sum(dice.random() < it for _ in range(40)) / 40 for it in chances]

    # By luck alone, nine in ten shares of 40 fights at 50% run from 37% to 63%.
    assert middle_nine_tenths(shares([0.5] * 1000), 40) == pytest.approx((0.5, 0.5), abs=0.04)
    even = [0.3 + 0.4 * at / 1000 for at in range(1000)]
    assert middle_nine_tenths(shares(even), 40) == pytest.approx((0.32, 0.68), abs=0.025)


def test_the_ends_of_the_range_are_seldom_further_out_than_is_said():
    """The cube of an even chance has a long tail, as a safe fight has, and ends at 0.95**3."""
    dice, within, reaches = Random(1), 0, []
    for _ in range(100):
        shares = [1 - dice.random() ** 3 for _ in range(200)]
        reaches.append(reach_of_ends(shares))
        within += abs(middle_nine_tenths(shares, 10**6)[0] - (1 - 0.95**3)) <= reaches[-1]
    assert within >= 90 and sum(reaches) / 100 < 0.12


def test_it_says_how_the_heroes_play_whatever_their_allies_do():
    scene = against("zherae", "Grunt")
    next(iter(scene["sides"].values())).append({"enemy": "Grunt"})
    said = answer(study(scene, fights=1, play="casual"))
    assert said[0].endswith("if played casually.")


def test_a_swing_must_be_more_than_noise_allowing_for_the_comparisons():
    def differing(gained, lost):
        return [True] * gained + [False] * lost, [False] * gained + [True] * lost

    # 62 - 38 = 24 is 2.4 standard errors, of sqrt(100). One test needs 1.96, and fifty need 3.29.
    assert beyond_noise(*differing(62, 38), 1)
    assert not beyond_noise(*differing(62, 38), 50)
    assert beyond_noise(*differing(67, 33), 50)
    assert not beyond_noise([True] * 9, [True] * 9, 1)


def test_every_result_names_and_marks_the_stand_ins_of_all_that_it_played():
    scene, quick = against("bladeborn", "Grunt"), {"seed": 1, "tactic": "basic", "workers": 1}
    vary = {"weapon": ["Axe", "Mace"]}
    results = [
        (fracas.simulate(scene, fights=1, **quick), "Claymore: damage"),
        (fracas.chain([scene, against("bladeborn", "Warrior")], runs=1, **quick), WARRIOR),
        (fracas.compare(scene, vary=vary, fights=1, **quick), "Mace: damage"),
        (fracas.sweep(scene, vary=vary, fights=1, **quick), "Mace: damage"),
    ]
    for result, name in results:
        assert {name, TO_HIT} <= set(result.to_dict()["stand_ins"])
        assert f"<li>{name}</li>" in str(report_fragment(report(result)))
    printed = run_fracas("compare", "duel", "--vary", "count=2", "-n", "1").stdout
    assert re.search(r"Uses \d+ stand-in numbers", printed)


@pytest.mark.slow
def test_a_search_names_the_stand_ins_of_its_answer():
    quick = {"seed": 1, "tactic": "basic", "workers": 1}
    assert WARRIOR in fracas.balance("zherae", enemies=["Warrior"], most=1, **quick).stand_ins
    best = fracas.optimize(
        "zherae", against("zherae", "Warrior", 2), only="armor", effort=1000, **quick
    )
    assert f"{best.character['armor']}: resistance" in best.stand_ins
