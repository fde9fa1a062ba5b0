"""Writes files atomically, so that a failure never loses the previous version."""

import json
import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from fracas.common.errors import Problem, UnreadableError
from fracas.common.models import FORMAT

ALREADY_EXISTS = "it exists already; add --force to replace it"


def as_yaml(game: str, data: dict[str, Any], comment: str = "") -> str:
    """Write a file's data as YAML, after its `format` and `game` keys."""
    document = {"format": FORMAT, "game": game, **data}
    text = yaml.safe_dump(
        document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=96
    )
    return f"# {comment}\n{text}" if comment else text


def yaml_as_json(text: str) -> str:
    return json.dumps(yaml.safe_load(text), indent=2) + "\n"


def require_writable(path: Path | None, force: bool) -> None:
    """Raise if `path` could not be written. Call it before long work, to fail early."""
    if path and not path.absolute().parent.is_dir():
        raise unwritable(path, "there is no such folder")
    if path and not force and path.is_file() and path.stat().st_size:
        raise unwritable(path, ALREADY_EXISTS)


def unwritable(path: Path, cause: object) -> UnreadableError:
    return UnreadableError([Problem("error", f"this cannot be written: {cause}", str(path))])


def write_document(path: Path, game: str, data: dict[str, Any], force: bool) -> None:
    """Write a file's data as YAML, or as JSON if the path ends in `.json`."""
    text = as_yaml(game, data)
    write_file(
        path, yaml_as_json(text) if path.suffix.lower() == ".json" else text, lambda _: force
    )


def write_file(path: Path, content: str | bytes, replacing: Callable[[bytes], bool]) -> None:
    """Write to a temporary file beside `path`, and then rename it over `path`.

    If the file exists, `replacing` is called with its contents and returns whether it may be
    replaced. A campaign is never replaced.
    """
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError(0, "it is not an ordinary file")
        old = target.read_bytes() if target.exists() else b""
        if old.startswith(b"SQLite format 3"):
            raise OSError(0, "it holds a campaign; choose another name")
        if old and not replacing(old):
            raise OSError(0, ALREADY_EXISTS)
        try:
            binary = isinstance(content, bytes)
            with temporary.open(
                "xb" if binary else "x", encoding=None if binary else "utf-8"
            ) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error.strerror) from None
