"""A player's home page, which leads back to the campaigns that they have joined."""

from contextlib import suppress

import htpy as h

from fracas.campaign.campaign import Campaign
from fracas.common.errors import FracasError, UnknownKeyError
from fracas.web.components.widgets import link
from fracas.web.pages.base import Page
from fracas.web.pages.campaign_base import address
from fracas.web.state import ServerState


def first_section(campaign: Campaign) -> str:
    """Name the page that a seat starts on. One with no hero makes it on the party's page."""
    heroes, watches = campaign.party.seat()
    return "screen" if watches else "table" if heroes else "party"


def campaigns_joined(server: ServerState, key: str) -> dict[str, str]:
    """Return the name of each campaign that this key opens, by the URL of its table."""
    tables = {}
    for id in server.campaigns.ids() if key else []:
        with suppress(FracasError):
            campaign = server.campaigns.campaign(id, key)
            tables[address(id, first_section(campaign), playing=True)] = campaign.view().name
    return tables


class PlayerHomePage(Page):
    """Links to each of the player's tables, or goes straight to the only one."""

    look = "narrow"

    def __init__(self, server: ServerState, key: str) -> None:
        super().__init__(server)
        self.tables = campaigns_joined(server, key)
        if not self.tables:
            raise UnknownKeyError("this needs a key")
        if len(self.tables) == 1:
            self.go(*self.tables)

    def body(self) -> h.Node:
        return h.section(".card")[
            h.h1["Your tables"], [link(name, to) for to, name in self.tables.items()]
        ]
