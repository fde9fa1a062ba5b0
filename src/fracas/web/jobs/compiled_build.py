"""Lets a server that started interpreted use a compiled build that is finished later.

`./run` compiles in the background, and names the build's folder in `FRACAS_PENDING_BUILD`.
The compiled package appears there whole, as `package/`. Until then, a file named after the
`BuildStatus` says why it is missing. An installed Fracas has no such variable.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

BuildStatus = Literal["compiling", "no-compiler", "failed"]
# The compile job touches its marker every second, so one this old was left by a killed job.
STALE_SECONDS = 30


def _folder() -> Path | None:
    return Path(name) if (name := os.environ.get("FRACAS_PENDING_BUILD")) else None


def use_compiled_build() -> bool:
    """Make new worker processes run the pending build if it is ready, and return whether it is.

    A spawned process takes its parent's `sys.path`. This process is not affected: it has imported
    `fracas` already, and finds the rest of its modules through that package.
    """
    if (folder := _folder()) is None or not (package := folder / "package").is_dir():
        return False
    if str(package) not in sys.path:
        sys.path.insert(0, str(package))
    return True


def build_status() -> BuildStatus | None:
    """Return why the pending build is not ready, or None if there is nothing to report."""
    if (folder := _folder()) is None or (folder / "package").is_dir():
        return None
    statuses: tuple[BuildStatus, ...] = get_args(BuildStatus)
    for status in statuses:
        with suppress(OSError):
            age = time.time() - (folder / status).stat().st_mtime
            if status != "compiling" or age < STALE_SECONDS:
                return status
    return None


def is_first_report(status: BuildStatus) -> bool:
    """Return True the first time that this is asked for a build and a status, by any server."""
    if folder := _folder():
        with suppress(OSError):
            (folder / f"reported-{status}").touch(exist_ok=False)
            return True
    return False
