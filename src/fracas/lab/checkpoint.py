"""Keeps a sweep's scores, and saves them in a file so that it can be resumed."""

import json
import time
from array import array
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fracas.common.errors import Problem, UnreadableError
from fracas.lab.scenarios import Score

SAVE_EVERY_SECONDS = 1.0
COUNTS = 6  # the whole numbers that a `Score` starts with


class ScoreTable:
    """Each variant's score, and the rules that it breaks, in under 60 bytes a variant."""

    def __init__(self, variants: int) -> None:
        self.counts = array("q", [0]) * (COUNTS * variants)
        self.problems: list[tuple[str, ...]] = [()] * variants
        self.shared: dict[tuple[str, ...], tuple[str, ...]] = {}

    def counts_of(self, at: int) -> list[int]:
        return self.counts[COUNTS * at : COUNTS * (at + 1)].tolist()

    def score(self, at: int) -> Score:
        return Score(*self.counts_of(at))

    def fights(self) -> "array[int]":
        """Return how many fights each variant has had so far."""
        return self.counts[::COUNTS]

    def put(self, at: int, counts: Iterable[int], problems: Iterable[str]) -> None:
        if len(packed := array("q", counts)) != COUNTS or not 0 <= at < len(self.problems):
            raise ValueError(f"not a score of one of these variants: {at}")
        broken = tuple(problems)
        self.problems[at] = self.shared.setdefault(broken, broken)
        self.counts[COUNTS * at : COUNTS * (at + 1)] = packed


class Checkpoint:
    """An append-only file of JSON lines: the seed, and then each variant's score as it changes.

    Lines are only ever added, so a crash spoils at most the last. With no `path`, nothing is saved.
    """

    def __init__(self, path: Path | None, seed: int, variants: int) -> None:
        self.path, self.seed = path, seed
        self.table = ScoreTable(variants)
        self.unwritten: set[int] = set()
        self.next_save = 0.0
        if path and path.is_file():
            with path.open(errors="replace") as lines:
                for line in lines:
                    with suppress(ValueError, TypeError, OverflowError):
                        self._read(*json.loads(line))
        self._write([[None, self.seed]])

    def _read(self, at: int | None, figures: int | list[int], problems: Iterable[str] = ()) -> None:
        if isinstance(figures, int):
            self.seed = figures
        elif at is not None:
            self.table.put(at, figures, problems)

    def note(self, at: int, score: Score, problems: list[str]) -> Score:
        """Add to the score of variant number `at`, and return its total. Save if it is time to."""
        self.unwritten.add(at)
        total = self.table.score(at) + score
        self.table.put(at, list(vars(total).values())[:COUNTS], problems)
        if time.monotonic() > self.next_save:
            self.save()
        return total

    def save(self) -> None:
        table = self.table
        self._write([[at, table.counts_of(at), table.problems[at]] for at in self.unwritten])
        self.unwritten, self.next_save = set(), time.monotonic() + SAVE_EVERY_SECONDS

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
