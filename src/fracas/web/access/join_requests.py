"""Requests from players who have scanned a campaign's code and wait to be let in."""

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

MAX_WAITING = 30


@dataclass(frozen=True)
class JoinRequest:
    """One player's request. `key` is in their browser, and opens nothing until the GM agrees."""

    key: str
    name: str
    hero_ids: list[str]

    def heroes(self, view: View) -> list[str]:
        """Return the current names of the requested heroes that are still in the party."""
        return [one.name for one in view.heroes if one.id in self.hero_ids]


_STORED = TypeAdapter(dict[str, list[JoinRequest]])


class JoinRequests:
    """Each campaign's waiting requests. They are saved in `file`, to outlast a restart."""

    def __init__(self, gm_key: str, file: Path) -> None:
        self.gm_key, self.file, self.lock = gm_key, file, threading.Lock()
        self.waiting: dict[str, list[JoinRequest]] = {}
        with suppress(OSError, ValidationError):
            self.waiting = _STORED.validate_json(file.read_bytes())

    def invitation(self, campaign: str) -> str:
        """Return the code that lets its holder see the heroes' names and ask to join."""
        return hmac.new(
            self.gm_key.encode(), campaign.encode(errors="replace"), hashlib.sha256
        ).hexdigest()[:10]

    def pending(self, campaign: str) -> list[JoinRequest]:
        """List a campaign's waiting requests, oldest first."""
        return self.waiting.get(campaign, [])

    def withdraw(self, campaign: str, key: str) -> None:
        """Remove the request that was made with this key, if there is one."""
        with self.lock:
            self._save(campaign, self._others(campaign, key))

    def ask(self, campaign: str, request: JoinRequest) -> None:
        """Add a request, in place of any earlier one with the same key."""
        with self.lock:
            if len(others := self._others(campaign, request.key)) >= MAX_WAITING:
                raise IllegalError("too many are waiting for the GM already")
            self._save(campaign, [*others, request])

    def _others(self, campaign: str, key: str) -> list[JoinRequest]:
        return [one for one in self.pending(campaign) if one.key != key]

    def _save(self, campaign: str, requests: list[JoinRequest]) -> None:
        """Replace a campaign's requests. If the file cannot be written, they last in memory."""
        self.waiting = {id: it for id, it in (self.waiting | {campaign: requests}).items() if it}
        with suppress(OSError):
            if not self.waiting:
                return self.file.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(dir=self.file.parent) as folder:
                (draft := Path(folder, "requests")).touch(0o600)
                draft.write_bytes(_STORED.dump_json(self.waiting))
                draft.replace(self.file)
