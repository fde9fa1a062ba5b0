"""Requests from players who have scanned a campaign's code and wait to be let in."""

import hashlib
import hmac
import logging
import secrets
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fracas.campaign.views.models import View
from fracas.common.errors import IllegalError, StorageError

MAX_WAITING, MAX_FROM_ONE_SOURCE = 30, 10


@dataclass(frozen=True)
class JoinRequest:
    """One player's request. `key` is in their browser, and opens nothing until the GM agrees."""

    key: str
    name: str
    hero_ids: list[str]
    source: str = ""  # see `source_of`
    makes_hero: bool = False

    @property
    def watches(self) -> bool:
        """Whether it is for a shared screen."""
        return not (self.hero_ids or self.makes_hero)

    def heroes(self, view: View) -> list[str]:
        """Return the current names of the requested heroes that are still in the party."""
        return [one.name for one in view.heroes if one.id in self.hero_ids]


_STORED = TypeAdapter(dict[str, list[JoinRequest]])
_SALTS = TypeAdapter(dict[str, str])
_EVERY_CAMPAIGN = ""  # the key of a salt that they all have


class JoinRequests:
    """Each campaign's invitation and waiting requests. Both are saved, to outlast a restart."""

    def __init__(self, gm_key: str, file: Path) -> None:
        self.gm_key, self.file, self.lock = gm_key, file, threading.Lock()
        self.waiting: dict[str, list[JoinRequest]] = {}
        with suppress(OSError, ValidationError):
            self.waiting = _STORED.validate_json(file.read_bytes())
        self.salts_file = file.with_name("invitations.json")
        self.salts = self._stored_salts()  # everyone's, and each replaced invitation's

    def invitation(self, campaign: str) -> str:
        """Return the code that lets its holder see the heroes' names and ask to join."""
        salts = (self.salts.get(key, "") for key in (_EVERY_CAMPAIGN, campaign))
        text = (campaign + "".join(salts)).encode(errors="replace")
        return hmac.new(self.gm_key.encode(), text, hashlib.sha256).hexdigest()[:10]

    def is_invitation(self, campaign: str, code: str) -> bool:
        """Say whether a code is the campaign's present invitation."""
        known = self.invitation(campaign).encode()
        return secrets.compare_digest(code.encode(errors="replace"), known)

    def replace_invitation(self, campaign: str) -> None:
        """Give a campaign a new invitation, and turn away all who wait with the old one."""
        with self.lock:
            # Another server may share the file.
            salts = self.salts | self._stored_salts() | {campaign: secrets.token_hex(8)}
            try:
                _write_privately(self.salts_file, _SALTS.dump_json(salts))
            except OSError as error:
                raise StorageError(f"a new invitation cannot be saved: {error.strerror}") from None
            self.salts = salts
            self._save(campaign, [])

    def _stored_salts(self) -> dict[str, str]:
        """Read the salts. With none to read, make a new one, so that no old invitation works."""
        try:
            return _SALTS.validate_json(self.salts_file.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValidationError):
            message = "%s cannot be read, so every campaign has a new invitation"
            logging.getLogger(__name__).warning(message, self.salts_file)
        salts = {_EVERY_CAMPAIGN: secrets.token_hex(8)}
        with suppress(OSError):
            _write_privately(self.salts_file, _SALTS.dump_json(salts))
        return salts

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
            others = self._others(campaign, request.key)
            alike = sum(one.source == request.source for one in others)
            if len(others) >= MAX_WAITING or alike >= MAX_FROM_ONE_SOURCE:
                raise IllegalError("too many are waiting already; ask the GM to make room for you")
            self._save(campaign, [*others, request])

    def _others(self, campaign: str, key: str) -> list[JoinRequest]:
        return [one for one in self.pending(campaign) if one.key != key]

    def _save(self, campaign: str, requests: list[JoinRequest]) -> None:
        """Replace a campaign's requests. If the file cannot be written, they last in memory."""
        self.waiting = {id: it for id, it in (self.waiting | {campaign: requests}).items() if it}
        with suppress(OSError):
            if not self.waiting:
                return self.file.unlink(missing_ok=True)
            _write_privately(self.file, _STORED.dump_json(self.waiting))


def _write_privately(file: Path, content: bytes) -> None:
    """Replace a file in one step, with one that only its owner can read."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        (draft := Path(folder, "draft")).touch(0o600)
        draft.write_bytes(content)
        draft.replace(file)
