"""The compiled and the interpreted engine are one and the same."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import fracas
from fracas.engine.simulate import is_compiled
from fracas.files.source import open_source
from fracas.gamekit.registry import find_game, game_keys
from fracas.gamekit.serialize import save
from fracas.lab.replay import replay
from tests.games.random_play import HOOKS, quick_tactics, random_encounter, random_steps
from tests.hostile.absurd_rules import absurd_tables, outcome

ROOT = Path(__file__).parent.parent


def results():
    found = {}
    for game in map(find_game, game_keys()):
        encounters = {
            name: path
            for name, path in game.samples().items()
            if open_source(path).kind == "encounter"
        }
        for name, encounter in (encounters | {"extremes": HOOKS[game.key].EXTREMES}).items():
            for tactic in (one.name for one in quick_tactics(game)):
                forecast = fracas.simulate(
                    encounter, fights=40, seed=-(2**70), tactic=tactic, workers=1
                )
                found[f"{game.key} {name} {tactic}"] = [
                    forecast.to_dict() | {"seconds": 0, "compiled": None},
                    fracas.fight(encounter, seed=1, number=10**18, tactic=tactic).to_dict(),
                ]
        for seed in range(25):
            *_, (_, _, last) = random_steps(
                random_encounter(game, Random(seed)), seed, 60, meddling=True
            )
            found[f"{game.key} {seed}"] = save(replay(last.fight, seed, 1))
        for seed, tables in enumerate(absurd_tables(game)[80:160]):
            found[f"{game.key} {tables}"] = outcome(game, tables, seed)
    return found


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("FRACAS_EXPECT_COMPILED"), reason="run by ./test --compiled")
def test_both_engines_give_identical_results():
    assert is_compiled()
    script = (
        "import json, tests.test_engines as here\n"
        "assert not here.is_compiled()\n"
        "print(json.dumps(here.results()))"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)])}
    interpreted = json.loads(subprocess.check_output([sys.executable, "-c", script], env=env))
    assert json.loads(json.dumps(results())) == interpreted
