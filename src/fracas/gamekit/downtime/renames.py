"""Finds and changes the names of a table's rows in all that a party has."""

from typing import Any

from fracas.gamekit.downtime.build_history import packed, unpacked
from fracas.gamekit.downtime.state import Camp, Hero
from fracas.gamekit.effects.tables import EffectRow
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.references import NameChange, References


def references_in(game: Game, change: NameChange) -> References:
    """Return what applies a change of names to this game's data."""
    items = tuple(name for name in game.camp.item_tables if name in game.book.tables)
    return References(game.book, items, change)


def in_hero(references: References, hero: Hero) -> Hero:
    """Return a hero with the names changed in its build and its state, not its earlier builds."""
    data = hero.model_dump(mode="json", exclude_defaults=True)
    changed = references.in_model(type(hero), data)
    for effect in changed.get("lasting", []):
        if "cells" in effect:
            effect["cells"] = references.in_model(EffectRow, effect["cells"])
    return hero if changed == data else type(hero).model_validate(changed)


def in_camp(references: References, camp: Camp[Any]) -> Camp[Any]:
    """Return a camp with the names changed in its heroes, their earlier builds, and its loot."""
    heroes = []
    for hero in camp.heroes:
        builds = [references.in_model(type(hero.character), it) for it in unpacked(hero.versions)]
        heroes.append(in_hero(references, hero).model_copy(update={"versions": packed(builds)}))
    return camp.model_copy(update={"heroes": heroes, "spoils": references.in_pack(camp.spoils)})
