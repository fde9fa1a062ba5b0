"""This game's part in the conformance suite."""

from fracas.games.nezdriodel.referee import REFEREE
from tests.games.skirmishes import check_field, dress_field, shared_meddling

# The largest numbers that a file can hold, where 64-bit arithmetic would be first to go wrong.
TITAN = {
    "hit_points": 10**6,
    "stats": {"Vigor": 1000, "Agility": 1000},
    "skills": {"Close Combat": 1000},
    "speed": 1000,
    "weapons": {"name": "Tree", "damage": "d1000000", "qualities": ["Brutal", "Impale", "Tangle"]},
}
EXTREMES = {
    "game": "nezdriodel",
    "sides": {
        "A": {"enemy": TITAN, "at": [-113, -113]},
        "B": [{"enemy": TITAN, "at": [200, 0]}, {"character": "pim", "at": [-100, -113]}],
    },
}


def dress(encounter, random):
    return dress_field(encounter, random, 5)


def meddle(fight, random):
    return random.choice(shared_meddling(fight, random, REFEREE.conditions, "Powder Rat"))


def check(fight):
    check_field(fight, [one for one in fight.fighters if not one.down])
    for one in fight.fighters:
        assert one.gone or fight.grid.walkable(one.x, one.y)
        assert one.down == (one.health == 0 or one.dead or one.gone)
        assert not one.down or not (one.prone or one.impaled or one.stunned() or one.tangled())
        assert 0 <= one.left <= 2 and min(one.luck, one.winds, *one.items) >= 0
