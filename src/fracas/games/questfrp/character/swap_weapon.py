"""Rebuilds a hero around a different main weapon, for comparisons."""

from typing import Any

from fracas.common.errors import Findings
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.character.build import resolve_build, uses
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.tables import SKILLS, WEAPONS

TRACKS = ("cr", "dr", "pr", "blows")


def rearmed(character: dict[str, Any], weapon: str, book: Rulebook) -> dict[str, Any]:
    """Return the character with `weapon` as its main weapon.

    Each Discipline for the old weapon becomes the new weapon's for the same rating, if it has one.
    """
    row = book[WEAPONS].require(weapon)
    build = resolve_build(Character.model_validate(character), book, Findings())
    old, skills = build.arms[0].row if build.arms else None, dict[str, int]()
    fitting = [
        one for use in uses(row) for one in book[SKILLS] if one.per_weapon and one.applies_to == use
    ]
    for learnt in build.learnt:
        name: str | None = learnt.name
        if old and learnt.weapon is old:
            alike = [
                one
                for one in fitting
                if all(bool(getattr(one, it)) == bool(getattr(learnt.skill, it)) for it in TRACKS)
            ]
            skill = learnt.skill if learnt.skill in alike else next(iter(alike), None)
            name = f"{skill.title} ({row.title})" if skill else None
        if name:
            skills[name] = max(learnt.rank, skills.get(name, 0))
    # Swap any spares of the old weapon too, since the hero is no longer trained in it.
    first, *others = character.get("weapons") or [None]
    spares = [{"name": row.title} if one == first else one for one in others]
    return character | {"weapons": [{"name": row.title}, *spares], "skills": skills}
