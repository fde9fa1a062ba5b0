"""The page on which the GM reads a player's hero, and approves it or sends it back."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.campaign.drafts.approvals import LONGEST_REPLY
from fracas.campaign.drafts.store import GONE
from fracas.campaign.drafts.submissions import Submission
from fracas.campaign.views.models import TokenView
from fracas.common.errors import Problem, UnreadableError
from fracas.files.writing import as_yaml
from fracas.render.sheets.html import sheet_fragment
from fracas.web.components.tokens import badge
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    empty,
    labelled,
    problem,
    sentence,
    submit,
)
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.campaign_base import GamePage


def progress(draft: Submission) -> str:
    """Tell the GM where a player's draft stands."""
    if not draft.seated:
        return f"Kept for {draft.player}, who has no seat now"
    if draft.status == "sent":
        return f"{draft.player} asks you to approve it"
    if draft.status == "sent back":
        return f"Sent back to {draft.player}"
    return f"{draft.player} is still working on it"


class ApprovalPage(GamePage):
    """Shows a draft as it was when it was opened, so that nothing changes as the GM reads."""

    for_players, tab = False, "players"

    def set_up(self) -> None:
        self.id, self.is_stale = self.context.subject, False
        self.read()

    def read(self) -> None:
        self.review = self.campaign.approvals.review(self.id)

    def load(self) -> None:
        # The party or the rules may have changed.
        if self.campaign.approvals.version(self.id) == self.review.version:
            self.read()

    def refresh(self) -> bool:
        if self.leaving:
            return False
        changed, before = super().refresh(), self.is_stale
        if (draft := next((it for it in self.submissions if it.id == self.id), None)) is None:
            raise UnreadableError(GONE)
        self.draft = draft
        self.is_stale = self.campaign.approvals.version(self.id) != self.review.version
        return changed or self.is_stale != before

    def decide(self, how: Callable[..., None], *arguments: str) -> None:
        """Act on the draft, once, and go back to the list."""
        if not self.leaving:
            how(self.id, *arguments)
        self.go(self.address("players"))

    def contents(self) -> h.Node:
        review = self.review
        self.campaign.portraits.publish(review.portrait)
        token = TokenView(label="", icon=self.game.token_art.hero, portrait=review.portrait)
        extras = h.ul(".wares")[[h.li[h.div[sentence(one)]] for one in review.extras]]
        file = h.p(".note")[as_yaml(self.game.key, review.data)]
        return (
            h.div(".heading")[h.h1(".portrayed")[badge(token, 0), review.sheet.name]],
            h.div(".halves")[
                h.div(".stack")[
                    card(
                        "Worth a look",
                        extras
                        if review.extras
                        else empty("No extra money, experience, items, effects or homebrew."),
                        [problem(one) for one in review.sheet.problems if one.severity != "error"],
                        h.details[h.summary["Every choice, as a file"], file],
                    ),
                    card(progress(self.draft), self.decision()),
                ],
                h.section(".card", aria_label="The sheet")[sheet_fragment(review.sheet)],
            ],
        )

    def decision(self) -> h.Node:
        """Render what the GM can do with the draft as it stands."""
        review, approvals = self.review, self.campaign.approvals
        if self.is_stale:
            return (
                h.p(role="status")["It has changed since you opened it."],
                buttons(button("Show the new version", clicked(self.read), "primary")),
            )
        if not self.draft.awaits_gm:
            discard = partial(self.decide, self.campaign.hero_drafts.discard)
            warning = f"{self.draft.player} loses it, and Undo does not bring it back."
            ask = clicked(self.confirm, "Throw this draft away?", warning, "Throw away", discard)
            return buttons(button("Throw away", ask, "quiet"))

        def send_back(filled: FormValues) -> None:
            self.decide(approvals.send_back, review.version, str(filled.get("note", "")))

        approve = clicked(self.decide, approvals.approve, review.version)
        note = h.textarea(name="note", rows="3", maxlength=LONGEST_REPLY, data_kept=True)
        return (
            [problem(Problem("error", one)) for one in review.obstacles],
            self.view.fight and h.p(".hint")["Next, you can bring it into the fight under way."],
            not review.obstacles
            and buttons(button("Approve", approve, "primary", picture="check")),
            h.form(".stack", submitted(send_back), data_key="reply")[
                labelled(f"Or say what {self.draft.player} should change", note),
                buttons(submit("Send back", "")),
            ],
        )
