"""The checkout's own virtual environment, made and refreshed on demand."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from scripts import browser_libraries

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".build"
VENV = ROOT / ".venv"


def python_in(environment: Path) -> str:
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


PYTHON = python_in(VENV)
TOOLS = Path(PYTHON).parent
PIP = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
PINS = ["--constraint", str(ROOT / "constraints.txt")]


def say(message: str) -> None:
    """On standard error, which leaves standard output to `fracas --json`."""
    print(message, file=sys.stderr, flush=True)


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256(str(ROOT).encode())
    for path in sorted(paths):
        digest.update(f"{path.relative_to(ROOT).as_posix()}\0".encode() + path.read_bytes())
    return digest.hexdigest()


def stamp_of(path: Path) -> str:
    return path.read_text() if path.exists() else ""


@contextmanager
def alone() -> Iterator[None]:
    """Keeps two first runs from setting up at once."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def step(doing: str, command: list[str], log: Path, env: dict[str, str] | None = None) -> bool:
    """Runs a slow command into `log`, showing that it is still going."""
    live = sys.stderr.isatty()
    began = time.monotonic()
    if not live:
        say(f"{doing}...")
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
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
    ending = "failed" if process.returncode else "done"
    say(("\r" if live else "") + f"{doing}: {ending} in {time.monotonic() - began:.0f} s.")
    return process.returncode == 0


def clean_env() -> dict[str, str]:
    return {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "PYTHONHOME")
    }


def prepare(*, with_tools: bool = False) -> None:
    """Installs the libraries, and the source in place. Quick when nothing has changed."""
    wanted = fingerprint([ROOT / "pyproject.toml", ROOT / "constraints.txt"])
    stamp, log = VENV / "installed", BUILD / "install.log"
    with alone():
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
            if not step("Installing libraries", command, log, {"FRACAS_COMPILE": "no"}):
                fail(log)
            stamp.write_text(f"{wanted} tools" if with_tools else wanted)


def fail(log: Path) -> NoReturn:
    say("\n".join(log.read_text(errors="replace").splitlines()[-20:]))
    sys.exit(f"Set-up failed. The whole log is in {log}.")


def become(command: list[str], env: dict[str, str]) -> NoReturn:
    """Hands over to `command`, which then gets Ctrl-C and sets the exit status."""
    if os.name != "nt":
        os.execve(command[0], command, env)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=env))
