"""The panel that shows what an entry, not yet saved, does to the odds of an encounter."""

from collections.abc import Hashable

import htpy as h

from fracas.campaign.drafts.entries import EntryComparison
from fracas.campaign.drafts.entry_review import EntryReview
from fracas.campaign.library.encounters import EncounterPreview
from fracas.campaign.queries.odds import Position
from fracas.lab.forecast import Forecast
from fracas.render.reports.summaries import mean_rounds
from fracas.web.components.odds import (
    difficulty,
    headline,
    interval_note,
    sampled_chance,
    stand_in_mark,
)
from fracas.web.components.widgets import card, empty, labelled, problem, select
from fracas.web.jobs.forecast_queue import ForecastQueue
from fracas.web.live.handlers import changed
from fracas.web.pages.panel_host import PanelHost

COLUMNS = ("Now", "With this")


def _key(position: Position) -> Hashable:
    """Identify a forecast by its fight, so that typing which changes no figure starts no other."""
    return "entry", position.game, position.fight


class EntryOddsPanel:
    """Forecasts a saved encounter twice. Each is its own request, so that both are refined."""

    def __init__(self, host: PanelHost, queue: ForecastQueue) -> None:
        self.host, self.queue = host, queue
        self.encounter, self.member = "", ""
        self.comparison: EntryComparison | None = None
        self.forecasts: list[Forecast | None] = [None, None]

    def previews(self) -> list[EncounterPreview | None]:
        return [self.comparison.before, self.comparison.after] if self.comparison else [None, None]

    def load(self, review: EntryReview, table: str) -> None:
        saved = self.host.view.encounters
        if self.encounter not in saved:
            self.choose(next(iter(saved), ""))
        self.comparison = None
        if self.encounter:
            member = int(self.member) if self.member.isdecimal() else None
            drafts = self.host.campaign.entry_drafts
            self.comparison = drafts.comparison(review, table, self.encounter, member)
        for column, preview in zip(COLUMNS, self.previews(), strict=True):
            at = preview and preview.position
            self.queue.set_requests((self, column), [(_key(at), lambda at=at: at)] if at else [])  # type: ignore[misc]

    def choose(self, encounter: str) -> None:
        self.encounter, self.member = encounter, ""

    def refresh(self) -> bool:
        """Collect the forecasts, and say whether either is new."""
        positions = [one.position if one else None for one in self.previews()]
        before = self.forecasts
        self.forecasts = [self.queue.known.get(_key(at)) if at else None for at in positions]
        return any(old is not new for old, new in zip(before, self.forecasts, strict=True))

    def close(self) -> None:
        for column in COLUMNS:
            self.queue.set_requests((self, column), [])

    def render(self, verb: str) -> h.Element:
        """Render the panel. `verb` labels the list of those whom the entry can be tried on."""
        if (found := self.comparison) is None:
            return card("The odds", empty("Save an encounter to see what this does to its odds."))
        members = {"": "Nobody"} | {str(at): name for at, name in found.candidates.items()}
        before, after = found.before.position, found.after and found.after.position
        note = ""
        if found.after is None:
            note = "The form is not finished yet."
        elif before and after and before.fight == after.fight:
            note = (
                "Nobody in it has this." if found.unused else "So far this changes nothing in it."
            )
            note += " Try it on somebody." * (len(members) > 1 and not self.member)
        failed = next((one for one in self.previews() if one and not one.position), None)
        return card(
            "The odds",
            h.div(".fields")[
                labelled(
                    "Encounter",
                    select(self.host.view.encounters, self.encounter, changed(self.choose)),
                ),
                len(members) > 1
                and labelled(verb, select(members, self.member, changed(setattr, self, "member"))),
            ],
            h.div(".versus", role="status")[
                list(map(self.chance, COLUMNS, self.previews(), self.forecasts))
            ],
            note and h.p(".hint")[note],
            map(problem, failed.problems[:3] if failed else []),
            look="outlook",
        )

    def chance(
        self, title: str, preview: EncounterPreview | None, forecast: Forecast | None
    ) -> h.Element:
        figures: h.Node = empty(
            "Working out the odds…" if preview and preview.position else "No odds"
        )
        if forecast and preview and (encounter := preview.encounter):
            party = encounter.start.sides[encounter.party]
            both, forecast = forecast, forecast.playing(play := self.host.view.play)
            share = sampled_chance(forecast.chance(party))
            falls = sum(one.down for one in forecast.combatants.values() if one.side == party)
            figures = (
                headline(share, party, play),
                h.p[f"On average {falls:.1f} of them fall, in {mean_rounds(forecast):.1f} rounds."],
                interval_note(forecast, party),
                difficulty(both, party),
                stand_in_mark(both),
            )
        return h.div(data_key=title)[h.span(".label")[title], figures]
