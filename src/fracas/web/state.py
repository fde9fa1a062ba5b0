"""The state that all pages and routes of one server share."""

import asyncio
from collections.abc import Hashable

from fracas.campaign import data_dir
from fracas.campaign.campaign import Campaign
from fracas.campaign.views.models import Advice
from fracas.web.access.guesses import Guesses
from fracas.web.access.join_requests import JoinRequests
from fracas.web.access.network import Network
from fracas.web.access.sessions import Sessions
from fracas.web.campaigns import CampaignRegistry
from fracas.web.jobs.forecast_process import ForecastProcess
from fracas.web.jobs.forecast_queue import ForecastQueue
from fracas.web.jobs.lab_jobs import LabJob
from fracas.web.live.handlers import FormValues
from fracas.web.live.notifier import ChangeNotifier
from fracas.web.pings import Pings


class ServerState:
    """One server's campaigns, sessions, background jobs and caches."""

    def __init__(self, campaigns: CampaignRegistry, network: Network) -> None:
        self.campaigns, self.network = campaigns, network
        self.notifier, self.sessions = ChangeNotifier(), Sessions(campaigns.gm_key, network)
        self.guesses = Guesses(limited=network.public is not None)
        self.join_requests = JoinRequests(
            campaigns.gm_key, data_dir.data_folder() / f"waiting-{network.port}.json"
        )
        self.pings = Pings()
        self.last_read: dict[Hashable, set[str]] = {}  # messages' ids, by campaign and viewer
        self.render_lock = asyncio.Lock()  # pages that only follow a change render one at a time
        self.forecast_process = ForecastProcess()
        # Live odds have a process to themselves, so that they wait for nothing else.
        self.live_odds = ForecastQueue(ForecastProcess(), self.notifier, fights=1000, seconds=0.25)
        self.previews = ForecastQueue(
            self.forecast_process, self.notifier, fights=5000, seconds=0.6
        )
        self.lab_jobs: dict[tuple[str, str], LabJob] = {}  # by campaign and form
        self.lab_forms: dict[tuple[str, str], FormValues] = {}  # likewise; the values last sent

    def hint(self, campaign: Campaign) -> Advice:
        """Work out a hint in the live odds' worker, which a table has started already."""
        return self.live_odds.run_at_once(campaign.forecasts.hint_job())

    def close(self) -> None:
        """Stop the background jobs."""
        for job in list(self.lab_jobs.values()):
            job.close()
        self.previews.close()
        self.live_odds.close()
