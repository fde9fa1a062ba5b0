"""The campaign's encounters, and the fights that they have led to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import htpy as h

from fracas.campaign.views.models import View
from fracas.common.english import plural, several
from fracas.common.errors import IllegalError
from fracas.files.encounters import member_name
from fracas.render.sheets.pdf import cards_pdf
from fracas.web.components.log import plain_lines, runs
from fracas.web.components.widgets import button, buttons, card, gauges, link, tag, upload
from fracas.web.live.handlers import Attributes, clicked, uploaded
from fracas.web.pages.campaign_base import CampaignPage


def require_clear_table(view: View) -> None:
    if (fight := view.fight) and not fight.over:
        raise IllegalError(f"{fight.name} is still under way; end it at the table first")


def offer_cards(page: CampaignPage, data: dict[str, Any]) -> None:
    preview = page.campaign.encounters.preview(data)
    if preview.encounter is None:
        raise IllegalError(preview.problems)
    page.offer_print(preview.encounter.name, partial(cards_pdf, preview.encounter))


def with_a_party(
    page: CampaignPage, data: dict[str, Any], then: Callable[[str | None], object]
) -> None:
    """Go on with the name of the party's side, asking the GM for it if it is in doubt."""
    if not (sides := page.campaign.encounters.doubtful_sides(data)):
        then(None)
        return
    page.open(
        "Which side is the party?",
        lambda: h.div(".stack")[
            h.p["Its characters join the party, and every player can then read their sheets."],
            buttons([button(side, clicked(then, side)) for side in sides]),
        ],
    )


def deleting(page: CampaignPage, kind: str, name: str) -> Attributes:
    """Make a button ask, and then delete one of the campaign's encounters or enemies."""
    delete = partial(page.do, page.view.revision, {"do": "forget", "name": name, "kind": kind})
    warning = f"The campaign will no longer have this {kind}."
    return clicked(page.confirm, f"Delete {name}?", warning, "Delete it", delete)


def _roll_call(members: list[dict[str, Any]]) -> str:
    counts: dict[str, int] = {}
    for one in members:
        counts[member_name(one)] = counts.get(member_name(one), 0) + int(one.get("count", 1))
    return ", ".join(several(count, name) for name, count in counts.items())


class EncountersPage(CampaignPage):
    for_players = False

    def begin(self) -> None:
        if self.seat.of in self.view.encounters and not self.view.fight:
            data = self.campaign.encounters.saved(self.seat.of)
            if self.campaign.encounters.doubtful_sides(data):
                self.offer_start(self.seat.of)

    def load(self) -> None:
        self.kept = {name: self.campaign.encounters.saved(name) for name in self.view.encounters}
        self.drafts = self.campaign.drafts.of_kind("encounter")

    def edit(self, begin: Callable[..., str], *given: str | Path) -> None:
        self.go(self.address("editor", begin(*given)))

    def start(self, encounter: str | dict[str, Any], party: str | None) -> None:
        self.campaign.do({"do": "start", "encounter": encounter, "held": True, "party": party})
        self.go(self.address("table"))

    def offer_start(self, name: str) -> None:
        require_clear_table(self.view)
        with_a_party(self, self.campaign.encounters.saved(name), partial(self.offer_heroes, name))

    def offer_heroes(self, name: str, party: str | None) -> None:
        """Start an encounter. Where its heroes are not the party's, first ask whose fight it is."""
        if (ours := self.campaign.encounters.with_the_party(name, party)) is None:
            return self.start(name, party)
        self.open(
            f"Who fights {name}?",
            lambda: h.div(".stack")[
                h.p[
                    "Its heroes are not those of the party. If it starts as written, any who "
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
                    "Carry on",
                    self.address("editor", id),
                    "small",
                    aria_label=f"Carry on with {one.name}",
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
                    clicked(self.open, one.name, partial(self.chronicle, one.number)),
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
                        clicked(self.edit, self.campaign.encounter_drafts.new),
                        "primary",
                        picture="plus",
                    ),
                    link("Balance one", self.address("lab", "balance"), picture="flask"),
                    upload(
                        "Import one", uploaded(self.edit, self.campaign.encounter_drafts.from_file)
                    ),
                ),
            ],
            h.div(".cards")[[self.encounter(name, data) for name, data in self.kept.items()]]
            if self.kept
            else card(
                "No encounters yet",
                h.p[
                    "Pick the foes, and Fracas says how the party is likely to fare. Or say how "
                    "hard it should be, and it picks them."
                ],
            ),
            unfinished and card("In the making", h.ul(".wares")[unfinished]),
            past and card("Fights so far", h.ul(".wares")[past]),
        )

    def encounter(self, name: str, data: dict[str, Any]) -> h.Element:
        return h.section(".card.encounter", data_key=name)[
            h.header[h.h2[name], "map" in data and tag("with a map")],
            gauges({side: _roll_call(members) for side, members in data["sides"].items()}),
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
                    clicked(self.edit, self.campaign.encounter_drafts.from_saved, name),
                    "small",
                    aria_label=f"Edit {name}",
                ),
                button(
                    "Stat cards",
                    clicked(offer_cards, self, data),
                    "small quiet",
                ),
                button(
                    "Delete",
                    deleting(self, "encounter", name),
                    "small quiet",
                    aria_label=f"Delete {name}",
                ),
            ),
        ]

    def chronicle(self, number: int) -> h.Node:
        return h.div(".log", tabindex="0")[plain_lines(runs(self.campaign.log(fight=number)))]
