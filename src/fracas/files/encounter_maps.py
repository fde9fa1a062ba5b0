"""Reads an encounter's `map`, with the files that it names."""

import json
import os
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from fracas.common.english import listing, quote
from fracas.common.errors import Findings, UnreadableError
from fracas.common.models import validate
from fracas.common.names import close_matches, match
from fracas.engine.grid import Grid
from fracas.files.encounter_models import EncounterFile
from fracas.files.locate import find_relative
from fracas.files.maps.inlining import Inliner, has_squares
from fracas.files.maps.map_files import read_bytes
from fracas.files.maps.pictures import Picture, checked, map_picture
from fracas.files.source import ReadContext, Source
from fracas.gamekit.game import Game
from fracas.gamekit.grid.maps import PLAIN, Map, read_map


@dataclass(frozen=True)
class LoadedMap:
    """A map that names no file, its grid, and the picture that it named."""

    written: Map | None
    grid: Grid
    picture: Picture | None = None

    @property
    def middle(self) -> tuple[int, int] | None:
        """The middle of its picture."""
        if not (self.written and (placed := self.written.picture)):
            return None
        return int(placed.at[0] + placed.size[0] / 2), int(placed.at[1] + placed.size[1] / 2)


def with_size_key(source: Source, game: Game) -> dict[str, Any]:
    """Return an encounter's data, in which a game with no squares may size a map in its unit."""
    drawn = source.get("map")
    if has_squares(game) or not isinstance(drawn, dict):
        return source.data
    if match("squares", drawn) and not match("file", drawn):
        source.findings.at("map", "squares").warning(
            f"{game.title} has no squares, so this size is taken to be in {game.unit}"
        )
    sized = {"size" if match(key, [game.unit]) else key: it for key, it in drawn.items()}
    return source.data | {match("map", source.data) or "map": sized}


def load_map(
    reading: ReadContext, source: Source, game: Game, encounter: EncounterFile
) -> LoadedMap | None:
    """Read an encounter's map. Return None if it has errors, which are then in `reading`."""
    if encounter.map is None:
        if encounter.legend:
            source.findings.at("legend").error("there is a legend, but no map")
        return LoadedMap(None, PLAIN)
    findings = source.findings.at("map")
    prepare = map_picture if reading.keeps_pictures else checked
    inliner = Inliner(game, partial(_open_beside, reading, source), prepare, findings)
    if (found := inliner.inlined(encounter.map)) is None:
        return None
    written, picture = found
    grid = None
    if reading.lenient:
        grid = _cached_grid(
            game, written.model_dump_json(exclude_defaults=True), json.dumps(encounter.legend)
        )
    grid = grid or grid_of(written, encounter.legend, game, findings)
    return None if grid is None else LoadedMap(written, grid, picture)


def grid_of(drawn: Map, legend: dict[str, object], game: Game, findings: Findings) -> Grid | None:
    """Make the grid of a map that names no file. `legend` has marks from outside the map."""
    if drawn.rows or has_squares(game):
        return read_map(drawn.model_copy(update={"legend": legend | drawn.legend}), findings)
    for key in ("walls", "doors"):
        if getattr(drawn, key):
            findings.at(key).error(f"{game.title} has no squares, and so no {key}")
    return PLAIN


@lru_cache(maxsize=8)
def _cached_grid(game: Game, drawn: str, legend: str) -> Grid | None:
    """Make one grid for all the lab's variants of a map. Return None if there is a problem."""
    findings = Findings()
    written = validate(Map, json.loads(drawn), findings)
    grid = None if written is None else grid_of(written, json.loads(legend), game, findings)
    return None if findings.found else grid


def _open_beside(reading: ReadContext, source: Source, name: str) -> bytes:
    """Read a file that was packed with an encounter, or that is in or below its folder."""
    if name in source.packed:
        return source.packed[name]
    if reading.sealed:
        raise UnreadableError("no file is opened from here; upload the map in the encounter editor")
    folder = source.path.parent if source.path else Path()
    path = find_relative(folder, name) if "\0" not in name else None
    wanted = path or folder / name.replace("\\", "/").replace("\0", "")
    if not Path(os.path.realpath(wanted)).is_relative_to(os.path.realpath(folder)):
        raise UnreadableError("a map must be in the encounter's folder, or in one below it")
    if path is None:
        near = next(os.walk(wanted.parent), ("", [], []))[2]
        guesses = [quote(one) for one in close_matches(wanted.name, near)]
        suggestion = f"; did you mean {listing(guesses, 'or')}?" if guesses else ""
        raise UnreadableError(f"there is no such file beside the encounter{suggestion}")
    return read_bytes(path)
