"""A checkout with the real `./run` and scripts, but a tiny package and stand-ins for the tools."""

import os
import shlex
import shutil
import subprocess
import sys
import time
import venv
from contextlib import ExitStack
from pathlib import Path

from scripts.browser_libraries import ALL_ICONS, FILES
from scripts.locks import is_locked

ROOT = Path(__file__).parents[2]
STAND_INS = Path(__file__).with_name("stand_ins")
# With `serve`, it runs until its input is closed.
MAIN = """
import os, sys
print("{version} interpreted", flush=True)
if sys.argv[1:] == ["serve"]:
    print(os.environ.get("FRACAS_PENDING_BUILD") or os.path.dirname(__file__), flush=True)
    sys.stdin.read()
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Checkout:
    def __init__(self, folder):
        self.root, self.control, self.bin = folder / "Zoë's clone", folder, folder / "bin"
        self.builds, self.stack = self.root / ".build/builds", ExitStack()
        self.vendor = self.root / "src/fracas/web/static/vendor"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        shutil.copy(ROOT / "run", self.root)
        # At its usual priority, a job would crawl while other tests fill the cores.
        self.replace("scripts/environment.py", "LOW_PRIORITY = 10", "LOW_PRIORITY = 1")
        self.replace("scripts/compile_job.py", "HEARTBEAT_SECONDS = 1", "HEARTBEAT_SECONDS = 0.05")
        blank = "pyproject.toml setup.py constraints.txt README.md LICENSE package.json"
        for name in [*blank.split(), "package-lock.json", "src/fracas/__init__.py"]:
            self.write(name, "")
        self.write("src/fracas/gamekit/icons.json", '{"creatures": ["rat"]}')
        self.update("one")

        venv.create(self.root / ".venv", symlinks=True)
        shutil.copy(STAND_INS / "pip.py", next(self.root.glob(".venv/lib/*/site-packages")))
        self.write(".venv/installed", "out of date")
        self.bin.mkdir()
        self.add_tool("npm", shlex.join([sys.executable, "-IS", str(STAND_INS / "npm.py")]))
        self.add_tool("node")
        self.add_tool("cc")
        (self.control / "calls").touch()
        self.env = {
            "PATH": str(self.bin),
            "CC": "cc",
            "CONTROL": str(self.control),
            "NPM_FILES": " ".join(FILES.values()),
            "NPM_ICONS": ALL_ICONS,
        } | {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def replace(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def update(self, version):
        """Change the source, as `git pull` would."""
        self.write("src/fracas/__main__.py", MAIN.format(version=version))
        shutil.rmtree(self.root / "src/fracas/__pycache__", ignore_errors=True)

    def add_tool(self, name, command="true"):
        (self.bin / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (self.bin / name).chmod(0o755)

    def python(self, *arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=self.root, env=self.env, capture_output=True, text=True, timeout=120
        )

    def run(self, *arguments):
        return self.python("-S", "run", *arguments)

    def start(self, *arguments):
        """Start `./run` in a process group of its own, as a terminal would."""
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            [sys.executable, "-S", self.root / "run", *arguments],
            env=self.env,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
            start_new_session=True,
        )
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def serve(self):
        """Return a process that stays running, and the folder of the build that it was given."""
        process = self.start("serve")
        process.stdout.readline()
        return process, Path(process.stdout.readline().strip())

    def calls(self, kind):
        lines = [line.split() for line in (self.control / "calls").read_text().splitlines()]
        return [list(map(int, rest)) for first, *rest in lines if first == kind]

    def wait_for_compile(self, number):
        """Return the process ids of the compiler and of its job, once that compile has begun."""
        return wait_until(lambda: self.calls("compile")[number - 1 :])[0]

    def markers(self):
        names = ("package", "compiling", "no-compiler", "failed")
        return sorted(path.name for path in self.builds.glob("*/*") if path.name in names)

    def is_busy(self):
        locks = [*self.builds.glob("*/job.lock"), self.builds / "compiler.lock"]
        return any(map(is_locked, locks))

    def finish(self, error=""):
        """Let compiles end from now on, with this error if any, and wait until they have."""
        (self.control / "next").write_text(error)
        (self.control / "next").replace(self.control / "go")
        wait_until(lambda: "compiling" not in self.markers() and not self.is_busy())

    def close(self):
        self.stack.close()
        (self.control / "go").touch()
        wait_until(lambda: not self.is_busy())
