"""Mirror matches: the same heroes on both sides, one played by `smart` and one by a rival."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import fracas
from fracas.files.source import open_source
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game, game_keys

# Near and far, each in its game's own unit.
DISTANCES = {"martin": (2, 20), "nezdriodel": (10, 100), "questfrp": (5, 40)}
PARTY_SIZES = (1, 2, 1, 4)
BUILDS = 100
FIGHTS = 400
# The worst of many matches is partly bad luck, so the worst few are played again, at length.
REPLAYED = 8
REPLAY_FIGHTS = 4000


@dataclass(frozen=True)
class Match:
    name: str
    distance: int
    share: float  # of the fights, for `smart`; a draw counts as half


def share_of_smart(
    game: Game, party: list[Any], distance: int, fights: int, seed: int, rival: str
) -> float:
    """Return `smart`'s share of the wins. Each side is listed first in half, as ties go by that."""
    members, points = [{"character": hero} for hero in party], 0.0
    for order in (("smart", rival), (rival, "smart")):
        sides = {name: {"tactic": name, "members": members} for name in order}
        mirror = {"game": game.key, "distance": distance, "sides": sides}
        forecast = fracas.simulate(
            mirror, fights=fights // 2, seed=seed, workers=1, both_plays=False
        )
        points += forecast.sides["smart"].wins + forecast.draws / 2
    return points / (fights // 2 * 2)


def random_party(game: Game, number: int) -> list[Any]:
    random = Random(number)
    size = PARTY_SIZES[number % len(PARTY_SIZES)]
    return [game.random_character(random, game.book, {}) for _ in range(size)]


def matches(
    game: Game, parties: dict[str, list[Any]], fights: int, rival: str = "basic"
) -> Iterator[Match]:
    for seed, (name, party) in enumerate(parties.items()):
        for distance in DISTANCES[game.key]:
            yield Match(name, distance, share_of_smart(game, party, distance, fights, seed, rival))


def spread(game: Game, builds: int) -> dict[str, list[Any]]:
    """Make the parties to try: random heroes and parties, and each sample hero alone."""
    parties = {f"build {number}": random_party(game, number) for number in range(builds)}
    samples = game.samples().items()
    return parties | {name: [name] for name, path in samples if is_character(path)}


def is_character(path: Path) -> bool:
    return open_source(path).kind == "character"


def report() -> None:
    for rival in ("basic", "casual"):
        print(f"smart's share against {rival}; a draw counts as half")
        _report_against(rival)


def _report_against(rival: str) -> None:
    for game in map(find_game, game_keys()):
        parties = spread(game, BUILDS)
        played = sorted(matches(game, parties, FIGHTS, rival), key=lambda one: one.share)
        mean = statistics.mean(one.share for one in played)
        print(f"{game.key}: {mean:.1%} over {len(played)} matches of {FIGHTS} fights")
        again = [
            (share_of_smart(game, parties[one.name], one.distance, REPLAY_FIGHTS, -1, rival), one)
            for one in played[:REPLAYED]
        ]
        for share, one in sorted(again, key=lambda pair: pair[0])[:3]:
            print(f"  {share:.1%} of {REPLAY_FIGHTS:,} new fights: {one.name} at {one.distance}")
