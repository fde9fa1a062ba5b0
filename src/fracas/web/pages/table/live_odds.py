"""The party's chance from here, and how it has swung."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from fracas.campaign.queries.forecasts import Moment
from fracas.lab.forecast import Forecast
from fracas.web.components.charts import swing_chart
from fracas.web.components.odds import basis
from fracas.web.components.widgets import percent

if TYPE_CHECKING:
    from fracas.web.pages.table.page import TablePage


class LiveOdds:
    def __init__(self, page: "TablePage") -> None:
        self.page, self.queue = page, page.site.live_odds
        self.moments: list[Moment] = []
        self.forecasts: list[Forecast | None] = []
        self.party, self.revision = "", ""
        self.latest: Forecast | None = None

    def load(self) -> None:
        page = self.page
        if page.view.revision == self.revision:
            return
        self.revision, self.moments = page.view.revision, page.campaign.forecasts.moments()
        if self.moments:
            self.party = page.campaign.forecasts.party_side()
        else:
            self.latest = None
        wanted = [one for one in reversed(self.moments) if one.settled is None]
        self.queue.wish(
            self, [(one.key, partial(page.campaign.forecasts.position_at, one)) for one in wanted]
        )

    def refresh(self) -> bool:
        before, self.forecasts = (
            self.forecasts,
            [self.queue.known.get(one.key) for one in self.moments],
        )
        if self.forecasts:
            self.latest = self.queue.known.get(self.moments[-1].key, self.latest)
        return before != self.forecasts

    def close(self) -> None:
        self.queue.wish(self, [])

    def share(self, moment: Moment, forecast: Forecast | None) -> float | None:
        chance = forecast.sides.get(self.party) if forecast else None
        return chance.share if chance else moment.settled

    def draw(self) -> h.Node:
        """The last figure stays up, dimmed, until the next is ready."""
        if not self.moments:
            return None
        now = self.moments[-1]
        shares = [
            (one.what, self.share(one, it))
            for one, it in zip(self.moments, self.forecasts, strict=True)
        ]
        points = [(what, share) for what, share in shares if share is not None]
        latest = None if now.settled is not None else self.latest
        share, busy = (
            self.share(now, latest),
            now.settled is None and now.key not in self.queue.known,
        )
        return h.section(
            ".card.odds", aria_label="Live odds", aria_busy=str(busy).lower(), data_key="odds"
        )[
            h.div[
                h.p(".chance")[
                    h.b["…" if share is None else percent(share, sampled=now.settled is None)],
                    f" that {self.party} win",
                ],
                latest is not None and self.party in latest.sides and basis(latest, self.party),
            ],
            swing_chart(points) if len(points) > 1 else None,
        ]
