"""Finds the C compiler that setuptools would use, without running it."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path


def _output(command: list[str]) -> str:
    """Return what a command prints, or nothing if it fails."""
    try:
        return subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, errors="replace"
        ).strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def find_compiler() -> str | None:
    """Return the compiler's path, or None if there is none."""
    if os.name == "nt":
        programs = os.environ.get("PROGRAMFILES(X86)") or os.environ.get("PROGRAMFILES", "")
        vswhere = str(Path(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe"))
        query = ["-prerelease", "-utf8", "-products", "*", "-find", "VC/Tools/MSVC/*/bin/**/cl.exe"]
        return shutil.which("cl") or next(iter(_output([vswhere, *query]).splitlines()), None)
    command = os.environ.get("CC", "").strip() or sysconfig.get_config_var("CC") or "cc"
    try:
        path = shutil.which(shlex.split(command)[0])
    except ValueError:  # an unclosed quote
        return None
    # macOS always has a stub there. Without the developer tools, it only opens a dialog.
    is_stub = sys.platform == "darwin" and path is not None and path.startswith("/usr/bin/")
    return None if is_stub and not _output(["/usr/bin/xcode-select", "--print-path"]) else path


def describe_toolchain() -> str:
    """Return text that changes when a compiler or Python's C headers are installed or updated."""
    if (compiler := find_compiler()) is None:
        return ""
    headers = Path(sysconfig.get_path("include"), "Python.h")
    changed = [path.stat().st_mtime for path in (Path(compiler), headers) if path.exists()]
    return repr([compiler, os.environ.get("CC"), changed])
