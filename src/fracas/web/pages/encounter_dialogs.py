"""The checks and dialogs that the list of encounters and the editor share."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from fracas.campaign.views.models import View
from fracas.common.errors import IllegalError
from fracas.render.sheets.pdf import cards_pdf
from fracas.web.components.widgets import button, buttons
from fracas.web.live.handlers import Attributes, clicked
from fracas.web.pages.panel_host import PanelHost


def require_no_fight(view: View) -> None:
    """Raise `IllegalError` if a fight is still being played."""
    if (fight := view.fight) and not fight.over:
        raise IllegalError(f"{fight.name} is still under way; end it at the table first")


def offer_cards(host: PanelHost, data: dict[str, Any]) -> None:
    """Offer an encounter's stat cards as a PDF."""
    preview = host.campaign.encounters.preview(data)
    if preview.encounter is None:
        raise IllegalError(preview.problems)
    host.offer_print(preview.encounter.name, partial(cards_pdf, preview.encounter))


def ask_party_side(
    host: PanelHost, data: dict[str, Any], then: Callable[[str | None], object]
) -> None:
    """Call `then` with the party's side if the GM had to be asked for it, or else with None."""
    if not (sides := host.campaign.encounters.doubtful_sides(data)):
        then(None)
        return
    host.open(
        "Which side is the party?",
        lambda: h.div(".stack")[
            h.p["Its characters join the party, and every player can then read their sheets."],
            buttons([button(side, clicked(then, side)) for side in sides]),
        ],
    )


def delete_action(host: PanelHost, kind: str, name: str) -> Attributes:
    """Make a button ask, and then delete one of the campaign's encounters or enemies."""
    delete = partial(host.do, host.view.revision, {"do": "forget", "name": name, "kind": kind})
    warning = f"The campaign will no longer have this {kind}."
    return clicked(host.confirm, f"Delete {name}?", warning, "Delete it", delete)
