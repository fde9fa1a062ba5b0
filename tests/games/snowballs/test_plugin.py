"""A fourth game, installed as a package of its own, works with no change to Fracas."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.web.browsing import DESK, Tab, Table
from tests.web.servers import serving

PACKAGE = Path(__file__).with_name("package")
ROOT = PACKAGE.parents[3]
DUEL = """
game: snowballs
sides:
  Us: {enemy: {name: Ace, aim: 1, warmth: 1}}
  Them: {enemy: {name: Rookie, warmth: 1}}
"""


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    source = shutil.copytree(PACKAGE, folder / "source")
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site"]
    subprocess.run([*install, source], check=True, capture_output=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site_packages, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(site_packages), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)


def fracas(*arguments, typed="", status=0):
    command = [sys.executable, "-m", "fracas", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout + done.stderr


def test_it_takes_nothing_from_fracas_but_the_contracts():
    trees = [ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")]
    imported = {
        f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    ours = [name for name in imported if name.startswith("fracas")]
    assert ours and all(name.startswith("fracas.contracts") for name in ours)


@pytest.mark.slow
def test_it_checks_and_prints():
    fracas("new", "snowballs", "--random", "-o", "kid.yaml")
    assert fracas("check", "kid.yaml", "playground", "--json")["legal"]
    Path("cheat.yaml").write_text("game: snowballs\nname: Cheat\naim: 4\n")
    (problem,) = fracas("check", "cheat.yaml", "--json", status=1)["problems"]
    assert problem["line"] == 3 and "1 point overspent" in problem["message"]
    assert fracas("sheet", "mittens", "--json")["budgets"]["Points"]["spent"] == 3
    for subject in (["mittens"], ["playground"], ["snowballs", "--blank"]):
        fracas("sheet", *subject, "-o", "out.pdf", "--force")
        assert Path("out.pdf").read_bytes().startswith(b"%PDF")
    assert "Within 4 squares" in fracas("rules", "snowballs", "throwing")
    assert "How a turn works" not in fracas("rules", "snowballs")  # it has no guide
    assert "Snowballs has no skill tests" in fracas("test", "mittens", "sledding", status=1)
    assert "snowballs.encounter.json" in fracas("schemas", "snowballs")


@pytest.mark.slow
def test_it_fights_and_its_forecast_is_the_exact_answer():
    assert "Mittens hits Scamp" in fracas("fight", "playground", "--seed", "1")
    Path("duel.yaml").write_text(DUEL)
    (throw,) = fracas("odds", "duel.yaml", "Ace", "Rookie", "--json")["attacks"]
    assert throw["hit"] == "2/3"
    # Ace hits 2 in 3 and Rookie 1 in 2, so Ace wins 4/5 going first and 2/5 going second.
    # The first listed has the tie, and so goes first 21 times in 36.
    exact = 21 / 36 * 4 / 5 + 15 / 36 * 2 / 5
    run = ["simulate", "duel.yaml", "-n", "4000", "--seed", "1", "--tactic", "basic", "--json"]
    alone, shared = (fracas(*run, "--workers", count)["sides"] for count in "12")
    assert alone == shared and alone["Us"]["share"] == pytest.approx(exact, abs=0.025)


@pytest.mark.slow
def test_the_lab_and_house_rules_take_it():
    quick = ["--seed", "1", "--json"]
    rule = fracas("compare", "playground", "--vary", "basics.Kids.warmth=1,9", "-n", "200", *quick)
    assert rule["variants"][1]["difference"]["verdict"] == "better"
    assert len(fracas("simulate", "playground", "playground", "-n", "20", *quick)["links"]) == 2
    assert "play" not in fracas("simulate", "playground", "-n", "20", *quick)  # it has no casual
    best = fracas("optimize", "mittens", "playground", "--effort", "1000", *quick)
    assert best["exhaustive"] and best["after"]["fights"]
    assert fracas("balance", "mittens", "--target", "easy", "--most", "2", *quick)["line_ups"]
    unsure = fracas("sensitivity", "playground", "-n", "20", *quick)
    assert unsure["rows"] == [] and unsure["overall"]["low"] == unsure["share"]
    assert "Snowballs has nothing to audit" in fracas("audit", "snowballs", status=1)


def test_it_plays_at_the_table_and_opens_again():
    campaign = ["--campaign", "ours.fracas"]
    typed = (
        "standing mittens duck yes\nautopilot scamps\nattack scamp 1\nundo\nengage scamp 2\nquit\n"
    )
    assert "Mittens runs to" in fracas("play", "playground", *campaign, "--seed", "1", typed=typed)
    ending = fracas("play", *campaign, typed="autopilot everyone\nfinish\nrest\nquit\n")
    assert "is defeated" in ending and "Time passes: 8 hours" in ending


def test_it_plays_in_the_browser(browser, tmp_path):
    with serving(tmp_path) as api:
        gm = Tab(browser, api.port, DESK).as_gm().see("Snowballs demo")
        table = Table(api, "snowballs-demo")
        gm.go(f"{table.path}/party").follow("New hero").press("Fill in the rest for me").see(
            "Legal"
        )
        for page in ("encounters", "lab", "rules", "players"):
            gm.go(f"{table.path}/{page}").see("Snowballs demo")
        gm.go(f"{table.path}/lab").follow("buy next", role="link").see("Encounters to do well in")
        table.begin("The playground")
        gm.go(f"{table.path}/table").act(gm.token("Scamp 1").click)
        gm.act(gm.page.get_by_role("button", name="snowball").first.click)
        assert any(line["kind"] in ("hit", "miss") for line in table.log)
        gm.close()
        gm.assert_clean()


@pytest.mark.slow
def test_it_passes_the_conformance_suite():
    suite = ["tests/games/test_conformance.py", "tests/games/test_actions.py"]
    command = [sys.executable, "-m", "pytest", "-q", *suite]
    done = subprocess.run(
        [*command, "-k", "snowballs or playground"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-3000:]
