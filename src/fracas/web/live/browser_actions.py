"""What a page can ask its browser to do besides showing HTML: navigate, or download a file."""

import secrets
from collections import deque
from dataclasses import dataclass

from cachetools import TTLCache

ACTIONS_KEPT = 8
DOWNLOAD_SECONDS = 10 * 60  # a phone may ask its user before it fetches the file


@dataclass(frozen=True)
class Navigation:
    url: str


@dataclass(frozen=True)
class Download:
    file_name: str
    content: bytes


@dataclass(frozen=True)
class BrowserAction:
    """An action as the browser gets it. By its number, the browser performs it only once."""

    number: int
    url: str
    file_name: str | None  # None to navigate to the URL


class ActionOutbox:
    """Holds one page's latest actions, so that a dropped connection loses none."""

    def __init__(self) -> None:
        self.downloads: TTLCache[str, Download] = TTLCache(ACTIONS_KEPT, DOWNLOAD_SECONDS)
        self._actions = deque[BrowserAction](maxlen=ACTIONS_KEPT)
        self._count = 0

    def add(self, request: Navigation | Download) -> None:
        """Number an action. A download's content is kept under a secret address."""
        self._count += 1
        if isinstance(request, Navigation):
            self._actions.append(BrowserAction(self._count, request.url, None))
        else:
            self.downloads[token := secrets.token_urlsafe(24)] = request
            url = f"/download/{token}"
            self._actions.append(BrowserAction(self._count, url, request.file_name))

    def after(self, number: int) -> list[BrowserAction]:
        """Return the actions that came after the one with this number."""
        return [action for action in self._actions if action.number > number]
