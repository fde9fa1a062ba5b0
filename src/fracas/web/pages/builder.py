"""The hero builder: the choices beside the sheet. Every change is saved as a draft."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.campaign.drafts.hero_preview import HeroPreview
from fracas.common.english import plural
from fracas.common.errors import IllegalError, OutOfDateError, Path, Problem
from fracas.files.writing import as_yaml
from fracas.gamekit.character.builder import UNNAMED, Edits, fields_in
from fracas.render.sheets.html import sheet_fragment
from fracas.render.sheets.pdf import sheet_pdf
from fracas.web.components.builder_fields import BuilderFields, anchor, budget_left
from fracas.web.components.widgets import button, buttons, tag
from fracas.web.live.handlers import clicked
from fracas.web.pages.draft_base import DraftPage


class BuilderPage(DraftPage):
    """Edits the draft of a hero."""

    kind, tab, look = "character", "party", "builder"

    def load(self) -> None:
        self.draft = self.campaign.hero_drafts.get(self.context.subject)
        self.preview = self.campaign.hero_drafts.preview(self.draft.data)

    def edit(self, edits: Edits) -> None:
        self.apply_edit(self.campaign.hero_drafts.edit, edits)

    def edit_list(self, rendered: HeroPreview, edits: Edits) -> None:
        """Apply edits that use a list's indexes, unless the list has changed since."""
        if any(
            rendered.data.get(str(path[0])) != self.preview.data.get(str(path[0])) for path in edits
        ):
            raise OutOfDateError("that list has changed since you saw it; look again")
        self.edit(edits)

    def fill_in(self) -> None:
        """Spend what is left at random, and report any errors that remain."""
        self.apply_edit(self.campaign.hero_drafts.fill_in)
        self.load()
        if errors := [one for one in self.preview.sheet.problems if one.severity == "error"]:
            self.show_error(
                IllegalError([Problem("error", "this is still for you to mend:"), *errors])
            )

    def randomize(self) -> None:
        """Replace the draft with a random hero, asking first unless it is untouched."""
        afresh = partial(self.apply_edit, partial(self.campaign.hero_drafts.fill_in, afresh=True))
        if self.draft.name == UNNAMED and not self.undo_stack:
            afresh()
        else:
            self.confirm(
                "Start afresh?",
                f"A random hero takes the place of {self.draft.name}.",
                "Surprise me",
                afresh,
            )

    def edit_field(self, path: Path, make_edits: Callable[..., Edits]) -> None:
        """Apply the edits that `make_edits` gives for the field at `path`, as it is now."""
        fields = (one for part in self.preview.parts for one in fields_in(part.fields))
        if (field := next((one for one in fields if one.path == path), None)) is None:
            raise OutOfDateError("that choice is no longer there")
        self.edit(make_edits(field))

    def export(self) -> None:
        self.download(as_yaml(self.game.key, self.preview.data), self.draft.name, ".yaml")

    def contents(self) -> h.Node:
        preview, sheet = self.preview, self.preview.sheet
        errors = sum(one.severity == "error" for one in sheet.problems)
        places = {part.budget: anchor(part) for part in reversed(preview.parts)}
        return (
            h.div(".heading")[
                h.div[h.h1[sheet.name], h.p["Saved as a draft, as you go."]],
                buttons(
                    button(
                        "Fill in the rest for me",
                        clicked(self.fill_in),
                        picture="spark",
                    ),
                    not self.draft.original
                    and button(
                        "Surprise me",
                        clicked(self.randomize),
                        picture="die",
                    ),
                    button(
                        "Print",
                        clicked(
                            lambda: self.offer_print(
                                self.draft.name, partial(sheet_pdf, self.preview.sheet)
                            )
                        ),
                        "quiet",
                        picture="print",
                    ),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                    self.discard_button(),
                ),
            ],
            h.div(".budgets.card")[
                h.div[
                    [
                        h.a(href=f"#{places.get(name, anchor(preview.parts[0]))}")[
                            budget_left(name, budget)
                        ]
                        for name, budget in sheet.budgets.items()
                        if budget.allowed or budget.spent
                    ]
                ],
                h.a(".to-sheet", href="#sheet")["Sheet"],
                h.span(role="status")[
                    tag(plural(errors, "problem"), "bad") if errors else tag("Legal", "good")
                ],
                button(
                    "Save to the party" if self.draft.original else "Add to the party",
                    clicked(self.leave, self.campaign.hero_drafts.save),
                    "primary",
                ),
            ],
            h.div(".workbench")[
                h.div(".stack")[
                    map(
                        BuilderFields(
                            preview, self.edit, partial(self.edit_list, preview), self.edit_field
                        ).part,
                        preview.parts,
                    )
                ],
                h.section("#sheet.card", aria_label="The sheet", tabindex="0")[
                    sheet_fragment(sheet)
                ],
            ],
        )
