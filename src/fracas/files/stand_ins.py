"""Says which stand-ins a fight rests on, by watching what is read as its parts are built."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from fracas.common.errors import Findings
from fracas.engine.fight import Fight
from fracas.files.encounter_models import Member
from fracas.files.encounters import Encounter, own_traits
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.ranges import RULING, StandIn
from fracas.gamekit.rulebook.tables import CellKey, Rulebook
from fracas.gamekit.rulebook.watching import watching

BUILT_FROM = ("character", "enemy", "effects", "specials")  # the keys of a member that matter


def rests_on(
    game: Game, book: Rulebook, members: Iterable[Mapping[str, Any]], fight: Fight | None = None
) -> list[StandIn]:
    """List the stand-ins and rulings that these members, and the rules of a `fight`, are made from.

    A member is as an encounter has it, with any character written in full.
    """
    cells: set[CellKey] = set()
    if fight is not None:
        unused = game.rows_unused_in(fight, book)
        cells |= {cell for cell in _read_by_rules(game, book) if cell[:2] not in unused}
        cells |= set(_of_effects_in(fight, book))
    for member in members:
        cells |= _read_for(game, book, json.dumps([member.get(key) for key in BUILT_FROM]))
    found = (one for cell, its_own in game.stand_ins.items() if cell in cells for one in its_own)
    return list(dict.fromkeys(found))


def members_of(written: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """Yield the members of a loaded encounter's data."""
    return (member for side in written["sides"].values() for member in side)


def names_of(found: Iterable[StandIn]) -> list[str]:
    """Name the stand-ins, once each, and leave out the rulings."""
    return list(dict.fromkeys(one.name for one in found if one.origin != RULING))


def stand_ins_of(*encounters: Encounter) -> list[str]:
    """Name the stand-ins that any of these encounters rests on."""
    return names_of(
        one
        for it in encounters
        for one in rests_on(it.game, it.book, members_of(it.written), it.start)
    )


def _of_effects_in(fight: Fight, book: Rulebook) -> Iterator[CellKey]:
    """Yield the stand-in cells of the effects that anyone is under, however they came by them."""
    table = book.tables.get(EFFECTS.name)
    for active in (it for one in fight.combatants for it in one.active_effects):
        if table and (row := table.find(active.effect.name)) and row.printed_as:
            yield from ((*row.printed_as, cell) for cell in row.source if row.stands_in(cell))


@lru_cache(maxsize=16)
def _read_by_rules(game: Game, book: Rulebook) -> set[CellKey]:
    with watching(book) as (watched, reads):
        game.referee.at_peace([], watched)
    return reads


@lru_cache(maxsize=512)
def _read_for(game: Game, book: Rulebook, member: str) -> set[CellKey]:
    character, enemy, effects, specials = json.loads(member)
    with watching(book) as (watched, reads):
        if enemy is not None:
            game.enemy(enemy, watched, Findings())
        elif isinstance(character, dict):
            game.hero(character, watched, Findings())
        own_traits(Member(effects=effects, specials=specials), game, watched, Findings())
    return reads
