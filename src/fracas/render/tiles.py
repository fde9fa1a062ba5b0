"""Cuts a map's picture into tiles at several scales, with only what one viewer may see.

A pixel is kept only if all that it covers is in cells that the viewer knows, and the rest are black
before anything is encoded. A tile's address is a hash with a secret key, so it says nothing of what
is hidden, and cannot be guessed. A tile is encoded only when a browser asks for it, as few are.
"""

import hashlib
import math
import re
import secrets
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from io import BytesIO
from itertools import product
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from fracas.common.errors import UnreadableError
from fracas.files.maps.pictures import LONGEST_SIDE, checked
from fracas.gamekit.grid.map_parts import Place, PlacedPicture

if TYPE_CHECKING:
    from PIL.Image import Image

TILE_SIDE = 512
QUALITY = 82
UNKNOWN = " "
ADDRESS = "/tiles/{}.jpg"
CACHED_PIXELS = 46_000_000  # of unpacked pictures: two of the largest, at four bytes each
CACHED_BYTES = 48 * 1024 * 1024  # of tiles
MOST_LISTED = 8192  # tiles; one picture has about a hundred
_SLACK = 1e-6  # of a pixel, for rounding
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class KnownCells:
    """What a viewer knows: a mark for each cell, `UNKNOWN` or not. All beyond them is unknown."""

    rows: Sequence[str]
    origin: Place = (0, 0)
    cell: float = 1


@dataclass(frozen=True)
class Tile:
    """Part of a picture, and the rectangle that it covers in the map's unit.

    At `level` 0 it has the picture's own pixels, and at each level above, half as many on a side.
    """

    address: str
    level: int
    at: Place
    size: Place
    pixels: tuple[int, int]


@dataclass(frozen=True)
class _Cut:
    """Which pixels make a tile: those of `box` that are in `shown`, less each of `hidden`."""

    picture: str
    level: int
    box: Box
    shown: Box
    hidden: tuple[Box, ...] = ()


ReadPicture = Callable[[], bytes | None]

_SECRET = secrets.token_bytes(32)
_unpacking, _listing = threading.Lock(), threading.Lock()
_levels = LRUCache[str, list["Image"]](
    CACHED_PIXELS, lambda levels: sum(it.width * it.height for it in levels)
)
_listed = LRUCache[str, tuple[_Cut, ReadPicture]](MOST_LISTED)


def tiles_of(placed: PlacedPicture, content: ReadPicture, known: KnownCells | None) -> list[Tile]:
    """List a picture's tiles, coarsest first, leaving out those of which nothing is `known`.

    If `known` is None, all is known. `content` reads the stored picture, if it is not cached.
    """
    if not (sizes := tuple(level.size for level in _levels_of(placed.id, content))):
        return []
    cells = known and replace(known, rows=tuple(known.rows))
    found = _tiles(placed.id, placed.at, placed.size, sizes, cells)
    with _listing:
        _listed.update({tile.address: (cut, content) for tile, cut in found})
    return [tile for tile, _ in found]


def tile_content(name: str) -> bytes | None:
    """Return the named tile's JPEG, or None if `tiles_of` has not listed it lately."""
    with _listing:
        listed = _listed.get(ADDRESS.format(name))
    if listed is None:
        return None
    cut, content = listed
    levels = _levels_of(cut.picture, content)
    return _encoded(cut, levels[cut.level]) if levels else None


def _levels_of(picture: str, content: ReadPicture) -> list["Image"]:
    """Return a picture at each level, from the cache if it is there."""
    with _unpacking:
        if levels := _levels.get(picture):
            return levels
    raw = content()  # read with no lock of ours held
    with _unpacking:
        if unpacked := _levels.get(picture) or _unpacked(raw):
            _levels[picture] = unpacked
        return unpacked


def _unpacked(raw: bytes | None) -> list["Image"]:
    """Decode a picture at each level. Return [] if it is missing, unreadable or too large."""
    from PIL import Image

    try:
        if raw is None or max(checked(raw).pixels) > LONGEST_SIDE:
            return []
        image: Image.Image = Image.open(BytesIO(raw))
        image.load()
    except (UnreadableError, OSError, SyntaxError, ValueError):
        return []
    levels = [image if image.mode == "RGB" else image.convert("RGB")]
    while max(levels[-1].size) > TILE_SIDE:
        levels.append(levels[-1].reduce(2))
    return levels


