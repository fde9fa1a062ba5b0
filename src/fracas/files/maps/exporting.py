"""Writes an encounter so that its picture goes with it."""

from typing import Any

from fracas.files.archives import packed
from fracas.files.writing import as_yaml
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


def encounter_file(
    game: Game, encounter: dict[str, Any], picture: bytes | None
) -> tuple[bytes, str]:
    """Return an encounter's file and its ending: YAML, or with a picture a ZIP of both."""
    text = as_yaml(game.key, naming_picture(encounter, PICTURE_NAME if picture else None)).encode()
    if not picture:
        return text, ".yaml"
    return packed({"encounter.yaml": text, PICTURE_NAME: picture}), ".zip"
