"""One viewer's log, and what has changed in it."""

import re
from typing import Any

from fracas.kit.problems import UnreadableError
from fracas.table import viewing
from fracas.table.history import History
from fracas.table.secrecy import Viewer
from fracas.table.views import LogLine, Update

TAIL = 60  # how many of the latest lines are compared, to find what has changed
Lines = list[dict[str, Any]]


class Feed:
    def __init__(self, history: History, viewer: Viewer) -> None:
        self.history, self.store, self.viewer = history, history.store, viewer
        self.audience = 0 if viewer.gm else 1

    def length(self, step: int) -> int:
        return self.store.step(step).after()[self.audience]

    def lines(self, after: int, last_step: int | None = None) -> Lines:
        """Those numbered above `after`, as the story stands at that step."""
        found: list[Lines] = []
        step = self.store.step(self.store.head if last_step is None else last_step)
        while step.number and step.after()[self.audience] > after:
            numbered = enumerate(step.lines[self.audience], step.before[self.audience] + 1)
            found.append([line | {"number": at} for at, line in numbered if at > after])
            step = self.store.step(step.base)
        return [line for lines in reversed(found) for line in lines]

    def log(self, after: int, last: int | None, fight: int | None) -> list[LogLine]:
        end = self.store.head
        if fight is not None:
            fights = self.history.world.journal.fights
            if not 1 <= fight <= len(fights):
                raise UnreadableError(f"there is no finished fight {fight}")
            end, first = fights[fight - 1].last_step, fights[fight - 1].first_step
            after = max(after, self.store.step(first).before[self.audience])
        if last is not None:
            after = max(after, self.length(end) - last)
        return [LogLine(**line) for line in self.lines(after, end)]

    def tail(self) -> Lines:
        return self.lines(self.length(self.store.head) - TAIL)

    def since(self, tail: Lines, done: str | None = None) -> Update:
        """For one whose log ended in this `tail`."""
        start = min(tail[0]["number"] - 1 if tail else 0, self.length(self.store.head))
        lines = self.lines(start)
        differing = (
            at for at, (old, new) in enumerate(zip(tail, lines, strict=False)) if old != new
        )
        same = next(differing, min(len(tail), len(lines)))
        # If even the first differs, there is no telling how far back the change goes.
        kept = 0 if tail and lines and not same else start + same
        return self.update(kept, done)

    def update(self, kept: int, done: str | None = None, *, repeated: bool = False) -> Update:
        lines = [LogLine(**line) for line in self.lines(kept)]
        view = viewing.view(self.history, self.viewer)
        cursor = self.cursor(self.length(self.store.head))
        return Update(
            cursor=cursor, done=done, repeated=repeated, kept=kept, lines=lines, view=view
        )

    def cursor(self, length: int) -> str:
        """It names the log's first so many lines, and no others of that number."""
        step = self.store.step(self.store.head)
        while step.before[self.audience] > length:
            step = self.store.step(step.base)
        return f"{length}-{step.digest(self.audience, length)}"

    def opening(self, cursor: str | None, *, repeated: bool = False) -> Update:
        """From the cursor; from the start if its lines no longer stand; or else the latest."""
        length = self.length(self.store.head)
        if cursor is None:
            return self.update(max(0, length - TAIL), repeated=repeated)
        found = re.match(r"\d{1,9}", cursor, re.ASCII)
        kept = int(found[0]) if found else 0
        return self.update(kept if kept <= length and self.cursor(kept) == cursor else 0)
