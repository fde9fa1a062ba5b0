"""All of the builder that depends on whose draft it is: the GM's, or a player's."""

import htpy as h

from fracas.web.components.widgets import button
from fracas.web.live.handlers import clicked
from fracas.web.pages.draft_base import DraftPage


class HeroDraftPage(DraftPage):
    """The base of the builder."""

    kind, tab = "character", "party"

    def status_card(self) -> h.Node:
        """Render where a player's draft stands with the GM."""
        return None

    def story_card(self) -> h.Node:
        """Render the portrait and the backstory."""
        return None

    def finish_button(self) -> h.Node:
        """Render the button that ends the work."""
        label = "Save to the party" if self.stored.original else "Add to the party"
        return button(label, clicked(self.leave, self.campaign.hero_drafts.save), "primary")
