"""All that the pages and routes of one server share."""

import asyncio
from collections.abc import Hashable

from markupsafe import Markup

from fracas.table import home
from fracas.web.experiments import Experiment
from fracas.web.forecaster import Forecaster
from fracas.web.live.bell import Bell
from fracas.web.live.events import Filled
from fracas.web.live.oracle import Oracle
from fracas.web.lobby import Lobby
from fracas.web.network import Network
from fracas.web.sessions import Sessions
from fracas.web.shelf import Shelf


class Site:
    def __init__(self, shelf: Shelf, network: Network) -> None:
        self.shelf, self.network = shelf, network
        self.bell, self.sessions = Bell(), Sessions(shelf.gm_key, network.port)
        self.lobby = Lobby(shelf.gm_key, home.data_folder() / f"waiting-{network.port}.json")
        self.drawing = asyncio.Lock()
        self.drawn: dict[Hashable, Markup] = {}  # parts that several pages have alike
        self.forecaster = Forecaster()
        # Live odds have a process to themselves, so that they wait for nothing else.
        self.live_odds = Oracle(Forecaster(), self.bell, fights=1000, seconds=0.25)
        self.previews = Oracle(self.forecaster, self.bell, fights=5000, seconds=0.6)
        self.experiments: dict[tuple[str, str], Experiment] = {}  # by campaign and question
        self.lab_forms: dict[tuple[str, str], Filled] = {}  # likewise: as each was last filled in

    def close(self) -> None:
        for experiment in list(self.experiments.values()):
            experiment.close()
        self.previews.close()
        self.live_odds.close()
