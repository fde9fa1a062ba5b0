"""Gets the compiled build of the present source: in the background, or while the caller waits."""

import os
from functools import lru_cache
from typing import BinaryIO

from scripts.builds import INDEX_LOCK, Build, prune, source_fingerprint
from scripts.c_compiler import describe_toolchain
from scripts.environment import BUILD, PYTHON, clean_env, say, start_in_background, step
from scripts.locks import is_locked, lock

JOB = [PYTHON, "-m", "scripts.compile_job"]
NO_COMPILER = "There is no C compiler here. Everything works without one, but forecasts are slower."
_claims: list[BinaryIO] = []  # kept open for as long as this process lives


@lru_cache(maxsize=1)
def current_build() -> Build:
    """Return the build for the present source. It is not deleted while this process lives."""
    current = Build(source_fingerprint())
    _claims.append(current.claim())
    prune()
    return current


def start() -> None:
    """Start compiling in the background, unless that is done, under way, or bound to fail."""
    current = current_build()
    if current.is_ready() or os.environ.get("FRACAS_COMPILE") == "no":
        return
    toolchain = describe_toolchain()
    with lock(INDEX_LOCK):
        if is_locked(current.job_lock) or current.has_failed_recently(toolchain):
            return
        if not toolchain:
            if not current.is_marked("no-compiler"):
                say(NO_COMPILER)
            current.mark("no-compiler")
            return
        current.mark("compiling")
    start_in_background([*JOB, current.fingerprint])
    say("Compiling the engine in the background. Forecasts will be faster in a few minutes.")


def build(*, again: bool) -> bool:
    """Compile, or wait for the compile that is under way, and return whether the build is ready.

    With `again`, try even if the last attempt failed.
    """
    current = current_build()
    if not current.is_ready() and (again or not current.has_failed_recently(describe_toolchain())):
        doing = "Compiling the engine (it takes about three minutes)"
        job_log = BUILD / "compile_job.log"
        step(doing, [*JOB, current.fingerprint, "--wait"], job_log, succeeded=current.is_ready)
        if not current.is_ready():
            log = current.log if current.is_marked("failed") else job_log
            say(f"Fracas still works, interpreted. Compiling needs a C compiler; see {log}.")
    return current.is_ready()


def env() -> dict[str, str]:
    """Return the environment in which Fracas runs compiled, now or as soon as it can."""
    current = current_build()
    if current.is_ready():
        return clean_env() | {"PYTHONPATH": str(current.package)}
    return clean_env() | {"FRACAS_PENDING_BUILD": str(current.folder)}
