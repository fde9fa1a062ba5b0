"""Generates random legal heroes, each built around one way of fighting."""

from dataclasses import dataclass
from itertools import compress, product
from random import Random
from typing import Any

from fracas.common.errors import Findings
from fracas.common.names import match
from fracas.gamekit.character.builder import existing_key
from fracas.gamekit.character.random_spend import choose_suitable, spend_at_random
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import FOCUS, PARRY, resolve_build
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.character.legality import budgets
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
    Talent,
    item_name,
    weapon_rows,
)


@dataclass(frozen=True)
class Archetype:
    """One way of fighting, with the weapons and talents that suit it."""

    weapons: list[str]  # the main weapon is one of these
    spare: str
    talents: list[str]  # the most wanted first
    grip: int | None = None
    shield: bool = False
    off_paw: bool = False


ARCHETYPES = [
    Archetype(
        ["Claymore", "Broadsword", "Halberd", "Pike", "Flail", "Spear", "Stave"],
        "Dirk",
        ["Two Handed Fighting", FOCUS, "Mighty Blow", "Robust"],
    ),
    Archetype(
        ["Small Rapier", "Long Rapier", "Sabre", "Scimitar", "Cutlass"],
        "Sling",
        ["Duelist", FOCUS, "Flurry", "Critical Hit"],
        grip=1,
    ),
    Archetype(
        ["Mace", "Bastard Sword", "Trident", "Sabre", "Club"],
        "Javelin",
        [FOCUS, "Defender", "Robust", "Juggernaut"],
        shield=True,
    ),
    Archetype(
        ["Scimitar", "Cutlass", "Small Rapier"],
        "Dirk",
        ["Dual Weapon Fighting", FOCUS, "Flurry", "Defender"],
        off_paw=True,
    ),
    Archetype(["Longbow", "Shortbow"], "Dirk", [FOCUS, "Marksman", "Flurry", "Incredible Speed"]),
    Archetype(["Sling"], "Small Rapier", ["Fast Throw", FOCUS, "Flexible Club", "Marksman"]),
]
USUAL_PRIORITIES = ["Abilities", "Expertise", "Talents", "Health", "Skills", "Equipment"]
FIGHTING_WEIGHTS = {"Coordination": 8, "Grace": 5, "Power": 4, "Stamina": 3, "Perception": 2}
NAME_STARTS = ["Bram", "Thistle", "Rush", "Fern", "Alder", "Sorrel", "Burr", "Moss", "Sedge"]
NAME_ENDS = ["paw", "tail", "whisker", "brook", "dale", "wick", "thorn", "leap", "foot", "back"]


def random_character(random: Random, book: Rulebook, begun: dict[str, Any]) -> dict[str, Any]:
    """Generate a character's data, keeping the choices already made in `begun`."""
    first = next((weapon_rows(book, one["name"]) for one in begun.get("weapons", [])), [])
    wielded = item_name(first[0].title) if first else ""
    archetype = choose_suitable(random, ARCHETYPES, lambda one: wielded in one.weapons)
    species = book[SPECIES].find(begun.get("species", "")) or random.choice(list(book[SPECIES]))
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
    character |= begun
    hero = resolve_build(Character.model_validate(character), book, Findings())
    highest, budget = book[BASICS]["Ranks"]["highest_rank"], budgets(hero)

    def spend(area: str, weights: dict[str, int], cap: int) -> dict[str, int]:
        bought = begun.get(area.lower(), {})
        table = book.tables[area.lower()]
        weights = {
            existing_key(row, table, bought)
            if (row := table.find(name))
            else match(name, bought) or name: weight
            for name, weight in weights.items()
        }
        left = budget[area].allowed - budget[area].spent
        return spend_at_random(
            random, left, weights, lambda ranks: max(ranks.values()) <= cap, bought
        )

    main = wielded or random.choice(archetype.weapons)
    groups = [weapon_rows(book, name)[-1].group for name in (main, archetype.spare)]
    favourites = random.sample(list(book[SKILLS].rows), 6)
    skills = {name: 12 if name in favourites else 1 for name in book[SKILLS].rows}
    training = dict.fromkeys(book[EXPERTISE].rows, 1) | {PARRY: 30}
    training |= {
        book[EXPERTISE][group].title: weight
        for group, weight in [(groups[1], 12), (groups[0], 200)]
        if group
    }
    talents = dict.fromkeys(("Robust", "Defender", "Critical Hit"), 1) | {
        f"{FOCUS} ({main})" if name == FOCUS else book[TALENTS][name].title: 4 ** (4 - place)
        for place, name in enumerate(archetype.talents if main in archetype.weapons else [FOCUS])
    }
    # A group's own talents suit no archetype in particular.
    talents |= {row.title: 8 for row in book[TALENTS] if _is_homebrew(row)}
    character["abilities"] = spend(
        "Abilities", {name: FIGHTING_WEIGHTS.get(name, 1) for name in book[ABILITIES].rows}, highest
    )
    character["skills"] = spend(
        "Skills", skills | {"Athletics": 12, "Acrobatics": 12, "Notice": 12}, highest
    )
    character["expertise"] = spend("Expertise", training, highest)
    character["talents"] = spend("Talents", talents, TIERS)
    points = budget["Equipment"].allowed - budget["Equipment"].spent
    character["weapons"] = []
    weapons = begun.get("weapons") or [{"name": main}, {"name": archetype.spare}]
    for chosen in weapons:
        entry, points = _upgraded(book, chosen, points, last=chosen is weapons[-1])
        character["weapons"].append(entry)
    if archetype.grip and main in archetype.weapons and weapon_rows(book, main)[0].paws == "1 or 2":
        character["weapons"][0].setdefault("grip", archetype.grip)
    one_pawed = all("1" in weapon_rows(book, name)[0].paws for name in (main, archetype.spare))
    if archetype.off_paw and one_pawed and not (first or hero.shield):
        character.setdefault("off_paw", archetype.spare)
    armor = ["Chain Shirt", "Chainmail"] if archetype.shield else ["Leather Jacket", "Chain Shirt"]
    character.setdefault("armor", random.choice(armor))
    if archetype.shield and not first:
        shields = ["Light Shield", "Medium Shield", "Heavy Shield"]
        character.setdefault("shield", random.choice(shields))
    return character


def _is_homebrew(talent: Talent) -> bool:
    gives = talent.gives(TIERS)
    return not talent.page and bool(gives.effects or gives.specials)


def _upgraded(
    book: Rulebook, chosen: dict[str, Any], points: int, *, last: bool
) -> tuple[dict[str, Any], int]:
    """Buy upgrades for a weapon, and return it with the points left.

    Keep any that it has already.
    """
    rows = weapon_rows(book, chosen["name"])
    if not rows or chosen.get("upgrades"):
        return dict(chosen), points
    wanted = ["Accuracy +1", "Damage Plus", "Speed +1"]
    wanted += ["Distance"] if any(row.range for row in rows) else []
    costs = {upgrade: cost for upgrade in wanted if (cost := book[UPGRADES][upgrade].cost) >= 0}

    def price(basket: list[str]) -> int:
        return sum(costs[upgrade] for upgrade in basket)

    # Baskets come in order of preference. The last weapon takes the one that leaves least unspent.
    baskets = (list(compress(costs, taken)) for taken in product((1, 0), repeat=len(costs)))
    affordable = [basket for basket in baskets if price(basket) <= max(0, points)]
    bought = max(affordable, key=price) if last else affordable[0]
    points -= price(bought)
    entry = chosen | {"name": item_name(rows[0].title)}
    return entry | ({"upgrades": bought} if bought else {}), points
