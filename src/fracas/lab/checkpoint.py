"""Saves a sweep's progress in a file, so that it can be resumed."""

import json
import time
from dataclasses import astuple
from pathlib import Path

from fracas.common.errors import Problem, UnreadableError
from fracas.lab.scenarios import Score

SAVE_EVERY_SECONDS = 1.0


class Checkpoint:
    """An append-only file of JSON lines: the seed, and then each variant's score as it changes.

    Lines are only ever added, so a crash spoils at most the last. With no `path`, nothing is saved.
    """

    def __init__(self, path: Path | None, seed: int) -> None:
        self.path, self.seed = path, seed
        self.scores: dict[int, Score] = {}
        self.unwritten: set[int] = set()
        self.written_at = time.monotonic()
        lines = path.read_text(errors="replace").splitlines() if path and path.is_file() else []
        for line in filter(None, lines):
            try:
                at, figures = json.loads(line)
                if at is None:
                    self.seed = int(figures)
                else:
                    self.scores[at] = Score(*figures)
            except (ValueError, TypeError):
                continue
        self._write([[None, self.seed]])

    def note(self, at: int, score: Score) -> None:
        """Add to the score of variant number `at`, and save if it is time to."""
        self.scores[at] = self.scores.get(at, Score()) + score
        self.unwritten.add(at)
        if time.monotonic() > self.written_at + SAVE_EVERY_SECONDS:
            self.save()

    def save(self) -> None:
        self._write([[at, astuple(self.scores[at])] for at in sorted(self.unwritten)])
        self.unwritten, self.written_at = set(), time.monotonic()

    def _write(self, lines: list[list[object]]) -> None:
        if self.path is None:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a") as file:
                file.write("".join(f"\n{json.dumps(line)}" for line in lines) + "\n")
        except OSError as error:
            problem = Problem("error", f"this cannot be written: {error.strerror}", str(self.path))
            raise UnreadableError([problem]) from None

    def discard(self) -> None:
        if self.path:
            self.path.unlink(missing_ok=True)
