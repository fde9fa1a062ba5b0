"""Generates random legal heroes, each built around one way of fighting."""

from random import Random
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import Model
from fracas.common.names import match
from fracas.gamekit.character.builder import UNNAMED
from fracas.gamekit.character.random_spend import choose_suitable, spend_at_random
from fracas.gamekit.character.starting_points import StartingPoint
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character import legality
from fracas.games.nezdriodel.character.budgets import level_cost
from fracas.games.nezdriodel.character.build import Build, resolve_build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.tables import (
    BASICS,
    EDGES,
    HIGHEST_LEVEL,
    SECRETS,
    SKILLS,
    SPECIES,
    STATS,
    WEAPONS,
)


class Archetype(Model):
    """One way of fighting, with the choices that suit it, the most wanted first."""

    stat: str
    skills: list[str]
    edges: list[str]
    # Of each of these, the first that is legal and affordable is taken.
    weapons: list[str]
    armor: list[str]
    shields: list[str] = []
    stats: dict[str, int] = {}  # weights, for the points that are left once each Stat has enough
    secrets: list[str] = []
    gear: list[str] = []


PLATE = ["Full Plate", "Half Plate", "Chainmail"]
LIGHT = ["Scale", "Studded Leather", "Leather"]
ARCHETYPES = [
    Archetype(
        stat="Vigor",
        skills=["Close Combat"],
        edges=["Heavy Weapon", "Heavy Armor"],
        weapons=["Greatsword", "Greatclub", "Halberd"],
        armor=PLATE,
    ),
    Archetype(
        stat="Vigor",
        skills=["Close Combat"],
        edges=["Heavy Armor"],
        weapons=["Longsword", "Spear", "Mace", "Flail"],
        armor=PLATE,
        shields=["Heavy Shield"],
    ),
    Archetype(
        stat="Agility",
        skills=["Close Combat"],
        edges=["Double Strike"],
        weapons=["Punch Dagger", "Clawed Gauntlet"],
        armor=LIGHT,
        shields=["Buckler"],
    ),
    Archetype(
        stat="Agility",
        skills=["Ranged Combat"],
        edges=["Point Blank Shot", "Double Strike"],
        weapons=["Longbow"],
        armor=LIGHT,
        shields=["Buckler"],
    ),
    Archetype(
        stat="Agility",
        skills=["Ranged Combat", "Tinker"],
        edges=["Tech Training", "Point Blank Shot"],
        weapons=["Black Powder Pistol", "Black Powder Rifle"],
        armor=LIGHT,
        gear=["Repair Tools"],
    ),
    Archetype(
        stat="Smarts",
        skills=["Lore", "Heal"],
        edges=["Mystical Blood"],
        weapons=["Staff", "Mace"],
        armor=LIGHT,
        shields=["Buckler"],
    ),
]
SPARE_EDGES = [
    f"Artisan ({craft})"
    for craft in ("Alchemy", "Cooking", "Blacksmithing", "Leatherworking", "Woodworking")
]
NAME_STARTS = ["Bal", "Dor", "Fen", "Gri", "Hal", "Kes", "Mor", "Ny", "Tor", "Wy"]
NAME_ENDS = ["dric", "na", "wick", "mund", "ra", "bo", "lith", "gar"]


def unbuilt(book: Rulebook) -> dict[str, Any]:
    """Return the least data that a character file needs, apart from its name."""
    return {"species": next(iter(book[SPECIES].rows)), "stats": {}}


def random_character(random: Random, book: Rulebook, begun: dict[str, Any]) -> dict[str, Any]:
    """Generate a character's data, keeping the choices already made in `begun`."""
    return _generate(random, book, begun, None)


def suited_character(
    random: Random, book: Rulebook, begun: dict[str, Any], point: StartingPoint
) -> dict[str, Any]:
    """Generate a character's data to suit a starting point, keeping the choices in `begun`."""
    return _generate(random, book, begun, Archetype.model_validate(point.plan))


