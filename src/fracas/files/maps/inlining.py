"""Turns a `map` that names a file or a picture into one that holds everything but the pixels."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import Findings, UnreadableError
from fracas.files.maps.imported import ImportedMap, require_fits
from fracas.files.maps.map_files import read_map_file
from fracas.files.maps.pictures import Picture
from fracas.gamekit.game import Game
from fracas.gamekit.grid.map_parts import MapNote, Place, PlacedPicture, rounded
from fracas.gamekit.grid.maps import Map
from fracas.gamekit.grid.referee import GridReferee

SQUARE_WITHOUT_GRID = 1.5  # a map file's square, in the unit of a game that has no squares


def has_squares(game: Game) -> bool:
    return isinstance(game.referee, GridReferee)


@dataclass(frozen=True)
class Inliner:
    """Reads the files that a map names. `prepare` checks a picture, and may re-encode it."""

    game: Game
    open: Callable[[str], bytes]
    prepare: Callable[[bytes], Picture]
    findings: Findings
    names_files: bool = True  # in messages

    def inlined(self, drawn: Map) -> tuple[Map, Picture | None] | None:
        """Return the whole map and any picture that it named, or report why not."""
        key, name = "file", drawn.file
        try:
            raw, size = None, drawn.squares
            if drawn.file:
                found = read_map_file(self.open(drawn.file))
                for warning in found.warnings if not drawn.image else []:
                    self.findings.at("file").warning(self._about(drawn.file, warning))
                drawn, size = self._with_file(drawn, found)
                raw = found.picture
            if drawn.image:
                key, name = "image", drawn.image
                raw = self.open(drawn.image)
            picture = None if raw is None else self.prepare(raw)
        except UnreadableError as error:
            self.findings.at(key).unreadable(self._about(name, str(error)))
            return None
        try:
            return self._laid_out(drawn, size, picture), picture
        except UnreadableError as error:
            self.findings.at("squares").unreadable(str(error))
            return None

    def _about(self, name: str | None, message: str) -> str:
        return f"{quote(name)}: {message}" if self.names_files else message

    def _with_file(self, drawn: Map, found: ImportedMap) -> tuple[Map, Place]:
        """Add a file's map to what the encounter says itself, and return its picture's size."""
        notes = [MapNote(**note) for note in found.notes]
        if has_squares(self.game):
            if drawn.squares not in (None, found.size):
                raise UnreadableError(
                    f'this is {_by(found.size)} squares, not {_by(drawn.squares)}; drop "squares"'
                )
            if drawn.rows and (len(drawn.rows[0]), len(drawn.rows)) != _whole(found.size):
                raise UnreadableError(f'this is {_by(found.size)} squares, and "rows" is not')
            parts: dict[str, Any] = {
                "rows": drawn.rows or found.rows,
                "legend": found.legend | drawn.legend,
                "walls": found.walls + drawn.walls,
                "doors": found.doors + drawn.doors,
                "notes": notes + drawn.notes,
            }
            return drawn.model_copy(update=parts), found.size
        width, height = found.size
        size = drawn.squares or (width * SQUARE_WITHOUT_GRID, height * SQUARE_WITHOUT_GRID)
        shown = f"its picture is a backdrop of {_by(size)} {self.game.unit}"
        self.findings.at("file").warning(
            f"{self.game.title} has no squares, so this map's walls and doors are left out; "
            + (shown if found.picture or drawn.image else "it has no picture")
        )
        for at, note in enumerate(notes):
            place = note.at[0] * size[0] / width, note.at[1] * size[1] / height
            notes[at] = MapNote(at=place, text=note.text)
        return drawn.model_copy(update={"notes": notes + drawn.notes}), size

    def _laid_out(self, drawn: Map, size: Place | None, picture: Picture | None) -> Map:
        """Give a map of a certain size its open floor, and lay its picture on it."""
        rows, placed = drawn.rows, drawn.picture
        drawn_size = (len(rows[0]), len(rows)) if rows and rows[0] else None
        if size and drawn_size and _whole(size) != drawn_size:
            raise UnreadableError(f'"squares" is {_by(size)}, but "rows" is {_by(drawn_size)}')
        if size and not rows and has_squares(self.game):
            require_fits(*_whole(size))
            rows = ["." * _whole(size)[0]] * _whole(size)[1]
        if picture:
            if (size := drawn.covers or size or drawn_size) is None:
                key = "squares" if has_squares(self.game) else self.game.unit or "size"
                raise UnreadableError(f"a picture needs its size, as in {key}: [30, 20]")
            at = drawn.at or (0, 0)
            placed = PlacedPicture(id=picture.id, at=at, size=size, pixels=picture.pixels)
        named = dict.fromkeys(("file", "image", "squares", "at", "covers"))
        return drawn.model_copy(update=named | {"rows": rows, "picture": placed})


def _whole(size: Place) -> tuple[int, int]:
    return math.ceil(size[0]), math.ceil(size[1])


def _by(size: Place) -> str:
    return f"{rounded(size[0])} by {rounded(size[1])}"
