"""Opening a campaign only to read it, so that an old file is not upgraded."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fracas.campaign.campaign import Campaign
from fracas.campaign.storage import backups, schema
from fracas.campaign.storage.database import Database


@contextmanager
def opened_unchanged(path: Path) -> Iterator[Campaign]:
    """Open a campaign without changing its file. One in an old format is migrated in a copy."""
    with closing(Database(path)) as file, file.explained():
        current = file.version() == schema.VERSION
    if current:
        with Campaign(path, create=False) as campaign:
            yield campaign
    else:
        with backups.opened_copy(path) as copy, Campaign(copy.path, create=False) as campaign:
            yield campaign
