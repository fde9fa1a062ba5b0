"""What a hero carries from fight to fight."""

from typing import Annotated

from fracas.common.scalars import LARGEST_NUMBER
from fracas.gamekit.downtime import state
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.martin.character.file_model import Character, WeaponChoice

RUINED = LARGEST_NUMBER  # as the damage to a weapon, whatever its Hit Points were


class Hero(state.Hero):
    character: Character
    wounds: int = 0
    weapon_damage: Annotated[
        dict[str, list[int]], RefersTo("weapons")
    ] = {}  # by name, for each of that name
    packed: Annotated[
        list[WeaponChoice], RefersTo("weapons")
    ] = []  # of the weapons in its pack, those that have upgrades
    knocked_out: int = 0  # minutes left, or UNTIL_CLEARED while they have yet to be rolled
    slept_at: int | None = None  # when the last sleep that healed began


class Camp(state.Camp[Hero]):
    pass
