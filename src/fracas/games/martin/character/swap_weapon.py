"""Rebuilds a hero around a different main weapon, for comparisons."""

from typing import Any

from fracas.common.errors import Findings
from fracas.common.names import match
from fracas.gamekit.character.builder import swapped
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import FOCUS, resolve_build
from fracas.games.martin.character.file_model import Character
from fracas.games.martin.tables import EXPERTISE, UPGRADES, WEAPONS, item_name, weapon_rows


def rearmed(character: dict[str, Any], weapon: str, book: Rulebook) -> dict[str, Any]:
    """Return the character with `weapon` as its main weapon.

    The two weapon groups exchange their ranks. Expertise Focus, and the upgrades that still fit,
    move to the new weapon.
    """
    rows = weapon_rows(book, weapon) or [book[WEAPONS].require(weapon)]
    hero = resolve_build(Character.model_validate(character), book, Findings())
    name = item_name(rows[0].title)
    if not hero.items:
        return character | {"weapons": [{"name": name}]}
    old, ranged = hero.items[0], any(row.range for row in rows)
    upgrades = {
        one: times for one, times in old.upgrades.items() if ranged or not book[UPGRADES][one].range
    }
    entry: dict[str, Any] = {"name": name, "upgrades": upgrades}
    entry |= {"grip": old.grip} if old.grip and rows[0].paws == "1 or 2" else {}
    groups = [book[EXPERTISE][group].title for it in (old.rows, rows) if (group := it[-1].group)]
    talents = character.get("talents", {})
    focuses = [match(focus := f"{FOCUS} ({one})", talents) or focus for one in (old.name, name)]
    return character | {
        "weapons": [entry, *character["weapons"][1:]],
        "expertise": swapped(hero.expertise, *groups) if len(groups) == 2 else hero.expertise,
        "talents": swapped(talents, *focuses),
    }
