"""Random effects and specials, for the conformance suite to play with."""

EFFECTS = [f"Effect {letter}" for letter in "ABCDEF"]
SPECIALS = [f"Special {letter}" for letter in "ABCDEF"]
DICE = ["2", "d4", "d6+1", "2d4"]


def _some(random, options, chance):
    return {key: value for key, value in options.items() if random.random() < chance}


def _effect(random, name, terms, tests):
    figures = ["attack", "defense", "resistance", "speed", "initiative"]
    cells = {key: random.randint(-3, 3) for key in figures} | {
        "damage": random.choice(["-1", *DICE]),
        "tests": random.choice([-2, {random.choice(tests): 3}]),
        "each_round": {random.choice(["damage", "healing"]): random.choice(DICE[:2])},
        "hurts_attacker": random.choice(DICE),
        "fire": "yes",
        "immune": [random.choice([*sorted({*EFFECTS} - {name}), *terms.conditions, "fire"])],
    }
    span = random.choice(["rounds", "rounds", "turns", "hours", None])
    return _some(random, cells, 0.3) | ({span: random.randint(1, 3)} if span else {})


def _special(random, terms, tests):
    distance = random.choice([2, 5, 15, 30])
    area = random.choice(
        [
            {},
            {"range": distance},
            {"cone": distance},
            {"radius": distance},
            {"radius": 5, "range": distance},
            {"targets": random.choice(["allies", "foes"]), "range": distance},
        ]
    )
    results = {
        "damage": random.choice(DICE),
        "healing": random.choice(DICE[:2]),
        "effect": random.choice([*EFFECTS, *terms.conditions]),
    }
    results = dict(random.sample(sorted(results.items()), random.randint(1, 2)))
    halves = "damage" in results and random.random() < 0.5
    save = {"test": random.choice(tests), "against": random.randint(5, 15), "halves": halves}
    roll = random.choice([{}, {"to_hit": random.randint(0, 9)}, {"save": save}])
    limits = {"recharge": random.randint(1, 3), "cost": random.choice(terms.costs), "fire": "yes"}
    # With no limit on its uses, healing can keep a fight going for ever.
    return area | results | roll | _some(random, limits, 0.4) | {"uses": random.randint(1, 4)}


def with_homebrew(game, encounter, random):
    """Give an encounter's members effects and specials, and return the house rules for them."""
    terms = game.effect_terms
    tests = terms.tests(game.book)
    weapons = {
        name: _some(
            random,
            {
                "effects": [random.choice(EFFECTS)],
                "specials": [random.choice(SPECIALS)],
                "on_hit": [random.choice([*EFFECTS, *SPECIALS, *terms.conditions])],
            },
            0.3,
        )
        for name in game.book.tables["weapons"].rows
    }
    for side in encounter["sides"].values():
        for member in side:
            member["effects"] = random.sample(EFFECTS, random.randint(0, 2))
            member["specials"] = random.sample(SPECIALS, random.randint(0, 2))
    tables = {
        "effects": {name: _effect(random, name, terms, tests) for name in EFFECTS},
        "specials": {name: _special(random, terms, tests) for name in SPECIALS},
        "weapons": {name: cells for name, cells in weapons.items() if cells},
    }
    return {"game": game.key, "house_rules": tables}