def _generate(
    random: Random, book: Rulebook, begun: dict[str, Any], plan: Archetype | None
) -> dict[str, Any]:
    """Fill in what `begun` lacks: by a starting point's `plan`, or else with more variety."""
    # Starting Edges shape the Stats and Skills. Any more are tried later, and cost XP.
    chosen, needed = begun.get("edges", []), _edges_needed(begun, book)
    room = max(0, book[BASICS]["Edges"]["starting_edges"] - len(chosen))
    if needed[:room]:
        begun = begun | {"edges": [*chosen, *needed[:room]]}
    first = next((book[WEAPONS].find(one["name"]) for one in begun.get("weapons", [])), None)
    archetype = plan or choose_suitable(
        random,
        ARCHETYPES,
        lambda one: (
            any(book[WEAPONS].find(name) is first for name in one.weapons)
            if first
            else one.edges[0] in begun.get("edges", [])
        ),
    )
    character: dict[str, Any] = {
        "name": random.choice(NAME_STARTS) + random.choice(NAME_ENDS),
        "species": random.choice(list(book[SPECIES].rows)),
        "stats": {},
    } | begun
    so_far = resolve_build(Character.model_validate(character), book, Findings())
    _meet_prerequisites(so_far)
    character["stats"] = _stats(random, so_far, archetype)
    character["skills"] = _skills(random, so_far, archetype, planned=plan is not None)

    def try_choice(key: str, value: Any) -> bool:
        """Make a choice if it adds no error to the hero. Return whether it was made."""
        if not _errors(character | {key: value}, book) <= _errors(character, book):
            return False
        character[key] = value
        return True

    def try_one_more(key: str, name: str) -> bool:
        counts = character.get(key, {})
        name = match(name, counts) or name
        return try_choice(key, counts | {name: counts.get(name, 0) + 1})

    def try_weapon(name: str) -> bool:
        return try_choice("weapons", [*character.get("weapons", []), name])

    def try_gear(items: list[str]) -> None:
        for item in items:
            if not match(item, begun.get("gear", {})):
                try_one_more("gear", item)

    if plan:
        # Any XP goes to what the hero is good at, before it can go to spare Edges.
        for key, names in (("skills", plan.skills), ("stats", list(plan.stats))):
            for name in names:
                while try_one_more(key, name):
                    pass
    spares = random.sample(SPARE_EDGES, len(SPARE_EDGES))
    for edge in [*needed[room:], *archetype.edges, "Third Wind", *spares]:
        try_choice("edges", [*character.get("edges", []), edge])
    for secret in archetype.secrets:
        try_one_more("secrets", secret)
    preferred = [one for one in book[SECRETS].rows if one == "Spark" or random.random() < 0.7]
    for secret in [*preferred, *book[SECRETS].rows]:
        if not match(secret, character.get("secrets", {})):
            try_one_more("secrets", secret)
    if not first:
        any(map(try_weapon, plan.weapons if plan else [random.choice(archetype.weapons)]))
        try_weapon("Dagger")
    try_gear(plan.gear if plan else [])
    worn = [("armor", archetype.armor), ("shield", archetype.shields)]
    # A plan buys its shield first: it may depend on one, and armor could take all the money.
    for key, options in reversed(worn) if plan else worn:
        if key not in begun:
            any(try_choice(key, name) for name in options)
    try_gear([*([] if plan else archetype.gear), *["Bravehold Brew"] * 3])
    return character


def _errors(data: dict[str, Any], book: Rulebook) -> set[str]:
    character, findings = Character.model_validate(data), Findings()
    legality.check(resolve_build(character, book, findings), character, findings)
    return {error.message for error in findings.errors()}


def _edges_needed(begun: dict[str, Any], book: Rulebook) -> list[str]:
    """List the Edges still needed for the Secrets, weapons, armor and mount already chosen."""
    blank = {"name": UNNAMED, **unbuilt(book)}
    so_far = resolve_build(Character.model_validate(blank | begun), book, Findings())
    kit = filter(None, [*(arm.row for arm in so_far.arms), so_far.armor, so_far.shield])
    needed = [
        edge for row in kit for edge in (legality.training_edges_needed(so_far, row) or [])[:1]
    ]
    if so_far.secrets and not so_far.from_edges("secrets"):
        needed += [edge.title for edge in book[EDGES] if edge.secrets][:1]
    if so_far.mount and so_far.mount.needs_edge:
        needed.append(so_far.mount.needs_edge)
    return [edge for edge in dict.fromkeys(needed) if not match(edge, so_far.edges)]


def _meet_prerequisites(so_far: Build) -> None:
    """Raise Stats and Skills to what the chosen Edges require."""
    needs = [edge.needs for edge in so_far.edges.values()]
    needs += [so_far.species.craft_needs] * bool(so_far.from_edges("secrets"))
    for name, least in (pair for one in needs for pair in one.items()):
        stat = so_far.book[STATS].find(name)
        ranks, key = (
            (so_far.stats, stat.title) if stat else (so_far.skills, so_far.book[SKILLS][name].title)
        )
        ranks[key] = max(ranks.get(key, 0), least)


def _stats(random: Random, so_far: Build, archetype: Archetype) -> dict[str, int]:
    rules, scores = so_far.book[BASICS]["Stats"], dict(so_far.stats)
    points = rules["stat_points"] - sum(
        score - rules["starting_score"] for score in scores.values()
    )
    floors = {stat: rules["weak_below"] for stat in scores if stat != "Charm"}
    for stat, floor in [*floors.items(), *so_far.species.least.items(), (archetype.stat, 8)]:
        stat = so_far.book[STATS][stat].title
        raised = max(0, min(points, min(floor, rules["highest_score"]) - scores[stat]))
        scores[stat] += raised
        points -= raised
    weights = dict.fromkeys(scores, 1) | {"Vigor": 3, archetype.stat: 4} | archetype.stats

    def capped(gains: dict[str, int]) -> bool:
        return all(scores[stat] + gain <= rules["highest_score"] for stat, gain in gains.items())

    gains = spend_at_random(random, points, weights, capped)
    return {stat: score + gains.get(stat, 0) for stat, score in scores.items()}


def _skills(
    random: Random, so_far: Build, archetype: Archetype, *, planned: bool
) -> dict[str, int]:
    book, rules = so_far.book, so_far.book[BASICS]["Skill Points"]
    weights = {name: random.choice([1, 6]) for name in book[SKILLS].rows} | {"Close Combat": 10}
    most = 10**8 if planned else 10**4
    weights |= {name: most // 100**place for place, name in enumerate(archetype.skills)}

    def affordable(levels: dict[str, int]) -> bool:
        masters = sum(level == HIGHEST_LEVEL for level in levels.values())
        cost = sum(level_cost(so_far, level) for level in levels.values())
        return (
            max(levels.values()) <= HIGHEST_LEVEL
            and masters <= rules["mastered_skills"]
            and cost <= rules["skill_points"]
        )

    return spend_at_random(random, HIGHEST_LEVEL * len(weights), weights, affordable, so_far.skills)
