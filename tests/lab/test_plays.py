"""Forecasts give the party's chance if it plays casually, and if it plays well."""

import csv
import json
import os
from copy import deepcopy

import pytest

import fracas
from fracas.common.seeds import derived_seed
from fracas.files.loading import load_encounter
from fracas.lab.forecast import combine_forecasts
from fracas.lab.play import party_playing
from fracas.lab.run import fight_counts
from fracas.render.chances import difficulty_by_play
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.summaries import report
from tests.command_line import run_fracas
from tests.games.martin import scene as martin
from tests.lab.scenes import against

# A hero of 2 Hit Points and a foe of 8, so that the fights are short and either may win.
SIDES = {
    "Foes": [martin.foe(hit_points=8, at=(7, 0))],
    "Heroes": [martin.hero(member={"wounds": 50})],
}
QUICK = {"seed": 1, "workers": 1, "house_rules": martin.lavish()}


def skirmish(tactic=None):
    sides = deepcopy(SIDES)
    sides["Heroes"][0] |= {"tactic": tactic} if tactic else {}
    return {"game": "martin", "sides": sides}


def alone(tactic, **more):
    return fracas.simulate(skirmish(tactic), both_plays=False, **{"fights": 40} | more, **QUICK)


@pytest.mark.parametrize("own", [None, "casual", "reckless"])
def test_each_play_is_the_forecast_with_that_tactic_and_the_sides_are_as_written(own):
    found = fracas.simulate(skirmish(own), fights=40, **QUICK)
    assert found.sides == alone(own).sides
    assert alone("casual").combatants != alone("smart").combatants
    for play in ("casual", "smart"):
        assert found.to_dict()["play"][play] == alone(play).sides["Heroes"].share
        assert found.playing(play).combatants == alone(play).combatants


@pytest.mark.parametrize(("own", "runs"), [(None, 2), ("casual", 2), ("bully", 3)])
def test_no_fight_is_played_twice(own, runs, monkeypatch):
    played, count = [], fight_counts.count_batch
    monkeypatch.setattr(
        fight_counts, "count_batch", lambda *given: played.append(given[-1]) or count(*given)
    )
    fracas.simulate(skirmish(own), fights=5, **QUICK)
    assert sum(played) == 5 * runs


def test_with_a_tactic_for_everyone_there_is_no_play():
    assert "play" not in fracas.simulate(skirmish(), fights=2, tactic="smart", **QUICK).to_dict()
    assert "play" not in fracas.chain([skirmish()], runs=2, tactic="smart", **QUICK).to_dict()


def test_each_play_stops_at_its_own_precision():
    enough = {"fights": None, "precision": "6%"}
    found = fracas.simulate(skirmish(), **enough, **QUICK)
    assert not found.interrupted
    for play in ("casual", "smart"):
        assert found.playing(play).sides == alone(play, **enough).sides


def tactics(sides):
    encounter = load_encounter({"game": "martin", "sides": sides}, martin.lavish())
    before = [one.tactic for one in encounter.start.combatants]
    changed = party_playing(encounter, "casual").start.combatants
    assert [one.tactic for one in encounter.start.combatants] == before
    return [one.tactic.name for one in changed]


def test_allies_and_foes_keep_their_tactics():
    ally = martin.foe("Ally", at=(0, 1), member={"tactic": "craven"})
    sides = {"Heroes": [martin.hero(), ally], "Rivals": [martin.hero("Rival", at=(5, 0))]}
    assert tactics(sides) == ["casual", "craven", "smart"]


def test_a_party_with_no_heroes_is_played_whole():
    sides = {"Guards": {"enemy": "Grunt", "count": 2}, "Raiders": {"enemy": "Warrior"}}
    assert tactics(sides) == ["casual", "casual", "smart"]


def test_combined_forecasts_add_up_each_play():
    parts = [
        fracas.simulate(skirmish(), **QUICK | {"fights": fights, "seed": fights})
        for fights in (10, 30)
    ]
    whole = combine_forecasts(*parts)
    for play in ("casual", "smart"):
        expected = (10 * parts[0].play[play] + 30 * parts[1].play[play]) / 40
        assert whole.play[play] == pytest.approx(expected)


def test_a_chain_has_both_plays():
    found = fracas.chain([skirmish()], runs=40, **QUICK)
    assert found.play == {play: alone(play).sides["Heroes"].share for play in ("casual", "smart")}
    assert "played" in report(found).answer[0]


