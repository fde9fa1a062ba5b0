"""The base of the hero builder: the parts that differ between the GM's draft and a player's."""

from functools import partial
from pathlib import Path

import htpy as h

from fracas.campaign.commands.notes import LONGEST_BACKSTORY
from fracas.campaign.drafts.player_drafts import Status
from fracas.campaign.state import Draft
from fracas.campaign.views.models import TokenView
from fracas.files.maps.map_files import read_bytes
from fracas.render.sheets.html import sheet_fragment
from fracas.web.components.tokens import badge
from fracas.web.components.widgets import button, buttons, card, labelled, link, upload
from fracas.web.live.handlers import clicked, typed, uploaded
from fracas.web.pages.draft_base import DraftPage
from fracas.web.pages.token_dialog import PICTURE_ENDINGS
from fracas.web.pages.turn_guide import turn_guide_button


class HeroDraftPage(DraftPage):
    """The base of the builder. While the GM has a player's draft, it only shows the sheet."""

    kind, tab, for_players = "character", "party", True
    status: Status = "unsent"

    def read_draft(self) -> Draft:
        return self.campaign.hero_drafts.get(self.context.subject)

    def revert(self, earlier: Draft) -> None:
        self.campaign.hero_drafts.revert(self.context.subject, earlier)

    def discard(self, id: str) -> None:
        self.campaign.hero_drafts.discard(id)

    def refresh(self) -> bool:
        """Follow the draft. Once it is approved, go to the hero's own page."""
        changed, before = super().refresh(), self.status
        if not (self.gm or self.leaving):
            self.status = self.campaign.submissions.status(self.context.subject)
            if self.status == "approved":
                hero = self.stored.approved_as or ""
                self.go(
                    self.address("hero", hero) if hero in self.own_ids else self.address("party")
                )
        return changed or self.status != before

    def bar(self) -> h.Node:
        return super().bar(), not self.gm and self.status != "sent" and self.undo_buttons()

    def body(self) -> h.Node:
        if self.status not in ("sent", "approved"):
            return super().body()
        sheet = self.campaign.hero_drafts.preview(self.stored.data).sheet
        take_back = clicked(self.campaign.submissions.take_back, self.context.subject)
        waiting = card(
            "Sent to the GM",
            h.p(role="status")["Waiting for the GM to approve it. This page will go on by itself."],
            buttons(
                button("Take it back to change it", take_back),
                turn_guide_button(self, "quiet"),
                link("Chat", self.address("chat"), "quiet", picture="talk"),
            ),
        )
        return (
            h.div(".floating")[self.prompt()],
            h.div(".heading")[h.h1(".portrayed")[self.portrait(), sheet.name]],
            h.div(".halves", data_key="sent")[
                waiting if self.status == "sent" else card("Approved"),
                h.div(".card")[sheet_fragment(sheet)],
            ],
        )

    def status_card(self) -> h.Node:
        """Render the GM's note, if a player's draft has been sent back."""
        if self.status != "sent back":
            return None
        return h.section(".card", role="status")[
            h.header[h.h2["The GM has sent this back"]],
            self.stored.reply and h.p(".note")[f"“{self.stored.reply}”"],
            h.p(".hint")["Make your changes, and send it again."],
        ]

    def portrait(self) -> h.Node:
        """Render the draft's portrait, or else the token that its hero has or would have."""
        if id := self.stored.portrait:
            self.campaign.portraits.publish(id)
            return badge(TokenView(label="", portrait=id), 0)
        own = (one.token for one in self.view.heroes if one.id == self.stored.subject)
        return badge(next(own, TokenView(label="", icon=self.game.token_art.hero)), 0)

    def story_card(self) -> h.Node:
        """Render the portrait and the backstory, which is the hero's private notes."""
        drafts, id = self.campaign.hero_drafts, self.context.subject

        def take(file: Path) -> None:
            drafts.set_portrait(id, self.campaign.portraits.keep(read_bytes(file)))

        def write(text: str) -> None:
            self.apply_edit(drafts.edit, {("notes",): text})

        remove = clicked(partial(drafts.set_portrait, id, None))
        readers = "this hero's player and you" if self.gm else "you and the GM"
        # A new key replaces the box, or typing on would overwrite what the player has just saved.
        key = f"story {hash((self.stored.original or {}).get('notes'))}"
        longest = None if self.gm else LONGEST_BACKSTORY
        box = h.textarea(typed(write), rows="6", maxlength=longest, data_key=key)
        return card(
            "Portrait and backstory",
            h.div(".portrayed")[
                self.portrait(),
                buttons(
                    upload("Choose a portrait", uploaded(take), PICTURE_ENDINGS),
                    self.stored.portrait and button("Remove it", remove, "quiet"),
                ),
            ],
            h.p(".hint")["A photo or a drawing, of up to 30 MB. The whole party will see it."],
            labelled(
                "Backstory and notes",
                box[self.stored.data.get("notes", "")],
                f"Only {readers} can read this, so it can hold secrets.",
            ),
        )

    def finish_button(self) -> h.Node:
        """Render the button that ends the work."""
        if not self.gm:
            send = clicked(self.campaign.submissions.send, self.context.subject)
            return button("Send to the GM", send, "primary")
        label = "Save to the party" if self.stored.original else "Add to the party"
        return button(label, clicked(self.leave, self.campaign.hero_drafts.save), "primary")
