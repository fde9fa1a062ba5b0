"""What the conformance hooks of games played in turns on a grid share."""

from tests.games.scenes import LEGEND


def dress_field(encounter, random, square_size):
    encounter["distance"] = square_size * random.choice([1, 1, 2, 5, 14])
    if random.random() < 0.6:
        marks = "." * 14 + "##o1234PP"
        rows = ["".join(random.choices(marks, k=9)) for _ in range(7)]
        encounter["map"] = {"rows": rows, "legend": LEGEND}
    return encounter


def shared_meddling(fight, random, conditions, enemy):
    who = random.randrange(len(fight.pieces))
    square = [random.randrange(8), random.randrange(6)]
    return [
        {"do": "set health", "who": who, "health": random.choice([0, 1, 20, 999])},
        {"do": "damage", "who": who, "amount": 9},
        {"do": "heal", "who": who, "amount": 9},
        *(
            {"do": "set condition", "who": who, "condition": name, "on": random.random() < 0.6}
            for name in conditions
        ),
        {"do": "set condition", "who": who, "condition": "Stunned", "turns": 1},
        {"do": "place", "who": who, "at": square},
        {"do": "modify", "who": who, "amount": random.randint(-5, 5)},
        {"do": "set initiative", "who": who, "count": random.randint(0, 20)},
        {"do": "change side", "who": who, "side": random.randrange(2)},
        {"do": "remove", "who": who},
        {"do": "set hidden", "who": who},
        {"do": "set terrain", "at": square, "terrain": random.choice(["wall", "open", "drop 10"])},
        {"do": "reinforce", "side": random.randrange(2), "at": square, "enemy": enemy, "count": 2},
    ]


def check_field(fight, standing):
    assert len(standing) == len({(one.x, one.y) for one in standing}), "two on one square"
    assert fight.time == 0 or sorted(fight.order) == list(range(len(fight.pieces)))
    assert all(0 <= one.health <= one.most_health for one in fight.pieces)
    assert fight.over or fight.actor() is None or not fight.actor().down
