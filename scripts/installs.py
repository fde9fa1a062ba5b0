"""Installs Fracas in each way that users do, in a clean environment, and tries each one.

What is built is the last commit. The libraries are installed once, by the first of the ways.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.environment import PINS, PYTHON, ROOT, clean_env, python_in, say, step


def main(with_compiler: list[bool]) -> None:
    with tempfile.TemporaryDirectory() as made:
        # A space and an accent, as in many a home folder.
        folder = Path(made, "Zo\u00eb's games")
        folder.mkdir()
        log, python = Path(made, "log"), python_in(folder / "environment")

        def do(doing: str, command: list[str], env: dict[str, str] | None = None) -> None:
            if not step(doing, command, log, env):
                sys.exit(log.read_text(errors="replace"))

        do("Cloning", ["git", "clone", str(ROOT), str(clone := Path(made, "clone"))])
        do("Making an environment", [sys.executable, "-m", "venv", str(folder / "environment")])
        do("Building the sdist", [PYTHON, "-m", "build", "--sdist", "-o", made, str(clone)])
        sdist = str(next(Path(made).glob("*.tar.gz")))
        trial = shutil.copy(Path(__file__).with_name("trial.py"), folder)
        pip = [python, "-m", "pip", "--no-cache-dir", "--disable-pip-version-check"]
        for compiler in with_compiler:
            engine = "compiled" if compiler else "interpreted"
            env = {"FRACAS_COMPILE": ""} | ({} if compiler else {"CC": str(folder / "none")})
            wheels = Path(made, engine)
            build = [*pip, "wheel", "--no-deps", "-w", str(wheels), str(clone)]
            do(f"Building the {engine} wheel", build, env)
            ways = {
                "wheel": str(next(wheels.glob("*.whl"))),
                "sdist": sdist,
                "git": f"git+{clone.as_uri()}",
            }
            for way, source in ways.items():
                do(f"Installing from the {way}, {engine}", [*pip, "install", *PINS, source], env)
                if subprocess.call([python, trial, engine], cwd=folder, env=clean_env()):
                    sys.exit(f"Failed: the {way}, {engine}")
                do("Uninstalling", [*pip, "uninstall", "--yes", "fracas"])
    say("Every way works.")
