"""Writes imported tables to a house-rules file, without losing what it held."""

import re
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from fracas.common.names import fold
from fracas.files.encoding import decode
from fracas.files.writing import as_yaml, write_file, yaml_as_json

_WHOLE_NUMBER = re.compile(r"-?[1-9]\d{0,8}|0", re.ASCII)


def with_numbers(value: Any) -> Any:
    """Turn whole numbers that were read as text into numbers, so that they need no quotes."""
    if isinstance(value, dict):
        return {key: with_numbers(it) for key, it in value.items()}
    if isinstance(value, list):
        return list(map(with_numbers, value))
    return int(value) if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value) else value


def save_house_rules(path: Path, game: str, data: dict[str, Any], replace: bool) -> Path | None:
    """Write a house-rules file, under the comments that it started with.

    Other comments cannot be kept, so a file that has any is first copied. Return the copy's path.
    """
    text = as_yaml(
        game, {key: it for key, it in data.items() if fold(key) not in ("game", "format")}
    )
    copies: list[Path] = []

    def may_replace(old: bytes) -> bool:
        lines = (decode(old) or "").splitlines()
        if replace and any("#" in line for line in lines[len(_opening_comments(lines)) :]):
            names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
            copies.append(next(name for name in names if not name.exists()))
            write_file(copies[0], old, lambda _: False)
        return replace

    if path.suffix.lower() == ".json":
        text = yaml_as_json(text)
    elif replace and path.is_file():
        lines = (decode(path.read_bytes()) or "").splitlines()
        text = "".join(f"{line}\n" for line in _opening_comments(lines)) + text
    write_file(path, text, may_replace)
    return copies[0] if copies else None


def _opening_comments(lines: list[str]) -> list[str]:
    return list(takewhile(lambda line: line.startswith("#") or not line.strip(), lines))
