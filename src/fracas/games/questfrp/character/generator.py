"""Generates random legal heroes, each built around one way of fighting."""

from dataclasses import dataclass
from random import Random
from typing import Any

from fracas.common.errors import Findings
from fracas.common.names import match, split_brackets
from fracas.gamekit.character.random_spend import choose_suitable, spend_at_random
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.cell_types import STATISTICS
from fracas.games.questfrp.character import legality
from fracas.games.questfrp.character.build import read_skill, resolve_build
from fracas.games.questfrp.character.derived import profile
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.tables import BASICS, SKILLS, WEAPONS


@dataclass(frozen=True)
class Archetype:
    """One way of fighting, with the equipment that suits it."""

    blades: list[str]
    missiles: list[str]
    tree: str  # the missile weapon's skill tree
    missile_weight: int  # how much the missile weapon is favoured; the blade counts as 4
    armor: list[list[str]]
    shield: str | None = None


MAIL = ["Iron Chain Hauberk", "Iron Battle Helm"]
LEATHERS = ["Norman Helm", "Leather Cuirass", "Reinforced Buskins", "Splinted Bracer", "Arm Plate"]
ARCHETYPES = [
    Archetype(["Longsword", "Battle Axe"], ["Spear"], "Thrown", 1, [MAIL], "Kite Shield"),
    Archetype(["Longsword", "Spear", "Battle Axe"], [], "", 0, [MAIL], "Kite Shield"),
    Archetype(["Rapier", "Longsword"], ["Dagger"], "Thrown", 1, [LEATHERS, MAIL]),
    Archetype(["Rapier", "Longsword"], ["Long Bow", "Short Bow"], "Bow", 7, [LEATHERS]),
    Archetype(["Longsword", "Battle Axe"], ["Light Crossbow"], "Mechanical", 5, [MAIL, LEATHERS]),
]
NAMES = ["Aldith", "Berrow", "Cadoc", "Edda", "Gervase", "Hild", "Isembard", "Maud", "Osric"]
LEAST_SCORE = 6
RACES = ["Human", "Human", "Dwarf"]


def random_character(random: Random, book: Rulebook, begun: dict[str, Any]) -> dict[str, Any]:
    """Generate a character's data, keeping the choices already made in `begun`."""
    owned = [row for one in begun.get("weapons", []) if (row := book[WEAPONS].find(one["name"]))]
    archetype = choose_suitable(
        random,
        ARCHETYPES,
        lambda one: (
            owned and owned[0].title in (one.missiles if one.missile_weight > 4 else one.blades)
        ),
    )
    blade = random.choice(
        [row.title for row in owned if row.kind == "handheld"][:1] or archetype.blades
    )
    missiles = random.sample(archetype.missiles, bool(archetype.missiles))
    if owned:
        missiles = [row.title for row in owned if row.title in archetype.missiles][:1]
    # Carry spares: a blade breaks about once in thirty Blows, and a spear may be thrown.
    blades = [blade, blade, *["Longsword"] * bool(book[WEAPONS][blade].thrown)]
    character: dict[str, Any] = {
        "name": random.choice(NAMES),
        "race": random.choice(RACES),
        "statistics": {},
        "skills": {},
        "weapons": [*missiles, *blades] if archetype.missile_weight > 4 else [*blades, *missiles],
    } | begun
    if not begun.get("rolled"):
        character["statistics"] = _statistics(random, book, character["statistics"])
    character.setdefault("armor", list(random.choice(archetype.armor)))
    if owned and not any(row.kind == "handheld" for row in owned):
        character["weapons"] = [*character["weapons"], blade]
    if archetype.shield:
        character.setdefault("shield", archetype.shield)
    elif random.random() < 0.3:
        acrobat = {"acrobatics": {"rank": 3, "skill": random.randint(60, 90)}} | character
        character = acrobat if _can_afford(book, acrobat, blade) else character
    wanted = {
        f"Handheld Weapon {track} ({blade})": weight
        for track, weight in {"CR": 8, "DR": 6, "PR": 4, "Blows": 5}.items()
    }
    for missile in missiles:
        wanted[f"{archetype.tree} Weapon CR ({missile})"] = 2 * archetype.missile_weight
        wanted[f"{archetype.tree} Weapon Blows ({missile})"] = 2 * (archetype.missile_weight - 1)
    general = [skill.title for skill in book[SKILLS] if skill.needs and skill.available]
    wanted |= dict.fromkeys(general, 1)
    wanted = {name: weight for name, weight in wanted.items() if weight}
    character["skills"] = _train(random, book, character, wanted, blade)
    return character


