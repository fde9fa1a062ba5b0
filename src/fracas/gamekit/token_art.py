"""A game's icons for its creatures, conditions and effects, as its `art/tokens.yaml` gives them."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, field_validator

from fracas.common.names import fold
from fracas.gamekit.rulebook.tables import Rulebook

# The icons that Fracas has, by their names at game-icons.net. The build fetches just these.
_OFFERED: dict[str, list[str]] = json.loads(Path(__file__).with_name("icons.json").read_bytes())
CREATURE_ICONS = _OFFERED["creatures"]
ICONS = [*CREATURE_ICONS, *_OFFERED["marks"]]


class ConditionArt(BaseModel):
    """A condition's icon, and what it `means`, or else the table and row of a `rule` that says."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    icon: str = "info"
    means: str = ""
    rule: tuple[str, str] | None = None

    def meaning(self, book: Rulebook) -> str:
        return book.tables[self.rule[0]][self.rule[1]].text() if self.rule else self.means


class TokenArt(BaseModel):
    """The icons of one game. Each key may be left out. Names are kept folded."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    hero: str = "person"  # for a species that is not listed
    enemy: str = "crossed-swords"
    effect: str = "sparkles"
    species_key: str = "species"  # in a character's file
    creatures: dict[str, str] = {}
    effects: dict[str, str] = {}
    conditions: dict[str, ConditionArt] = {}

    @field_validator("creatures", "effects", "conditions")
    @classmethod
    def _folded(cls, by_name: dict[str, object]) -> dict[str, object]:
        return {fold(name): it for name, it in by_name.items()}

    def condition(self, name: str) -> ConditionArt:
        return self.conditions.get(fold(name)) or _IN_ANY_GAME.get(name) or ConditionArt()

    def effect_icon(self, name: str) -> str:
        return self.effects.get(fold(name), self.effect)


HIDDEN, UNSEEN, DEAD = "Hidden", "Out of sight", "Dead"
_IN_ANY_GAME = {
    HIDDEN: ConditionArt(icon="domino-mask", means="Its foes do not know that it is there."),
    UNSEEN: ConditionArt(icon="sight-disabled", means="The fog hides it from the players."),
    DEAD: ConditionArt(icon="death-skull", means="It cannot be healed."),
}
