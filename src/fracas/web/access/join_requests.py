"""Players who have scanned a campaign's code, and wait for the GM to let them in."""

import hashlib
import hmac
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fracas.campaign.views.models import View
from fracas.common.errors import IllegalError

MOST_WAITING = 30


@dataclass(frozen=True)
class JoinRequest:
    """`key` is in the claimant's browser, and opens nothing until the GM admits it."""

    key: str
    name: str
    hero_ids: list[str]

    def heroes(self, view: View) -> list[str]:
        """The present names of those that are still in the party."""
        return [one.name for one in view.heroes if one.id in self.hero_ids]


_STORED = TypeAdapter(dict[str, list[JoinRequest]])


class JoinRequests:
    """The claims are kept in `file`, so that they outlast a restart."""

    def __init__(self, gm_key: str, file: Path) -> None:
        self.gm_key, self.file, self.lock = gm_key, file, threading.Lock()
        self.waiting: dict[str, list[JoinRequest]] = {}
        with suppress(OSError, ValidationError):
            self.waiting = _STORED.validate_json(file.read_bytes())

    def invitation(self, campaign: str) -> str:
        """Whoever has it can see the heroes' names and ask to join, and no more."""
        return hmac.new(
            self.gm_key.encode(), campaign.encode(errors="replace"), hashlib.sha256
        ).hexdigest()[:10]

    def claims(self, campaign: str) -> list[JoinRequest]:
        return self.waiting.get(campaign, [])

    def withdraw(self, campaign: str, key: str) -> None:
        with self.lock:
            self._keep(campaign, self._others(campaign, key))

    def ask(self, campaign: str, claim: JoinRequest) -> None:
        with self.lock:
            if len(others := self._others(campaign, claim.key)) >= MOST_WAITING:
                raise IllegalError("too many are waiting for the GM already")
            self._keep(campaign, [*others, claim])

    def _others(self, campaign: str, key: str) -> list[JoinRequest]:
        return [one for one in self.claims(campaign) if one.key != key]

    def _keep(self, campaign: str, claims: list[JoinRequest]) -> None:
        """If the file cannot be written, the claims still stand until the server stops."""
        self.waiting = {id: it for id, it in (self.waiting | {campaign: claims}).items() if it}
        with suppress(OSError):
            if not self.waiting:
                return self.file.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(dir=self.file.parent) as folder:
                (draft := Path(folder, "claims")).touch(0o600)
                draft.write_bytes(_STORED.dump_json(self.waiting))
                draft.replace(self.file)