@lru_cache(maxsize=16)
def _tiles(
    picture: str,
    at: Place,
    size: Place,
    levels: tuple[tuple[int, int], ...],
    known: KnownCells | None,
) -> list[tuple[Tile, _Cut]]:
    """List each tile with its cut. It is cached, since all players get the same."""
    found = []
    for level, (width, height) in reversed(list(enumerate(levels))):
        across, down = (size[axis] / levels[0][axis] * 2**level for axis in (0, 1))
        columns, rows = [], []
        if known is not None:
            # Where each edge of a cell falls, in this level's pixels.
            west, north = (known.origin[axis] - at[axis] for axis in (0, 1))
            cells = len(known.rows[0]) if known.rows else 0
            columns = [(west + it * known.cell) / across for it in range(cells + 1)]
            rows = [(north + it * known.cell) / down for it in range(len(known.rows) + 1)]
        for top, left in product(range(0, height, TILE_SIDE), range(0, width, TILE_SIDE)):
            right, bottom = min(left + TILE_SIDE, width), min(top + TILE_SIDE, height)
            box = left, top, right, bottom
            mask = (box, ()) if known is None else _mask(box, known.rows, columns, rows)
            if mask is not None:
                cut, pixels = _Cut(picture, level, box, *mask), (right - left, bottom - top)
                corner = at[0] + left * across, at[1] + top * down
                covers = pixels[0] * across, pixels[1] * down
                found.append((Tile(_address(cut), level, corner, covers, pixels), cut))
    return found


@lru_cache(maxsize=512)
def _address(cut: _Cut) -> str:
    name = hashlib.blake2b(repr(cut).encode(), key=_SECRET, digest_size=16).hexdigest()
    return ADDRESS.format(name)


def _mask(
    box: Box, marks: Sequence[str], columns: list[float], rows: list[float]
) -> tuple[Box, tuple[Box, ...]] | None:
    """Return the part of a box that has cells, and the runs of them that are unknown.

    Return None if no cell in it is known. `columns` and `rows` are the cells' edges.
    """
    xs, ys = _cells_over(box[0], box[2], columns), _cells_over(box[1], box[3], rows)
    within = tuple(marks[y][xs[0] : xs[-1] + 1] for y in ys) if xs else ()
    if not "".join(within).strip(UNKNOWN):
        return None
    edges = tuple(columns[xs[0] : xs[-1] + 2]), tuple(rows[ys[0] : ys[-1] + 2])
    shown = (
        max(box[0], _up(columns[0])),
        max(box[1], _up(rows[0])),
        min(box[2], _down(columns[-1])),
        min(box[3], _down(rows[-1])),
    )
    if shown[0] >= shown[2] or shown[1] >= shown[3]:
        return None
    return shown, _unknown_runs(box, within, *edges)


@lru_cache(maxsize=512)
def _unknown_runs(
    box: Box, marks: tuple[str, ...], columns: tuple[float, ...], rows: tuple[float, ...]
) -> tuple[Box, ...]:
    """Return the pixels of each run of unknown cells. It is cached, as a move changes few tiles."""
    return tuple(
        (
            max(box[0], _down(columns[run.start()])),
            max(box[1], _down(rows[y])),
            min(box[2], _up(columns[run.end()])),
            min(box[3], _up(rows[y + 1])),
        )
        for y, row in enumerate(marks)
        for run in re.finditer(f"{UNKNOWN}+", row)
    )


def _cells_over(start: int, end: int, edges: list[float]) -> range:
    return range(
        max(0, bisect_right(edges, start) - 1), min(bisect_left(edges, end), len(edges) - 1)
    )


def _down(place: float) -> int:
    return math.floor(place + _SLACK)


def _up(place: float) -> int:
    return math.ceil(place - _SLACK)


@cached(LRUCache(CACHED_BYTES, len), key=lambda cut, _: cut, lock=threading.Lock())
def _encoded(cut: _Cut, image: "Image") -> bytes:
    """Return a tile as a JPEG."""
    from PIL import Image

    left, top, right, bottom = cut.box
    tile = image.crop(cut.shown)
    if cut.shown != cut.box:
        part, tile = tile, Image.new("RGB", (right - left, bottom - top))
        tile.paste(part, (cut.shown[0] - left, cut.shown[1] - top))
    for x, y, to_x, to_y in cut.hidden:
        tile.paste(0, (x - left, y - top, to_x - left, to_y - top))
    tile.save(written := BytesIO(), "JPEG", quality=QUALITY)
    return written.getvalue()
