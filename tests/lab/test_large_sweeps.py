"""Sweeps that build their variants as they go, and give their rows as they come."""

import csv
import pickle

import pytest
from rich.console import Console

import fracas
from fracas.cli import sweep_progress
from fracas.lab import sweep as sweeping
from fracas.lab.scenarios import Scenario
from fracas.lab.variations import VariantGrid
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.html import sweep_page
from tests.command_line import run_fracas
from tests.lab.scenes import first_blood

QUICK = {"seed": 1, "tactic": "basic", "workers": 1}
LARGEST = ["count=1..10", "distance=1..100", "settings.Round Limit=1..100"]


def test_the_first_of_100_000_rows_comes_before_the_rest_are_built(monkeypatch):
    built, variant, before_a_row = [], VariantGrid.variant, []
    monkeypatch.setattr(VariantGrid, "variant", lambda *it: built.append(it[1]) or variant(*it))
    monkeypatch.setattr(sweeping, "STOPPING_SECONDS", 0)

    def stop(row):
        before_a_row.append(len(built))
        raise KeyboardInterrupt

    found = fracas.sweep("duel", vary=LARGEST, fights=1, on_row=stop, **QUICK)
    # Checked: the first, the last, and the far end of three axes. Then the first is played.
    assert before_a_row == [1 + 1 + 3 + 1]
    assert (found.variants, found.interrupted) == (100_000, True) and 0 < len(found.rows) < 50


@pytest.mark.parametrize(
    ("axis", "cause"),
    [("weapon=Sabre,Sabr,Spear", 'did you mean "Sabre"'), ("count=498..502", "limit of 500")],
)
def test_a_slip_in_a_large_sweep_is_named_before_anything_is_played(axis, cause):
    rows = []
    with pytest.raises(fracas.UnreadableError, match=cause):
        fracas.sweep("duel", vary=[axis, *LARGEST[1:]], on_row=rows.append, **QUICK)
    assert not rows


def test_values_that_fail_only_together_are_named():
    sides = {"Us": [{"character": "zherae"}], "Them": [{"enemy": "Grunt"}, {"enemy": "Warrior"}]}
    vary = ["Grunt.count=1,0,2", "Warrior.count=1,0,2"]
    with pytest.raises(fracas.IllegalError, match=r"with Grunt\.count=0, Warrior\.count=0: "):
        fracas.sweep({"game": "martin", "sides": sides}, vary=vary, fights=1, **QUICK)


def test_each_row_has_the_fights_that_a_comparison_plays():
    asked = {"vary": ["Them.count=1..3", "distance=1,4"], "fights": 70, **QUICK}
    streamed = []
    swept = fracas.sweep(first_blood(3), on_row=streamed.append, **asked)
    compared = fracas.compare(first_blood(3), **asked)
    assert [one.chance.fights for one in streamed] == [4] * 6 + [17] * 6 + [70] * 6
    assert [(one.choices, one.chance, one.health) for one in streamed[-6:]] == [
        (one.choices, one.chance, one.health) for one in compared.variants
    ]
    assert all(one in swept.rows for one in streamed[-6:])


def test_rows_that_are_made_on_demand_read_as_a_list_does(monkeypatch):
    asked = {"vary": ["Them.count=1..3", "distance=1..15"], "fights": 3, **QUICK}
    listed = fracas.sweep(first_blood(3), **asked)
    monkeypatch.setattr(sweeping, "MOST_LISTED", 2)
    lazy = pickle.loads(pickle.dumps(fracas.sweep(first_blood(3), **asked)))
    assert isinstance(listed.rows, list) and not isinstance(lazy.rows, list)
    assert lazy == listed and lazy.to_dict() == listed.to_dict()
    assert (lazy.rows[-1], lazy.rows[2:5]) == (listed.rows[-1], listed.rows[2:5])
    assert (sweep_csv(lazy), sweep_page(lazy)) == (sweep_csv(listed), sweep_page(listed))


def test_a_file_is_read_once_and_a_sweep_starts_again_if_it_has_changed(tmp_path):
    rules = tmp_path / "rules.yaml"

    def sweep(damage, **more):
        rules.write_text(
            f"game: martin\nhouse_rules: {{weapons: {{Claymore: {{damage: {damage}}}}}}}"
        )
        vary = {"rules": ["none", str(rules)], "abilities.Grace": [1, 5]}
        return fracas.sweep("duel", vary=vary, fights=20, keep=tmp_path, **QUICK, **more)

    def stop_in_the_second_pass(row):
        rules.unlink(missing_ok=True)
        if row.chance.fights == 20:
            raise KeyboardInterrupt

    stopped = sweep("d4", on_row=stop_in_the_second_pass)
    assert sweep("d6").resumed == 0
    resumed = sweep("d4")
    assert resumed.resumed == sum(one.chance.fights for one in stopped.rows) == 20 + 3 * 5
    assert resumed.rows == sweep("d4").rows and any(one.problems for one in resumed.rows)


def test_a_callers_own_limit_is_named():
    with pytest.raises(fracas.UnreadableError, match="limit of 10,000 variants"):
        fracas.sweep("duel", vary=LARGEST, most=10_000)


def test_a_variant_is_the_same_whichever_was_built_before_it():
    def grid():
        vary = ["weapon=as it is,Spear", "count=2,3", "abilities.Grace=2,4"]
        return VariantGrid([Scenario.read("duel", None, None)], vary)

    in_order = [one.scenario.job for one in list(grid())]
    assert in_order == [grid().variant(number).scenario.job for number in range(8)]
    assert len(set(in_order)) == 8


def test_rows_reach_the_terminal_and_a_partial_csv_as_they_come(tmp_path, monkeypatch):
    seen, add, part = [], sweep_progress.Leaders.add, tmp_path / "grid.csv.part"
    part.write_text("left by a crash")

    def watch(leaders, row):
        add(leaders, row)
        with (screen := Console(width=80)).capture() as shown:
            screen.print(leaders)
        seen.append((shown.get(), part.read_text("utf-8-sig")))

    monkeypatch.setattr(sweep_progress.Leaders, "add", watch)
    options = ["-n", "5", "--tactic", "basic", "--workers", "1", "-o", "grid.csv"]
    done = run_fracas("sweep", "duel", "--vary", "weapon=Axe,Spear,Mace", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "Axe" in seen[0][0] and "Spear" not in seen[0][0]
    assert [one["weapon"] for one in csv.DictReader(seen[2][1].splitlines())] == ["Axe", "Spear"]
    assert not part.exists() and len((tmp_path / "grid.csv").read_text().splitlines()) == 4
