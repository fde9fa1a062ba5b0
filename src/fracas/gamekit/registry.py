"""The games that are installed, found by their entry points."""

from functools import lru_cache
from importlib.metadata import entry_points

from fracas.common.errors import UnreadableError
from fracas.common.names import match, unknown
from fracas.gamekit.game import Game

ENTRY_POINTS = "fracas.games"


def game_keys() -> list[str]:
    """List the keys of the installed games."""
    return sorted(point.name for point in entry_points(group=ENTRY_POINTS))


@lru_cache(maxsize=64)
def find_game(name: str) -> Game:
    """Load an installed game by name, or raise `UnreadableError`."""
    keys = game_keys()
    if (key := match(name, keys)) is None:
        raise UnreadableError(unknown("game", name, keys))
    return _load(key)


@lru_cache(maxsize=64)
def _load(key: str) -> Game:
    game: Game = entry_points(group=ENTRY_POINTS)[key].load()()
    return game
