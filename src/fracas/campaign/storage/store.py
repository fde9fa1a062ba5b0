"""A campaign's SQLite file. All that is done within `writing` is one transaction."""

import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from cachetools import FIFOCache
from pydantic import ValidationError

from fracas.campaign.state import Draft, World
from fracas.campaign.step import Step
from fracas.campaign.storage import migrations, schema
from fracas.campaign.storage.backstories import Backstories, Backstory
from fracas.campaign.storage.codec import Codec
from fracas.campaign.storage.compression import compress, decompress
from fracas.campaign.storage.database import (
    BAD_RECORD,
    NOT_A_CAMPAIGN,
    Database,
    ForeignError,
    copy_database,
    create_private,
    staged_file,
)
from fracas.campaign.storage.messages import StoredMessages
from fracas.campaign.storage.notes import Notes
from fracas.campaign.storage.pictures import SPARE_PICTURES, StoredPictures
from fracas.campaign.storage.stored_parts import StoredParts
from fracas.common.errors import IllegalError, StorageError

WORLDS_CACHED, STEPS_CACHED = 64, 1024
# What a restore replaces. Receipts go too, or a command that it took back could not be sent again.
RESTORED = (
    *("steps", "parts", "notes", "drafts", "receipts"),
    *("pictures", "picture_uses", "messages", "backstories"),
)
T = TypeVar("T")


