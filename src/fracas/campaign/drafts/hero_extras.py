"""What a player's hero has that a new hero does not simply get, for the GM to look at."""

from collections import Counter
from typing import Any

from fracas.campaign.drafts.hero_preview import HeroPreview, key_in_words, preview_hero
from fracas.campaign.library import encounter_links
from fracas.campaign.library.dependents import mentions, reached_from
from fracas.campaign.library.house_rules import next_rulebook, tables_of
from fracas.campaign.state import World
from fracas.common.english import quote, several
from fracas.common.names import fold
from fracas.files.encounter_party import hero_of_member
from fracas.gamekit.character.builder import UNNAMED, fields_in
from fracas.gamekit.downtime.belongings import name_of
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.rulebook.figures import format_value


def extras_of(world: World, hero: HeroPreview) -> list[str]:
    """List what only a GM gives, what no budget has paid for, any homebrew, and any namesakes."""
    downtime, data = world.downtime(), hero.data
    lines = {key_in_words(key): format_value(data[key]) for key in _granted_keys(world, hero)}
    if not downtime.market():  # where there is a shop, a budget pays for all belongings
        in_use = Counter(name_of(item) for _, item in downtime.equipment(data))
        lines["weapons and armor, which no budget pays for"] = _counted(in_use)
        lines["pack"] = _counted(data.get("gear", {}))
    lines["homebrew and house rules"] = ", ".join(_homebrew_in(world, data))
    encounters = map(quote, _encounters_with(world, data["name"]))
    lines["takes the place of the character with this name in"] = ", ".join(encounters)
    return [f"{label}: {words}" for label, words in lines.items() if words]


def _counted(things: dict[str, int]) -> str:
    return ", ".join(several(count, name) for name, count in things.items())


def _granted_keys(world: World, hero: HeroPreview) -> list[str]:
    """List the keys that differ from a new hero's, of those which no budget limits."""
    downtime = world.downtime()
    blank = preview_hero(world, {"name": UNNAMED, **world.game.unbuilt(next_rulebook(world))})
    usual, actual = downtime.read_amounts(blank.data), downtime.read_amounts(hero.data)
    fields = [one for part in hero.parts for one in fields_in(part.fields)]
    given = [one.path[0] for one in fields if one.given and _value_at(hero.data, one.path)]
    in_builder = {one.path[0] for one in fields} | {key for it in hero.parts for key in it.keys}
    return [
        key
        for key in hero.data
        if key in (*downtime.amount_keys, EFFECTS.name, SPECIALS.name, *given)
        or key not in in_builder  # only a file can set it
        if key not in ("notes", "gear") and actual.get(key) != usual.get(key)
    ]


def _value_at(data: Any, path: tuple[str | int, ...]) -> Any:
    for key in path:
        try:
            data = data[key]
        except (LookupError, TypeError):
            return None
    return data


def _homebrew_in(world: World, data: dict[str, Any]) -> list[str]:
    """Name the campaign's own or changed entries that a character has, or gets through others."""
    game = world.game
    named = mentions(game, lambda references: references.in_model(game.character_file, data))
    had = reached_from(game, next_rulebook(world), named)
    own = ((table, name) for table, rows in tables_of(world).items() for name in rows)
    return [name for table, name in own if (table, fold(name)) in had]


def _encounters_with(world: World, name: str) -> list[str]:
    """Name the saved encounters in which a hero of this name would stand in for a character."""
    return [
        title
        for title, saved in world.library.encounters.items()
        if any(
            hero_of_member(member, [name])
            for members in encounter_links.resolved(world, saved.data)["sides"].values()
            for member in members
        )
    ]
