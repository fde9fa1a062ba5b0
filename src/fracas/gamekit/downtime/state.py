"""What a party carries from fight to fight. It is plain data; times are in minutes."""

import hashlib
from copy import deepcopy
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from fracas.gamekit.rulebook.tables import RefersTo

HOUR = 60
DAY_HOURS = 24
DAY = DAY_HOURS * HOUR


def span_in_words(minutes: int) -> str:
    parts = {"d": minutes // DAY, "h": minutes % DAY // HOUR, "min": minutes % HOUR}
    return " ".join(f"{count:,} {unit}" for unit, count in parts.items() if count) or "0 min"


def notes_digest(notes: str) -> str:
    return hashlib.sha256(notes.encode(errors="replace")).hexdigest()[:10]


class LastingEffect(BaseModel):
    """An effect that is on a hero between fights."""

    model_config = ConfigDict(defer_build=True)

    name: str
    ends: int | None = None  # on the campaign's clock
    rounds: int = 0  # of the next fight
    turns: int = 0
    cells: dict[str, Any] = {}  # its figures, as a row of `effects` holds them
    from_table: bool = False  # it follows the row of its name, for as long as there is one


class Hero(BaseModel):
    """One hero's stored state. A game adds its `character`, and all that outlasts a fight."""

    model_config = ConfigDict(defer_build=True)

    id: str = ""  # given as it joins, and kept through any change of name
    character: Any
    dead: bool = False
    versions: list[str] = []  # the builds that it has had; see build_history.py
    first_version_known: bool = False  # whether they go back to its file; not so in an old save
    notes_edit: str = ""  # the last of a player's edits that its notes have taken in
    replaced_notes: list[str] = []  # the digest of each text that a player has written over
    lasting: Annotated[list[LastingEffect], RefersTo("effects")] = []
    # When each special with a limit was used.
    special_uses: Annotated[dict[str, list[int]], RefersTo("specials")] = {}

    @property
    def name(self) -> str:
        name: str = self.character.name
        return name

    def change(self, **choices: Any) -> None:
        self.character = self.character.model_copy(update=choices)


H = TypeVar("H", bound=Hero)


class Camp(BaseModel, Generic[H]):
    """A party's stored state."""

    model_config = ConfigDict(defer_build=True)

    clock: int = 0
    heroes: list[H] = []
    spoils: dict[str, int] = {}  # left by those overcome, until taken or dismissed
    used_ids: list[str] = []  # of every hero who has ever joined

    def working_copy(self) -> Self:
        """Return a copy that can be changed. It shares the characters, which are only replaced."""
        return deepcopy(self, {id(hero.character): hero.character for hero in self.heroes})
