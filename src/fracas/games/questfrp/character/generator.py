"""Generates random legal heroes, each built around one way of fighting."""

from random import Random
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import Model
from fracas.common.names import match, split_brackets
from fracas.gamekit.character.random_spend import choose_suitable, spend_at_random
from fracas.gamekit.character.starting_points import StartingPoint
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.cell_types import STATISTICS
from fracas.games.questfrp.character import legality
from fracas.games.questfrp.character.build import read_skill, resolve_build, uses
from fracas.games.questfrp.character.derived import profile
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.tables import BASICS, SKILLS, WEAPONS, WeaponRow


class Archetype(Model):
    """One way of fighting, with the choices that suit it.

    Each list has options to choose among. Points and ranks are bought at random, by their weights.
    """

    blades: list[str]
    armor: list[list[str]]
    shield: str | None = None
    missiles: list[str] = []
    tree: str = ""  # the missile weapon's skill tree
    missile_weight: int = 0  # how much the missile weapon is favoured; the blade counts as 4
    statistics: dict[str, int] = dict(zip(STATISTICS, [6, 7, 6, 6, 4, 1, 1, 3], strict=True))
    skills: dict[str, int] = {}  # if left out, they follow from the weapons


MAIL = ["Iron Chain Hauberk", "Iron Battle Helm"]
LEATHERS = ["Norman Helm", "Leather Cuirass", "Reinforced Buskins", "Splinted Bracer", "Arm Plate"]
ARCHETYPES = [
    Archetype(
        blades=["Longsword", "Battle Axe"],
        armor=[MAIL],
        shield="Kite Shield",
        missiles=["Spear"],
        tree="Thrown",
        missile_weight=1,
    ),
    Archetype(blades=["Longsword", "Spear", "Battle Axe"], armor=[MAIL], shield="Kite Shield"),
    Archetype(
        blades=["Rapier", "Longsword"],
        armor=[LEATHERS, MAIL],
        missiles=["Dagger"],
        tree="Thrown",
        missile_weight=1,
    ),
    Archetype(
        blades=["Rapier", "Longsword"],
        armor=[LEATHERS],
        missiles=["Long Bow", "Short Bow"],
        tree="Bow",
        missile_weight=7,
    ),
    Archetype(
        blades=["Longsword", "Battle Axe"],
        armor=[MAIL, LEATHERS],
        missiles=["Light Crossbow"],
        tree="Mechanical",
        missile_weight=5,
    ),
]
NAMES = ["Aldith", "Berrow", "Cadoc", "Edda", "Gervase", "Hild", "Isembard", "Maud", "Osric"]
LEAST_SCORE = 6
RACES = ["Human", "Human", "Dwarf"]


def random_character(random: Random, book: Rulebook, begun: dict[str, Any]) -> dict[str, Any]:
    """Generate a character's data, keeping the choices already made in `begun`."""
    owned = _owned(book, begun)
    archetype = choose_suitable(
        random,
        ARCHETYPES,
        lambda one: (
            owned and owned[0].title in (one.missiles if one.missile_weight > 4 else one.blades)
        ),
    )
    return _generate(random, book, begun, archetype)


def suited_character(
    random: Random, book: Rulebook, begun: dict[str, Any], point: StartingPoint
) -> dict[str, Any]:
    """Generate a character's data to suit a starting point, keeping the choices in `begun`."""
    return _generate(random, book, begun, Archetype.model_validate(point.plan))


def _owned(book: Rulebook, begun: dict[str, Any]) -> list[WeaponRow]:
    return [row for one in begun.get("weapons", []) if (row := book[WEAPONS].find(one["name"]))]


def _generate(
    random: Random, book: Rulebook, begun: dict[str, Any], archetype: Archetype
) -> dict[str, Any]:
    owned = _owned(book, begun)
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
        character["statistics"] = _statistics(random, book, character["statistics"], archetype)
    character.setdefault("armor", list(random.choice(archetype.armor)))
    if owned and not any(row.kind == "handheld" for row in owned):
        character["weapons"] = [*character["weapons"], blade]
    if archetype.shield:
        character.setdefault("shield", archetype.shield)
    elif not archetype.skills and random.random() < 0.3:
        acrobat = {"acrobatics": {"rank": 3, "skill": random.randint(60, 90)}} | character
        character = acrobat if _can_afford(book, acrobat, blade) else character
    if archetype.skills:
        carried = [book[WEAPONS][name] for name in (blade, *missiles)]
        character["skills"] = _train_to_plan(random, book, character, archetype, [*carried, *owned])
    else:
        wanted = _usual_skills(book, archetype, blade, missiles)
        character["skills"] = _train(random, book, character, wanted, blade)
    return character


def _usual_skills(
    book: Rulebook, archetype: Archetype, blade: str, missiles: list[str]
) -> dict[str, int]:
    """Return the skills to buy for these weapons, each with its weight."""
    wanted = {
        f"Handheld Weapon {track} ({blade})": weight
        for track, weight in {"CR": 8, "DR": 6, "PR": 4, "Blows": 5}.items()
    }
    for missile in missiles:
        wanted[f"{archetype.tree} Weapon CR ({missile})"] = 2 * archetype.missile_weight
        wanted[f"{archetype.tree} Weapon Blows ({missile})"] = 2 * (archetype.missile_weight - 1)
    general = [skill.title for skill in book[SKILLS] if skill.needs and skill.available]
    wanted |= dict.fromkeys(general, 1)
    return {name: weight for name, weight in wanted.items() if weight}


def _train_to_plan(
    random: Random,
    book: Rulebook,
    character: dict[str, Any],
    archetype: Archetype,
    carried: list[WeaponRow],
) -> dict[str, int]:
    """Buy a starting point's skills, each Discipline for the first weapon that it applies to."""
    wanted = {}
    for name, weight in archetype.skills.items():
        skill = book[SKILLS][name]
        if not skill.per_weapon:
            wanted[name] = weight
        elif weapon := next((row for row in carried if skill.applies_to in uses(row)), None):
            wanted[f"{name} ({weapon.title})"] = weight
    return _train(random, book, character, wanted, carried[0].title, evenly=True)


def _statistics(
    random: Random, book: Rulebook, begun: dict[str, int], archetype: Archetype
) -> dict[str, int]:
    rule = book[BASICS]["Statistics"]
    scores = dict.fromkeys(STATISTICS, rule["lowest_statistic"]) | begun
    for name in STATISTICS:
        spare = rule["statistic_points"] - sum(scores.values())
        scores[name] += max(0, min(spare, LEAST_SCORE - scores[name]))
    return spend_at_random(
        random,
        rule["statistic_points"] - sum(scores.values()),
        dict.fromkeys(STATISTICS, 1) | archetype.statistics,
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
    random: Random,
    book: Rulebook,
    character: dict[str, Any],
    wanted: dict[str, int],
    blade: str,
    *,
    evenly: bool = False,
) -> dict[str, int]:
    """Spend XP on prerequisites, then a rank at a time by weight, until no skill can rise.

    The ranks are drawn at random, or `evenly` kept in proportion to the weights.
    """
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
        if evenly:
            name = min(wanted, key=lambda one: (skills.get(one, 0) + 1) / wanted[one])
        else:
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
