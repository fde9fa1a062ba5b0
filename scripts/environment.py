"""Makes and refreshes the checkout's virtual environment, and runs commands with it."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from scripts import browser_libraries
from scripts.locks import lock

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".build"
VENV = ROOT / ".venv"


def python_in(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


PYTHON = python_in(VENV)
TOOLS = Path(PYTHON).parent
PIP = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
PINS = ["--constraint", str(ROOT / "constraints.txt")]
LOW_PRIORITY = 10  # not the lowest, at which a busy machine would never finish


def say(message: str) -> None:
    """Print to standard error, which leaves standard output to `fracas --json`."""
    print(message, file=sys.stderr, flush=True)


def fingerprint(paths: Iterable[Path], root: Path = ROOT, extra: bytes = b"") -> str:
    """Return a hash of these files' contents and names under `root`, and of the checkout's path.

    The path counts because a virtual environment stops working when it is moved.
    """
    digest = hashlib.sha256(os.fsencode(ROOT) + extra)
    for path in sorted(paths):
        # A file may vanish meanwhile, in a `git pull`, or be a link to nothing.
        with suppress(FileNotFoundError):
            content = path.read_bytes()
            digest.update(os.fsencode(f"{path.relative_to(root)}\0{len(content)}\0") + content)
    return digest.hexdigest()


def stamp_of(path: Path) -> str:
    """Return the text of a stamp file, or nothing if it is missing."""
    return path.read_text() if path.exists() else ""


def step(
    doing: str,
    command: list[str],
    log: Path,
    env: dict[str, str] | None = None,
    *,
    succeeded: Callable[[], bool] = lambda: True,
) -> bool:
    """Run a slow command in the checkout, showing a timer, and return whether it worked.

    Its output goes to `log`. `succeeded` is a further test, after its exit status.
    """
    live = sys.stderr.isatty()
    began = time.monotonic()
    if not live:
        say(f"{doing}...")
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=clean_env() | (env or {}),
        )
        while True:
            try:
                process.wait(1 if live else 20)
                break
            except subprocess.TimeoutExpired:
                shown = f"{doing}... {time.monotonic() - began:.0f} s"
                print(
                    f"\r{shown}" if live else shown,
                    end="" if live else "\n",
                    file=sys.stderr,
                    flush=True,
                )
    worked = process.returncode == 0 and succeeded()
    ending = "done" if worked else "failed"
    say(("\r" if live else "") + f"{doing}: {ending} in {time.monotonic() - began:.0f} s.")
    return worked


def start_in_background(command: list[str]) -> None:
    """Start a silent command at a low priority. It outlives this process and its terminal."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        command,
        cwd=ROOT,
        env=clean_env(),
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, LOW_PRIORITY)
            # Linux shares the CPU between sessions first, so the new session must be nice too.
            Path(f"/proc/{process.pid}/autogroup").write_text(str(LOW_PRIORITY))


def clean_env() -> dict[str, str]:
    """Return our environment variables, less those that would pick other code to run."""
    return {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "PYTHONHOME", "FRACAS_PENDING_BUILD")
    }


def prepare(*, with_tools: bool = False) -> None:
    """Install the libraries, and Fracas in editable mode, unless nothing has changed.

    `with_tools` adds the linters and what the tests need.
    """
    wanted = fingerprint([ROOT / "pyproject.toml", ROOT / "constraints.txt"])
    stamp, log = VENV / "installed", BUILD / "install.log"
    # A second run waits here, since it needs the libraries too.
    with lock(BUILD / "lock"):
        if not os.path.exists(PYTHON) or not stamp.exists():
            shutil.rmtree(VENV, ignore_errors=True)
            if not step(
                "Making a Python environment", [sys.executable, "-m", "venv", str(VENV)], log
            ):
                fail(log)
        installed = stamp_of(stamp) in (f"{wanted} tools", wanted if not with_tools else None)
        if not installed or not browser_libraries.are_current():
            project = f"{ROOT}[dev]" if with_tools else str(ROOT)
            command = [*PIP, *PINS, "--editable", project]
            # Byte-compiling every module is much of pip's time, and few of them are imported.
            env = {"FRACAS_COMPILE": "no", "PIP_COMPILE": "no"}
            if not step("Installing libraries", command, log, env):
                fail(log)
            stamp.write_text(f"{wanted} tools" if with_tools else wanted)
            if not with_tools:
                start_in_background([PYTHON, "-m", "compileall", "-qq", str(VENV)])


def fail(log: Path) -> NoReturn:
    """Show the end of a failed step's log, and exit."""
    say("\n".join(log.read_text(errors="replace").splitlines()[-20:]))
    sys.exit(f"Set-up failed. The whole log is in {log}.")


def become(command: list[str], env: dict[str, str]) -> NoReturn:
    """Replace this process with `command`, which then gets Ctrl-C and sets the exit status.

    Windows has no true `exec`, so there this process waits for it.
    """
    if os.name != "nt":
        os.execve(command[0], command, env)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=env))
