"""Restoring an export into a file that may be missing or damaged, and listing campaigns safely."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign, restore
from fracas.campaign.storage import backups, schema
from fracas.campaign.storage.database import DamagedError, Database, ForeignError, staged_file
from fracas.campaign.storage.store import unused_name
from fracas.common.errors import FracasError, Problem, StorageError
from fracas.common.names import match
from fracas.common.scalars import LONGEST_NAME


def restore_over(export: Path, target: Path) -> list[Problem]:
    """Put an export in a campaign's file, and give any warnings.

    A campaign that is there is backed up. One too damaged for that is set aside.
    """
    if not target.is_file() or not target.stat().st_size:
        with staged_file(target) as path, Campaign(path) as campaign:
            return restore(campaign, export, salvaging=True)[1]
    try:
        with Campaign(target, create=False) as campaign:
            return restore(campaign, export, salvaging=False)[1]
    except ForeignError:
        if target.suffix != data_dir.ENDING:
            raise
    except DamagedError:
        pass
    with staged_file(target) as path:
        with Campaign(path) as campaign:
            warnings = restore(campaign, export, salvaging=True)[1]
            _copy_players(target, campaign)
        aside = target.rename(unused_name(target, "damaged", "backup"))
        aside.chmod(0o600)
        # SQLite would play a journal that it found into the new file.
        with suppress(FileNotFoundError):
            Path(f"{target}-journal").rename(f"{aside}-journal")
    return [
        *warnings,
        Problem("warning", f"this was damaged, and is now {aside.name}", str(target)),
    ]


def _copy_players(damaged: Path, campaign: Campaign) -> None:
    """Keep the players' keys, if that much of the file can be read."""
    with suppress(StorageError), closing(Database(damaged)) as file, file.intact():
        if file.version() == schema.VERSION:
            rows = file.db.execute("SELECT * FROM players").fetchall()
            campaign._store.db.executemany("INSERT INTO players VALUES (?, ?, ?)", rows)


def restore_beside(export: Path) -> tuple[Path, str, list[Problem]]:
    """Make a new campaign of an export in the data folder. Give its file, its name and warnings.

    If another has its name, it is marked as a backup, so that the two can be told apart.
    """
    taken = list(_names())
    waiting = data_dir.new_file("restored").with_suffix(".tmp")
    with staged_file(waiting) as path, Campaign(path) as campaign:
        exported, warnings = restore(campaign, export, salvaging=True)
        name = stem = campaign.view().name
        when = f" of {datetime.fromtimestamp(exported):%Y-%m-%d %H:%M}" if exported else ""
        for copy in range(1, len(taken) + 2):
            if match(name, taken):
                mark = f" (backup{when}{f', {copy}' * (copy > 1)})"
                name = stem[: LONGEST_NAME - len(mark)] + mark
        campaign.rename(name)
    return waiting.rename(data_dir.new_file(name)), name, warnings


def _names() -> Iterator[str]:
    for path in data_dir.campaign_files().values():
        with suppress(FracasError), closing(Database(path)) as file, file.explained():
            if file.version():
                yield str(file.one("SELECT name FROM campaign"))


@contextmanager
def untouched(path: Path) -> Iterator[Campaign]:
    """Open a campaign only to look at it. An old file is not migrated: a copy of it is."""
    with closing(Database(path)) as file, file.explained():
        current = file.version() == schema.VERSION
    if current:
        with Campaign(path, create=False) as campaign:
            yield campaign
    else:
        with backups.opened_copy(path) as copy, Campaign(copy.path, create=False) as campaign:
            yield campaign
