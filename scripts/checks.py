"""`./test`: the linters, the test suites and the benchmark.

./test                  the linters and the quick tests, interpreted
./test --slow           the installs; then, compiled, the slow tests and those of the rules
./test --compiled       all but the web tests on the compiled build, and its results compared
./test --build          only compiles, for the next of these to use
./test --benchmark      the benchmark, on the compiled build
./test --installs       from a wheel, an sdist and git, with no C compiler; with `all`, with one too
./test --transcripts    writes the transcripts in tests/transcripts again
./test tests/dice -k x  anything else goes to pytest alone, which runs slow tests too
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from scripts import compiled, installs, javascript
from scripts.environment import PYTHON, ROOT, TOOLS, clean_env, prepare, say

Command = list[str]

LINTERS = [
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy"],
    [str(TOOLS / "lint-imports")],
]
# Between them these two select every test. tests/conftest.py explains the markers.
QUICK_TESTS = ["-m", "not slow"]
SLOW_TESTS = ["-m", "slow or both_engines"]
# A file stays on one worker, so that its server or browser starts once. Files go in the order
# that tests/conftest.py gives them, and a test that hangs ends the run.
ON_EVERY_CORE = [
    "--numprocesses=auto",
    "--dist=loadfile",
    "--no-loadscope-reorder",
    "--max-worker-restart=0",
]
SECONDS_FOR_A_TEST = 3000 if os.environ.get("FRACAS_FUZZ") == "long" else 300
MEMORY_FOLDER = "/dev/shm"


class Checks:
    """Runs commands to the end, whether or not others fail, and lists those that do."""

    def __init__(self) -> None:
        self.failed: list[Command] = []

    def run(self, command: Command, env: dict[str, str]) -> None:
        """Run a command, showing its output as it comes."""
        if subprocess.call(command, cwd=ROOT, env=env):
            self.failed.append(command)

    @contextmanager
    def in_background(self, commands: list[Command]) -> Iterator[None]:
        """Run these commands beside the `with` block, and show each one's output after it."""
        with ExitStack() as stack:
            started = []
            for command in commands:
                log = stack.enter_context(tempfile.TemporaryFile("w+", errors="replace"))
                process = subprocess.Popen(
                    command,
                    cwd=ROOT,
                    env=clean_env(),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                )
                stack.enter_context(process)
                started.append((command, process, log))
            yield
            for command, process, log in started:
                if process.wait():
                    self.failed.append(command)
                log.seek(0)
                say(f"\n$ {_shown(command)}\n{log.read().strip()}")

    def pytest(self, arguments: list[str], env: dict[str, str]) -> None:
        """Run pytest, with a time limit on each test."""
        settings = [
            f"faulthandler_timeout={SECONDS_FOR_A_TEST}",
            "faulthandler_exit_on_timeout=true",
            "tmp_path_retention_count=1",
        ]
        options = [f"--override-ini={setting}" for setting in settings]
        env = _temporary_files_in_memory() | env
        # Without cached bytecode, each process that a test starts compiles Fracas afresh.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.run([PYTHON, "-m", "pytest", "-q", *options, *arguments], env)


def _temporary_files_in_memory() -> dict[str, str]:
    """Return a TMPDIR in memory, where SQLite's syncs cost nothing, if there is a roomy one."""
    if sys.platform != "linux" or not os.access(MEMORY_FOLDER, os.W_OK):
        return {}
    roomy = shutil.disk_usage(MEMORY_FOLDER).free > 2**31
    runs_programs = not os.statvfs(MEMORY_FOLDER).f_flag & os.ST_NOEXEC
    return {"TMPDIR": MEMORY_FOLDER} if roomy and runs_programs else {}


def _shown(command: Command) -> str:
    """Return a command as short text, without pytest's settings or the checkout's path."""
    words = command[1:] if command[0] == PYTHON else command
    words = words[1:] if words[0] == "-m" else words
    kept = [word for word in words if not word.startswith("--override-ini")]
    return shlex.join(word.removeprefix(f"{ROOT}{os.sep}") for word in kept)


def _compile() -> dict[str, str]:
    """Compile the engine, or exit, and return the environment that runs the result."""
    if not compiled.build(again=True):
        sys.exit("Failed: compiling")
    return compiled.env() | {"FRACAS_EXPECT_COMPILED": "1"}


def main(arguments: list[str]) -> None:
    """Run the checks that `arguments` ask for, and exit with status 1 if any fails."""
    prepare(with_tools=True)
    checks = Checks()
    match arguments:
        case []:
            with checks.in_background([*LINTERS, *javascript.check_commands()]):
                checks.pytest([*ON_EVERY_CORE, *QUICK_TESTS], clean_env())
        case ["--slow", *rest]:
            # Any compiling takes one core, which leaves the other for the installs.
            with checks.in_background([[PYTHON, "test", "--installs"]]):
                checks.pytest([*ON_EVERY_CORE, *SLOW_TESTS, *rest], _compile())
        case ["--build"]:
            _compile()
        case ["--compiled", *rest]:
            checks.pytest(rest or [*ON_EVERY_CORE, "--ignore=tests/web"], _compile())
        case ["--benchmark", *rest]:
            checks.run([PYTHON, "-m", "benchmarks", *rest], _compile())
        case ["--installs", *rest]:
            installs.main([False, True] if rest == ["all"] else [False])
        case ["--transcripts"]:
            checks.run([PYTHON, "-m", "tests.transcripts"], clean_env())
        case _:
            checks.pytest(arguments, clean_env())
    for command in checks.failed:
        say(f"Failed: {_shown(command)}")
    sys.exit(1 if checks.failed else 0)
