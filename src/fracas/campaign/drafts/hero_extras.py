"""What a player's hero has that a new hero does not simply get, for the GM to look at."""

from typing import Any

from fracas.campaign.drafts.hero_preview import HeroPreview, preview_hero
from fracas.campaign.library.dependents import mentions, reached_from
from fracas.campaign.library.house_rules import next_rulebook, tables_of
from fracas.campaign.state import World
from fracas.common.english import several
from fracas.common.names import fold
from fracas.gamekit.character.builder import UNNAMED, fields_in
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.rulebook.figures import format_value

LABELS = {"xp": "XP", "gear": "pack", "descriptions": "things described"}


def extras_of(world: World, hero: HeroPreview) -> list[str]:
    """List what no budget has paid for, or only a GM gives, and then any homebrew."""
    game, downtime = world.game, world.downtime()
    blank = preview_hero(world, {"name": UNNAMED, **game.unbuilt(next_rulebook(world))})
    usual, actual = downtime.read_amounts(blank.data), downtime.read_amounts(hero.data)
    given = [one.path for part in hero.parts for one in fields_in(part.fields) if one.given]
    keys = [*downtime.amount_keys, EFFECTS.name, SPECIALS.name, "descriptions"]
    keys += [str(path[0]) for path in given if _value_at(hero.data, path) is not None]
    paid = {fold(item) for budget in hero.sheet.budgets.values() for item in budget.items}
    lines = []
    for key in dict.fromkeys(keys):
        if (value := hero.data.get(key)) is None or actual.get(key) == usual.get(key):
            continue
        if key == "gear":
            value = [several(n, name) for name, n in value.items() if fold(name) not in paid]
        if value != []:
            lines.append(f"{LABELS.get(key, key.replace('_', ' '))}: {format_value(value)}")
    homebrew = _homebrew_in(world, hero.data)
    return lines + [f"homebrew and house rules: {', '.join(homebrew)}"] * bool(homebrew)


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
