"""The compiled build. It lives in `.build/`, so `src/` never holds a binary."""

import shutil
import tempfile
from pathlib import Path

from scripts.environment import (
    BUILD,
    PINS,
    PIP,
    ROOT,
    VENV,
    alone,
    clean_env,
    fingerprint,
    say,
    stamp_of,
    step,
)

COMPILED = BUILD / "compiled"
BUILT = COMPILED / "source"
TRIED = BUILD / "tried"
LOG = BUILD / "compile.log"


def _sources() -> list[Path]:
    package = [path for path in (ROOT / "src" / "fracas").rglob("*") if path.is_file()]
    kept = [path for path in package if "__pycache__" not in path.parts]
    return [*kept, ROOT / "pyproject.toml", ROOT / "setup.py"]


def _state() -> str:
    """Binaries fit one source and one Python."""
    return fingerprint([*_sources(), VENV / "pyvenv.cfg"])


def is_current() -> bool:
    return stamp_of(BUILT) == _state()


def build(*, again: bool) -> bool:
    """Builds the wheel and unpacks it. Without `again`, only if that has never been tried."""
    with alone():
        if is_current() or (TRIED.exists() and not again):
            return is_current()
        state = _state()
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            copy, target = Path(folder, "source"), Path(folder, "installed")
            for path in [
                *_sources(),
                ROOT / "README.md",
                ROOT / "LICENSE",
                *ROOT.glob("package*.json"),
                *ROOT.glob("scripts/*.py"),
            ]:
                (copy / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy / path.relative_to(ROOT))
            command = [*PIP, *PINS, "--no-deps", "--target", str(target), str(copy)]
            doing = "Compiling the engine (once; it takes two or three minutes)"
            built = step(doing, command, LOG, {"FRACAS_COMPILE": "required"})
            TRIED.touch()
            if not built:
                say(f"Fracas still works, interpreted. Compiling needs a C compiler; see {LOG}.")
                return False
            shutil.rmtree(COMPILED, ignore_errors=True)
            target.rename(COMPILED)
        BUILT.write_text(state)
        return True


def env() -> dict[str, str]:
    """Puts the compiled package ahead of the source."""
    return clean_env() | {"PYTHONPATH": str(COMPILED)}
