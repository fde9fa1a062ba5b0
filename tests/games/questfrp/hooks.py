"""This game's part in the conformance suite."""

from fracas.games.questfrp.combat.hands import carries
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.referee import REFEREE

# The largest numbers that a file can hold, where 64-bit arithmetic would be first to go wrong.
TITAN = {
    "hit_points": 10**6,
    "statistics": {"Agility": 1000, "Dexterity": 1000},
    "weapons": [
        {"name": "Boulder", "damage": "d1000000", "range": 1000, "cr": 1000},
        {"name": "Tree", "damage": "d1000000", "cr": -1000, "dr": 1000, "blows": 11},
    ],
}
EXTREMES = {
    "game": "questfrp",
    "sides": {
        "A": {"enemy": TITAN, "at": [-10_000, -10_000]},
        "B": [
            {"enemy": TITAN, "at": [10_000, 10_000]},
            {"character": "dirk", "at": [-9_913, -9_977]},
        ],
    },
}


def dress(encounter, random):
    encounter["distance"] = random.choice([0, 3, 12, 40, 130])
    for members in encounter["sides"].values():
        for member in members:
            member["elevation"] = random.randrange(2)
            if random.random() < 0.3:
                member["at"] = [random.randint(-30, 30), random.randint(-30, 30)]
    return encounter


def meddle(fight, random):
    who = random.randrange(len(fight.fighters))
    at = [random.randint(-9, 9), random.randint(-9, 9)]
    place, condition = (
        random.choice(LOCATIONS),
        random.choice(REFEREE.conditions_of(fight.fighters[who])),
    )
    return random.choice(
        [
            {"do": "set health", "who": who, "health": random.choice([0, 1, 20, 999])},
            {"do": "damage", "who": who, "amount": 19},
            {"do": "heal", "who": who, "amount": 9},
            *[{"do": "set wound", "who": who, "location": place, "amount": random.choice([0, 25])}]
            * 3,
            *[
                {
                    "do": "set condition",
                    "who": who,
                    "condition": condition,
                    "on": random.random() < 0.6,
                }
            ]
            * 4,
            {"do": "place", "who": who, "at": at},
            {"do": "modify", "who": who, "amount": random.randint(-5, 5)},
            {"do": "set delay", "who": who, "subphases": random.choice([0, 7])},
            {"do": "react", "who": who},
            {"do": "declare zero"},
            {"do": "change side", "who": who, "side": random.randrange(2)},
            {"do": "remove", "who": who},
            {"do": "set hidden", "who": who},
            {
                "do": "reinforce",
                "side": random.randrange(2),
                "at": at,
                "enemy": "Poacher",
                "count": 2,
            },
        ]
    )


def check(fight):
    assert fight.over or fight.actor() is None or fight.actor().aware()
    for one in fight.fighters:
        assert one.health == max(0, one.most_health - sum(one.wounds))
        limits = [
            wound >= limit for wound, limit in zip(one.wounds, one.profile.limits, strict=False)
        ]
        assert one.down == (
            one.health == 0 or any(limits[:4]) or one.unconscious or one.dead or one.gone
        )
        assert carries(one, one.weapon()) and one.at_feet & ~one.lost == 0
        assert one.leg is None or (one.leg.begins <= fight.time <= one.leg.ends and not one.down)
        assert one.leg is not None or not (one.dodging or one.chasing >= 0)
        assert one.down or not fight.begun or one.due >= fight.time
