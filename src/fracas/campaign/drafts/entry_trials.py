"""Trying an entry on one member of an encounter, to see what it does to the odds."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from fracas.campaign.drafts.encounter_edits import Data, members
from fracas.campaign.library.dependents import holders, reached_from
from fracas.campaign.library.encounter_links import resolved
from fracas.campaign.library.house_rules import ENEMIES, next_rulebook
from fracas.campaign.state import World
from fracas.common.english import several
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import Model, require_valid
from fracas.common.names import fold
from fracas.files.encounter_models import Member
from fracas.files.encounter_party import hero_of_member, member_name, party_sides
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.rulebook.cells import Cell, cells_of
from fracas.gamekit.rulebook.house_rules import stat_block


def _cell_for(world: World, model: type[Model], table: str) -> Cell | None:
    """Find the cell that takes a row of this table, by its name alone."""
    book = world.game.book
    for cell in cells_of(model):
        needed = [one.key for one in cell.inner(book) if one.required]
        if table in cell.tables(book) and needed in ([], ["name"]):
            return cell
    return None


def _can_try(world: World, member: Data, table: str, *, foe: bool) -> bool:
    if table == ENEMIES:
        return foe or "enemy" in member
    game = world.game
    own = game.book.tables[ENEMIES].kind.row if "enemy" in member else game.character_file
    return any(_cell_for(world, model, table) for model in (Member, own))


def candidates(world: World, encounter: Data, table: str) -> dict[int, str]:
    """Name the members that an entry of this table can be tried on, by their places."""
    party = party_sides(encounter, world.hero_names)[:1]
    sided = ((side, one) for side, some in encounter["sides"].items() for one in some)
    return {
        at: several(int(one.get("count", 1)), member_name(one))
        for at, (side, one) in enumerate(sided)
        if _can_try(world, one, table, foe=side not in party)
    }


def is_in_use(world: World, encounter: str, table: str, name: str) -> bool:
    """Say whether anyone in a saved encounter has an entry, or has something that names it."""
    held, data = holders(world), resolved(world, world.library.encounters[encounter].data)
    heroes = filter(None, (hero_of_member(one, world.hero_names) for one in members(data)))
    named = held[f"the encounter {encounter}"].union(*(held[hero] for hero in heroes))
    return (table, fold(name)) in reached_from(world.game, next_rulebook(world), named)


def _given(cell: Cell, data: dict[str, Any], name: str) -> dict[str, Any]:
    """Return the cell with the name in it: first, if it has several."""
    if cell.shape == "figures":
        return {cell.key: {name: 1} | data.get(cell.key, {})}
    if cell.shape in ("names", "groups"):
        return {cell.key: [name, *(one for one in data.get(cell.key) or [] if one != name)]}
    return {cell.key: name}


def tried_on(world: World, encounter: Data, at: int, table: str, name: str) -> tuple[World, Data]:
    """Give the entry to one member, legal or not. An enemy takes that member's place."""
    game, book, encounter = world.game, next_rulebook(world), deepcopy(encounter)
    member = members(encounter)[at]

    def equipped(character: dict[str, Any]) -> dict[str, Any]:
        character = character_data(require_valid(game.character_file, character))
        if table == "weapons":
            return game.rearmed(character, name, book)
        cell = _cell_for(world, game.character_file, table)
        return character | _given(cell, character, name) if cell else character

    if table == ENEMIES:
        member.pop("character", None)
        member["enemy"] = name
    elif cell := _cell_for(world, Member, table):
        member |= _given(cell, member, name)
    elif "enemy" in member:
        enemies = book.tables[ENEMIES]
        row = stat_block(enemies, member["enemy"], Findings())
        if row and (cell := _cell_for(world, enemies.kind.row, table)):
            own = row.model_dump(mode="json", exclude_unset=True)
            block = member["enemy"]
            block = block if isinstance(block, dict) else {"like": block}
            member["enemy"] = block | _given(cell, own, name)
    elif hero := hero_of_member(member, world.hero_names):
        party = replace(world, camp=world.party().camp, fight=None, fight_info=None).downtime()
        one = party.hero(hero)
        one.character = require_valid(game.character_file, equipped(party.choices(one)))
        if game.hero(character_data(one.character), book, findings := Findings()) is None:
            findings.raise_errors()
        world = replace(world, camp=party.camp, fight=None, fight_info=None)
    elif isinstance(member["character"], dict):
        member["character"] = equipped(member["character"])
    else:
        raise IllegalError(f"{member_name(member)} is not one of the party")
    return world, encounter
