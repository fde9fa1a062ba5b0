"""Installs Fracas in each way that users do, outside the checkout, and runs `trial.py` on each.

It builds the last commit. The libraries are installed once, by the first of the ways.
Only the sdist is made with this machine's npm: everything else runs with no Node on the PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.environment import PINS, PYTHON, ROOT, clean_env, python_in, say, step

NODE_TOOLS = {"node", "nodejs", "npm", "npx"}


def _path_without_node(folder: Path, *, compiler: bool) -> str:
    """Return a PATH that has git but no Node, and no C compiler unless one is wanted."""
    folders = list(filter(None, os.get_exec_path()))
    if os.name == "nt":  # Node has a folder of its own there, and links need privileges
        return os.pathsep.join(one for one in folders if not Path(one, "node.exe").exists())
    names = {path.name for one in folders for path in Path(one).glob("*")} if compiler else {"git"}
    folder.mkdir()
    for name in names - NODE_TOOLS:
        if found := shutil.which(name):
            (folder / name).symlink_to(os.path.abspath(found))
    return str(folder)


class Workspace:
    """A temporary folder with a clone, its sdist, and an empty virtual environment."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.clone = folder, folder / "clone"
        # A space and an accent, as in many a home folder.
        self.home = folder / "Zo\u00eb's games"
        self.home.mkdir()
        environment = self.home / "environment"
        self.python = python_in(environment)
        self.trial = shutil.copy(Path(__file__).with_name("trial.py"), self.home)
        # Byte-compiling only what is imported is quicker than letting pip do it all.
        self.env = {"FRACAS_COMPILE": "", "PIP_COMPILE": "no", "PYTHONDONTWRITEBYTECODE": ""}
        self.do("Cloning", ["git", "clone", str(ROOT), str(self.clone)])
        self.do("Making an environment", [sys.executable, "-m", "venv", str(environment)])
        build = [PYTHON, "-m", "build", "--sdist", "-o", str(folder), str(self.clone)]
        self.do("Building the sdist", build)

    def do(self, doing: str, command: list[str], env: dict[str, str] | None = None) -> None:
        """Run a step, and exit with its log if it fails."""
        log = self.folder / "log"
        if not step(doing, command, log, self.env | (env or {})):
            sys.exit(log.read_text(errors="replace"))

    def try_each_way(self, *, compiler: bool) -> None:
        """Install from a wheel, the sdist and a git URL in turn, and exit if a trial fails."""
        engine = "compiled" if compiler else "interpreted"
        path = _path_without_node(self.folder / f"{engine} tools", compiler=compiler)
        env = {"PATH": path} | ({} if compiler else {"CC": str(self.folder / "none")})
        # With no registry and an empty cache, any use of npm fails.
        no_npm = env | {"npm_config_offline": "true", "npm_config_cache": str(self.folder / "npm")}
        pip = [self.python, "-m", "pip", "--no-cache-dir", "--disable-pip-version-check"]
        wheels = self.folder / engine
        build = [*pip, "wheel", "--no-deps", "-w", str(wheels), str(self.clone)]
        self.do(f"Building the {engine} wheel", build, no_npm)
        ways = {
            "wheel": (str(next(wheels.glob("*.whl"))), no_npm),
            "sdist": (str(next(self.folder.glob("*.tar.gz"))), no_npm),
            # A fresh clone has no browser libraries, so this build has to get Node from pip.
            "git URL": (f"git+{self.clone.as_uri()}", env),
        }
        trial, trial_env = [self.python, self.trial, engine], clean_env() | self.env | env
        for way, (source, way_env) in ways.items():
            install = [*pip, "install", *PINS, source]
            self.do(f"Installing from the {way}, {engine}", install, way_env)
            if subprocess.call(trial, cwd=self.home, env=trial_env):
                sys.exit(f"Failed: the {way}, {engine}")
            self.do("Uninstalling", [*pip, "uninstall", "--yes", "fracas"])


def main(with_compiler: list[bool]) -> None:
    """Try every way once for each entry of `with_compiler`."""
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        for compiler in with_compiler:
            workspace.try_each_way(compiler=compiler)
    say("Every way works.")
