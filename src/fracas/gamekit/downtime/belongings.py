"""What a character's file says that it owns, in use and in the pack."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from fracas.common.names import match
from fracas.gamekit.commands.fields import HeroOptions
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.build_history import Data
from fracas.gamekit.downtime.state import Hero


def name_of(item: Any) -> str:
    return str(item["name"] if isinstance(item, dict) else item)


def in_pack(downtime: Downtime[Any], data: Data) -> Counter[str]:
    """Count what is in the pack, by `Downtime.item_key`."""
    counts = Counter[str]()
    for name, count in data.get("gear", {}).items():
        counts[downtime.item_key(name)] += count
    return counts


def in_use(downtime: Downtime[Any], data: Data) -> Counter[str]:
    """Count what is worn and wielded, by `Downtime.item_key`."""
    return Counter(downtime.item_key(name_of(item)) for _, item in downtime.equipment(data))


def unpackable(keys: Iterable[str], data: Data) -> list[str]:
    """Name what a character owns under a game's `unpackable_keys`."""
    return [name_of(data[key]) for key in keys if data.get(key)]


def _saleable_names(downtime: Downtime[Any], hero: Hero, offered: list[str]) -> list[str]:
    return [*hero.character.gear, *unpackable(downtime.unpackable_keys, downtime.choices(hero))]


def _packed_names(downtime: Downtime[Any], hero: Hero, offered: list[str]) -> list[str]:
    return list(hero.character.gear)


def _packed_equipment(downtime: Downtime[Any], hero: Hero, offered: list[str]) -> list[str]:
    return [name for name in hero.character.gear if match(name, offered)]


def _equipped_names(downtime: Downtime[Any], hero: Hero, offered: list[str]) -> list[str]:
    in_use = downtime.equipment(downtime.choices(hero))
    return list(dict.fromkeys(name_of(it) for key, it in in_use if key in downtime.equipment_keys))


# For a command's field: which of the chosen hero's things a form offers.
IN_PACK = HeroOptions(_packed_names)
SALEABLE = HeroOptions(_saleable_names)
EQUIPPABLE = HeroOptions(_packed_equipment)
EQUIPPED = HeroOptions(_equipped_names)


def with_pack_change(downtime: Downtime[Any], data: Data, name: str, change: int) -> Data:
    """Return the character with more or fewer of something in its pack."""
    gear = dict(data.get("gear", {}))
    name = next((one for one in gear if downtime.item_key(one) == downtime.item_key(name)), name)
    gear[name] = gear.get(name, 0) + change
    return data | {"gear": {one: count for one, count in gear.items() if count}}


def with_replaced_gear_packed(
    downtime: Downtime[Any], hero: Data, before: Data, after: Data
) -> Data:
    """Amend one edit to a draft of `hero`, so that nothing of the hero's own is lost by it.

    What the edit takes out of use goes into the pack, and comes out again if it is chosen again.
    """
    was, now, packed = in_use(downtime, before), in_use(downtime, after), in_pack(downtime, after)
    had_packed = in_pack(downtime, hero)
    missing = in_use(downtime, hero) + had_packed - (now + packed)
    names = [name_of(item) for data in (before, after) for _, item in downtime.equipment(data)]
    for key, name in {downtime.item_key(name): name for name in names}.items():
        if now[key] < was[key]:
            change = min(was[key] - now[key], missing[key])
        else:
            change = -min(now[key] - was[key], max(0, packed[key] - had_packed[key]))
        if change:
            after = with_pack_change(downtime, after, downtime.item_name(name), change)
    return downtime.after_refit(hero, before, after)
