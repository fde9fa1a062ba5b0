"""Runs the `fracas` command inside the test's process, since starting Python takes a second."""

import io
import os
import sys
from contextlib import chdir
from subprocess import CompletedProcess

from fracas.cli.main import main


def run_fracas(*arguments, typed="", cwd="."):
    """Run `fracas` with `typed` piped to it, and return what `subprocess.run` would.

    An exception that would end the real command with a traceback is raised to the caller.
    """
    command = ["fracas", *map(os.fspath, arguments)]
    stdin, stdout, stderr = map(_pipe, (typed, "", ""))
    original = sys.argv, sys.stdin, sys.stdout, sys.stderr
    sys.argv, sys.stdin, sys.stdout, sys.stderr = command, stdin, stdout, stderr
    try:
        with chdir(cwd):
            main()
        status = 0
    except SystemExit as ending:
        status = ending.code or 0
    finally:
        sys.argv, sys.stdin, sys.stdout, sys.stderr = original
    return CompletedProcess(command, status, _written(stdout), _written(stderr))


def _pipe(text):
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


def _written(pipe):
    pipe.seek(0)
    return pipe.read()
