"""Which icon or portrait each hero and combatant has.

A creature has a list of *kinds*, the most particular first: a hero and then its species, or an
enemy and then each that it is `like`. The first kind for which the group or the game has chosen
something decides. A hero's kind, and that of a campaign's own enemy, is made from its id, and so
follows a rename.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fracas.campaign.numbering import stem_and_number
from fracas.campaign.state import TokenChoice, World
from fracas.common.names import fold, match
from fracas.engine.combatant import Combatant
from fracas.files.encounters import Encounter


def _cell(data: Any, key: str) -> Any:
    return data.get(match(key, data)) if isinstance(data, Mapping) else None


def kinds_named(world: World, name: str) -> list[str]:
    """List the kinds of the enemy or species with this name."""
    library, printed = world.library, world.game.book.tables.get("enemies")
    tables = [library.blocks, *((library.house_rules or {}).get("house_rules") or {}).values()]
    kinds: list[str] = []
    while name:
        own = None if printed and printed.find(name) else match(name, library.enemies)
        if (kind := f"enemy {library.enemies[own].id}" if own else fold(name)) in kinds:
            break
        kinds += [kind, fold(name)] if own else [kind]
        row = next(filter(None, (_cell(table, name) for table in tables)), None)
        name = str(_cell(row, "like") or "")
    return kinds


def kinds_of_member(world: World, member: Mapping[str, Any]) -> list[str]:
    """List the kinds of the `enemy` or `character` in an encounter's member or a command."""
    if (character := member.get("character")) is not None:
        if not isinstance(character, Mapping):
            return []
        key = world.game.token_art.species_key
        model = world.game.character_file
        typed = next((it for name, it in character.items() if model.key_for(name) == key), None)
        usual = getattr(model.model_fields.get(key), "default", None)
        return kinds_named(world, str(typed or usual))
    enemy = member.get("enemy")
    name = str(_cell(enemy, "like") or "") if isinstance(enemy, Mapping) else str(enemy)
    row = world.book.tables["enemies"].find_typed(name) if "enemies" in world.book.tables else None
    return kinds_named(world, row.title if row else name)


def kinds_in(world: World, encounter: Encounter) -> dict[int, list[str]]:
    """List the kinds of each of an encounter's combatants, by id."""
    kinds: list[list[str]] = []
    for members in encounter.written["sides"].values():
        for member in members:
            kinds += [kinds_of_member(world, member)] * int(member.get("count", 1))
    return dict(enumerate(kinds))


def with_newcomers(world: World, before: World, command: Mapping[str, Any]) -> World:
    """Record the kinds of any reinforcements that a command has brought into the fight."""
    fight, fight_info = world.current_fight()
    if not (new := range(len(before.current_fight()[0].combatants), len(fight.combatants))):
        return world
    kinds = fight_info.kinds | dict.fromkeys(new, kinds_of_member(world, command))
    return replace(world, fight_info=fight_info.but(kinds=kinds))


def kinds_of_hero(world: World, name: str) -> list[str]:
    assert world.camp is not None
    hero = next(one for one in world.camp.heroes if one.name == name)
    species = getattr(hero.character, world.game.token_art.species_key, "")
    return [world.hero_seat(name), *kinds_named(world, str(species or ""))]


def kinds_of(world: World, me: Combatant) -> list[str]:
    """List a combatant's kinds. Its name comes first, so a named leader or a disguise shows."""
    fight_info = world.current_fight()[1]
    if hero := fight_info.heroes.get(me.id):
        return kinds_of_hero(world, hero)
    return kinds_named(world, stem_and_number(me.name)[0]) + fight_info.kinds.get(me.id, [])


def art_for(world: World, kinds: list[str], *, hero: bool) -> TokenChoice:
    """Return the icon or the portrait of a creature with these kinds."""
    art = world.game.token_art
    for kind in kinds:
        if chosen := world.library.tokens.get(kind):
            return chosen
        if icon := art.creatures.get(kind):
            return TokenChoice(icon=icon)
    return TokenChoice(icon=art.hero if hero else art.enemy)
