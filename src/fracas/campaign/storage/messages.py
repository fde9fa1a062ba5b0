"""A campaign's chat and hand-outs. They are in no step, and storing one begins no new revision.

So chat makes nobody's click stale. Ids are random, so a whisper leaves no trace for others.
"""

import secrets
from typing import Literal, get_args

from cachetools import LRUCache

from fracas.campaign.state import StoredModel
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.database import Database

Kind = Literal["talk", "roll", "handout"]
MESSAGES_CACHED = 1024
_READABLE = "(recipient IS NULL OR :seat IN (sender, recipient))"


class StoredMessage(StoredModel):
    """What a message says. `by` and `to` are names, which never decide who may read it."""

    by: str
    to: str | None = None
    text: str = ""
    title: str | None = None
    dice: str | None = None
    total: int | None = None
    working: str | None = None


class StoredMessages:
    """Reads and writes messages. Each has a random id, so ids say nothing of the others."""

    def __init__(self, file: Database) -> None:
        self.file, self.db = file, file.db
        self.cache = LRUCache[str, tuple[Kind, float, str | None, StoredMessage]](MESSAGES_CACHED)

    def ids(self) -> list[str]:
        return [id for (id,) in self.db.execute("SELECT id FROM messages ORDER BY number")]

    def get(self, id: str) -> tuple[Kind, float, str | None, StoredMessage]:
        """Return a message's kind, its time, its picture's id and its contents."""
        if id not in self.cache:
            with self.file.intact():
                query = "SELECT kind, sent, picture, message FROM messages WHERE id = ?"
                kind, sent, picture, blob = self.db.execute(query, [id]).fetchone()
                if kind not in get_args(Kind):
                    raise ValueError("a message is of no known kind")
                message = StoredMessage.model_validate(decompress(blob))
                self.cache[id] = kind, float(sent), picture, message
        return self.cache[id]

    def readable_by(self, seat: str, kind: Kind | None, after: str | None, last: int) -> list[str]:
        """List the ids of a seat's latest messages, oldest first. A `last` of -1 means all.

        An `after` that the seat cannot read counts as none.
        """
        rows = self.db.execute(
            f"SELECT id FROM messages WHERE {_READABLE} AND kind = coalesce(:kind, kind) "
            "AND number > coalesce("
            f"(SELECT number FROM messages WHERE id = :after AND {_READABLE}), 0) "
            "ORDER BY number DESC LIMIT :last",
            {"seat": seat, "kind": kind, "after": after, "last": last},
        )
        return [id for (id,) in rows][::-1]

    def can_read(self, seat: str, id: str) -> bool:
        query = f"SELECT 1 FROM messages WHERE id = :id AND {_READABLE}"
        return self.db.execute(query, {"seat": seat, "id": id}).fetchone() is not None

    def count_sent(self, sender: str, start: float, end: float) -> int:
        query = "SELECT count(*) FROM messages WHERE sender = ? AND sent BETWEEN ? AND ?"
        return int(self.file.one(query, sender, start, end))

    def picture_ids(self) -> set[str]:
        query = "SELECT picture FROM messages WHERE picture IS NOT NULL"
        return {id for (id,) in self.db.execute(query)}

    def add(
        self,
        kind: Kind,
        seats: tuple[str, str | None],
        sent: float,
        picture: str | None,
        message: StoredMessage,
    ) -> str:
        """Store a message from one seat to another, or to all, and return its id."""
        id, blob = secrets.token_hex(12), compress(message.model_dump(exclude_defaults=True))
        row = id, kind, *seats, sent, picture, blob
        self._change("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row)
        return id

    def keep_latest(self, seats: tuple[str, str | None], most: int) -> None:
        """Delete the oldest chat from one seat to another, or to all. Hand-outs stay."""
        self._change(
            "DELETE FROM messages WHERE number IN (SELECT number FROM messages "
            "WHERE sender = ? AND recipient IS ? AND kind != 'handout' "
            "ORDER BY number DESC LIMIT -1 OFFSET ?)",
            *seats,
            most,
        )

    def delete(self, id: str) -> None:
        self._change("DELETE FROM messages WHERE id = ?", id)

    def copy_from(self, other: "StoredMessages", id: str) -> None:
        """Copy a message out of another campaign. Raise if it is damaged."""
        other.get(id)
        row = other.db.execute("SELECT * FROM messages WHERE id = ?", [id]).fetchone()
        self._change("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)

    def _change(self, statement: str, *values: object) -> None:
        self.db.execute("UPDATE campaign SET exported = NULL")
        self.db.execute(statement, values)
