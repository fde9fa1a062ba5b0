"""Restoring an export into a campaign's file, which may be missing or damaged."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign
from fracas.campaign.storage.database import DamagedError, Database, ForeignError, staged_file
from fracas.campaign.storage.store import unused_name
from fracas.common.errors import FracasError, Problem
from fracas.common.names import match
from fracas.common.scalars import LONGEST_NAME

# What opening a campaign raises if only `restore_over` can repair its file.
UNOPENABLE = DamagedError, ForeignError


def restore_over(export: Path, target: Path) -> list[Problem]:
    """Restore an export into a campaign's file, and return any warnings.

    A campaign that is there is backed up first. One too damaged for that is renamed and kept.
    """
    if not target.is_file() or not target.stat().st_size:
        with staged_file(target) as path, Campaign(path) as campaign:
            return campaign.restorer.restore(export, salvaging=True)[1]
    try:
        with Campaign(target, create=False) as campaign:
            return campaign.restorer.restore(export, salvaging=False)[1]
    except ForeignError:
        if target.suffix != data_dir.ENDING:
            raise
    except DamagedError:
        pass
    with staged_file(target) as path:
        with Campaign(path) as campaign:
            warnings = campaign.restorer.restore(export, salvaging=True)[1]
            campaign.restorer.copy_players(target)
        aside = target.rename(unused_name(target, "damaged", "backup"))
        aside.chmod(0o600)
        # SQLite would play a journal that it found into the new file.
        with suppress(FileNotFoundError):
            Path(f"{target}-journal").rename(f"{aside}-journal")
    return [
        *warnings,
        Problem("warning", f"this was damaged, and is now {aside.name}", str(target)),
    ]


def restore_beside(export: Path) -> tuple[Path, str, list[Problem]]:
    """Restore an export as a new campaign in the data folder. Return its file, name and warnings.

    If another campaign has its name, it is marked as a backup, so that the two can be told apart.
    """
    taken = list(_names())
    staged = data_dir.new_file("restored").with_suffix(".tmp")
    with staged_file(staged) as path, Campaign(path) as campaign:
        exported, warnings = campaign.restorer.restore(export, salvaging=True)
        name = stem = campaign.view().name
        when = f" of {datetime.fromtimestamp(exported):%Y-%m-%d %H:%M}" if exported else ""
        for copy in range(1, len(taken) + 2):
            if match(name, taken):
                mark = f" (backup{when}{f', {copy}' * (copy > 1)})"
                name = stem[: LONGEST_NAME - len(mark)] + mark
        campaign.rename(name)
    return staged.rename(data_dir.new_file(name)), name, warnings


def _names() -> Iterator[str]:
    """Yield the name of each campaign in the data folder that can be read."""
    for path in data_dir.campaign_files().values():
        with suppress(FracasError), closing(Database(path)) as file, file.explained():
            if file.version():
                yield str(file.one("SELECT name FROM campaign"))
