"""Heroes as files, for the tests that move them about."""

import yaml

from fracas.gamekit.registry import find_game
from tests.campaign.driver import CASTS


def world_of(campaign):
    with campaign._open():
        return campaign._history.world


def scene_of(table):
    return world_of(table.campaign).downtime()


def exported(table, name, **how):
    """By way of YAML, as a real file goes."""
    scene = scene_of(table)
    data = {"game": scene.game.key, **scene.export(scene.hero(name), **how)}
    return yaml.safe_load(yaml.safe_dump(data))


def sample(name, /, **changes):
    path = next(one for game in CASTS if (one := find_game(game).samples().get(name)))
    return yaml.safe_load(path.read_text()) | changes
