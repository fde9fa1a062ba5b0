"""What a hero carries from fight to fight."""

from typing import Annotated

from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.downtime import state
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.martin.character.file_model import Character, WeaponChoice

RUINED = LARGEST_NUMBER  # stored as the damage to a ruined weapon, whatever its Hit Points


class Hero(state.Hero):
    character: Character
    wounds: int = 0
    # For each weapon name, the Hit Points that each such weapon has lost.
    weapon_damage: Annotated[dict[str, list[int]], RefersTo("weapons")] = {}
    # The weapons in its pack that have upgrades.
    packed: Annotated[list[WeaponChoice], RefersTo("weapons")] = []
    knocked_out: int = 0  # minutes left, or UNTIL_CLEARED while they have yet to be rolled
    slept_at: int | None = None  # when the last sleep that healed began


class Camp(state.Camp[Hero]):
    pass