def test_a_sweep_that_varies_the_play_has_both_in_its_spreadsheet():
    found = fracas.sweep(skirmish(), vary="play=all", fights=40, **QUICK)
    rows = csv.DictReader(sweep_csv(found).decode("utf-8-sig").splitlines())
    wins = {play: alone(play).sides["Heroes"].wins for play in ("casual", "smart")}
    assert {row["play"]: int(row["wins"]) for row in rows} == wins


@pytest.mark.parametrize(
    ("well", "casually", "drawn", "words"),
    [
        (0.91, 0.58, 0, "Easy if played well (91%), hard if played casually (58%)."),
        (0.97, 0.92, 0, "Easy whether played well (97%) or casually (92%)."),
        (0.987, 0.548, 0, "Easy if played well (98%), deadly if played casually (54%)."),
        (1, 0.998, 0, "Trivial whether played well or casually (over 99%)."),
        (0.3, 0, 0, "Deadly if played well (30%), hopeless if played casually (under 1%)."),
        (0.8, 0.2, 0.7, "Medium if played well (80%), mostly draws if played casually (20% won)."),
    ],
)
def test_the_words(well, casually, drawn, words):
    assert (
        difficulty_by_play({"smart": well, "casual": casually}, {"smart": 0, "casual": drawn})
        == words
    )


def test_a_few_fights_give_no_verdict_without_a_caution():
    """Wilson's interval for 3 wins in 3 begins at 3 / (3 + 1.96**2) = 44%."""
    walkover = against("bladeborn", "Rat Scavenger")
    caution = "Only rough, from 3 fights: give or take 56 points."
    assert report(fracas.simulate(walkover, fights=3, seed=1)).answer[1] == caution
    assert report(fracas.chain([walkover], runs=3, seed=1)).answer[1] == caution
    assert "Only rough, from 3 fights" in run_fracas("simulate", "duel", "-n", "3").stdout
    assert "rough" not in str(report(fracas.simulate(skirmish(), fights=200, **QUICK)).answer)


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="a pipe has no path here")
def test_the_command_reads_its_encounter_only_once(monkeypatch):
    monkeypatch.setattr("fracas.api.fights.USUAL_FIGHTS", 2)
    reading, writing = os.pipe()
    with open(reading), open(writing, "w") as pipe:
        json.dump(against("bladeborn", "Grunt"), pipe)
        pipe.close()
        assert "2 fights" in run_fracas("simulate", f"/dev/fd/{reading}").stdout


@pytest.mark.slow
def test_the_best_build_is_measured_with_both_plays():
    scene, seed = against("zherae", "Warrior", 2), derived_seed(1, "fresh")
    found = fracas.optimize("zherae", scene, only="armor", effort=1000, seed=1, workers=1)
    assert found.changes and "If played casually" in report(found).figures
    for hero, shares in (("zherae", found.play_before), (found.character, found.play_after)):
        scene["sides"][next(iter(scene["sides"]))] = [{"character": hero}]
        assert shares == fracas.simulate(scene, fights=100, seed=seed, workers=1).play


class TestBalance:
    @staticmethod
    def balance(**more):
        return fracas.balance(skirmish(), enemies=["Grunt"], most=1, **QUICK, **more)

    @pytest.mark.slow
    def test_it_is_for_casual_play_and_gives_the_other_end(self):
        found = self.balance()
        (line_up,) = found.line_ups
        assert (found.play, line_up.play["casual"]) == ("casual", line_up.chance.share)
        again = fracas.simulate(line_up.encounter, fights=600, **QUICK)
        assert again.sides["Heroes"].share == again.play["casual"]
        assert line_up.play == pytest.approx(again.play, abs=0.1)
        assert "if played casually" in report(found).title
        assert "If played well" in report(found).figures

    @pytest.mark.slow
    @pytest.mark.parametrize(("play", "heroes"), [(None, "basic"), ("casual", "casual")])
    def test_its_file_has_the_tactics_that_it_was_balanced_for(self, play, heroes):
        (line_up,) = self.balance(tactic="basic", play=play).line_ups
        start = load_encounter(line_up.encounter, martin.lavish()).start
        assert [one.tactic.name for one in start.combatants] == [heroes, "basic"]

    def test_a_play_must_be_known(self):
        with pytest.raises(fracas.UnreadableError, match='unknown way to play "badly"'):
            self.balance(play="badly")
