"""What the conformance hooks of games played in turns on a grid share."""

from fracas.engine.fog import look_around
from fracas.engine.grid import Grid
from fracas.engine.walls import DOOR_STATES, Door
from tests.games.scenes import LEGEND


def dress_field(encounter, random, square_size):
    encounter["distance"] = square_size * random.choice([1, 1, 2, 5, 14])
    if random.random() < 0.6:
        marks = "." * 14 + "##o1234PPDDLSW"
        rows = ["".join(random.choices(marks, k=9)) for _ in range(7)]
        encounter["map"] = {"rows": rows, "legend": LEGEND}
    return encounter


def add_lines_and_fog(fight, random):
    """Draw some walls and doors along the sides of a fight's squares, and perhaps give it fog."""

    def line():
        x, y, across = random.randrange(9) * 1000, random.randrange(7) * 1000, random.randrange(2)
        return [x, y, x + 1000 * across, y + 1000 * (1 - across)]

    doors = [Door(*line(), random.choice(DOOR_STATES)) for _ in range(random.randrange(8))]
    walls = [line() for _ in range(random.randrange(8))]
    fight.grid = Grid(fight.grid.rows, fight.grid.legend, walls, doors)
    fight.set_fog(random.random() < 0.5)
    look_around(fight)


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
        {"do": "set door", "at": square, "state": random.choice(["open", "shut", "locked"])},
        {"do": "reinforce", "side": random.randrange(2), "at": square, "enemy": enemy, "count": 2},
    ]


def check_field(fight, standing):
    assert len(standing) == len({(one.x, one.y) for one in standing}), "two on one square"
    assert fight.time == 0 or sorted(fight.order) == list(range(len(fight.pieces)))
    assert all(0 <= one.health <= one.most_health for one in fight.pieces)
    assert fight.over or fight.actor() is None or not fight.actor().down
