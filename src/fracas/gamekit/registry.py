"""The games that are installed, found by their entry points."""

import os
import sys
from functools import lru_cache
from importlib.metadata import entry_points

from fracas.common.errors import UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.gamekit.game import Game

ENTRY_POINTS = "fracas.games"


def game_keys() -> list[str]:
    """List the keys of the installed games."""
    folders = filter(os.path.exists, sys.path)
    return list(_keys_in(tuple((folder, os.path.getmtime(folder)) for folder in folders)))


@lru_cache(maxsize=1)
def _keys_in(folders: tuple[tuple[str, float], ...]) -> list[str]:
    """Read every package's entry points. Installing one changes `folders`, the cache's key."""
    return sorted(point.name for point in entry_points(group=ENTRY_POINTS))


@lru_cache(maxsize=64)
def find_game(name: str) -> Game:
    """Load an installed game by name, or raise `UnreadableError`."""
    keys = game_keys()
    if (key := match(name, keys)) is None:
        raise UnreadableError(unknown_name_message("game", name, keys))
    return _load(key)


@lru_cache(maxsize=64)
def _load(key: str) -> Game:
    game: Game = entry_points(group=ENTRY_POINTS)[key].load()()
    return game
