"""Works out what to animate on one page's map, from the changes since its last revision."""

from dataclasses import asdict

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import LogLine, View
from fracas.web.components.map_data import map_data
from fracas.web.pages.panel_host import PanelHost


class Animations:
    """Holds the motions of the latest change. There are none after an undo, or on a new page."""

    def __init__(self, host: PanelHost) -> None:
        self.host = host
        self.view: View | None = None
        self.step = 0
        self.last_line: LogLine | None = None
        self.motions = Markup()

    def load(self, log: list[LogLine]) -> None:
        host, before, step, line = self.host, self.view, self.step, self.last_line
        if before and before.revision == host.view.revision:
            return
        self.view, self.step = host.view, host.campaign.motions.step_number()
        self.last_line = log[-1] if log else None
        went_on = self.step >= step and line is not None and line in reversed(log)

        def render() -> h.Node:
            motions = []
            if went_on and line and before and before.fight and host.view.fight:
                lines = [one for one in log if one.number > line.number]
                motions = host.campaign.motions.between(before.fight, host.view.fight, lines, step)
            return map_data(
                "motions", {"revision": host.view.revision, "motions": [*map(asdict, motions)]}
            )

        self.motions = host.render_shared(("motions", before and before.revision, went_on), render)
