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
from fracas.web.pages.campaign_base import GamePage

UNDO_DEPTH = 200


class DraftPage(GamePage):
    """The base of the builder and the editor. Its Undo applies to the draft alone."""

    for_players = False
    kind: Kind

    def set_up(self) -> None:
        self.stored = self.read_draft()
        self.undo_stack: list[Draft] = []
        self.leaving = False

    def read_draft(self) -> Draft:
        return self.campaign.drafts.get(self.kind, self.context.subject)

    def revert(self, earlier: Draft) -> None:
        self.campaign.drafts.put(earlier, self.context.subject)

    def discard(self, id: str) -> None:
        self.campaign.drafts.discard(id)

    def refresh(self) -> bool:
        """Reload the draft. Once it is saved or discarded, the page stays as it is until left."""
        if self.leaving:
            return False
        before, self.stored = self.stored, self.read_draft()
        self.needs_load = self.needs_load or before != self.stored
        return super().refresh() or before != self.stored

    def apply_edit(self, how: Callable[..., object], *arguments: Any) -> None:
        """Change the draft by calling `how` with its id, and remember the old one for Undo."""
        how(self.context.subject, *arguments)
        self.undo_stack = [*self.undo_stack[1 - UNDO_DEPTH :], self.stored]

    def undo_edit(self) -> None:
        """Undo this page's latest change to the draft."""
        if not self.undo_stack:
            raise IllegalError("there is no change to this draft to undo")
        self.revert(self.undo_stack[-1])
        self.undo_stack.pop()

    def undo_buttons(self) -> h.Node:
        undo = clicked(self.undo_edit)
        return button(
            "Undo",
            undo,
            "quiet",
            picture="undo",
            aria_disabled=str(not self.undo_stack).lower(),
            aria_keyshortcuts="Control+Z",
        )

    def leave(self, how: Callable[..., object], to: str | None = None) -> None:
        """Save or discard the draft by calling `how` with its id, and go to another section."""
        if not self.leaving:
            how(self.context.subject)
        self.leaving = True
        self.go(self.address(to or self.tab))

    def discard_button(self) -> h.Element:
        warning = (
            "What was saved before stays as it is."
            if self.stored.original
            else "It cannot be brought back."
        )
        discard = clicked(
            self.confirm,
            "Throw this draft away?",
            warning,
            "Throw away",
            partial(self.leave, self.discard),
        )
        return button("Throw away", discard, "quiet")
