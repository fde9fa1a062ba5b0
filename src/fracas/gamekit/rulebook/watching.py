"""Records which stand-in cells of a rulebook some code reads.

Only a copy of the rulebook is watched, so nothing else is slowed.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from fracas.gamekit.rulebook.tables import CellKey, R, Row, Rulebook, Table

_reads: ContextVar[set[CellKey] | None] = ContextVar("reads", default=None)


@contextmanager
def _recording_in(reads: set[CellKey] | None) -> Iterator[None]:
    token = _reads.set(reads)
    try:
        yield
    finally:
        _reads.reset(token)


@contextmanager
def watching(book: Rulebook) -> Iterator[tuple[Rulebook, set[CellKey]]]:
    """Yield a copy of a rulebook, and a set that gains each stand-in cell that is read from it.

    A cell that a row has from being `like` another is recorded under the game's own row.
    """
    reads: set[CellKey] = set()
    with _recording_in(reads):
        tables = [Table(it.kind, list(map(watched, it))) for it in book.tables.values()]
        yield Rulebook(tables), reads


def unwatched() -> AbstractContextManager[None]:
    """Stop recording, while code reads cells that no fight depends on, such as prices."""
    return _recording_in(None)


def watched(row: R) -> R:
    """Return a copy of a row that records reads, if it has stand-ins and anyone is watching."""
    if _reads.get() is None or not row.stands_in(*row.source):
        return row
    copy = row.model_copy()
    object.__setattr__(copy, "__class__", _watched_class(type(row)))
    return copy


def _record(row: Row, *cells: str) -> None:
    if (reads := _reads.get()) is not None and row.printed_as:
        reads.update((*row.printed_as, cell) for cell in cells if row.stands_in(cell))


@cache
def _watched_class(model: Any) -> type:
    fields = frozenset(model.model_fields)

    class Watched(model):  # type: ignore[misc]
        def __getattribute__(self, name: str) -> Any:
            if name in fields:
                _record(self, name)
            return super().__getattribute__(name)

        def __getitem__(self, name: str) -> Any:
            _record(self, name)
            return super().__getitem__(name)

        def __iter__(self) -> Any:
            _record(self, *self.source)
            return super().__iter__()

        def model_dump(self, **options: Any) -> Any:
            _record(self, *self.source)
            return model.__pydantic_serializer__.to_python(self, **options)

    return Watched
