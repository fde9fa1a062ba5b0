"""What the lab says of draws, of changes that change nothing, and of a sweep that was stopped."""

import csv
import io

import htpy as h
import pytest

import fracas
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.summaries import report
from fracas.web.components.odds import forecast_figures, interval_note
from tests.lab.scenes import against, first_blood

QUICK = {"seed": 1, "tactic": "basic", "workers": 1}
ONE_ROUND = {"game": "martin", "house_rules": {"settings": {"Round Limit": 1}}}
# Too far apart to meet in one round.
STANDOFF = against("bladeborn", "Grunt", distance=60)


def words(result):
    found = report(result)
    return " ".join([*found.answer, *(it for row in found.rows for it in row.figures)])


def test_a_forecast_of_nothing_but_draws_says_so():
    found = fracas.simulate(STANDOFF, fights=10, house_rules=ONE_ROUND, **QUICK)
    assert (found.draws, found.verdict) == (10, "all draws")
    assert words(found).startswith("All draws")
    assert "all draws" in str(h.div[forecast_figures(found, "Heroes")]).lower()
    assert "100% were draws" in str(interval_note(found, "Heroes"))


def test_a_forecast_of_mostly_draws_says_so():
    duel = first_blood(1)
    duel["sides"]["Them"][0]["enemy"]["attacks"][0]["to_hit"] = 1
    # Four attacks that each hit one time in ten: all miss in 66% of fights.
    found = fracas.simulate(duel, fights=200, house_rules=ONE_ROUND, **QUICK)
    assert found.verdict == "mostly draws" and words(found).startswith("Mostly draws")


@pytest.mark.parametrize(
    "ask",
    [
        lambda **more: fracas.chain([STANDOFF, STANDOFF], runs=5, **more),
        lambda **more: fracas.sweep(STANDOFF, vary="count=1,2", fights=5, **more),
        lambda **more: fracas.compare(STANDOFF, vary="count=1,2", fights=5, **more),
        lambda **more: fracas.balance(STANDOFF, enemies=["Grunt"], most=1, line_ups=1, **more),
    ],
    ids=["chain", "sweep", "compare", "balance"],
)
def test_no_question_calls_draws_hopeless(ask):
    said = words(ask(house_rules=ONE_ROUND, **QUICK)).lower()
    assert "draw" in said and "hopeless" not in said


@pytest.mark.parametrize("share", [0, 0.3])
def test_a_stopped_sweep_has_played_every_variant(share):
    def stop(done):
        if done > share:
            raise KeyboardInterrupt

    found = fracas.sweep(first_blood(3), vary="distance=1..9", fights=100, progress=stop, **QUICK)
    counts = sorted(one.chance.fights for one in found.rows)
    assert found.interrupted and len(counts) == 9 and counts[0] > 0 and counts[-1] <= 100
    assert f"{counts[-1]} fight" in report(found).basis
    assert counts[0] == counts[-1] or f"{counts[0]} to {counts[-1]}" in report(found).basis


@pytest.mark.parametrize("dice", ["d4,d6", "d4,d6,d8,d10,d12,d20"])
def test_values_that_change_nothing_make_no_difference_and_have_no_winner(dice):
    asked = {"vary": f"weapons.Sabre.damage={dice}", "fights": 30, **QUICK}
    swept, compared = fracas.sweep(first_blood(3), **asked), fracas.compare(first_blood(3), **asked)
    assert swept.no_difference and swept.winner is None and not swept.interrupted
    assert all(one.no_difference for one in compared.variants[1:])
    for found in (swept, compared):
        (answer,) = report(found).answer
        assert "no difference" in answer and "d4" not in answer


def test_a_variant_that_changes_nothing_is_told_from_one_that_does():
    found = fracas.compare(first_blood(3), vary="Them.count=1,1,6", fights=100, **QUICK)
    assert [row.figures[1] for row in report(found).rows] == ["", "no difference", "worse"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_no_cell_is_a_formula_whatever_the_csv_is_split_at(delimiter):
    names = ["a;=1+1;b", 'a;"=1+1";b', "a; @x;-1+1", "a\t=1+1\tb", "a,=1+1,b", "a;"]
    found = fracas.sweep([first_blood(3) | {"name": it} for it in names], fights=2, **QUICK)
    rows = csv.reader(io.StringIO(sweep_csv(found).decode("utf-8-sig")), delimiter=delimiter)
    cells = [cell.strip('" ') for row in rows for cell in row]
    assert sum("=1+1" in cell for cell in cells) == 4
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
