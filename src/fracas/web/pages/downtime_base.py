"""What the party's page and a hero's page share."""

from collections.abc import Callable

import htpy as h

from fracas.web.components.widgets import button, buttons
from fracas.web.live.handlers import clicked
from fracas.web.pages.campaign_base import GamePage


class DowntimePage(GamePage):
    """A page that prints or exports heroes."""

    def ask_about_wounds(self, title: str, names: list[str], use: Callable[[bool], None]) -> None:
        """Call `use` with whether to leave out wounds, asking first if these heroes have any."""

        def choose(fresh: bool) -> None:
            self.close_dialog()
            use(fresh)

        if not any("state" in self.campaign.character(name) for name in names):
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
