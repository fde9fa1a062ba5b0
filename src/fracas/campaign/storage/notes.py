"""A campaign's notes, each stored once.

The GM's note belongs to a step, so undo takes it back. A player's belongs to none: it ends no
chance to redo, and no undo loses it.
"""

from dataclasses import dataclass
from typing import Any

from fracas.campaign.state import Note
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.database import Database


@dataclass(frozen=True)
class StoredNote:
    id: int
    note: Note
    written_in: int | None
    erased_in: int | None
    follows: tuple[int, int] | None  # with no step: so many lines of the GM's log and the players'

    def stands_at(self, head: int) -> bool:
        erased = self.erased_in is not None and self.erased_in <= head
        return (self.written_in or 0) <= head and not erased


class Notes:
    """Reads and writes the notes table, within a transaction.

    Its cached list is replaced, never changed, so a caller can hold on to it.
    """

    def __init__(self, file: Database) -> None:
        self.file, self.db = file, file.db
        self.cache: list[StoredNote] | None = None

    def ids(self) -> list[int]:
        return [id for (id,) in self.db.execute("SELECT id FROM notes ORDER BY id")]

    def get(self, id: int) -> StoredNote:
        with self.file.intact():
            return _read(self.db.execute("SELECT * FROM notes WHERE id = ?", [id]).fetchone())

    def all(self) -> list[StoredNote]:
        """List every note that can be read. An export names those that cannot."""
        if self.cache is None:
            self.cache = []
            for row in self.db.execute("SELECT * FROM notes ORDER BY id").fetchall():
                with self.file.skipping_damage():
                    self.cache.append(_read(row))
        return self.cache

    def add(
        self,
        note: Note,
        written_in: int | None,
        follows: tuple[int, int] | None = None,
        erased_in: int | None = None,
    ) -> None:
        before = self.all()
        row = compress(note.model_dump()), written_in, erased_in, *(follows or (None, None))
        id = self.db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
        self.cache = [*before, _read((id, *row))]

    def erase(self, id: int, step: int) -> None:
        self._change("UPDATE notes SET erased_in = ? WHERE id = ?", step, id)

    def drop_from(self, step: int) -> None:
        """Take back what was done in this step and any later ones, which are being replaced."""
        self._change("DELETE FROM notes WHERE written_in >= ?", step)
        self._change("UPDATE notes SET erased_in = NULL WHERE erased_in >= ?", step)

    def keep_within(self, lengths: tuple[int, int]) -> None:
        """Move up any note that came after lines which the logs no longer have."""
        follows = (one.follows for one in reversed(self.all()) if one.follows)
        last = next(follows, (0, 0))
        if last[0] > lengths[0] or last[1] > lengths[1]:
            self._change(
                "UPDATE notes SET gm_lines = min(gm_lines, ?), player_lines = min(player_lines, ?)",
                *lengths,
            )

    def _change(self, statement: str, *values: int) -> None:
        if self.db.execute(statement, values).rowcount:
            self.cache = None


def _read(row: tuple[Any, ...]) -> StoredNote:
    id, blob, *numbers = row
    written_in, erased_in, gm, players = (None if it is None else int(it) for it in numbers)
    follows = (gm or 0, players or 0) if written_in is None else None
    return StoredNote(id, Note.model_validate(decompress(blob)), written_in, erased_in, follows)
