"""Exporting a campaign, and restoring one from an export."""

import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.campaign.storage import salvage, schema
from fracas.campaign.storage.database import WAY_OUT, Database, copy_database, staged_file
from fracas.campaign.storage.store import Store, unused_name
from fracas.common.errors import Problem, StorageError, UnreadableError


@contextmanager
def _report_errors_as(file: Path, folder: Path, kind: type[Exception]) -> Iterator[None]:
    """Report trouble with a working copy in this folder as trouble with the user's own file."""
    try:
        yield
    except StorageError as error:
        if not Path(error.problems[0].file or "").is_relative_to(folder):
            raise
        raise kind([replace(error.problems[0], file=str(file))]) from None


def _warnings(damage: list[str], file: Path) -> list[Problem]:
    return [Problem("warning", f"this campaign is damaged: {one}", str(file)) for one in damage]


def export(store: Store, target: Path, force: bool) -> list[Problem]:
    """Export every readable record, without the players' keys, and warn of damaged ones.

    A file in the way is first backed up, unless it is an earlier export of this campaign. A
    campaign that is being played is refused unless `force` is given.
    """
    if target.exists() and target.samefile(store.path):
        raise UnreadableError("that is the campaign's own file")
    with store.reading():
        own_id = store.id
    id, exported = _identity(target)
    if id and not exported and not force:
        message = "this holds another campaign; choose another name"
        raise UnreadableError([Problem("error", message, str(target))])
    with staged_file(target) as path, _report_errors_as(target, path.parent, StorageError):
        copy_database(store.path, path)
        with (
            _report_errors_as(store.path, path.parent, StorageError),
            closing(Store(path, None)) as copy,
        ):
            if damage := salvage.damage_in(copy):
                salvage.rebuild(copy, path.with_name("sound"))
        if damage:
            path.with_name("sound").replace(path)
        with closing(Store(path, None)) as copy, copy.explained():
            copy.db.execute("PRAGMA secure_delete = ON")
            copy.db.execute("DELETE FROM players")
            copy.pictures.delete(copy.unused_pictures())
            copy.db.execute("UPDATE campaign SET exported = ?", [int(time.time())])
            copy.db.execute("VACUUM")
        warnings = _warnings(damage, store.path)
        if target.is_file() and target.stat().st_size and (damage or id != own_id or not exported):
            kept = target.rename(unused_name(target, "replaced", "backup"))
            warnings.append(Problem("warning", f"what it held is now in {kept.name}", str(target)))
    return warnings


def _identity(path: Path) -> tuple[str | None, int | None]:
    """Read a campaign's id and its time of export, without changing its file."""
    if path.is_file():
        try:
            with closing(Database(path)) as file, file.explained():
                if file.version() >= schema.FIRST_WITH_IDS:
                    return file.one("SELECT id FROM campaign"), file.one(
                        "SELECT exported FROM campaign"
                    )
        except StorageError:
            pass
    return None, None


@contextmanager
def opened_copy(file: Path, *, mending: bool = False) -> Iterator[Store]:
    """Open a copy of a campaign's file, so that an old one is not itself migrated."""
    with TemporaryDirectory() as folder, _report_errors_as(file, Path(folder), UnreadableError):
        try:
            shutil.copyfile(file, path := Path(folder, "copy"))
        except OSError as error:
            problem = Problem("error", f"this cannot be read: {error.strerror}", str(file))
            raise UnreadableError([problem]) from None
        if mending:
            with closing(Database(path)) as raw, suppress(StorageError), raw.explained():
                schema.rewrite_definitions(raw.db)
        with closing(Store(path, None)) as copy:
            yield copy


@contextmanager
def checked_export(file: Path, *, salvaging: bool) -> Iterator[tuple[Store, list[Problem]]]:
    """Open an export in which every record can be read.

    A damaged one is refused. With `salvaging`, its damaged records are dropped, with warnings.
    """
    try:
        with opened_copy(file, mending=salvaging) as copy, ExitStack() as stack:
            if damage := salvage.damage_in(copy):
                if not salvaging:
                    raise copy.damaged(damage[0])
                salvage.rebuild(copy, path := copy.path.with_name("sound"))
                exported, copy = copy.exported, stack.enter_context(closing(Store(path, None)))
                with copy.reading():
                    copy.exported = exported
            yield copy, _warnings(damage, file)
    except UnreadableError as error:
        if not salvaging:
            raise
        message = error.problems[0].message.replace(WAY_OUT, "nothing can be saved from it")
        raise UnreadableError([replace(error.problems[0], message=message)]) from None
