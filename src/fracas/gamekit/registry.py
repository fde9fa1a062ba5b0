"""The games that are installed, found by their entry points."""

from functools import cache
from importlib.metadata import entry_points

from fracas.common.errors import UnreadableError
from fracas.common.names import match, unknown
from fracas.gamekit.game import Game

ENTRY_POINTS = "fracas.games"


def game_keys() -> list[str]:
    return sorted(point.name for point in entry_points(group=ENTRY_POINTS))


@cache
def find_game(name: str) -> Game:
    keys = game_keys()
    if (key := match(name, keys)) is None:
        raise UnreadableError(unknown("game", name, keys))
    if key != name:
        return find_game(key)
    game: Game = entry_points(group=ENTRY_POINTS)[key].load()()
    return game
