"""The rulebook as players may know it: with no enemies, and none of what only enemies have."""

from dataclasses import replace
from functools import lru_cache, partial

from fracas.campaign.library import renames
from fracas.campaign.library.dependents import (
    effects_and_specials_of,
    in_row,
    mentions,
    reached_from,
)
from fracas.campaign.library.house_rules import ENEMIES, next_rulebook
from fracas.campaign.state import World, campaign_book
from fracas.campaign.views.visibility import Viewer
from fracas.common.names import fold
from fracas.gamekit.downtime.renames import in_hero
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.gamekit.rulebook.references import Mention
from fracas.gamekit.rulebook.tables import Row, Rulebook, Table

_GUARDED = (EFFECTS.name, SPECIALS.name)


def players_rulebook(world: World) -> Rulebook:
    """Return the world's rulebook without the effects and specials that players may not know.

    They know those that a hero has or can get, and those that they have seen in this fight. An
    entry that house rules give some, and that only enemies have, is listed without them.
    """
    game, camp = world.game, world.camp
    assert camp is not None
    ours: set[Mention] = set()
    for hero in camp.heroes:
        ours |= mentions(game, partial(in_hero, hero=hero))
    theirs: set[Mention] = set()
    for saved in world.library.encounters.values():
        theirs |= mentions(game, partial(renames.in_encounter, game=game, data=saved.data))
    seen: set[Mention] = set()
    heroes = world.fight_info.heroes if world.fight_info else {}
    for me in world.fight.combatants if world.fight else []:
        if me.id in heroes:
            ours |= effects_and_specials_of(me)
        else:
            sources = [fold(one.source) for one in me.carried_traits]
            theirs |= {(table, name) for table in game.book.tables for name in sources}
            seen |= {
                one for one in effects_and_specials_of(me) if one[1] in map(fold, me.seen_effects)
            }
    return _players_rulebook(
        game.key, world.rules_in_force, frozenset(ours | seen), frozenset(theirs)
    )


def next_rulebook_as_seen(world: World, viewer: Viewer) -> Rulebook:
    """Return the rules of the next fight: for a player, only what `players_rulebook` would give."""
    if viewer.gm:
        return next_rulebook(world)
    info, library = world.fight_info, world.library
    info = info and info.but(house_rules=library.house_rules, enemies=library.blocks, renames=[])
    return players_rulebook(replace(world, fight_info=info))


@lru_cache(maxsize=16)
def _players_rulebook(
    game_key: str, rules: str, ours: frozenset[Mention], theirs: frozenset[Mention]
) -> Rulebook:
    game, book = find_game(game_key), campaign_book(game_key, rules)
    reached = partial(reached_from, game, book)
    enemies = [(ENEMIES, fold(name)) for name in book.tables[ENEMIES].rows]
    only_theirs = reached([*theirs, *enemies]) - reached(ours)

    def for_players(table: str, row: Row) -> Row:
        return (
            _without_house_traits(game, table, row)
            if (table, fold(row.title)) in only_theirs
            else row
        )

    listed = {
        name: [for_players(name, row) for row in table]
        for name, table in book.tables.items()
        if name not in (ENEMIES, *_GUARDED)
    }
    offered = (in_row(game, name, row.source) for name, rows in listed.items() for row in rows)
    known = reached([*ours, *(one for named in offered for one in named if one[0] in _GUARDED)])
    for name in filter(book.tables.__contains__, _GUARDED):
        listed[name] = [row for row in book.tables[name] if (name, fold(row.title)) in known]
    return Rulebook([Table(it.kind, listed.get(name, [])) for name, it in book.tables.items()])


def _without_house_traits(game: Game, table: str, row: Row) -> Row:
    """Return a row without the cells, and the description, in which house rules give it traits."""
    telling = [
        key
        for key, value in row.source.items()
        if row.origin(key) == "house"
        and any(one[0] in _GUARDED for one in in_row(game, table, {key: value}))
    ]
    if not telling:
        return row
    telling += ["summary"] * (row.origin("summary") == "house")
    source = {key: it for key, it in row.source.items() if key not in telling}
    fields = type(row).model_fields
    plain = row.model_copy(update={key: fields[key].get_default() for key in telling})
    plain.labelled(row.title, source, {key: row.origin(key) for key in source}, row.aliases)
    return plain
