"""The encounter editor. Every change is saved as a draft, and forecast."""

import json
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

import htpy as h

from fracas.campaign.drafts.encounter_edits import match_fog_to_map
from fracas.common.english import listing
from fracas.common.scalars import read_as, read_name
from fracas.files.encounters import NOBODY_ON_IT
from fracas.lab.forecast import Forecast
from fracas.web.components.odds import forecast_figures, play_switch, stand_in_mark
from fracas.web.components.widgets import button, buttons, card, checkbox, empty, labelled, problem
from fracas.web.jobs.forecast_queue import ForecastRequest
from fracas.web.live.handlers import changed, clicked, toggled
from fracas.web.pages.draft_base import DraftPage
from fracas.web.pages.editor.map_editor import MapEditor
from fracas.web.pages.editor.sides import SidesPanel
from fracas.web.pages.encounter_dialogs import ask_party_side, offer_cards, require_no_fight
from fracas.web.pages.lab.sensitivity_form import sensitivity_address


class EditorPage(DraftPage):
    """Edits the draft of an encounter, with its sides, its map and its forecast."""

    kind, tab, look = "encounter", "encounters", "editor"

    def set_up(self) -> None:
        super().set_up()
        self.sides, self.map_editor = SidesPanel(self), MapEditor(self, self.stored)
        self.forecast: Forecast | None = None
        self.is_current = self.rested = False

    def load(self) -> None:
        self.draft = self.stored
        self.preview = preview = self.campaign.encounters.preview(
            self.draft.data, rested=self.rested
        )
        written = json.dumps(self.draft.data | {"name": ""})
        self.forecast_key = self.context.campaign_id, self.view.revision, self.rested, written
        requests: list[ForecastRequest] = [(self.forecast_key, lambda: preview.position)]
        self.server.previews.set_requests(self, requests if preview.position else [])

    def refresh(self) -> bool:
        """Collect any new forecast. The last stays up, dimmed, until the next is ready."""
        changed, latest = super().refresh(), self.server.previews.known.get(self.forecast_key)
        changed = changed or (latest is not None and latest is not self.forecast)
        self.forecast, self.is_current = latest or self.forecast, latest is not None
        return changed

    def close(self) -> None:
        self.server.previews.set_requests(self, [])

    def change(self, edit: Callable[..., object], *arguments: Any) -> None:
        """Call `edit` on a copy of the encounter, and store the result if it differs."""
        edit(data := deepcopy(self.draft.data), *arguments)
        match_fog_to_map(data, self.draft.data, is_new=self.draft.original is None)
        if data != self.draft.data:
            self.apply_edit(self.campaign.drafts.update, self.draft, data)

    def origin(self) -> dict[str, Any]:
        """Say where the form of an entry that is begun here leads back to."""
        return {"section": "editor", "draft": self.context.subject}

    def go_to_entry(self, begin: Callable[[], str]) -> None:
        """Go to the draft of an entry, whose id `begin` returns."""
        if not self.leaving:
            self.go(self.address("entry", begin()))

    def start(self) -> None:
        """Save the draft and start it, asking for the party's side if that is in doubt."""
        require_no_fight(self.view)
        ask_party_side(self, self.draft.data, self.start_with_party)

    def start_with_party(self, party: str | None) -> None:
        self.save(partial(self.campaign.encounter_drafts.save_and_start, party=party), "table")

    def save(self, how: Callable[..., object], to: str | None = None) -> None:
        """Save and leave, asking first if that would drop changes made elsewhere."""
        if not self.campaign.encounter_drafts.is_out_of_date(self.context.subject):
            return self.leave(how, to)
        self.confirm(
            f"Replace {self.draft.original_name}?",
            "It has changed since you started this draft. Saving will overwrite those changes.",
            "Replace it",
            partial(self.leave, how, to),
        )

    def set_rested(self, rested: bool) -> None:
        self.rested = rested

    def set_fog(self, on: bool) -> None:
        self.change(lambda data: data.update(fog=on))

    def export(self) -> None:
        data = self.campaign.encounters.self_contained(self.draft.data, rested=True)
        content, ending = self.campaign.pictures.exported(data)
        self.download(content, self.draft.name, ending)

    def contents(self) -> h.Node:
        data = self.draft.data
        rename = changed(
            self.change, lambda it, name: it.update(name=read_as("the name", read_name, name))
        )
        write_notes = changed(self.change, lambda it, notes: it.update(notes=notes))
        return (
            h.div(".heading")[
                h.h1(".unseen")["Encounter editor"],
                h.div(".title")[labelled("Encounter", h.input(rename, value=data["name"]))],
                buttons(
                    "map" in data
                    and checkbox("Fog of war", bool(data.get("fog")), toggled(self.set_fog)),
                    self.discard_button(),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                    button(
                        "Stat cards",
                        clicked(lambda: offer_cards(self, self.draft.data)),
                        "quiet",
                        picture="print",
                    ),
                    button("Save", clicked(self.save, self.campaign.encounter_drafts.save)),
                    button("Start the fight", clicked(self.start), "primary", picture="swords"),
                ),
            ],
            h.div(".thirds")[self.sides.render(), self.map_editor.render(), self.forecast_card()],
            labelled(
                "Encounter notes",
                h.textarea(write_notes, rows=3)[str(data.get("notes", ""))],
                "Only you see these, here and at the table.",
            ),
        )

    def forecast_card(self) -> h.Element:
        """Render the forecast, and any problems with the encounter."""
        start, forecast = self.preview.start, self.forecast
        # A side that is still empty is a step to take, and no mistake.
        unfilled = [side for side, members in self.draft.data["sides"].items() if not members]
        advice = f" Add someone to {listing(unfilled)}." if unfilled else ""
        figures: h.Node = empty(
            "Working out the odds…" if start else f"There is no fight to forecast yet.{advice}"
        )
        if (encounter := self.preview.encounter) and forecast:
            party = encounter.start.sides[encounter.party]
            if party in forecast.sides:
                is_saved = self.draft.data == self.draft.original
                lab = sensitivity_address(self, self.draft.name if is_saved else None)
                figures = (
                    forecast_figures(forecast, party, self.view.play),
                    stand_in_mark(forecast, lab),
                )
        return card(
            "Forecast",
            h.div(
                ".stack", role="status", aria_busy=str(bool(start) and not self.is_current).lower()
            )[figures],
            play_switch(self.view.play, self.controls.give),
            bool(self.view.heroes)
            and checkbox("With the party rested", self.rested, toggled(self.set_rested)),
            [problem(one) for one in self.preview.problems if NOBODY_ON_IT not in one.message],
            look="outlook",
        )
