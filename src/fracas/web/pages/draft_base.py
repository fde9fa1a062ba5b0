"""A page that edits a draft, which another tab may be editing too."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from fracas.campaign.drafts.store import Kind
from fracas.campaign.state import Draft
from fracas.common.errors import IllegalError
from fracas.web.components.widgets import button
from fracas.web.live.handlers import clicked
from fracas.web.pages.campaign_base import CampaignPage

MOST_UNDONE = 200


class DraftPage(CampaignPage):
    for_players = False
    kind: Kind

    def begin(self) -> None:
        self.stored: Draft = self.campaign.drafts.get(self.kind, self.seat.of)
        self.earlier: list[Draft] = []
        self.leaving = False

    def refresh(self) -> bool:
        """Once the draft has gone, the page stays as it was until the browser has left."""
        if self.leaving:
            return False
        before, self.stored = self.stored, self.campaign.drafts.get(self.kind, self.seat.of)
        self.stale = self.stale or before != self.stored
        return super().refresh() or before != self.stored

    def rewrite(self, how: Callable[..., object], *arguments: Any) -> None:
        how(self.seat.of, *arguments)
        self.earlier = [*self.earlier[1 - MOST_UNDONE :], self.stored]

    def take_back(self) -> None:
        if not self.earlier:
            raise IllegalError("there is no change to this draft to undo")
        self.campaign.drafts.put(self.earlier.pop(), self.seat.of)

    def history(self) -> h.Node:
        undoing = clicked(self.take_back)
        return button(
            "Undo",
            undoing,
            "quiet",
            picture="undo",
            aria_disabled=str(not self.earlier).lower(),
            aria_keyshortcuts="Control+Z",
        )

    def leave(self, how: Callable[..., object], to: str | None = None) -> None:
        if not self.leaving:
            how(self.seat.of)
        self.leaving = True
        self.go(self.address(to or self.tab))

    def throw_away_button(self) -> h.Element:
        warning = (
            "What was saved before stays as it is."
            if self.stored.original
            else "It cannot be brought back."
        )
        asking = clicked(
            self.confirm,
            "Throw this draft away?",
            warning,
            "Throw away",
            partial(self.leave, self.campaign.drafts.discard),
        )
        return button("Throw away", asking, "quiet")