class Store(Database):
    """Reads and writes a campaign's steps, players and drafts.

    `first` is the name and world of a new campaign. Without it, the file must hold one.
    """

    def __init__(self, path: Path, first: tuple[str, World] | None) -> None:
        self.path = path
        if first is not None:
            create_private(path)
        elif not path.is_file():
            raise self.error("there is no such campaign")
        super().__init__(path)
        self.codec, self.notes = Codec(StoredParts(self._read_part, self._write_part)), Notes(self)
        self.pictures, self.messages = StoredPictures(self), StoredMessages(self)
        self.backstories = Backstories(self)
        self.steps = FIFOCache[int, Step](STEPS_CACHED)
        self.worlds = FIFOCache[int, World](WORLDS_CACHED)
        self.id, self.name, self.head, self.revision = "", "", 0, ""
        self.exported: int | None = None
        try:
            with self.explained():
                # No write-ahead log: once a command is done, the one file holds all of it. EXTRA
                # syncs the folder too, or a power cut could bring the journal back and undo it.
                self.db.execute("PRAGMA synchronous = EXTRA")
                self.db.execute("PRAGMA trusted_schema = OFF")
                if self.version() != schema.VERSION:
                    self._create_or_migrate(first)
        except BaseException:
            self.db.close()
            raise

    def _create_or_migrate(self, first: tuple[str, World] | None) -> None:
        played = self.path.stat()
        with self.transaction("BEGIN IMMEDIATE"):
            # Another process may have got there first.
            if (found := self.version()) == schema.VERSION:
                return
            if found:
                self.back_up(f"version-{found}")
                with self.intact():
                    migrations.migrate(self.db, self.codec.parts, found)
            elif first is None:
                raise self.error(f"{NOT_A_CAMPAIGN}: it is empty", ForeignError)
            else:
                schema.create(self.db)
                row = secrets.token_hex(8), first[0]
                self.db.execute("INSERT INTO campaign VALUES (?, ?, 0, '', NULL)", row)
                self.put(Step(number=0, base=-1), first[1])
                self.clear_caches()
                return
        with suppress(StorageError), self.explained():
            self.db.execute("VACUUM")
        with suppress(OSError):
            # The file's time says which campaign was last played, and this was not play.
            os.utime(self.path, ns=(played.st_atime_ns, played.st_mtime_ns))

    def back_up(self, mark: str) -> Path:
        """Copy the file as it was last committed, keys and all, to a new one beside it."""
        backup = unused_name(self.path, mark, "backup")
        with staged_file(backup) as copy:
            copy_database(self.path, copy)
        return backup

    def clear_caches(self) -> None:
        self.revision, self.notes.cache, self.backstories.cache = "", None, None
        self.steps.clear()
        self.worlds.clear()
        self.codec.clear()

    @contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[None]:
        """Begin a transaction, unless this thread has one, and notice other writers' changes."""
        with self.lock:
            with self.explained():
                nested = self.db.in_transaction
            if nested:
                yield
                return
            with self.transaction(begin):
                row = self.db.execute("SELECT * FROM campaign").fetchone()
                if row is None:
                    raise self.damaged()
                if row[3] != self.revision:
                    self.clear_caches()
                self.id, self.name, self.head, self.revision, self.exported = row
                yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.reading("BEGIN IMMEDIATE"):
            yield

    def step(self, number: int) -> Step:
        try:
            return self.steps[number]
        except KeyError:
            pass
        with self.intact():
            blob = self.one("SELECT step FROM steps WHERE number = ?", number)
            step = self.steps[number] = _read_step(number, decompress(blob))
        return step

    def world(self, number: int) -> World:
        """Return the world as a step left it, but with players' latest backstories."""
        try:
            return self.worlds[number]
        except KeyError:
            pass
        with self.intact():
            world = self.codec.decode(self.stored_world(number))
        world = self.worlds[number] = self.backstories.applied_to(world)
        return world

    def stored_world(self, number: int) -> bytes:
        blob: bytes = self.one("SELECT world FROM steps WHERE number = ?", number)
        return blob

    def last(self) -> int:
        return int(self.one("SELECT max(number) FROM steps") or 0)

    def put(self, step: Step, world: World) -> None:
        """Store a step as the head, in place of any from its number on.

        Whatever is new in it is read back first, so that nothing is saved that would not open.
        """
        if self.db.execute("DELETE FROM steps WHERE number >= ?", [step.number]).rowcount:
            self.notes.drop_from(step.number)
            self.pictures.drop_uses_from(step.number)
        self.pictures.note_uses(step.number, world.picture_ids)
        step_data = step.model_dump(mode="json")
        step_blob = compress(step_data)
        world_blob, untried = self.codec.encode(world)
        self.db.execute("INSERT INTO steps VALUES (?, ?, ?)", (step.number, step_blob, world_blob))
        step = _read_back(lambda: _read_step(step.number, step_data))
        if untried:
            world = _read_back(lambda: self.codec.decode(world_blob))
        self.steps[step.number], self.worlds[step.number] = step, self.backstories.applied_to(world)
        self.move_head(step.number)

    def move_head(self, number: int) -> None:
        self.head = number
        self.notes.keep_within(self.step(number).after())
        self.begin_revision()

    def rename(self, name: str) -> None:
        self.name = name
        self.db.execute("UPDATE campaign SET name = ?", [name])
        self.begin_revision()

    def begin_revision(self) -> None:
        """Mark the campaign as changed, so that commands given on the last revision are stale."""
        self.revision, self.exported = secrets.token_hex(6), None
        self.db.execute(
            "UPDATE campaign SET head = ?, revision = ?, exported = NULL",
            (self.head, self.revision),
        )

    def _read_part(self, key: str) -> bytes | None:
        part: bytes | None = self.one("SELECT part FROM parts WHERE key = ?", key)
        return part

    def _write_part(self, key: str, part: bytes) -> None:
        self.db.execute("INSERT INTO parts VALUES (?, ?)", (key, part))

    def is_new(self, receipt: str) -> bool:
        """Record a receipt, and say whether this is the first time."""
        return self.db.execute("INSERT OR IGNORE INTO receipts VALUES (?)", [receipt]).rowcount > 0

    def players(self) -> list[tuple[str, str, list[str] | None]]:
        """List each player's name, key's digest and heroes' ids. A shared screen's are None."""
        with self.intact():
            rows = self.db.execute("SELECT name, digest, heroes FROM players ORDER BY name")
            return [(name, digest, json.loads(heroes)) for name, digest, heroes in rows]

    def player_with(self, digest: str) -> tuple[str, list[str] | None] | None:
        """Return the name and heroes' ids of the player whose key has this digest."""
        with self.intact():
            query = "SELECT name, heroes FROM players WHERE digest = ?"
            row = self.db.execute(query, [digest]).fetchone()
            return row and (row[0], json.loads(row[1]))

    def put_player(self, name: str, digest: str, heroes: list[str] | None) -> None:
        self.db.execute("REPLACE INTO players VALUES (?, ?, ?)", (name, digest, json.dumps(heroes)))

    def drop_player(self, name: str) -> None:
        self.db.execute("DELETE FROM players WHERE name = ?", [name])

    def draft_ids(self) -> list[str]:
        return [id for (id,) in self.db.execute("SELECT id FROM drafts ORDER BY rowid")]

    def draft(self, id: str) -> Draft:
        with self.intact():
            return _read_draft(self.one("SELECT draft FROM drafts WHERE id = ?", id))

    def drafts(self) -> dict[str, Draft]:
        """List every draft that can be read. An export names those that cannot."""
        found = {}
        for id in self.draft_ids():
            with self.skipping_damage():
                found[id] = self.draft(id)
        return found

    def players_drafts(self) -> dict[str, Draft]:
        """List the drafts that belong to players. This is quick, but they must not be changed."""
        found = {}
        for id, blob in self.db.execute("SELECT id, draft FROM drafts ORDER BY rowid").fetchall():
            with self.skipping_damage():
                if draft := _read_players_draft(blob):
                    found[id] = draft
        return found

    def put_draft(self, id: str, draft: Draft | None) -> None:
        """Store or delete a draft. That changes no revision, and undo passes it by."""
        self.db.execute("UPDATE campaign SET exported = NULL")
        self.db.execute("DELETE FROM drafts WHERE id = ?", [id])
        if draft is not None:
            blob = compress(draft.model_dump(mode="json"))
            self.db.execute("INSERT INTO drafts VALUES (?, ?)", (id, blob))
            _read_back(lambda: _read_draft(blob))

    def put_backstory(self, hero_id: str, backstory: Backstory | None) -> None:
        """Store or delete what a player has written of a hero. Undo passes it by."""
        self.backstories.put(hero_id, backstory)
        self.worlds.clear()
        self.begin_revision()

    def keep_picture(self, content: bytes) -> None:
        """Store a picture, and make room by deleting older ones that nothing refers to.

        None is deleted while an encounter is being edited, since the editor's Undo may want it.
        """
        if not any(draft.kind == "encounter" for draft in self.drafts().values()):
            self.pictures.delete(self.unused_pictures()[SPARE_PICTURES:])
        self.pictures.put(content)

    def keep_portrait(self, content: bytes) -> None:
        """Store a portrait, and delete older ones that nothing refers to, but never a map."""
        unused = list(filter(self.pictures.is_portrait, self.unused_pictures()))
        self.pictures.delete(unused[SPARE_PICTURES:])
        self.pictures.put(content)

    def unused_pictures(self) -> list[str]:
        """List the pictures that no step, draft or hand-out refers to, the latest first."""
        drafted = {id for draft in self.drafts().values() for id in draft.picture_ids}
        used = drafted | self.pictures.in_steps() | self.messages.picture_ids()
        return [id for id in reversed(self.pictures.ids()) if id not in used]

    def fingerprint(self, number: int) -> int:
        """Return a hash of a step's world."""
        return hash(self.stored_world(number))

    def take_over(self, other: "Store") -> None:
        """Replace this campaign with the other. The players keep their keys."""
        for table in RESTORED:
            self.db.execute(f"DELETE FROM {table}")
            rows = other.db.execute(f"SELECT * FROM {table}")
            marks = ", ".join("?" for _ in rows.description)
            self.db.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)
        self.clear_caches()
        self.head = other.head
        self.rename(other.name)


def unused_name(path: Path, mark: str, ending: str) -> Path:
    """Name a new file beside this one, as in `ours.fracas.version-2.backup`."""
    while (name := path.with_name(f"{path.name}.{mark}.{ending}")).exists():
        mark += f"-{secrets.token_hex(2)}"
    return name


def _read_step(number: int, data: object) -> Step:
    step = Step.model_validate(data)
    if step.number != number or not -1 <= step.base < number:
        raise ValueError(f"step {number} is out of place")
    return step


def _read_draft(blob: bytes) -> Draft:
    return Draft.model_validate(decompress(blob))


@lru_cache(maxsize=256)
def _read_players_draft(blob: bytes) -> Draft | None:
    return draft if (draft := _read_draft(blob)).player else None


def _read_back(read: Callable[[], T]) -> T:
    """Read what has just been written, and refuse the command if that fails."""
    try:
        return read()
    except StorageError:
        raise
    except ValidationError as failure:
        first = failure.errors()[0]
        cause = " ".join([*map(str, first["loc"][-1:]), first["msg"].removeprefix("Value error, ")])
    except BAD_RECORD as why:
        cause = str(why)
    raise IllegalError(f"that cannot be saved, so nothing has changed: {cause}")
