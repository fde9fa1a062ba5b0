"""What the party's page and a hero's page share."""

from collections.abc import Callable

import htpy as h

from fracas.table.desk import building
from fracas.web.live.events import clicked
from fracas.web.pages.campaign import CampaignPage
from fracas.web.parts.widgets import button, buttons


class BetweenFightsPage(CampaignPage):
    def choose_freshness(self, title: str, names: list[str], use: Callable[[bool], None]) -> None:
        """Ask whether to leave out wounds and effects, if any of these heroes has some."""

        def choose(fresh: bool) -> None:
            self.shut()
            use(fresh)

        if not any("state" in self.ask(building.exported, name) for name in names):
            return use(False)
        self.open(
            title,
            lambda: (
                h.p["Include wounds, effects and all else that play has used up?"],
                buttons(
                    button("With wounds", clicked(choose, False), "primary"),
                    button("Without wounds", clicked(choose, True)),
                ),
            ),
        )
