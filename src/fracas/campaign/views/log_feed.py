"""Reads one viewer's log, and works out what has changed in it."""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from fracas.campaign.commands.notes import note_line
from fracas.campaign.history import History
from fracas.campaign.step import Step
from fracas.campaign.views import build
from fracas.campaign.views.log_lines import remark
from fracas.campaign.views.models import LogLine, Update, View
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import OutOfDateError, UnreadableError

TAIL = 60  # how many of the latest lines are compared, to find what has changed
Lines = list[dict[str, Any]]


class LogFeed:
    """A snapshot of one viewer's log. It must be made within a transaction.

    It can be read after that has ended, a step at a time, so that a long read blocks nobody.
    The log is the steps' lines, with the players' notes set among them.
    """

    def __init__(self, history: History, viewer: Viewer) -> None:
        self.history, self.store, self.viewer = history, history.store, viewer
        self.audience = 0 if viewer.gm else 1
        self.head, self.revision = history.head, self.store.revision
        self.notes = [one for one in self.store.notes.all() if one.follows]
        # How many of the steps' lines come before each note.
        self.places = [one.follows[self.audience] for one in self.notes if one.follows]
        self.length = self.head.after()[self.audience] + len(self.notes)
        # A later command may replace these steps, and `kept_of` then needs them as they were.
        self.latest_steps = [step := self.head]
        start = self.head.after()[self.audience] - TAIL
        while step.base >= 0 and step.before[self.audience] > max(start, 0):
            self.latest_steps.append(step := self.store.step(step.base))

    def _notes_within(self, length: int) -> int:
        """Count the notes among the log's first `length` lines."""
        return bisect_right(
            range(len(self.places)), length, key=lambda at: self.places[at] + at + 1
        )

    def _number(self, place: int) -> int:
        """Return the number that a step's line has in the log, once notes are counted."""
        return place + bisect_left(self.places, place)

    def _steps_back(self, step: Step) -> Iterator[Step]:
        """Yield a step and those that led to it. Raise if they have since been replaced."""
        if step is self.head:
            yield from self.latest_steps[:-1]
            step = self.latest_steps[-1]
        while True:
            yield step
            if step.base < 0:
                return
            with self.store.reading():
                changed = self.store.revision != self.revision
                if changed and step.base > self.store.last():
                    raise _rewritten()
                earlier = self.store.step(step.base)
            if changed and step.following(earlier).digests != step.digests:
                raise _rewritten()
            step = earlier

    def steps_backwards(self) -> Iterator[Step]:
        """Yield the steps that make up the log, the latest first."""
        return self._steps_back(self.head)

    def heroes_fighting(self, number: int) -> set[str]:
        """Return the names that the heroes in any fight had after a step."""
        with self.store.reading():
            if number > self.store.last():
                raise _rewritten()
            world = self.store.world(number)
        if not (world.fight and world.fight_info):
            return set()
        return {world.fight.combatants[id].name for id in world.fight_info.heroes}

    def backwards(self, after: int, last_step: Step | None = None) -> Iterator[dict[str, Any]]:
        """Yield the lines numbered above `after`, the latest first."""
        audience, end = self.audience, last_step or self.head
        notes = bisect_right(self.places, end.after()[audience])
        if last_step:
            notes = bisect_left(self.places, end.after()[audience])
        number = end.after()[audience] + notes
        lines = (
            line | {"first": at == 0}
            for step in self._steps_back(end)
            for at, line in reversed(list(enumerate(step.lines[audience])))
        )
        while number > max(after, 0):
            if notes and self.places[notes - 1] + notes == number:
                notes -= 1
                note = self.notes[notes].note
                yield remark(note_line(note.by, note.text)) | {"number": number}
            else:
                yield next(lines) | {"number": number}
            number -= 1

    def lines(self, after: int) -> Lines:
        return list(self.backwards(after))[::-1]

    def span(self, after: int, last: int | None, fight: int | None) -> tuple[int, Step | None]:
        """Return the arguments of `backwards` for part of the log. Call it in the transaction."""
        end, length = None, self.length
        if fight is not None:
            fights = self.history.world.journal.fights
            if not 1 <= fight <= len(fights):
                raise UnreadableError(f"there is no finished fight {fight}")
            first = self.store.step(fights[fight - 1].first_step).before[self.audience]
            end = self.store.step(fights[fight - 1].last_step)
            after = max(after, self._number(first + 1) - 1)
            length = self._number(end.after()[self.audience])
        return after if last is None else max(after, length - last), end

    def kept_of(self, earlier: "LogFeed") -> int:
        """Count the lines at the start of an earlier log that are unchanged in this one."""
        if earlier.length <= self.length and self._continues(earlier):
            return earlier.length
        tail = earlier.lines(earlier.length - TAIL)
        start = tail[0]["number"] - 1 if tail else 0
        pairs = zip(tail, self.lines(start) if tail else [], strict=False)
        if same := len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))):
            return start + same
        # The change goes further back, as after a long undo.
        length, stride = min(start, self.length), TAIL
        with suppress(OutOfDateError):
            while length > 0:
                if earlier.cursor(length) == self.cursor(length):
                    return length
                length, stride = length - stride, 4 * stride
        return 0

    def _continues(self, earlier: "LogFeed") -> bool:
        """Say whether this log only adds steps to an earlier one, which is the usual case."""
        return self.notes == earlier.notes and any(it is earlier.head for it in self.latest_steps)

    def kept_at(self, cursor: str | None) -> int:
        """Count the lines that a cursor covers, or return 0 if they have since changed.

        With no cursor, count all but the last `TAIL`.
        """
        if cursor is None:
            return max(0, self.length - TAIL)
        found = re.match(r"\d{1,9}", cursor, re.ASCII)
        kept = int(found[0]) if found else 0
        return kept if kept <= self.length and self.cursor(kept) == cursor else 0

    def cursor(self, length: int) -> str:
        """Return a cursor for the first `length` lines: their count and their digest."""
        notes = self._notes_within(length)
        own = length - notes
        step = next(one for one in self._steps_back(self.head) if one.before[self.audience] <= own)
        digest = step.digest(self.audience, own)
        if notes:
            text = f"{digest} {notes} {self.places[notes - 1]} {self.notes[notes - 1].note.text}"
            digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        return f"{length}-{digest}"

    def view(self) -> View:
        """Build the view for an update. Call it in the transaction."""
        return build.view(self.history, self.viewer, all_notes=False)

    def update(
        self, view: View, kept: int, done: str | None = None, *, repeated: bool = False
    ) -> Update:
        lines = [LogLine(**line) for line in self.backwards(kept)][::-1]
        cursor = self.cursor(self.length)
        return Update(
            cursor=cursor, done=done, repeated=repeated, kept=kept, lines=lines, view=view
        )


def _rewritten() -> OutOfDateError:
    return OutOfDateError("the log has been rewritten while it was read; ask again")
