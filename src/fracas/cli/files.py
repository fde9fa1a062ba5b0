"""Commands that help with writing files: `samples` and `schemas`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import fracas
from fracas.cli.options import GameName, HouseRules
from fracas.cli.output import show
from fracas.files.schemas import KINDS
from fracas.files.source import open_source
from fracas.files.writing import write_file
from fracas.gamekit.registry import find_game, game_keys
from fracas.render.terminal.widgets import table, text


def samples() -> None:
    """List the built-in samples, whose names work wherever a file does."""
    sources = {
        name: (key, open_source(path))
        for key in game_keys()
        for name, path in find_game(key).samples().items()
    }
    rows = sorted(
        [key, source.kind, name, source.get("name")] for name, (key, source) in sources.items()
    )
    show([table(["Game", "Kind", "Sample", "Name"], rows, words=range(4))])


def schemas(
    game: GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", help="Write them here.")
    ] = Path(),
    house_rules: HouseRules = None,
) -> None:
    """Write JSON Schemas, so that an editor completes a game's files."""
    paths = {kind: output / f"{find_game(game).key}.{kind}.json" for kind in KINDS}
    for kind, path in paths.items():
        schema = json.dumps(fracas.schema(game, kind, house_rules=house_rules), indent=1)
        write_file(path, schema + "\n", replacing=lambda old: b'"title": "Fracas, ' in old)
    show(
        [
            *(text(f"Wrote {path}.") for path in paths.values()),
            text("Name one in the first line of a file, by its path from that file:"),
            text(f"# yaml-language-server: $schema={paths['character'].as_posix()}"),
        ]
    )
