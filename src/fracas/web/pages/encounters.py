"""The GM's list of saved encounters, drafts and finished fights."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import htpy as h

from fracas.campaign.queries.odds import Position
from fracas.common.english import plural, several
from fracas.files.encounter_party import member_name
from fracas.files.source import holds_map
from fracas.lab.forecast import Forecast
from fracas.render.chances import forecast_caution
from fracas.web.components.log import plain_lines, runs
from fracas.web.components.odds import difficulty
from fracas.web.components.widgets import button, buttons, card, gauges, link, tag, upload
from fracas.web.live.handlers import clicked, uploaded
from fracas.web.pages.campaign_base import GamePage
from fracas.web.pages.encounter_dialogs import (
    ask_party_side,
    delete_action,
    offer_cards,
    require_no_fight,
)
from fracas.web.pages.lab.sensitivity_form import sensitivity_address
from fracas.web.pages.map_upload import MAP_ENDINGS, take_map


def _side_summary(members: list[dict[str, Any]]) -> str:
    """Sum up a side's members in words, counting those that share a name."""
    counts: dict[str, int] = {}
    for one in members:
        counts[member_name(one)] = counts.get(member_name(one), 0) + int(one.get("count", 1))
    return ", ".join(several(count, name) for name, count in counts.items())


class EncountersPage(GamePage):
    """Lists the encounters. If the address names one whose party is in doubt, it asks."""

    for_players = False

    def set_up(self) -> None:
        self.forecasts: dict[str, Forecast | None] = {}
        if self.context.subject in self.view.encounters and not self.view.fight:
            data = self.campaign.encounters.saved(self.context.subject)
            if self.campaign.encounters.doubtful_sides(data):
                self.offer_start(self.context.subject)

    def load(self) -> None:
        self.saved = {name: self.campaign.encounters.saved(name) for name in self.view.encounters}
        self.drafts = self.campaign.drafts.of_kind("encounter")
        self.keys = {
            name: (self.context.campaign_id, self.view.revision, name) for name in self.saved
        }
        self.server.previews.set_requests(
            self,
            [(key, partial(self.position, self.saved[name])) for name, key in self.keys.items()],
        )

    def position(self, data: dict[str, Any]) -> Position | None:
        return self.campaign.encounters.preview(data).position

    def refresh(self) -> bool:
        changed, before = super().refresh(), self.forecasts
        self.forecasts = {
            name: self.server.previews.known.get(key) for name, key in self.keys.items()
        }
        return changed or before != self.forecasts

    def close(self) -> None:
        self.server.previews.set_requests(self, [])

    def open_editor(self, begin: Callable[..., str], *given: object) -> None:
        """Start a draft by calling `begin`, and open it in the editor."""
        self.go(self.address("editor", begin(*given)))

    def import_file(self, file: Path) -> None:
        """Open an encounter's file in the editor. A map or a picture starts a new encounter."""
        drafts = self.campaign.encounter_drafts
        if holds_map(file):
            take_map(self, None, partial(self.open_editor, drafts.new), file)
        else:
            self.open_editor(drafts.from_file, file)

    def start(self, encounter: str | dict[str, Any], party: str | None) -> None:
        """Start an encounter held, for the GM to make ready, and go to the table."""
        self.campaign.do({"do": "start", "encounter": encounter, "held": True, "party": party})
        self.go(self.address("table"))

    def offer_start(self, name: str) -> None:
        """Start a saved encounter, after any questions about the party."""
        require_no_fight(self.view)
        ask_party_side(self, self.campaign.encounters.saved(name), partial(self.offer_heroes, name))

    def offer_heroes(self, name: str, party: str | None) -> None:
        """Start an encounter. If its heroes are not the party's, first ask which should fight."""
        if (ours := self.campaign.encounters.with_the_party(name, party)) is None:
            return self.start(name, party)
        self.open(
            f"Who fights {name}?",
            lambda: h.div(".stack")[
                h.p[
                    "Its heroes are different from the party's. If it starts as written, any who "
                    "are new join the party."
                ],
                buttons(
                    button("The party", clicked(self.start, ours, party), "primary"),
                    button("As written", clicked(self.start, name, party)),
                ),
            ],
        )

    def contents(self) -> h.Node:
        unfinished = [
            h.li[
                h.div[h.b[one.name], tag("changes not yet saved" if one.original else "draft")],
                link(
                    "Continue",
                    self.address("editor", id),
                    "small",
                    aria_label=f"Continue with {one.name}",
                ),
            ]
            for id, one in self.drafts.items()
            if one.data != one.original
        ]
        past = [
            h.li[
                h.div[
                    h.b[one.name],
                    h.p(".hint")[
                        f"{one.winner or 'Nobody'} won, in {plural(one.rounds, 'round')}."
                    ],
                ],
                button(
                    "Read",
                    clicked(self.open, one.name, partial(self.fight_log, one.number)),
                    "small",
                    aria_label=f"Read {one.name}",
                ),
            ]
            for one in reversed(self.view.fights)
        ]
        return (
            h.div(".heading")[
                h.h1["Encounters"],
                buttons(
                    button(
                        "New encounter",
                        clicked(self.open_editor, self.campaign.encounter_drafts.new),
                        "primary",
                        picture="plus",
                    ),
                    link("Balance one", self.address("lab", "balance"), picture="flask"),
                    upload(
                        "Import one", uploaded(self.import_file), f".yaml,.yml,.zip,{MAP_ENDINGS}"
                    ),
                ),
            ],
            h.div(".cards")[[self.encounter_card(name, data) for name, data in self.saved.items()]]
            if self.saved
            else card(
                "No encounters yet",
                h.p[
                    "Pick the foes, and Fracas says how the party is likely to do. Or say how "
                    "hard it should be, and it picks them."
                ],
            ),
            unfinished and card("Not saved yet", h.ul(".wares")[unfinished]),
            past and card("Fights so far", h.ul(".wares")[past]),
        )

    def encounter_card(self, name: str, data: dict[str, Any]) -> h.Element:
        return h.section(".card.encounter", data_key=name)[
            h.header[h.h2[name], "map" in data and tag("with a map")],
            gauges({side: _side_summary(members) for side, members in data["sides"].items()}),
            self.outlook(name),
            buttons(
                button(
                    "Start",
                    clicked(self.offer_start, name),
                    "small primary",
                    picture="swords",
                    aria_label=f"Start {name}",
                ),
                button(
                    "Edit",
                    clicked(self.open_editor, self.campaign.encounter_drafts.from_saved, name),
                    "small",
                    aria_label=f"Edit {name}",
                ),
                link(
                    "Stand-ins",
                    sensitivity_address(self, name),
                    "small quiet",
                    aria_label=f"Stand-ins in {name}",
                ),
                button(
                    "Stat cards",
                    clicked(offer_cards, self, data),
                    "small quiet",
                ),
                button(
                    "Delete",
                    delete_action(self, "encounter", name),
                    "small quiet",
                    aria_label=f"Delete {name}",
                ),
            ),
        ]

    def outlook(self, name: str) -> h.Element:
        """Render how hard an encounter is for the party as it now is, once that is known."""
        forecast = self.forecasts.get(name)
        if forecast is None or forecast.party is None:
            failed = self.keys[name] in self.server.previews.known
            return h.p(".hint")["No forecast" if failed else "Working out the odds…"]
        return h.div[
            difficulty(forecast, forecast.party),
            [h.p(".hint")[line] for line in forecast_caution(forecast)],
        ]

    def fight_log(self, number: int) -> h.Node:
        """Render the log of a finished fight."""
        shown, tick = runs(self.campaign.log(fight=number)), self.game.tick * bool(self.game.ticks)
        return h.div(".log", tabindex="0")[plain_lines(shown, tick)]
