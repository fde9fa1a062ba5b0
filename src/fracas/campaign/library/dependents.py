"""Finding what in a campaign needs an enemy, or another entry, that is about to be dropped."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.campaign.library import encounter_links, house_rules
from fracas.campaign.state import World
from fracas.common.english import listing, quote
from fracas.common.errors import Findings, IllegalError
from fracas.common.names import fold, match
from fracas.files.encounters import read_encounter
from fracas.files.house_rules import read_house_rules
from fracas.files.source import ReadContext, open_source


def require_no_dependents(before: World, after: World) -> None:
    """Refuse a change of rules that drops an entry which something still names."""
    old, new = replace(before, fight_info=None).book.tables, after.book.tables
    written = house_rules.tables_of(after)
    # One that is still written down, but can no longer be made, is a dependent and not a loss.
    dropped = [
        name
        for table in old
        for name in old[table].rows
        if not new[table].find(name) and not match(name, written.get(table, {}))
    ]
    if not dropped:
        return
    mentions = list(_mentions(after))
    if before.fight:
        downtime = before.fight_downtime()
        held = (item for me in before.fight.combatants for item in downtime.spoils(me))
        mentions += [("the fight under way", quote(item)) for item in held]
    for name in dropped:
        users = [who for who, mention in mentions if fold(quote(name)) in fold(mention)]
        if users := list(dict.fromkeys(users)):
            needs = "needs" if len(users) == 1 else "need"
            raise IllegalError(f"{name} cannot be deleted while {listing(users)} {needs} it")


def _mentions(world: World) -> Iterator[tuple[str, str]]:
    """Yield (who, text) for each error in the campaign, and for each item that someone holds.

    An entry whose quoted name is in the text is one that `who` depends on.
    """
    game, book, downtime = world.game, world.book, world.downtime()
    source = open_source(house_rules.document(world))
    read_house_rules(source, game)
    for found in source.findings.errors():
        yield str(found.path[2] if found.path[2:] else "a house rule"), found.message
    for name in book.tables[house_rules.ENEMIES].rows:
        game.enemy(name, book, findings := Findings())
        yield from ((name, one.message) for one in findings.errors())
    for hero in downtime.camp.heroes:
        yield from ((hero.name, message) for message in downtime.errors(hero))
        yield from ((hero.name, quote(item)) for item in hero.character.gear)
    yield from (("the loot", quote(item)) for item in downtime.camp.spoils)
    party = list(map(downtime.recruit, downtime.camp.heroes))
    for name, saved in world.library.encounters.items():
        source = open_source(encounter_links.resolved(world, saved.data))
        read_encounter(
            reading := ReadContext([source], sealed=True), source, game, book, party=party
        )
        yield from ((f"the encounter {name}", one.message) for one in reading.problems())
