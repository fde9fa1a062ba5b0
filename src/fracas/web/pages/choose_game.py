"""The page that stands in for a campaign's others until its game has been chosen."""

import htpy as h

from fracas.gamekit.registry import find_game, game_keys
from fracas.web.components.widgets import button, buttons
from fracas.web.live.handlers import clicked
from fracas.web.pages.campaign_base import CampaignPage


class ChooseGamePage(CampaignPage):
    """Asks the GM to pick the game of a campaign that has none yet."""

    look = "narrow"

    def is_outdated(self) -> bool:
        return super().is_outdated() or not (self.gm or self.campaign.view().game is None)

    def contents(self) -> h.Node:
        games = [button(find_game(key).title, clicked(self.choose, key)) for key in game_keys()]
        return h.section(".card")[
            h.h1["Which game is this campaign for?"],
            buttons(games)
            if self.gm
            else h.p["The GM has not chosen one yet. This page will go on by itself."],
        ]

    def choose(self, key: str) -> None:
        self.do(self.view.revision, {"do": "choose game", "game": key})
        self.go(self.address("party"))
