"""The compiled and the interpreted engine are one and the same."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest

import fracas
from fracas.engine.tally import is_compiled
from fracas.files.sources import open_source
from fracas.kit.game import find_game, game_keys
from fracas.kit.saving import save
from fracas.lab.replay import replay
from tests.random_play import HOOKS, random_encounter, random_steps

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
            for tactic in game.tactics:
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
    return found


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


@pytest.mark.skipif(os.name != "posix", reason="takes the compiler away through CC")
def test_without_a_c_compiler_the_wheel_is_pure_python_and_works(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "src" / "fracas", source / "src" / "fracas")
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    env = os.environ | {"CC": str(tmp_path / "no-compiler"), "FRACAS_COMPILE": "", "PYTHONPATH": ""}
    build = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
    subprocess.run(
        [sys.executable, "-c", build, tmp_path],
        cwd=source,
        env=env,
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith(".so")]
        wheel.extractall(tmp_path / "site")
    script = "import fracas; print(fracas.__file__, fracas.simulate('ambush', fights=1).compiled)"
    shown = subprocess.check_output(
        [sys.executable, "-c", script], env=env | {"PYTHONPATH": str(tmp_path / "site")}, text=True
    )
    assert shown.split() == [str(tmp_path / "site" / "fracas" / "__init__.py"), "False"]
