"""Generates random legal heroes, each built around one way of fighting."""

from itertools import compress, product
from random import Random
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import Model
from fracas.common.names import match
from fracas.gamekit.character.builder import existing_key
from fracas.gamekit.character.random_spend import choose_suitable, spend_at_random
from fracas.gamekit.character.starting_points import StartingPoint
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

FIGHTING_WEIGHTS = {"Coordination": 8, "Grace": 5, "Power": 4, "Stamina": 3, "Perception": 2}


class Archetype(Model):
    """One way of fighting, with the choices that suit it.

    Each list has options to choose among. Ranks are bought at random, by the weights given.
    """

    weapons: list[str]
    spare: str
    talents: dict[str, int]
    also_suits: list[str] = []  # weapons that it never picks, but that its talents work with
    grip: int | None = None
    off_paw: bool = False
    armor: list[str] = ["Leather Jacket", "Chain Shirt"]
    shields: list[str] = []
    abilities: dict[str, int] = FIGHTING_WEIGHTS
    parry: int = 30  # its weight, against 200 for the main weapon's expertise
    gear: dict[str, int] = {}
    # If left out, these are random.
    species: list[str] = []
    priorities: list[str] = []
    skills: dict[str, int] = {}

    def suits(self, weapon: str) -> bool:
        return weapon in self.weapons or weapon in self.also_suits


def _in_order(*talents: str) -> dict[str, int]:
    return {name: 4 ** (4 - place) for place, name in enumerate(talents)}


ARCHETYPES = [
    Archetype(
        weapons=["Claymore", "Broadsword", "Halberd", "Pike", "Flail", "Spear", "Stave"],
        spare="Dirk",
        talents=_in_order("Two Handed Fighting", FOCUS, "Mighty Blow", "Robust"),
    ),
    Archetype(
        weapons=["Small Rapier", "Long Rapier", "Sabre", "Scimitar", "Cutlass"],
        spare="Sling",
        talents=_in_order("Duelist", FOCUS, "Flurry", "Critical Hit"),
        grip=1,
    ),
    Archetype(
        weapons=["Mace", "Bastard Sword", "Trident", "Sabre", "Club"],
        spare="Javelin",
        talents=_in_order(FOCUS, "Defender", "Robust", "Juggernaut"),
        armor=["Chain Shirt", "Chainmail"],
        shields=["Light Shield", "Medium Shield", "Heavy Shield"],
    ),
    Archetype(
        weapons=["Scimitar", "Cutlass", "Small Rapier"],
        spare="Dirk",
        talents=_in_order("Dual Weapon Fighting", FOCUS, "Flurry", "Defender"),
        off_paw=True,
    ),
    Archetype(
        weapons=["Longbow", "Shortbow"],
        spare="Dirk",
        talents=_in_order(FOCUS, "Marksman", "Flurry", "Incredible Speed"),
    ),
    Archetype(
        weapons=["Sling"],
        spare="Small Rapier",
        talents=_in_order("Fast Throw", FOCUS, "Flexible Club", "Marksman"),
    ),
]
USUAL_PRIORITIES = ["Abilities", "Expertise", "Talents", "Health", "Skills", "Equipment"]
NAME_STARTS = ["Bram", "Thistle", "Rush", "Fern", "Alder", "Sorrel", "Burr", "Moss", "Sedge"]
NAME_ENDS = ["paw", "tail", "whisker", "brook", "dale", "wick", "thorn", "leap", "foot", "back"]


def random_character(random: Random, book: Rulebook, begun: dict[str, Any]) -> dict[str, Any]:
    """Generate a character's data, keeping the choices already made in `begun`."""
    wielded = next(iter(_weapon_names(book, begun)), "")
    archetype = choose_suitable(random, ARCHETYPES, lambda one: one.suits(wielded))
    # A group's own talents suit no archetype in particular.
    homebrew = {row.title: 8 for row in book[TALENTS] if _is_homebrew(row)}
    return _generate(random, book, begun, archetype, wielded, homebrew)


def suited_character(
    random: Random, book: Rulebook, begun: dict[str, Any], point: StartingPoint
) -> dict[str, Any]:
    """Generate a character's data to suit a starting point, keeping the choices in `begun`."""
    archetype, owned = Archetype.model_validate(point.plan), _weapon_names(book, begun)
    wielded = next(iter([*filter(archetype.suits, owned), *owned]), "")
    return _generate(random, book, begun, archetype, wielded, {})


def _weapon_names(book: Rulebook, begun: dict[str, Any]) -> list[str]:
    found = (weapon_rows(book, one["name"]) for one in begun.get("weapons", []))
    return [item_name(rows[0].title) for rows in found if rows]


def _generate(
    random: Random,
    book: Rulebook,
    begun: dict[str, Any],
    archetype: Archetype,
    wielded: str,
    more_talents: dict[str, int],
) -> dict[str, Any]:
    """Fill in what `begun` lacks. `wielded` is the weapon to train with, if it has one."""
    kinds = archetype.species or list(book[SPECIES].rows)
    species = book[SPECIES].find(begun.get("species", "")) or book[SPECIES][random.choice(kinds)]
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
    areas = archetype.priorities or random.sample(AREAS, len(AREAS))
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
    favourites = archetype.skills or dict.fromkeys(
        [*random.sample(list(book[SKILLS].rows), 6), "Athletics", "Acrobatics", "Notice"], 12
    )
    training = dict.fromkeys(book[EXPERTISE].rows, 1) | {PARRY: archetype.parry}
    training |= {
        book[EXPERTISE][group].title: weight
        for group, weight in [(groups[1], 12), (groups[0], 200)]
        if group
    }
    suited = archetype.talents if archetype.suits(main) else _in_order(FOCUS)
    talents = dict.fromkeys(("Robust", "Defender", "Critical Hit"), 1) | {
        f"{FOCUS} ({main})" if name == FOCUS else book[TALENTS][name].title: weight
        for name, weight in suited.items()
    }
    abilities = dict.fromkeys(book[ABILITIES].rows, 1) | archetype.abilities
    character["abilities"] = spend("Abilities", abilities, highest)
    character["skills"] = spend("Skills", dict.fromkeys(book[SKILLS].rows, 1) | favourites, highest)
    character["expertise"] = spend("Expertise", training, highest)
    character["talents"] = spend("Talents", talents | more_talents, TIERS)
    points = budget["Equipment"].allowed - budget["Equipment"].spent
    character["weapons"] = []
    weapons = begun.get("weapons") or [{"name": main}, {"name": archetype.spare}]
    for chosen in weapons:
        entry, points = _upgraded(book, chosen, points, last=chosen is weapons[-1])
        character["weapons"].append(entry)
    if archetype.grip and archetype.suits(main) and weapon_rows(book, main)[0].paws == "1 or 2":
        character["weapons"][0].setdefault("grip", archetype.grip)
    one_pawed = all("1" in weapon_rows(book, name)[0].paws for name in (main, archetype.spare))
    if archetype.off_paw and one_pawed and not (wielded or hero.shield):
        character.setdefault("off_paw", archetype.spare)
    character.setdefault("armor", random.choice(archetype.armor))
    if archetype.shields and not wielded:
        character.setdefault("shield", random.choice(archetype.shields))
    if archetype.gear:
        character.setdefault("gear", dict(archetype.gear))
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
