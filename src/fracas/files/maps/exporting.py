"""Writes an encounter so that its picture goes with it."""

from pathlib import Path
from typing import Any

from fracas.files.archives import packed
from fracas.files.maps.pictures import picture_id
from fracas.files.writing import as_yaml, write_file
from fracas.gamekit.game import Game

PICTURE_NAME = "map.png"


def naming_picture(encounter: dict[str, Any], name: str | None) -> dict[str, Any]:
    """Return an encounter whose map names a file in place of its stored picture, or has none."""
    drawn = dict(encounter.get("map") or {})
    if (placed := drawn.pop("picture", None)) is None:
        return encounter
    if name:
        drawn = {"image": name, "at": placed["at"], "covers": placed["size"]} | drawn
    return encounter | {"map": drawn}


def with_picture_beside(encounter: dict[str, Any], picture: bytes, path: Path) -> dict[str, Any]:
    """Write a picture beside where an encounter will be, and return the encounter that names it."""
    name = f"map-{picture_id(picture)[:8]}.png"
    write_file(path.with_name(name), picture, lambda old: old == picture)
    return naming_picture(encounter, name)


def encounter_file(
    game: Game, encounter: dict[str, Any], picture: bytes | None
) -> tuple[bytes, str]:
    """Return an encounter's file and its ending: YAML, or with a picture a ZIP of both."""
    text = as_yaml(game.key, naming_picture(encounter, PICTURE_NAME if picture else None)).encode()
    if not picture:
        return text, ".yaml"
    return packed({"encounter.yaml": text, PICTURE_NAME: picture}), ".zip"
