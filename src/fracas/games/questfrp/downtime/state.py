"""What a hero carries from fight to fight."""

from typing import Annotated

from fracas.gamekit.downtime import state
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.questfrp.character.file_model import Character


class Hero(state.Hero):
    character: Character
    wounds: dict[str, int] = {}
    broken: Annotated[list[str], RefersTo("weapons")] = []  # weapons
    # False in an old save, made when Acrobatics, spells and a quick Assessment cost no XP.
    pays_for_other_chapters: bool = False


class Camp(state.Camp[Hero]):
    pass
