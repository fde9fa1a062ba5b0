"""Caches the routes and options of the explorers whom one viewer can move."""

import time

from fracas.campaign.queries.exploring import Explorer
from fracas.gamekit.referee import Spot, Way
from fracas.web.pages.panel_host import PanelHost

PUT_OFF_SECONDS = 0.25


class ExplorerCache:
    """Caches each explorer's routes and options, which are slow to list and differ by player.

    After an action, a player's cache is cleared only after a short delay, so that the action
    reaches every screen first. `revision` is the one at which it was last cleared.
    """

    def __init__(self, host: PanelHost) -> None:
        self.host, self.revision = host, ""
        self._due: float | None = None
        self._ways: dict[tuple[str, str], dict[Spot, Way]] = {}  # by revision and name
        self._options: dict[str, Explorer | None] = {}

    def refresh(self) -> None:
        """Clear the cache if the revision has changed. For an exploring player, wait first."""
        view = self.host.view
        if self.revision == view.revision:
            return
        if view.yours and view.fight and view.fight.exploring and self._ways:
            self._due = self._due or time.monotonic() + PUT_OFF_SECONDS
            if time.monotonic() < self._due:
                return self.host.refresh_by(self._due)
        self._ways, self._options = {}, {}
        self.revision, self._due = view.revision, None

    def drop_options(self) -> None:
        """Clear the cached options at once, as after the viewer's own action."""
        self._options = {}

    def ways(self, name: str) -> dict[Spot, Way]:
        """Return the route to each square near an explorer. These are never out of date."""
        if (key := (self.host.view.revision, name)) not in self._ways:
            self._ways[key] = self.host.campaign.exploring.ways(name)
        return self._ways[key]

    def options(self, name: str) -> Explorer | None:
        """Return what an explorer can do, besides moving."""
        if name not in self._options:
            self._options[name] = self.host.campaign.exploring.explorer(name)
        return self._options[name]
