"""Rebuilds a hero around a different main weapon, for comparisons."""

from typing import Any

from fracas.common.errors import Findings
from fracas.gamekit.character.builder import swapped
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.build import resolve_build
from fracas.games.nezdriodel.character.file_model import Character
from fracas.games.nezdriodel.tables import EDGES, WEAPONS, name_as_typed


def rearmed(character: dict[str, Any], weapon: str, book: Rulebook) -> dict[str, Any]:
    """Return the character with `weapon` as its main weapon.

    If only one of the two weapons is Ranged, the two combat Skills exchange their levels. If the
    new weapon needs an Edge, that replaces the Edge that trained the old one.
    """
    row = book[WEAPONS].require(weapon)
    build = resolve_build(Character.model_validate(character), book, Findings())
    old, skills, edges = build.arms[0].row if build.arms else row, build.skills, list(build.edges)
    if ("Ranged" in old.qualities) != ("Ranged" in row.qualities):
        skills = swapped(skills, "Close Combat", "Ranged Combat")
    had, needed = (
        [edge.title for edge in book[EDGES] if f"{it.category} weapons" in edge.trains]
        for it in (old, row)
    )
    if needed and not set(needed) & set(edges):
        edges = [*(one for one in edges if one not in had), needed[0]]
    weapons = [{"name": name_as_typed(row, weapon)}, *character.get("weapons", [])[1:]]
    return character | {"weapons": weapons, "skills": skills, "edges": edges}
