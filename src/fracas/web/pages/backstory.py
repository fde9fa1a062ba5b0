"""The card on a hero's page in which its player, or the GM, edits its backstory."""

import htpy as h

from fracas.campaign.commands.notes import LONGEST_BACKSTORY, SetBackstory
from fracas.gamekit.downtime.character_merge import merged_text
from fracas.web.components.widgets import button, buttons, card, labelled, submit
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.campaign_base import CampaignPage


class BackstoryEditor:
    """Edits a hero's private notes. It is no dialog, so that a prompt can be answered meanwhile."""

    def __init__(self, page: CampaignPage) -> None:
        self.page, self.is_open = page, False
        self.hero = self.stored = ""
        self.original = ""  # the backstory as it was when the box was opened

    def follow(self, hero: str, stored: str) -> None:
        """Take the hero's present name and backstory."""
        self.hero, self.stored = hero, stored

    def open(self) -> None:
        if not self.is_open:
            self.is_open, self.original = True, self.stored

    def save(self, filled: FormValues) -> None:
        """Store the text, with whatever someone else has written since the box was opened."""
        campaign = self.page.campaign
        revision, now = campaign.view().revision, campaign.sheet(self.hero).notes
        text = merged_text(self.original, str(filled.get("text", "")), now)
        if text != now:
            command = {"do": SetBackstory.verb, "who": self.hero, "text": text}
            campaign.do(command, revision=revision)
        self.is_open = False
        self.page.show_notice("The backstory is saved.")

    def render(self) -> h.Node:
        if not self.is_open:
            return None
        readers = "this hero's player and you" if self.page.gm else "you and the GM"
        longest = None if self.page.gm else max(LONGEST_BACKSTORY, len(self.original))
        box = h.textarea(name="text", rows="10", maxlength=longest)
        cancel = clicked(setattr, self, "is_open", False)
        editor = card(
            "Backstory and notes",
            h.form(".stack", submitted(self.save))[
                labelled(f"Only {readers} can read this", box[self.original]),
                buttons(submit("Save"), button("Cancel", cancel, "quiet")),
            ],
        )
        return h.div(data_key="backstory")[editor]
