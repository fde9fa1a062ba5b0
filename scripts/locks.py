"""File locks between processes. The system releases one when its holder ends, however it ends."""

import sys
import time
from pathlib import Path
from typing import BinaryIO

RETRY_SECONDS = 0.05


def try_lock(path: Path) -> BinaryIO | None:
    """Return the locked file, or None if another holds it. Closing the file unlocks it."""
    file = path.open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    return file


def lock(path: Path) -> BinaryIO:
    """Return the locked file, waiting for it as long as it takes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    while (file := try_lock(path)) is None:
        time.sleep(RETRY_SECONDS)
    return file


def is_locked(path: Path) -> bool:
    if not path.exists():
        return False
    if file := try_lock(path):
        file.close()
    return file is None
