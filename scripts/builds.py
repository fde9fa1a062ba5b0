"""The folders that hold compiled builds: one for each version of the source.

    .build/builds/
        index.lock          held briefly, while a folder is claimed or deleted
        compiler.lock       held while compiling, so that there is one compile at a time
        latest              the fingerprint that was last asked for
        FINGERPRINT/
            package/        the compiled package: it appears whole, and never changes
            compiling       touched every second while a job is compiling or waiting to
            no-compiler     there is no C compiler
            failed          the last attempt failed; it says when to try again
            compile.log
            job.lock        held by that job
            users/          a lock for each process that may be using the package

The app reads `package` and the three markers after it: see `fracas.web.jobs.compiled_build`.
"""

import json
import os
import shutil
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from scripts.environment import BUILD, ROOT, VENV, fingerprint, stamp_of
from scripts.locks import is_locked, lock

BUILDS = BUILD / "builds"
INDEX_LOCK = BUILDS / "index.lock"
COMPILER_LOCK = BUILDS / "compiler.lock"
LATEST = BUILDS / "latest"
SPARE_BUILDS = 1  # so that going back to the previous branch needs no compiling
BUILD_FILES = [
    "pyproject.toml",
    "setup.py",
    "package.json",
    "package-lock.json",
    "scripts/__init__.py",
    "scripts/browser_libraries.py",
    "scripts/build_backend.py",
    "scripts/c_compiler.py",
    "scripts/node.py",
]


def source_files(root: Path = ROOT) -> list[Path]:
    """Return every file that affects the compiled package."""
    files = [root / name for name in BUILD_FILES]
    for folder, subfolders, names in os.walk(root / "src" / "fracas"):
        subfolders[:] = [name for name in subfolders if name != "__pycache__" and name[0] != "."]
        # Editors and file managers leave hidden files and backups about.
        files += [Path(folder, name) for name in names if name[0] != "." and name[-1] != "~"]
    return files


def source_fingerprint(root: Path = ROOT) -> str:
    """Return a hash of the source under `root` and of the Python that will run it."""
    return fingerprint(source_files(root), root, (VENV / "pyvenv.cfg").read_bytes())[:16]


@dataclass(frozen=True)
class Build:
    """The folder for one version of the source, whether or not that has been compiled yet."""

    fingerprint: str

    @property
    def folder(self) -> Path:
        return BUILDS / self.fingerprint

    @property
    def package(self) -> Path:
        return self.folder / "package"

    @property
    def log(self) -> Path:
        return self.folder / "compile.log"

    @property
    def job_lock(self) -> Path:
        return self.folder / "job.lock"

    def is_ready(self) -> bool:
        return self.package.is_dir()

    def claim(self) -> BinaryIO:
        """Protect the folder from deletion while the returned file is open, even across `exec`."""
        with lock(INDEX_LOCK):
            self._has_users()  # clears away the locks of processes that have ended
            held = lock(self.folder / "users" / uuid.uuid4().hex)
            LATEST.write_text(self.fingerprint)
        os.set_inheritable(held.fileno(), True)
        return held

    def is_wanted(self) -> bool:
        """Return whether this is the latest source, or a running process was started from it."""
        # Usually without the lock: `./run` should never wait for a low-priority job.
        if stamp_of(LATEST) == self.fingerprint:
            return True
        with lock(INDEX_LOCK):
            return stamp_of(LATEST) == self.fingerprint or self._has_users()

    def is_in_use(self) -> bool:
        """Return whether a process is using or compiling it. The caller holds `INDEX_LOCK`."""
        return self._has_users() or is_locked(self.job_lock)

    def _has_users(self) -> bool:
        for path in self.folder.glob("users/*"):
            if not is_locked(path):
                with suppress(OSError):
                    path.unlink()
        return any(self.folder.glob("users/*"))

    def mark(self, status: str | None) -> None:
        """Create or touch the marker of this name, and remove the others."""
        if status:
            (self.folder / status).touch()
        for other in {"compiling", "no-compiler", "failed"} - {status}:
            with suppress(OSError):
                (self.folder / other).unlink()

    def is_marked(self, status: str) -> bool:
        return (self.folder / status).exists()

    def record_failure(self, toolchain: str, wait_seconds: float) -> None:
        retry = {"toolchain": toolchain, "retry_at": time.time() + wait_seconds}
        (self.folder / "failed").write_text(json.dumps(retry))
        self.mark("failed")

    def has_failed_recently(self, toolchain: str) -> bool:
        """Return whether it is too soon to try again with this toolchain."""
        try:
            retry = json.loads((self.folder / "failed").read_text())
        except (OSError, ValueError):
            return False
        return bool(retry["toolchain"] == toolchain and time.time() < retry["retry_at"])


def prune() -> None:
    """Delete the builds that no process is using, except for the newest `SPARE_BUILDS`."""
    with lock(INDEX_LOCK):
        builds = [Build(path.name) for path in BUILDS.iterdir() if path.is_dir()]
        unused = [build for build in builds if not build.is_in_use()]
        finished = [build for build in unused if build.is_ready()]
        finished.sort(key=lambda build: build.package.stat().st_mtime, reverse=True)
        for build in set(unused) - set(finished[:SPARE_BUILDS]):
            with suppress(OSError):
                # Renamed first, so that a half-deleted package is never taken for a whole one.
                if build.is_ready():
                    build.package.rename(build.folder / f"deleted-{uuid.uuid4().hex}")
                shutil.rmtree(build.folder)
