"""`./test`

./test                  every check, interpreted
./test --compiled       all but the web tests on the compiled build, and its results compared
./test --benchmark      the benchmark, on the compiled build
./test --installs       from a wheel, an sdist and git, with no C compiler; with `all`, with one too
./test --transcripts    writes the transcripts in tests/transcripts again
./test tests/dice -k x  anything else goes to pytest alone
"""

import subprocess
import sys

from scripts import compiled, installs
from scripts.environment import PYTHON, ROOT, TOOLS, clean_env, prepare, say

PYTEST = [PYTHON, "-m", "pytest", "-q"]
LINTERS = [
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy"],
    [str(TOOLS / "lint-imports")],
]


def main(arguments: list[str]) -> None:
    prepare(with_tools=True)
    if arguments[:1] == ["--installs"]:
        installs.main([False, True] if arguments[1:] == ["all"] else [False])
        return
    if arguments == ["--transcripts"]:
        sys.exit(subprocess.call([PYTHON, "-m", "tests.transcripts"], cwd=ROOT, env=clean_env()))
    mode = arguments.pop(0) if arguments[:1] in (["--compiled"], ["--benchmark"]) else ""
    env = clean_env()
    if mode:
        if not compiled.build(again=True):
            sys.exit(1)
        env = compiled.env() | {"FRACAS_EXPECT_COMPILED": "1"}
    if mode == "--benchmark":
        commands = [[PYTHON, "-m", "benchmarks", *arguments]]
    elif arguments:
        commands = [[*PYTEST, *arguments]]
    else:
        tests = [*PYTEST, "--numprocesses", "auto"]
        # No page is compiled, so the browser has nothing more to find there.
        commands = [[*tests, "--ignore", "tests/web"]] if mode else [*LINTERS, tests]
    failed = [command for command in commands if subprocess.call(command, cwd=ROOT, env=env)]
    for command in failed:
        say(f"Failed: {' '.join(command[2:] or command)}")
    sys.exit(1 if failed else 0)
