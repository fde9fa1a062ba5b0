"""The dialog that shows the few best moves of whoever is up."""

from collections.abc import Callable

import htpy as h

from fracas.campaign.queries.hints import basis_of
from fracas.campaign.views.models import Advice, AdvisedMove
from fracas.render.chances import rough_percent
from fracas.web.components.widgets import button, sentence
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost


def open_hint(host: PanelHost, work_out: Callable[[], Advice]) -> None:
    """Work out the hint, and show it. Its moves are refused if the fight has since moved on."""
    revision, hint = host.view.revision, work_out()

    def row(move: AdvisedMove) -> h.Element:
        chance = move.chance is not None and f"Chance of winning: {rough_percent(move.chance)}"
        look = "small primary" if move is hint else "small"
        take = clicked(host.do, revision, move.command)
        return h.li[
            h.div[h.b[sentence(move.label)], chance and h.p(".hint")[chance]],
            button("Do this", take, look, aria_label=f"Do this: {move.label}"),
        ]

    host.open(
        f"Hint for {hint.who}",
        lambda: (h.ul(".wares")[map(row, [hint, *hint.others])], h.p(".hint")[basis_of(hint)]),
    )
