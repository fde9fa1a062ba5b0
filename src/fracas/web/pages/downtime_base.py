"""The base of the party's page and a hero's page, which show, print and export heroes."""

from collections.abc import Callable

import htpy as h

from fracas.campaign.views.models import CombatantView, EffectView, HeroView
from fracas.web.components.effects import effect_list
from fracas.web.components.widgets import button, buttons
from fracas.web.live.handlers import Attributes, clicked
from fracas.web.pages.campaign_base import GamePage


class DowntimePage(GamePage):
    """A page that shows, prints or exports heroes."""

    def effects_of(self, one: HeroView | CombatantView) -> h.Node:
        """Render a hero's effects in words, with the GM's button to end each."""

        def ending(effect: EffectView) -> Attributes | None:
            fixed = effect.gear if isinstance(one, CombatantView) else effect.innate
            if not self.gm or fixed or (isinstance(one, HeroView) and self.view.fight):
                return None
            return self.controls.give("end effect", who=[one.name], name=effect.name)

        return effect_list(one.effects, one.name, ending)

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
                h.p["Include wounds, effects and everything used up in play?"],
                buttons(
                    button("With wounds", clicked(choose, False), "primary"),
                    button("Without wounds", clicked(choose, True)),
                ),
            ),
        )
