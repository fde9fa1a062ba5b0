"""A campaign's SQLite file. Whatever happens within `writing` is kept whole, or not at all."""

import json
import os
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from fracas.kit.problems import FracasError, Problem, StorageError
from fracas.table import schema
from fracas.table.packing import Packer, squeezed, unsqueezed
from fracas.table.steps import Step
from fracas.table.world import World

PATIENCE = 10.0  # seconds to wait for another process
MOST_KEPT = 64
NOT_A_CAMPAIGN = "this is not a Fracas campaign"
STORY = {"steps": "number, step, world", "parts": "key, part", "drafts": "id, draft"}
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk has failed, or is full",
    sqlite3.SQLITE_BUSY: "another program is holding the file",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
}


class Store:
    """`first` is the name and world of a new campaign. Without it, the file must hold one."""

    def __init__(self, path: Path, first: tuple[str, World] | None) -> None:
        self.path = path
        self.lock = threading.RLock()
        self.packer = Packer(self._read_part, self._write_part)
        self.steps: dict[int, Step] = {}
        self.worlds: dict[int, World] = {}
        self.name, self.head, self.revision = "", 0, ""
        if first is None and not path.is_file():
            raise self.error("there is no such campaign")
        with self._explained():
            self.db = sqlite3.connect(
                path.absolute(), PATIENCE, isolation_level=None, check_same_thread=False
            )
        try:
            with self._explained():
                # No write-ahead log: once a command is done, the one file holds all of it.
                self.db.execute("PRAGMA synchronous = FULL")
                self.db.execute("PRAGMA trusted_schema = OFF")
                if self._version() != schema.VERSION:
                    self._bring_up_to_date(first)
        except BaseException:
            self.db.close()
            raise

    def error(self, message: str) -> StorageError:
        return StorageError([Problem("error", message, str(self.path))])

    def close(self) -> None:
        with self.lock:
            self.db.close()

    def _one(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return None if row is None else row[0]

    def _version(self) -> int:
        """0 for an empty file."""
        if self._one("PRAGMA application_id") != schema.APPLICATION:
            if self._one("SELECT count(*) FROM sqlite_master"):
                raise self.error(NOT_A_CAMPAIGN)
            return 0
        if (version := int(self._one("PRAGMA user_version"))) > schema.VERSION:
            raise self.error(
                f"this campaign is version {version}, from a newer Fracas; "
                f"this one reads up to version {schema.VERSION}"
            )
        return version

    def _bring_up_to_date(self, first: tuple[str, World] | None) -> None:
        with self._transaction("BEGIN IMMEDIATE"):
            # Another process may have got there first.
            if found := self._version():
                if found < schema.VERSION:
                    backup = self.path.with_name(f"{self.path.name}.version-{found}.backup")
                    self.copy_to(backup, with_keys=True)
                    schema.migrate(self.db, found)
            elif first is None:
                raise self.error(f"{NOT_A_CAMPAIGN}: it is empty")
            else:
                schema.create(self.db)
                self.db.execute("INSERT INTO campaign VALUES (?, 0, '')", [first[0]])
                self.put(Step(number=0, base=-1), first[1])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_NOTADB:
                raise self.error(NOT_A_CAMPAIGN) from None
            raise self.error(f"{_CAUSES.get(code, error)}; nothing has been changed") from None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self.lock, self._explained():
            self.db.execute(begin)
            changes = self.db.total_changes
            try:
                yield
                self.db.execute("COMMIT")
            except BaseException:
                if self.db.total_changes != changes:
                    self._forget()
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")
                raise

    def _forget(self) -> None:
        self.steps, self.worlds, self.revision = {}, {}, ""
        self.packer.forget()

    @contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[None]:
        """Sees whatever another process has done."""
        with self._transaction(begin):
            row = self.db.execute("SELECT name, head, revision FROM campaign").fetchone()
            if row is None:
                raise self.error("the file is damaged")
            if row[2] != self.revision:
                self._forget()
            self.name, self.head, self.revision = row
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.reading("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def _intact(self) -> Iterator[None]:
        try:
            yield
        except StorageError:
            raise
        except (FracasError, ValueError, LookupError, TypeError, AttributeError, zlib.error) as why:
            raise self.error(f"the file is damaged: {str(why).splitlines()[0]}") from None

    def step(self, number: int) -> Step:
        if (step := self.steps.get(number)) is None:
            with self._intact():
                blob = self._one("SELECT step FROM steps WHERE number = ?", number)
                step = Step.model_validate(unsqueezed(blob))
                if step.number != number or not -1 <= step.base < number:
                    raise ValueError(f"step {number} is out of place")
            _keep(self.steps, number, step, 16 * MOST_KEPT)
        return step

    def world(self, number: int) -> World:
        if (world := self.worlds.get(number)) is None:
            with self._intact():
                blob = self._one("SELECT world FROM steps WHERE number = ?", number)
                world = self.packer.unpack(blob)
            _keep(self.worlds, number, world, MOST_KEPT)
        return world

    def last(self) -> int:
        return int(self._one("SELECT max(number) FROM steps"))

    def put(self, step: Step, world: World) -> None:
        """It becomes the head, and the last."""
        self.db.execute("DELETE FROM steps WHERE number >= ?", [step.number])
        row = step.number, squeezed(step.model_dump(mode="json")), self.packer.pack(world)
        self.db.execute("INSERT INTO steps VALUES (?, ?, ?)", row)
        _keep(self.steps, step.number, step, 16 * MOST_KEPT)
        _keep(self.worlds, step.number, world, MOST_KEPT)
        self.move_head(step.number)

    def move_head(self, number: int) -> None:
        self.head, self.revision = number, secrets.token_hex(6)
        self.db.execute("UPDATE campaign SET head = ?, revision = ?", (self.head, self.revision))

    def _read_part(self, key: str) -> bytes:
        part: bytes = self._one("SELECT part FROM parts WHERE key = ?", key)
        return part

    def _write_part(self, key: str, part: bytes) -> None:
        self.db.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", (key, part))

    def is_new(self, receipt: str) -> bool:
        """Notes it, and says whether this is the first time."""
        return self.db.execute("INSERT OR IGNORE INTO receipts VALUES (?)", [receipt]).rowcount > 0

    def players(self) -> list[tuple[str, str, list[str]]]:
        rows = self.db.execute("SELECT name, digest, heroes FROM players ORDER BY name")
        return [(name, digest, json.loads(heroes)) for name, digest, heroes in rows]

    def put_player(self, name: str, digest: str, heroes: list[str]) -> None:
        self.db.execute("REPLACE INTO players VALUES (?, ?, ?)", (name, digest, json.dumps(heroes)))

    def drop_player(self, name: str) -> None:
        self.db.execute("DELETE FROM players WHERE name = ?", [name])

    def drafts(self) -> dict[str, Any]:
        with self._intact():
            rows = self.db.execute("SELECT id, draft FROM drafts ORDER BY rowid")
            return {id: unsqueezed(blob) for id, blob in rows}

    def put_draft(self, id: str, draft: dict[str, Any] | None) -> None:
        """Drafts are no part of the story: they change no revision, and undo passes them by."""
        self.db.execute("DELETE FROM drafts WHERE id = ?", [id])
        if draft is not None:
            self.db.execute("INSERT INTO drafts VALUES (?, ?)", (id, squeezed(draft)))

    def fingerprint(self, number: int) -> int:
        """The same for two steps only if their worlds are."""
        return hash(self._one("SELECT world FROM steps WHERE number = ?", number))

    def copy_to(self, target: Path, *, with_keys: bool = False) -> None:
        """What has been committed. The copy takes the target's place only once it is whole."""
        draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            with (
                closing(sqlite3.connect(self.path.absolute(), PATIENCE)) as source,
                closing(sqlite3.connect(draft, isolation_level=None)) as copy,
            ):
                source.backup(copy)
                if not with_keys:
                    copy.executescript("DELETE FROM players; DELETE FROM receipts; VACUUM")
            os.replace(draft, target)
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            problem = Problem("error", f"this cannot be written: {cause}", str(target))
            raise StorageError([problem]) from None
        finally:
            if draft.parent.is_dir():
                draft.unlink(missing_ok=True)

    def check_whole(self) -> None:
        with self.reading(), self._intact():
            for number in (*range(self.last() + 1), self.head):
                self.step(number)
                self.world(number)

    def take_over(self, other: "Store") -> None:
        """The other's story replaces this one's. The players keep their keys."""
        for table, columns in STORY.items():
            self.db.execute(f"DELETE FROM {table}")
            rows = other.db.execute(f"SELECT {columns} FROM {table}")
            marks = ", ".join("?" for _ in columns.split())
            self.db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
        self.db.execute("UPDATE campaign SET name = ?", [other.name])
        self._forget()
        self.name = other.name
        self.move_head(other.head)


def _keep(cache: dict[int, Any], number: int, value: object, most: int) -> None:
    if len(cache) >= most:
        del cache[next(iter(cache))]
    cache[number] = value
