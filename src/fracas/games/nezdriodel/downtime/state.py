"""What a hero carries from fight to fight. Times are in minutes."""

from typing import Annotated, Any

from pydantic import BaseModel, model_validator

from fracas.gamekit.downtime import state
from fracas.gamekit.rulebook.tables import RefersTo
from fracas.games.nezdriodel.character.file_model import Character


class LedgerLine(BaseModel):
    time: int
    what: str
    copper: int  # negative for money spent


class Gun(BaseModel):
    """A gun that has backfired."""

    name: str
    packed: bool = False  # or else among the weapons
    failures: int = 0
    ruined: bool = False


class Hero(state.Hero):
    character: Character  # its `money` and `xp` are as of joining; see `DowntimeRules.choices`
    wounds: int = 0
    luck_spent: int = 0
    winds_spent: int = 0
    secrets_used: Annotated[dict[str, list[int]], RefersTo("secrets")] = {}
    ledger: list[LedgerLine] = []
    xp: int = 0  # unspent
    bought_with_xp: list[str] = []  # the kinds of purchase made since the last Adventure
    guns: Annotated[list[Gun], RefersTo("weapons")] = []
    meal: Annotated[str | None, RefersTo("foods")] = None  # its effect may have ended
    wakes_at: int | None = None
    failed_revivals: int = 0
    next_revival: int = 0
    last: dict[str, int] = {}  # when each once-a-day thing was last done

    @model_validator(mode="before")
    @classmethod
    def _from_format_2(cls, stored: Any) -> Any:
        """Read the `effects` of an old save: when each ends, if it does."""
        if not isinstance(stored, dict) or "effects" not in stored:
            return stored
        old = [{"name": name, "ends": ends} for name, ends in stored["effects"].items()]
        return stored | {"lasting": [*stored.get("lasting", []), *old]}

    @property
    def purse(self) -> int:
        return sum(line.copper for line in self.ledger)


class Camp(state.Camp[Hero]):
    pass
