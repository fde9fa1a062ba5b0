"""Renaming an entry that a campaign has added, with all that names it.

Drafts are in no world, so each records the renames that it has had, and makes up the difference as
it is read. That way it follows an undo too.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from fracas.campaign.library import house_rules
from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.state import Draft, Rename, World
from fracas.common.names import match
from fracas.files.encounter_models import Member
from fracas.gamekit.downtime.renames import in_camp
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.references import References

Data = dict[str, Any]


def renamed(world: World, rename: Rename) -> World:
    """Return the world with an entry renamed. A fight under way keeps the old name."""
    library, references = world.library, rename.references(world.game)
    tables = references.in_tables(house_rules.tables_of(world))
    blocks = tables.pop(ENEMIES, {})
    enemies = zip(blocks.items(), library.enemies.values(), strict=True)
    library = library.but(
        house_rules=library.house_rules and library.house_rules | {"house_rules": tables},
        enemies={name: one.but(block=block) for (name, block), one in enemies},
        imported=references.in_tables(library.imported),
        encounters={
            name: one.but(data=in_encounter(references, world.game, one.data))
            for name, one in library.encounters.items()
        },
        renames=[*library.renames, rename],
    )
    assert world.camp is not None
    info = world.fight_info
    if info and rename.table != ENEMIES:
        info = info.but(renames=[*info.renames, rename])
    return replace(world, library=library, camp=in_camp(references, world.camp), fight_info=info)


def in_encounter(references: References, game: Game, data: Data) -> Data:
    """Return an encounter with a rename applied to its members.

    An enemy that is given by name is left alone, since its link follows the rename.
    """

    def in_member(member: Data) -> Any:
        member = references.in_model(Member, member)
        if isinstance(character := member.get("character"), dict):
            member["character"] = references.in_model(game.character_file, character)
        if isinstance(block := member.get("enemy"), dict):
            member["enemy"] = references.in_model(game.book.tables[ENEMIES].kind.row, block)
        return member

    sides = {side: list(map(in_member, members)) for side, members in data["sides"].items()}
    return data | {"sides": sides}


def up_to_date(world: World, draft: Draft) -> Draft:
    """Return a stored draft with the names that entries have in this world."""
    had, has = draft.renames, world.library.renames
    shared = 0
    while shared < min(len(had), len(has)) and had[shared] == has[shared]:
        shared += 1
    for rename in [*(one.reversed() for one in reversed(had[shared:])), *has[shared:]]:
        change = partial(_in_draft, world.game, rename, draft.kind)
        draft = draft.but(
            data=change(draft.data),
            original=draft.original and change(draft.original),
            suggested=draft.suggested and change(draft.suggested),
        )
    current: Draft = draft.but(renames=[])
    return current


def _in_draft(game: Game, rename: Rename, kind: str, data: Data) -> Any:
    references = rename.references(game)
    if kind == "character":
        return references.in_model(game.character_file, data)
    if kind == "encounter":
        return in_encounter(references, game, data)
    if kind != "entry":
        return data
    data = data | {"values": references.in_row(data["table"], data["values"])}
    if data["table"] == rename.table and match(data["entry"], [rename.old]):
        name = rename.new if data["name"] == data["entry"] else data["name"]
        data |= {"entry": rename.new, "name": name}
    return data
