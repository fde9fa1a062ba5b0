"""This game's part in the conformance suite."""

from fracas.games.martin.conditions import CONDITIONS, grapple_conditions
from tests.games.skirmishes import check_field, dress_field, shared_meddling

# The largest numbers that a file can hold, where 64-bit arithmetic would be first to go wrong.
TITAN = {
    "hit_points": 10**6,
    "defense": 10**6,
    "reaction": -(10**6),
    "speed": 1000,
    "parry": 10**6,
    "attacks": {
        "name": "Tree",
        "to_hit": 10**6,
        "damage": "d1000000-900000",
        "range": 10**6,
        "speed": -3,
    },
    "talents": {"Critical Hit": 3, "Mighty Blow": 3},
}
EXTREMES = {
    "game": "martin",
    "sides": {
        "A": {"enemy": TITAN, "at": [-500_000, -113]},
        "B": [{"enemy": TITAN, "at": [500_000, 0]}, {"character": "tansel", "at": [499_999, -113]}],
    },
}


def dress(encounter, random):
    return dress_field(encounter, random, 1)


def meddle(fight, random):
    who, other = (random.randrange(len(fight.fighters)) for _ in range(2))
    own = [{"do": "grant prompt attack", "who": who, "target": other}, {"do": "cue", "who": who}]
    own += [{"do": "stun damage", "who": [who], "amount": 9}]
    own += [
        {"do": "set condition", "who": who, "condition": name, "on": False}
        for name, held in grapple_conditions(fight.fighters[who]).items()
        if held
    ]
    return random.choice(own + shared_meddling(fight, random, CONDITIONS, "Grunt"))


def check(fight):
    check_field(fight, [one for one in fight.fighters if not one.down and not one.in_pit])
    for one in fight.fighters:
        terrain = fight.grid.terrain(one.x, one.y)
        assert one.gone or (not terrain.wall and one.in_pit == (terrain.drop > 0))
        assert 0 <= one.left <= 256
        assert one.down == (one.health == 0 or one.knocked_out != 0 or one.dead or one.gone)
        assert one.held == 0 or one.carries(one.held)
        assert one.off_paw == 0 or (one.held not in (0, one.off_paw) and one.paws == 1)
        partners = [
            other for other in fight.fighters if other is not one and other.grapple == one.grapple
        ]
        assert not one.grapple or (partners and not one.helpless())
        assert one.pinned_by == -1 or fight.fighters[one.pinned_by].grapple == one.grapple != 0
