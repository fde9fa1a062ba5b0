"""An encounter being put together. Every change is saved as a draft, and forecast."""

import json
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

import htpy as h

from fracas.common.scalars import read_as, read_name
from fracas.files.writing import as_yaml
from fracas.lab.forecast import Forecast
from fracas.web.components.odds import forecast_figures
from fracas.web.components.widgets import button, buttons, card, checkbox, empty, labelled, problem
from fracas.web.jobs.forecast_queue import ForecastRequest
from fracas.web.live.handlers import changed, clicked, toggled
from fracas.web.pages.draft_base import DraftPage
from fracas.web.pages.editor.map_editor import MapEditor
from fracas.web.pages.editor.sides import SidesPanel
from fracas.web.pages.encounters import offer_cards, require_clear_table, with_a_party


class EditorPage(DraftPage):
    kind, tab, look = "encounter", "encounters", "editor"

    def begin(self) -> None:
        super().begin()
        self.cast, self.ground = SidesPanel(self), MapEditor(self)
        self.forecast: Forecast | None = None
        self.fresh = self.rested = False

    def load(self) -> None:
        self.draft = self.stored
        self.preview = preview = self.campaign.encounters.preview(
            self.draft.data, rested=self.rested
        )
        written = json.dumps(self.draft.data | {"name": ""})
        self.key = self.seat.id, self.view.revision, self.rested, written
        wishes: list[ForecastRequest] = [(self.key, lambda: preview.position)]
        self.site.previews.wish(self, wishes if preview.position else [])

    def refresh(self) -> bool:
        """The last forecast stays up, dimmed, until the next is ready."""
        changed, latest = super().refresh(), self.site.previews.known.get(self.key)
        changed = changed or (latest is not None and latest is not self.forecast)
        self.forecast, self.fresh = latest or self.forecast, latest is not None
        return changed

    def close(self) -> None:
        self.site.previews.wish(self, [])

    def change(self, how: Callable[..., object], *given: Any) -> None:
        """`how` alters a copy of the encounter."""
        how(data := deepcopy(self.draft.data), *given)
        if data != self.draft.data:
            self.rewrite(self.campaign.drafts.update, self.draft, data)

    def fight(self) -> None:
        require_clear_table(self.view)
        with_a_party(self, self.draft.data, self.fight_as)

    def fight_as(self, party: str | None) -> None:
        self.save(partial(self.campaign.encounter_drafts.save_and_start, party=party), "table")

    def save(self, how: Callable[..., object], to: str | None = None) -> None:
        """Save and leave, asking first if that would drop changes made elsewhere."""
        if not self.campaign.encounter_drafts.is_out_of_date(self.seat.of):
            return self.leave(how, to)
        self.confirm(
            f"Replace {self.draft.original_name}?",
            "It has been changed since this draft was begun. Saving drops those changes.",
            "Replace it",
            partial(self.leave, how, to),
        )

    def set_rested(self, rested: bool) -> None:
        self.rested = rested

    def export(self) -> None:
        self.download(
            as_yaml(
                self.rules.key,
                self.campaign.encounters.self_contained(self.draft.data, rested=True),
            ),
            self.draft.name,
            ".yaml",
        )

    def contents(self) -> h.Node:
        data = self.draft.data
        naming = changed(
            self.change, lambda it, name: it.update(name=read_as("the name", read_name, name))
        )
        return (
            h.div(".heading")[
                h.h1(".unseen")["Encounter editor"],
                h.div(".title")[labelled("Encounter", h.input(naming, value=data["name"]))],
                buttons(
                    self.throw_away_button(),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                    button(
                        "Stat cards",
                        clicked(lambda: offer_cards(self, self.draft.data)),
                        "quiet",
                        picture="print",
                    ),
                    button("Save", clicked(self.save, self.campaign.encounter_drafts.save)),
                    button("Start the fight", clicked(self.fight), "primary", picture="swords"),
                ),
            ],
            h.div(".thirds")[self.cast.draw(), self.ground.draw(), self.outlook()],
        )

    def outlook(self) -> h.Element:
        start, forecast = self.preview.start, self.forecast
        figures: h.Node = empty(
            "Playing it out…" if start else "There is no fight to forecast yet."
        )
        if (encounter := self.preview.encounter) and forecast:
            party = encounter.start.sides[encounter.party]
            if party in forecast.sides:
                figures = forecast_figures(forecast, party)
        return card(
            "Forecast",
            h.div(".stack", role="status", aria_busy=str(bool(start) and not self.fresh).lower())[
                figures
            ],
            bool(self.view.heroes)
            and checkbox("With the party rested", self.rested, toggled(self.set_rested)),
            map(problem, self.preview.problems),
            look="outlook",
        )
