"""How each starting point fares in duels against random heroes, near and far."""

from random import Random
from statistics import fmean
from typing import Any

import fracas
from benchmarks.tactics import DISTANCES
from fracas.gamekit.registry import find_game

PAIRS = 30
FIGHTS = 20  # for each pair, at each distance


def share(
    game: str, hero: dict[str, Any], rival: dict[str, Any], distance: int, seed: int
) -> float:
    """Return a hero's share of the wins. Each is listed first in turn; a draw is half a win."""
    points = 0.0
    for order in ({"ours": hero, "theirs": rival}, {"theirs": rival, "ours": hero}):
        sides = {name: [{"character": one | {"name": name}}] for name, one in order.items()}
        duel = {"game": game, "distance": distance, "sides": sides}
        forecast = fracas.simulate(duel, fights=FIGHTS // 2, seed=seed, workers=1, tactic="smart")
        points += forecast.sides["ours"].wins + forecast.draws / 2
    return points / FIGHTS


def report() -> None:
    print(f"Share of duels won against {PAIRS} random heroes: near, and far")
    for key, distances in DISTANCES.items():
        game = find_game(key)
        rivals = [game.random_character(Random(-seed), game.book, {}) for seed in range(PAIRS)]
        for point in game.starting_points.values():
            heroes = [
                game.suited_character(Random(seed), game.book, {}, point) for seed in range(PAIRS)
            ]
            pairs = list(enumerate(zip(heroes, rivals, strict=True)))
            shares = (
                fmean(share(key, *pair, far, seed) for seed, pair in pairs) for far in distances
            )
            print(f"{key:12}{point.name:16}", *(f"{one:5.0%}" for one in shares), flush=True)
