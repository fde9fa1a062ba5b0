"""Random heroes that hang together: each is built around one way of fighting."""

from dataclasses import dataclass
from random import Random
from typing import Any

from fracas.games.martin.character.choices import Character
from fracas.games.martin.character.hero import FOCUS, PARRY, look_up
from fracas.games.martin.character.legality import allowance
from fracas.games.martin.tables import (
    ABILITIES,
    AREAS,
    BASICS,
    EXPERTISE,
    LETTERS,
    SKILLS,
    SPECIES,
    TALENTS,
    TIERS,
    UPGRADES,
    item_name,
    weapon_rows,
)
from fracas.kit.problems import Findings
from fracas.kit.spending import spread
from fracas.kit.tables import Rulebook


@dataclass(frozen=True)
class Calling:
    weapons: list[str]  # one of these comes first
    spare: str
    talents: list[str]  # in rising order of doubt
    grip: int | None = None
    shield: bool = False
    off_paw: bool = False


CALLINGS = [
    Calling(
        ["Claymore", "Broadsword", "Halberd", "Pike", "Flail", "Spear", "Stave"],
        "Dirk",
        ["Two Handed Fighting", FOCUS, "Mighty Blow", "Robust"],
    ),
    Calling(
        ["Small Rapier", "Long Rapier", "Sabre", "Scimitar", "Cutlass"],
        "Sling",
        ["Duelist", FOCUS, "Flurry", "Critical Hit"],
        grip=1,
    ),
    Calling(
        ["Mace", "Bastard Sword", "Trident", "Sabre", "Club"],
        "Javelin",
        [FOCUS, "Defender", "Robust", "Juggernaut"],
        shield=True,
    ),
    Calling(
        ["Scimitar", "Cutlass", "Small Rapier"],
        "Dirk",
        ["Dual Weapon Fighting", FOCUS, "Flurry", "Defender"],
        off_paw=True,
    ),
    Calling(["Longbow", "Shortbow"], "Dirk", [FOCUS, "Marksman", "Flurry", "Incredible Speed"]),
    Calling(["Sling"], "Small Rapier", ["Fast Throw", FOCUS, "Flexible Club", "Marksman"]),
]
FIGHTING_WEIGHTS = {"Coordination": 8, "Grace": 5, "Power": 4, "Stamina": 3, "Perception": 2}
NAME_STARTS = ["Bram", "Thistle", "Rush", "Fern", "Alder", "Sorrel", "Burr", "Moss", "Sedge"]
NAME_ENDS = ["paw", "tail", "whisker", "brook", "dale", "wick", "thorn", "leap", "foot", "back"]


def random_character(random: Random, book: Rulebook) -> dict[str, Any]:
    calling = random.choice(CALLINGS)
    species = random.choice(list(book[SPECIES]))
    character: dict[str, Any] = {
        "name": random.choice(NAME_STARTS) + random.choice(NAME_ENDS),
        "species": species.title,
    }
    if species.chosen_ability:
        options = [name for name in FIGHTING_WEIGHTS if name not in species.abilities]
        character["species_choice"] = random.choice(options or [""])
    elif species.chosen_life_skill:
        life = [skill.title for skill in book[SKILLS] if skill.category == "Life"]
        character["species_choice"] = random.choice(life or [""])
    areas = random.sample(AREAS, len(AREAS))
    # With no Expertise at all, a hero can hardly hit.
    while areas[-1] == "Expertise":
        random.shuffle(areas)
    character["priorities"] = dict(zip(areas, LETTERS, strict=True))
    hero = look_up(Character.model_validate(character), book, Findings())
    highest = book[BASICS]["Ranks"]["highest_rank"]

    def spend(area: str, weights: dict[str, int], cap: int) -> dict[str, int]:
        return spread(
            random, allowance(hero, area), weights, lambda ranks: max(ranks.values()) <= cap
        )

    main = random.choice(calling.weapons)
    groups = [weapon_rows(book, name)[-1].group for name in (main, calling.spare)]
    favourites = random.sample(list(book[SKILLS].rows), 6)
    skills = {name: 12 if name in favourites else 1 for name in book[SKILLS].rows}
    training = dict.fromkeys(book[EXPERTISE].rows, 1) | {PARRY: 30}
    training |= {
        book[EXPERTISE][group].title: weight
        for group, weight in [(groups[1], 12), (groups[0], 200)]
        if group
    }
    talents = {name: 4 ** (4 - place) for place, name in enumerate(calling.talents)}
    talents = dict.fromkeys(("Robust", "Defender", "Critical Hit"), 1) | talents
    character["abilities"] = spend(
        "Abilities", {name: FIGHTING_WEIGHTS.get(name, 1) for name in book[ABILITIES].rows}, highest
    )
    character["skills"] = spend(
        "Skills", skills | {"Athletics": 12, "Acrobatics": 12, "Notice": 12}, highest
    )
    character["expertise"] = spend("Expertise", training, highest)
    character["talents"] = {
        f"{FOCUS} ({main})" if name == FOCUS else book[TALENTS][name].title: tier
        for name, tier in spend("Talents", talents, TIERS).items()
    }
    points = allowance(hero, "Equipment")
    character["weapons"] = []
    for name in (main, calling.spare):
        entry, points = _upgraded(book, name, points)
        character["weapons"].append(entry)
    if calling.grip and weapon_rows(book, main)[0].paws == "1 or 2":
        character["weapons"][0]["grip"] = calling.grip
    if calling.off_paw and all(
        "1" in weapon_rows(book, name)[0].paws for name in (main, calling.spare)
    ):
        character["off_paw"] = calling.spare
    character["armor"] = random.choice(
        ["Chain Shirt", "Chainmail"] if calling.shield else ["Leather Jacket", "Chain Shirt"]
    )
    if calling.shield:
        character["shield"] = random.choice(["Light Shield", "Medium Shield", "Heavy Shield"])
    return character


def _upgraded(book: Rulebook, name: str, points: int) -> tuple[dict[str, Any], int]:
    rows = weapon_rows(book, name)
    wishes = ["Accuracy +1", "Damage Plus", "Speed +1"]
    wishes += ["Distance"] if any(row.range for row in rows) else []
    bought = []
    for wish in wishes:
        if 0 <= (cost := book[UPGRADES][wish].cost) <= points:
            bought.append(wish)
            points -= cost
    entry: dict[str, Any] = {"name": item_name(rows[0].title)}
    return entry | ({"upgrades": bought} if bought else {}), points
