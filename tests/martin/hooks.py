"""This game's part in the conformance suite."""

from fracas.games.martin.muster import CONDITIONS
from tests.scenes import LEGEND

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
    encounter["distance"] = random.choice([1, 1, 2, 5, 14])
    if random.random() < 0.6:
        marks = "." * 14 + "##o1234PP"
        rows = ["".join(random.choices(marks, k=9)) for _ in range(7)]
        encounter["map"] = {"rows": rows, "legend": LEGEND}
    return encounter


def meddle(fight, random):
    who, other = (random.randrange(len(fight.fighters)) for _ in range(2))
    square = [random.randrange(8), random.randrange(6)]
    return random.choice(
        [
            {"do": "set health", "who": who, "health": random.choice([0, 1, 20, 999])},
            {"do": "damage", "who": who, "amount": 9},
            {"do": "heal", "who": who, "amount": 9},
            *(
                {"do": "set condition", "who": who, "condition": name, "on": random.random() < 0.6}
                for name in CONDITIONS
            ),
            {"do": "set condition", "who": who, "condition": "Stunned", "turns": 1},
            {"do": "place", "who": who, "at": square},
            {"do": "modify", "who": who, "amount": random.randint(-5, 5)},
            {"do": "set initiative", "who": who, "count": random.randint(0, 20)},
            {"do": "change side", "who": who, "side": random.randrange(2)},
            {"do": "remove", "who": who},
            {"do": "grant prompt attack", "who": who, "target": other},
            {"do": "cue", "who": who},
            {"do": "set hidden", "who": who},
            {
                "do": "set terrain",
                "at": square,
                "terrain": random.choice(["wall", "open", "drop 10"]),
            },
            {
                "do": "reinforce",
                "side": random.randrange(2),
                "at": square,
                "enemy": "Grunt",
                "count": 2,
            },
        ]
    )


def check(fight):
    standing = [(one.x, one.y) for one in fight.fighters if not one.down and not one.in_pit]
    assert len(standing) == len(set(standing)), "two on one square"
    assert fight.time == 0 or sorted(fight.order) == list(range(len(fight.fighters)))
    for one in fight.fighters:
        terrain = fight.grid.terrain(one.x, one.y)
        assert one.gone or (not terrain.wall and one.in_pit == (terrain.drop > 0))
        assert 0 <= one.health <= one.profile.hit_points and 0 <= one.left <= 256
        assert one.down == (one.health == 0 or one.knocked_out != 0 or one.dead or one.gone)
        assert one.held == 0 or one.carries(one.held)
        assert one.off_paw == 0 or (one.held not in (0, one.off_paw) and one.paws == 1)
        partners = [
            other for other in fight.fighters if other is not one and other.grapple == one.grapple
        ]
        assert not one.grapple or (partners and not one.helpless())
        assert one.pinned_by == -1 or fight.fighters[one.pinned_by].grapple == one.grapple != 0
