"""Compiles one build, as a process of its own: `python -m scripts.compile_job FINGERPRINT`.

It works on a copy of the source, and moves the result into place only once that has been seen to
run. So it can be killed at any moment, and `src/` never holds a binary.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from scripts.builds import COMPILER_LOCK, INDEX_LOCK, Build, source_files, source_fingerprint
from scripts.c_compiler import describe_toolchain
from scripts.environment import PINS, PIP, PYTHON, ROOT, clean_env
from scripts.locks import lock, try_lock

HEARTBEAT_SECONDS = 1
# How long `./run` leaves a failure alone, unless the source or the compiler changes first.
LASTING_FAILURE_SECONDS, PASSING_FAILURE_SECONDS = 24 * 60 * 60, 10 * 60
# In the log: no network, a full disk, or a compiler that was killed.
PASSING_TROUBLE = re.compile(
    r"No matching distribution|No space left|signal terminated program|due to signal|code:? -\d"
)
# These stop a compile; a crash, such as SIGSEGV, fails it. Windows lacks the last two.
STOP_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGKILL")
    if hasattr(signal, name)
]


class StoppedError(Exception):
    """The compile ended early through no fault of its own, so it is not recorded as a failure."""


class CompileJob:
    """One attempt to compile a build. The caller holds the build's `job_lock`."""

    def __init__(self, build: Build) -> None:
        self.build = build

    def run(self) -> None:
        """Wait for any other compile to end, then compile, and record how it went."""
        try:
            while (turn := try_lock(COMPILER_LOCK)) is None:
                self._heartbeat()
                time.sleep(HEARTBEAT_SECONDS)
            with turn:
                self._attempt(turn)
        except StoppedError:
            pass
        finally:
            if not self.build.is_marked("failed"):
                self.build.mark(None)

    def _heartbeat(self) -> None:
        """Show the app that the job is alive; stop if newer source has made it pointless."""
        if not self.build.is_wanted():
            raise StoppedError
        self.build.mark("compiling")

    def _attempt(self, turn: BinaryIO) -> None:
        self._heartbeat()
        for leftover in self.build.folder.glob("work-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        toolchain = describe_toolchain()
        self.build.log.write_bytes(b"")
        try:
            with tempfile.TemporaryDirectory(
                prefix="work-", dir=self.build.folder, ignore_cleanup_errors=True
            ) as work:
                self._compile(Path(work), turn)
        except (OSError, subprocess.CalledProcessError) as error:
            with self.build.log.open("a", encoding="utf-8") as log:
                print(error, file=log)
            passing = PASSING_TROUBLE.search(self.build.log.read_text("utf-8", errors="replace"))
            wait = PASSING_FAILURE_SECONDS if passing else LASTING_FAILURE_SECONDS
            self.build.record_failure(toolchain, wait)

    def _compile(self, work: Path, turn: BinaryIO) -> None:
        source, package = work / "source", work / "package"
        self._copy_source(source)
        install = [*PIP, *PINS, "--no-deps", "--target", str(package), str(source)]
        self._call(install, {"FRACAS_COMPILE": "required"}, turn)
        self._call([PYTHON, "-P", "-m", "fracas", "--version"], {"PYTHONPATH": str(package)}, turn)
        _flush_to_disk(package)
        package.rename(self.build.package)

    def _copy_source(self, copy: Path) -> None:
        """Copy the source, and stop if it is no longer the version that this build is for."""
        try:
            for path in [*source_files(), ROOT / "README.md", ROOT / "LICENSE"]:
                (copy / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy / path.relative_to(ROOT))
        except FileNotFoundError:
            if source_fingerprint() == self.build.fingerprint:
                raise
            raise StoppedError from None
        if source_fingerprint(copy) != self.build.fingerprint:
            raise StoppedError

    def _call(self, command: list[str], env: dict[str, str], turn: BinaryIO) -> None:
        """Run a command into the log, and raise `CalledProcessError` if it fails."""
        with self.build.log.open("ab") as log:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=clean_env() | env,
                # If this process alone is killed, the next compile still waits for its child.
                pass_fds=[] if os.name == "nt" else [turn.fileno()],
            )
        try:
            while process.poll() is None:
                self._heartbeat()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(HEARTBEAT_SECONDS)
        finally:
            if process.returncode != 0:
                _stop_with_children(process)
        if -process.returncode in STOP_SIGNALS:
            raise StoppedError
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)


def _stop_with_children(process: "subprocess.Popen[bytes]") -> None:
    """Stop pip, and the compiler under it."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    elif os.getpgrp() == os.getpid():  # a background job, alone in its group with its children
        handler = signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(os.getpid(), signal.SIGTERM)
        signal.signal(signal.SIGTERM, handler)
    process.kill()
    process.wait()


def _flush_to_disk(folder: Path) -> None:
    """Write the files through to the disk, so that a power cut leaves none of them empty."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("ab") as file:
                os.fsync(file.fileno())


def main(fingerprint: str, *, wait: bool) -> None:
    """Compile the build, unless another job has it in hand: then leave, or `wait` for that job."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    build = Build(fingerprint)
    with lock(INDEX_LOCK):
        if not build.folder.exists():
            return
        held = try_lock(build.job_lock)
    if held or wait:
        with held or lock(build.job_lock), suppress(KeyboardInterrupt):
            if build.is_ready():
                build.mark(None)
            else:
                CompileJob(build).run()


if __name__ == "__main__":
    main(sys.argv[1], wait="--wait" in sys.argv)
