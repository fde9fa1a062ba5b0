"""The page on which an entry of any table is made or changed. Every change is saved as a draft."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.campaign.drafts.entries import is_begun
from fracas.campaign.drafts.entry_form import Field, every_field
from fracas.campaign.drafts.entry_review import NAME, WHOLE
from fracas.campaign.library.descriptions import Description, describe
from fracas.campaign.library.house_rules import ENEMIES, next_rulebook
from fracas.common.english import listing
from fracas.common.errors import Path, Problem
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.render.sheets.html import card_fragment
from fracas.web.components.widgets import button, buttons, card, checkbox, empty, problem
from fracas.web.live.handlers import clicked, toggled, typed
from fracas.web.pages.draft_base import DraftPage
from fracas.web.pages.homebrew.fields import Controls, notes
from fracas.web.pages.homebrew.odds import EntryOddsPanel


class EntryPage(DraftPage):
    """Edits the draft of an entry, beside what it comes to and what it does to the odds."""

    kind, tab = "entry", "homebrew"

    def set_up(self) -> None:
        super().set_up()
        self.table = self.game.book.tables[self.stored.data["table"]].kind
        self.form, self.odds = Controls(self), EntryOddsPanel(self, self.server.previews)
        self.save_tried = False

    def load(self) -> None:
        self.review = self.campaign.entry_drafts.review(self.context.subject)
        self.odds.load(self.review, self.table.name)
        self.described: Description | None = None
        if self.review.after and self.review.command:
            book = next_rulebook(self.review.after)
            table = book.tables[self.table.name]
            self.described = describe(self.game, book, table, table[self.review.command.name])

    def refresh(self) -> bool:
        changed = super().refresh()
        return self.odds.refresh() or changed

    def close(self) -> None:
        self.odds.close()

    def set_value(self, path: Path, value: object) -> None:
        self.apply_edit(self.campaign.entry_drafts.set_value, ("values", *path), value)

    def change_field(self, path: Path, change: Callable[[Field], object]) -> None:
        self.apply_edit(self.campaign.entry_drafts.change_field, path, change)

    def set_confirmed(self, key: str, confirmed: bool) -> None:
        keys = [one for one in self.stored.data["confirmed"] if one != key] + [key] * confirmed
        self.apply_edit(self.campaign.entry_drafts.set_value, ("confirmed",), keys)

    def make_missing(self, table: str, path: Path) -> None:
        """Go and make an entry for the field at `path`. Saving that comes back here."""
        if not self.leaving:
            origin = {"section": "entry", "draft": self.context.subject, "path": list(path)}
            self.go(self.address("entry", self.campaign.entry_drafts.new(table, None, origin)))

    def problems_at(self, path: Path) -> list[Problem]:
        needed = self.save_tried and path in self.review.missing
        return [Problem("error", "this is needed")] * needed + self.review.problems.get(path, [])

    def leave(self, how: Callable[..., object], to: str | None = None) -> None:
        """Save or discard the draft, and go back to where it was begun, if that is still there."""
        if self.leaving:
            return
        how(self.context.subject)
        origin, drafts = self.stored.data["origin"], self.campaign.drafts
        id = origin.get("draft", "")
        if id and id not in drafts.of_kind("entry") | drafts.of_kind("encounter"):
            origin, id = {}, ""
        self.go(self.address(origin.get("section", self.tab), id or origin.get("term", "")))

    def save(self) -> None:
        self.save_tried = True
        self.leave(self.campaign.entry_drafts.save)

    def contents(self) -> h.Node:
        row, noun = self.review.row, self.table.noun
        at_once = not row and self.table.name in (ENEMIES, EFFECTS.name, SPECIALS.name)
        waits = bool(self.view.fight) and not at_once
        cancel = button("Cancel", clicked(self.leave, self.campaign.drafts.discard), "quiet")
        save = partial(button, "Save", clicked(self.save), "primary")
        return (
            h.div(".heading")[
                h.div[
                    h.h1[f"Change {row.title}" if row else f"New {noun}"],
                    h.p["For this campaign", ", from its next fight" * waits, "."],
                ],
                buttons(self.discard_button() if is_begun(self.stored) else cancel, save()),
            ],
            h.div(".workbench.entry")[
                h.section(".card", aria_label="Form")[
                    None if self.review.printed else self.name_box(),
                    self.form.grid(self.review.fields),
                    self.stand_ins(),
                    buttons(save()),
                    # On a phone, what it does is below the whole form.
                    h.p(".pinned", aria_hidden="true")[
                        self.described.line if self.described else ""
                    ],
                ],
                h.div(".stack.result")[
                    self.result(),
                    self.odds.render("In place of" if self.table.name == ENEMIES else "Try it on"),
                ],
            ],
        )

    def name_box(self) -> h.Element:
        aria, below = notes(("title",), "", self.problems_at(NAME))
        report = typed(self.apply_edit, self.campaign.entry_drafts.set_value, NAME)
        box = h.input(report, aria, value=self.stored.name, autocomplete="off")
        return h.div(".field.title")[h.label[h.span(".label")["Name"], box], below]

    def stand_ins(self) -> h.Node:
        """Render a box to tick for each figure of ours, since the book's may be the same."""
        row, confirmed = self.review.row, self.stored.data["confirmed"]
        ticks = [
            checkbox(
                one.label,
                one.cell.key in confirmed,
                toggled(self.set_confirmed, one.cell.key),
                aria_label=f"{one.label} is right",
            )
            for one in self.review.fields
            if row and self.review.printed and row.stands_in(one.cell.key)
        ]
        legend = h.legend(".label")["These figures are ours. Tick any that your book has too"]
        return bool(ticks) and h.fieldset[legend, h.div(".ticks")[ticks]]

    def result(self) -> h.Element:
        """Render what the entry comes to, or what it still lacks."""
        review, body = self.review, list[h.Node]()
        if found := self.described:
            body += [found.line and h.p(".sentence")[found.line]]
            body += [h.p[h.b[name], " ", words] for name, words in found.carried.items()]
            body += [card_fragment(found.card, self.game) if found.card else None]
        elif any(path not in (NAME, WHOLE) for path in review.problems):
            body += [empty("Fix the problems that are marked in the form.")]
        labels = {one.path: one.label for one in every_field(review.fields)} | {NAME: "Name"}
        if review.missing:
            groups = {path[:end] for path in review.missing for end in range(len(path))}
            boxes = [f"“{labels[it]}”" for it in review.missing if it not in groups]
            body += [empty(f"Still to fill in: {listing(boxes)}.")]
        whole = review.problems.get(WHOLE, [])
        if not (self.save_tried or self.stored.data["values"]):
            whole = []
        return card("What it does", h.div(".stack", role="status")[body, map(problem, whole)])
