"""What a party carries from fight to fight. It is plain data; times are in minutes."""

from typing import Any

from pydantic import BaseModel

from fracas.games.nezdriodel.character.choices import Character

HOUR = 60
DAY = 24 * HOUR


class LedgerLine(BaseModel):
    time: int
    what: str
    copper: int  # negative for money spent


class Gun(BaseModel):
    """One that has backfired."""

    name: str
    packed: bool = False  # or else among the weapons
    failures: int = 0
    ruined: bool = False


class Hero(BaseModel):
    character: Character  # whose `money` and `xp` hold only as of joining; see `Scene.export`
    wounds: int = 0
    dead: bool = False
    luck_spent: int = 0
    winds_spent: int = 0
    secrets_used: dict[str, list[int]] = {}
    ledger: list[LedgerLine] = []
    xp: int = 0  # unspent
    bought_with_xp: list[str] = []  # the kinds, since the last Adventure
    guns: list[Gun] = []
    meal: str | None = None
    effects: dict[str, int | None] = {}  # when each ends, if it does
    wakes_at: int | None = None
    failed_revivals: int = 0
    next_revival: int = 0
    last: dict[str, int] = {}  # when each once-a-day thing was last done

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def purse(self) -> int:
        return sum(line.copper for line in self.ledger)

    def change(self, **choices: Any) -> None:
        self.character = self.character.model_copy(update=choices)


class Camp(BaseModel):
    clock: int = 0
    heroes: list[Hero] = []
