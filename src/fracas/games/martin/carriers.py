"""Reads the effects and specials of weapons, talents and items, for heroes and enemies alike."""

from collections import Counter
from collections.abc import Sequence

from fracas.common.names import fold
from fracas.gamekit.effects.traits import TraitReader
from fracas.games.martin.tables import (
    GEAR,
    TALENTS,
    EnemyAttack,
    WeaponCarrier,
    WeaponRow,
)


def add_weapon(
    reader: TraitReader, name: str, rows: Sequence[WeaponRow | EnemyAttack], slot: int
) -> None:
    """Add a weapon's effects and specials. Those of any of its rows apply to all its uses."""
    cells = {
        cell: list({fold(it): it for row in rows for it in getattr(row, cell)}.values())
        for cell in WeaponCarrier.model_fields
    }
    if any(cells.values()):
        reader.add_weapon(name, WeaponCarrier.model_construct(None, **cells), slot)


def add_talents(reader: TraitReader, tiers: dict[str, int]) -> None:
    for name, tier in tiers.items():
        if tier > 0:
            reader.add(name, reader.book[TALENTS][name].gives(tier))


def add_pack(reader: TraitReader, pack: dict[str, int]) -> None:
    """Add what the items in a pack give. One that the table lacks gives nothing."""
    table, counts = reader.book[GEAR], Counter[str]()
    for typed, count in pack.items():
        if count > 0 and (row := table.find_typed(typed)):
            counts[row.title] += count
    for name, count in counts.items():
        reader.add_item(name, table[name], count)
