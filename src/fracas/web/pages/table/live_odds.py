"""The party's chance from here, and a chart of how it has changed."""

from functools import partial

import htpy as h

from fracas.campaign.queries.forecasts import Moment
from fracas.lab.forecast import Forecast
from fracas.web.components.charts import odds_chart
from fracas.web.components.odds import (
    difficulty,
    headline,
    interval_note,
    play_switch,
    sampled_chance,
    stand_in_mark,
)
from fracas.web.components.widgets import percent
from fracas.web.jobs.forecast_queue import ForecastQueue
from fracas.web.pages.lab.sensitivity_form import sensitivity_address
from fracas.web.pages.panel_host import PanelHost

NO_FORECAST = "No forecast: no foe is in sight, or the fight takes too long to play out."


class LiveOddsPanel:
    """Asks the queue to forecast each moment of the fight, and shows what it has so far."""

    def __init__(self, host: PanelHost, queue: ForecastQueue) -> None:
        self.host, self.campaign, self.queue = host, host.campaign, queue
        self.moments: list[Moment] = []
        self.forecasts: list[Forecast | None] = []
        self.party, self.revision = "", ""
        self.latest: Forecast | None = None

    def load(self, revision: str) -> None:
        """Queue the forecasts for a new revision, the latest moment first."""
        if revision == self.revision:
            return
        self.revision, self.moments = revision, self.campaign.forecasts.moments()
        if self.moments:
            self.party = self.campaign.forecasts.party_side()
        else:
            self.latest = None
        wanted = [one for one in reversed(self.moments) if one.settled is None]
        self.queue.set_requests(
            self, [(one.key, partial(self.campaign.forecasts.position_at, one)) for one in wanted]
        )

    def refresh(self) -> bool:
        """Collect the forecasts that are ready, and say whether any is new."""
        before, self.forecasts = (
            self.forecasts,
            [self.queue.known.get(one.key) for one in self.moments],
        )
        if self.forecasts:
            self.latest = self.queue.known.get(self.moments[-1].key, self.latest)
        return before != self.forecasts

    def close(self) -> None:
        self.queue.set_requests(self, [])

    def share(self, moment: Moment, forecast: Forecast | None) -> float | None:
        """Return the party's chance at a moment, or None if it is not yet known."""
        chance = forecast.playing(self.host.view.play).sides.get(self.party) if forecast else None
        return chance.share if chance else moment.settled

    def render(self) -> h.Node:
        """Render the odds. The last figure stays up, dimmed, until the next is ready."""
        if not self.moments:
            return None
        now = self.moments[-1]
        shares = [
            (one.what, self.share(one, it))
            for one, it in zip(self.moments, self.forecasts, strict=True)
        ]
        points = [(what, share) for what, share in shares if share is not None]
        latest = None if now.settled is not None else self.latest
        failed = now.settled is None and now.key in self.queue.known and latest is None
        busy = now.settled is None and now.key not in self.queue.known
        play = self.host.view.play if now.settled is None else None
        chance = "…" if now.settled is None else percent(now.settled)
        if latest is not None and self.party in latest.sides:
            chance = sampled_chance(latest.playing(play).chance(self.party))
        return h.section(
            ".card.odds", aria_label="Live odds", aria_busy=str(busy).lower(), data_key="odds"
        )[
            h.div[
                h.p[NO_FORECAST] if failed else headline(chance, self.party, play),
                latest is not None
                and self.party in latest.sides
                and (
                    interval_note(latest.playing(play), self.party),
                    difficulty(latest, self.party),
                    stand_in_mark(latest, sensitivity_address(self.host, latest.name)),
                ),
                self.host.gm and play_switch(play, self.host.controls.give),
            ],
            odds_chart(points) if len(points) > 1 else None,
        ]