def _statistics(random: Random, book: Rulebook, begun: dict[str, int]) -> dict[str, int]:
    rule = book[BASICS]["Statistics"]
    scores = dict.fromkeys(STATISTICS, rule["lowest_statistic"]) | begun
    for name in STATISTICS:
        spare = rule["statistic_points"] - sum(scores.values())
        scores[name] += max(0, min(spare, LEAST_SCORE - scores[name]))
    return spend_at_random(
        random,
        rule["statistic_points"] - sum(scores.values()),
        dict(zip(STATISTICS, [6, 7, 6, 6, 4, 1, 1, 3], strict=True)),
        lambda ranks: max(ranks.values()) <= rule["highest_statistic"],
        scores,
    )


def with_prerequisites(book: Rulebook, chosen: dict[str, int], blade: str) -> dict[str, int]:
    """Add the chosen skills' prerequisites.

    A Discipline needed by a General skill is for the blade.
    """
    skills, waiting = dict(chosen), list(chosen)
    while waiting:
        key = waiting.pop()
        if not (one := read_skill(key, skills[key], book, Findings())) or not one.rank:
            continue
        weapon = one.weapon.title if one.weapon else blade
        for name, rank in one.skill.needs.items():
            needed = book[SKILLS][name]
            title = f"{needed.title} ({weapon})" if needed.per_weapon else needed.title
            if skills.get(title := match(title, skills) or title, 0) < rank:
                skills[title] = rank
                waiting.append(title)
    return skills


def _can_afford(book: Rulebook, character: dict[str, Any], blade: str) -> bool:
    """Return whether a hero's XP covers its choices, and the prerequisites that they still need."""
    skills = with_prerequisites(book, character["skills"], blade)
    choices = Character.model_validate(character | {"skills": skills})
    xp = legality.budgets(resolve_build(choices, book, Findings()), choices)["XP"]
    return xp.spent <= xp.allowed


def _train(
    random: Random, book: Rulebook, character: dict[str, Any], wanted: dict[str, int], blade: str
) -> dict[str, int]:
    """Spend XP on prerequisites, then a rank at a time by weight, until no skill can rise."""
    skills: dict[str, int] = character["skills"]

    def errors(skills: dict[str, int], blows: bool = True) -> set[str]:
        choices, findings = Character.model_validate(character | {"skills": skills}), Findings()
        build = resolve_build(choices, book, findings)
        legality.check(build, choices, findings)
        if blows:
            profile(build, findings)
        return {error.message for error in findings.errors()}

    old_errors, completed = errors(skills), with_prerequisites(book, skills, blade)
    if completed != skills and (left := errors(completed)) < old_errors:
        skills, old_errors = completed, left
    wanted = {match(name, skills) or name: weight for name, weight in wanted.items()}
    while wanted:
        name = random.choices(list(wanted), list(wanted.values()))[0]
        tried = skills | {name: skills.get(name, 0) + 1}
        if (
            errors(tried, "Blows" in name) - old_errors
            or tried[name] > 1 == book[SKILLS][split_brackets(name)[0]].ranks
        ):
            del wanted[name]
        else:
            skills = tried
    return dict(sorted(skills.items()))
