"""The campaigns that a server offers, by ids that are looked up and never made into paths."""

import secrets
import threading
from pathlib import Path

from fracas.campaign import data_dir, restore_file
from fracas.campaign.campaign import Campaign
from fracas.campaign.views.models import View
from fracas.common.errors import FracasError, IllegalError, UnknownKeyError


class NotFoundError(FracasError):
    """The server has no campaign with that id."""


class CampaignRegistry:
    """Opens and keeps the server's campaigns: those in the data folder, or else `only` one."""

    def __init__(self, only: Path | None, gm_key: str) -> None:
        self.only, self.gm_key = only, gm_key
        self.lock = threading.Lock()
        self.open = {data_dir.plain_name(only.stem): Campaign(only)} if only else {}

    def ids(self) -> list[str]:
        """List the campaigns' ids, which are the stems of their files."""
        return (
            [data_dir.plain_name(self.only.stem)] if self.only else list(data_dir.campaign_files())
        )

    def is_gm(self, key: str | None) -> bool:
        """Say whether a key is the GM's. Raise `UnknownKeyError` if there is none."""
        if not key:
            raise UnknownKeyError("this needs a key, as in: Authorization: Bearer KEY")
        return secrets.compare_digest(key.encode(errors="replace"), self.gm_key.encode())

    def campaign(self, id: str, key: str | None) -> Campaign:
        """Return a campaign as this key's holder sees it. Only the GM learns why it won't open."""
        if self.is_gm(key):
            return self._opened(id)
        try:
            campaign = self._opened(id)
        except FracasError:
            raise UnknownKeyError("that key is wrong, or has been revoked") from None
        return campaign.as_player(key or "")

    def _opened(self, id: str) -> Campaign:
        """Return a campaign as the GM sees it, opening it again if its file has been replaced."""
        with self.lock:
            if (known := self.open.get(id)) and known.is_moved():
                self.open.pop(id).close()
            if id not in self.open:
                self.open[id] = Campaign(self.file(id), create=False)
            return self.open[id]

    def file(self, id: str) -> Path:
        """Return a campaign's file, or raise `NotFoundError`."""
        files = (
            {data_dir.plain_name(self.only.stem): self.only}
            if self.only
            else data_dir.campaign_files()
        )
        if id not in files:
            raise NotFoundError("there is no such campaign")
        return files[id]

    def restore(self, id: str, export: Path) -> View:
        """Replace a campaign with an export, even one that is too damaged to open."""
        try:
            return self._opened(id).restore(export)
        except restore_file.UNOPENABLE:
            restore_file.restore_over(export, self.file(id))
        return self._opened(id).view()

    def create(self, name: str, game: str | None) -> str:
        """Make a campaign in the data folder, and return its id."""
        if self.only:
            raise IllegalError("this server was started for one campaign, so it cannot make others")
        path = data_dir.new_file(name)
        Campaign(path, name=name, game=game).close()
        return path.stem

    def delete(self, id: str) -> Path:
        """Delete a campaign from the list. Its file is only renamed, so a slip loses nothing."""
        if self.only:
            raise IllegalError("this server was started for one campaign, so it cannot delete it")
        with self.lock:
            path = self.file(id)
            if campaign := self.open.pop(id, None):
                campaign.close()
            return path.rename(path.with_name(f"{path.name}.{secrets.token_hex(3)}.deleted"))

    def close(self) -> None:
        for campaign in self.open.values():
            campaign.close()
