"""Players who have scanned a campaign's code, and wait for the GM to let them in."""

import hashlib
import hmac
import threading
from dataclasses import dataclass

from fracas.kit.problems import IllegalError

MOST_WAITING = 30


@dataclass(frozen=True)
class Claim:
    """`key` is in the claimant's browser, and opens nothing until the GM admits it."""

    key: str
    name: str
    heroes: list[str]


class Lobby:
    def __init__(self, gm_key: str) -> None:
        self.gm_key, self.lock = gm_key, threading.Lock()
        self.waiting: dict[str, list[Claim]] = {}

    def invitation(self, campaign: str) -> str:
        """Whoever has it can see the heroes' names and ask to join, and no more."""
        return hmac.new(
            self.gm_key.encode(), campaign.encode(errors="replace"), hashlib.sha256
        ).hexdigest()[:10]

    def claims(self, campaign: str) -> list[Claim]:
        return self.waiting.get(campaign, [])

    def withdraw(self, campaign: str, key: str) -> None:
        with self.lock:
            self.waiting[campaign] = [one for one in self.claims(campaign) if one.key != key]

    def ask(self, campaign: str, claim: Claim) -> None:
        self.withdraw(campaign, claim.key)
        with self.lock:
            if len(self.claims(campaign)) >= MOST_WAITING:
                raise IllegalError("too many are waiting for the GM already")
            self.waiting[campaign] = [*self.claims(campaign), claim]
