"""Finding what in a campaign needs an entry, and what a change of rules would put in the wrong."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from fracas.campaign.library import encounter_links, house_rules, renames
from fracas.campaign.library.house_rules import ENEMIES
from fracas.campaign.state import World
from fracas.common.english import quote, short_list
from fracas.common.errors import Findings, IllegalError
from fracas.common.names import fold, match
from fracas.engine.combatant import Combatant
from fracas.files.encounters import read_encounter
from fracas.files.house_rules import read_house_rules
from fracas.files.source import ReadContext, open_source
from fracas.gamekit.downtime.base import character_data
from fracas.gamekit.downtime.renames import in_hero, references_in
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.references import Mention, Mentions, References
from fracas.gamekit.rulebook.tables import Rulebook


def mentions(game: Game, visit: Callable[[References], object]) -> set[Mention]:
    """Collect the entries that are named in whatever `visit` has its references go through."""
    visit(references_in(game, found := Mentions()))
    return found


def in_row(game: Game, table: str, cells: object) -> set[Mention]:
    return mentions(game, lambda references: references.in_row(table, cells))


def reached_from(game: Game, book: Rulebook, start: Iterable[Mention]) -> set[Mention]:
    """Collect these entries, and all that they name, and so on. An immunity does not count."""
    found, waiting = set(start), list(start)
    while waiting:
        table, name = waiting.pop()
        if (
            table != EFFECTS.name
            and table in book.tables
            and (row := book.tables[table].find(name))
        ):
            waiting += (new := in_row(game, table, row.source) - found)
            found |= new
    return found


def effects_and_specials_of(me: Combatant) -> set[Mention]:
    """Collect the effects and specials that a combatant is under or can use."""
    effects, specials = [one.effect for one in me.active_effects], []
    for traits in me.carried_traits:
        effects += traits.effects
        specials += traits.specials + traits.on_hit
    effects += [effect for special in specials for effect in special.effects]
    found = {(EFFECTS.name, fold(one.name)) for one in effects}
    return found | {(SPECIALS.name, fold(one.name)) for one in specials}


def holders(world: World) -> dict[str, set[Mention]]:
    """Map each house rule, hero, encounter and combatant, and the loot, to the entries it names."""
    game, camp = world.game, world.camp
    assert camp is not None
    found: dict[str, set[Mention]] = {}
    for table, rows in house_rules.tables_of(world).items():
        for name, cells in rows.items():
            found.setdefault(name, set()).update(in_row(game, table, cells))
    for hero in camp.heroes:
        found.setdefault(hero.name, set()).update(mentions(game, partial(in_hero, hero=hero)))
    found["the loot"] = mentions(game, lambda references: references.in_pack(camp.spoils))
    for name, saved in world.library.encounters.items():
        data = encounter_links.resolved(world, saved.data)
        members = (one for side in data["sides"].values() for one in side)
        found[f"the encounter {name}"] = {
            (ENEMIES, fold(encounter_links.enemy_meant(one))) for one in members
        } | mentions(game, partial(renames.in_encounter, game=game, data=data))
    if world.fight and world.fight_info:
        downtime = world.fight_downtime()
        for me in world.fight.combatants:
            pack = dict.fromkeys(downtime.spoils(me), 1)
            held = effects_and_specials_of(me) | mentions(
                game, partial(References.in_pack, pack=pack)
            )
            for rename in world.fight_info.renames:
                if (was := (rename.table, fold(rename.old))) in held:
                    held = held - {was} | {(rename.table, fold(rename.new))}
            found[f"{me.name} in the fight under way"] = held
    return found


def require_no_dependents(before: World, after: World) -> None:
    """Refuse a change of rules that drops an entry which something still names."""
    old, new = replace(before, fight_info=None).book.tables, after.book.tables
    written = house_rules.tables_of(after)
    # One that is still written down, but can no longer be made, is a dependent and not a loss.
    dropped = [
        (table, name)
        for table in old
        for name in old[table].rows
        if not new[table].find(name) and not match(name, written.get(table, {}))
    ]
    if not dropped:
        return
    held, errors = holders(replace(before, library=after.library)), errors_in(after)
    for table, name in dropped:
        users = [who for who, named in held.items() if (table, fold(name)) in named]
        users += [who for who, error in errors if fold(quote(name)) in fold(error)]
        if users := list(dict.fromkeys(users)):
            needs = "needs" if len(users) == 1 else "need"
            raise IllegalError(f"{name} cannot be deleted while {short_list(users)} {needs} it")


def new_errors(before: World, after: World) -> list[str]:
    """Say what is wrong with each hero, enemy or encounter after a change, and was not before.

    Raise `IllegalError` if a hero could not even be read.
    """
    game, book = after.game, house_rules.next_rulebook(after)
    for hero in after.camp.heroes if after.camp else []:
        if game.hero(character_data(hero.character), book, findings := Findings()) is None:
            raise IllegalError(
                f"that would leave {hero.name} unplayable: {findings.found[0].message}"
            )
    known = errors_in(before)
    new = (one for one in errors_in(after) if one not in known)
    return [f"{who} breaks a rule: {error}" for who, error in new]


def errors_in(world: World) -> list[tuple[str, str]]:
    """List each error in the campaign under the next fight's rules, after who has it."""
    return list(_errors_in(replace(world, fight_info=None)))


def _errors_in(world: World) -> Iterator[tuple[str, str]]:
    game, book, downtime = world.game, world.book, world.downtime()
    source = open_source(house_rules.document(world))
    read_house_rules(source, game)
    for found in source.findings.errors():
        yield str(found.path[2] if found.path[2:] else "a house rule"), found.message
    for name in book.tables[ENEMIES].rows:
        game.enemy(name, book, findings := Findings())
        yield from ((name, one.message) for one in findings.errors())
    for hero in downtime.camp.heroes:
        yield from ((hero.name, message) for message in downtime.errors(hero))
    party = list(map(downtime.recruit, downtime.camp.heroes))
    for name, saved in world.library.encounters.items():
        source = open_source(encounter_links.resolved(world, saved.data))
        read_encounter(
            reading := ReadContext([source], sealed=True), source, game, book, party=party
        )
        errors = (one for one in reading.problems() if one.severity == "error")
        yield from ((f"the encounter {name}", one.message) for one in errors)
