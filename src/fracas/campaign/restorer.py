"""Replacing the contents of an open campaign with an export."""

from contextlib import closing, suppress
from pathlib import Path

from fracas.campaign.part import CampaignPart, opens_own_transactions
from fracas.campaign.storage import backups, schema
from fracas.campaign.storage.database import Database
from fracas.common.errors import Problem, StorageError


class Restorer(CampaignPart):
    """Restores a campaign from an export."""

    purpose = "restore the campaign"

    @opens_own_transactions
    def restore(self, export: Path, *, salvaging: bool) -> tuple[int | None, list[Problem]]:
        """Back the campaign up and replace it. Return the time of the export, and any warnings.

        A damaged export is refused, unless `salvaging` asks for whatever of it can be read.
        """
        history, store = self._history, self._history.store
        with backups.checked_export(export, salvaging=salvaging) as (other, found), store.writing():
            if store.last() or store.draft_ids() or store.messages.ids():
                store.back_up(store.revision)
            store.take_over(other)
            if history.pause_is_stale():
                history.drop_pause()
            return other.exported, found

    @opens_own_transactions
    def copy_players(self, damaged: Path) -> None:
        """Copy the players' keys out of a damaged file, if that much of it can be read."""
        with suppress(StorageError), closing(Database(damaged)) as file, file.intact():
            if file.version() >= schema.FIRST_WITH_IDS:
                rows = file.db.execute("SELECT * FROM players").fetchall()
                self._history.store.db.executemany("INSERT INTO players VALUES (?, ?, ?)", rows)
