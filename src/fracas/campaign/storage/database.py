"""A connection to a campaign's file: transactions, copies, and SQLite's errors in plain words."""

import os
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fracas.campaign.storage import schema
from fracas.common.errors import FracasError, Problem, StorageError

BUSY_SECONDS = 10.0  # to wait for another process
NOT_A_CAMPAIGN = "this is not a Fracas campaign"
WAY_OUT = "restore a backup; or restore this file as a new campaign, to get all that is sound"
# All that reading a spoilt record can raise.
BAD_RECORD = (
    *(FracasError, ValueError, LookupError, TypeError),
    *(AttributeError, RecursionError, zlib.error),
)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk has failed, or is full",
    sqlite3.SQLITE_BUSY: "another program is holding the file",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_READONLY_DBMOVED: (
        "the file has been moved, renamed or deleted since it was opened; open it again"
    ),
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
}


class DamagedError(StorageError):
    """The file, or one record in it, is not as Fracas wrote it."""


class ForeignError(StorageError):
    """The file holds something other than a campaign."""


def create_private(path: Path) -> None:
    """Make an empty file that only its owner can read, unless there is one."""
    with suppress(OSError):  # SQLite then finds the same trouble, and names it
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


@contextmanager
def staged_file(target: Path) -> Iterator[Path]:
    """Give an empty private file, which takes the target's place if the block succeeds.

    It is in a folder of its own, so that a failure leaves no journal behind.
    """
    try:
        with TemporaryDirectory(".tmp", ".", target.absolute().parent) as folder:
            create_private(path := Path(folder, "campaign"))
            yield path
            os.replace(path, target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        problem = Problem("error", f"this cannot be written: {cause}", str(target))
        raise StorageError([problem]) from None


def copy_database(source: Path, target: Path) -> None:
    """Copy what has been committed, page by page."""
    with (
        closing(sqlite3.connect(source.absolute(), BUSY_SECONDS)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)


class Database:
    """An SQLite connection that threads can share, one transaction at a time."""

    def __init__(self, path: Path) -> None:
        self.path, self.lock, self.place = path, threading.RLock(), path.absolute()
        with self.explained():
            self.db = sqlite3.connect(
                path.absolute(), BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        self.opened = os.stat(path)

    def is_moved(self) -> bool:
        try:
            return not os.path.samestat(os.stat(self.place), self.opened)
        except OSError:
            return True

    def close(self) -> None:
        with self.lock:
            self.db.close()

    def error(self, message: str, kind: type[StorageError] = StorageError) -> StorageError:
        return kind([Problem("error", message, str(self.path))])

    def damaged(self, how: object = "") -> StorageError:
        detail = f" ({str(how).splitlines()[0]})" if str(how) else ""
        return self.error(f"the file is damaged{detail}; {WAY_OUT}", DamagedError)

    def one(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return None if row is None else row[0]

    def version(self) -> int:
        """Check that the file is a campaign that can be read, and give its version; 0 if empty."""
        if self.one("PRAGMA application_id") != schema.APPLICATION:
            if self.one("SELECT count(*) FROM sqlite_master"):
                raise self.error(NOT_A_CAMPAIGN, ForeignError)
            return 0
        if (version := int(self.one("PRAGMA user_version"))) > schema.VERSION:
            raise self.error(
                f"this campaign is version {version}, from a newer Fracas; "
                f"this one reads up to version {schema.VERSION}"
            )
        if not schema.matches(self.db, version):
            raise self.damaged("its tables are not those of a campaign")
        return version

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn SQLite's errors into ours."""
        try:
            yield
        except UnicodeDecodeError:  # in SQLite's own message, which quotes the file
            raise self.damaged() from None
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code & 0xFF == sqlite3.SQLITE_NOTADB:
                raise self.error(NOT_A_CAMPAIGN, ForeignError) from None
            # With no code, it is Python that has found a cell's text to be no text.
            garbled = not code and isinstance(error, sqlite3.OperationalError)
            if garbled or code & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise self.damaged() from None
            cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF, str(error))
            raise self.error(f"{cause}; nothing has been changed") from None

    @contextmanager
    def intact(self) -> Iterator[None]:
        """Treat any failure to read a record as damage."""
        try:
            with self.explained():
                yield
        except StorageError:
            raise
        except BAD_RECORD as why:
            raise self.damaged(why) from None

    @contextmanager
    def skipping_damage(self) -> Iterator[None]:
        """Leave the block quietly at a record that cannot be read."""
        with suppress(DamagedError), self.intact():
            yield

    @contextmanager
    def transaction(self, begin: str) -> Iterator[None]:
        with self.lock, self.explained():
            self.db.execute(begin)
            changes = self.db.total_changes
            try:
                yield
                self.db.execute("COMMIT")
            except BaseException:
                if self.db.total_changes != changes:
                    self.clear_caches()
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")
                raise

    def clear_caches(self) -> None:
        """Forget what was read. It is called when changes are rolled back."""
