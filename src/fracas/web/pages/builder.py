"""A hero's choices beside its sheet. Every change is saved as a draft."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.files.writing import as_yaml
from fracas.kit.builder import Edits, fields_in
from fracas.kit.names import plural
from fracas.kit.problems import IllegalError, OutOfDateError, Path
from fracas.printing.hypertext import sheet_fragment
from fracas.printing.paper import sheet_pdf
from fracas.table.campaign import amend
from fracas.table.desk import building, drafts
from fracas.web.live.events import clicked
from fracas.web.pages.campaign import CampaignPage
from fracas.web.parts.choices import Choices, anchor, budget_left
from fracas.web.parts.widgets import button, buttons, tag


class BuilderPage(CampaignPage):
    for_players, tab, look = False, "party", "builder"

    def begin(self) -> None:
        self.earlier: list[dict[str, object]] = []
        self.leaving = False

    def load(self) -> None:
        if not self.leaving:
            self.draft = self.ask(building.current, self.seat.of)
            self.bench = self.ask(building.bench, self.draft.data)

    def change(self, how: Callable[..., None], *arguments: object) -> None:
        amend(self.campaign, how, self.seat.of, *arguments)
        self.earlier = [*self.earlier[-99:], self.bench.data]

    def edit(self, edits: Edits) -> None:
        self.change(building.edit, edits)

    def use(self, path: Path, making: Callable[..., Edits]) -> None:
        fields = (one for part in self.bench.parts for one in fields_in(part.fields))
        if (field := next((one for one in fields if one.path == path), None)) is None:
            raise OutOfDateError("that choice is no longer there")
        self.edit(making(field))

    def take_back(self) -> None:
        if not self.earlier:
            raise IllegalError("there is no change to this hero to undo")
        amend(self.campaign, building.rewrite, self.seat.of, self.earlier.pop())

    def history(self) -> h.Node:
        return button(
            "Undo",
            clicked(self.take_back),
            "quiet",
            picture="undo",
            aria_disabled=str(not self.earlier).lower(),
            aria_keyshortcuts="Control+Z",
        )

    def leave(self, how: Callable[..., None]) -> None:
        amend(self.campaign, how, self.seat.of)
        self.leaving = True
        self.go(self.address("party"))

    def export(self) -> None:
        self.download(as_yaml(self.rules.key, self.bench.data), self.draft.name, ".yaml")

    def contents(self) -> h.Node:
        bench, sheet = self.bench, self.bench.sheet
        errors = sum(one.severity == "error" for one in sheet.problems)
        places = {part.budget: anchor(part) for part in reversed(bench.parts)}
        throwing = clicked(
            self.confirm,
            "Throw this draft away?",
            "The hero in the party stays as it is."
            if self.draft.original
            else "It cannot be brought back.",
            "Throw away",
            partial(self.leave, drafts.discard),
        )
        return (
            h.div(".heading")[
                h.div[h.h1[sheet.name], h.p["Saved as a draft, as you go."]],
                buttons(
                    button(
                        "Fill in the rest for me",
                        clicked(self.change, building.fill_in),
                        picture="spark",
                    ),
                    not self.draft.original
                    and button(
                        "Surprise me",
                        clicked(self.change, partial(building.fill_in, afresh=True)),
                        picture="die",
                    ),
                    button(
                        "Print",
                        clicked(self.offer_print, sheet.name, partial(sheet_pdf, sheet)),
                        "quiet",
                        picture="print",
                    ),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                    button("Throw away", throwing, "quiet"),
                ),
            ],
            h.div(".budgets.card")[
                h.div[
                    [
                        h.a(href=f"#{places.get(name, anchor(bench.parts[0]))}")[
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
                    clicked(self.leave, building.enlist),
                    "primary",
                ),
            ],
            h.div(".workbench")[
                h.div(".stack")[map(Choices(bench, self.edit, self.use).part, bench.parts)],
                h.section("#sheet.card", aria_label="The sheet", tabindex="0")[
                    sheet_fragment(sheet)
                ],
            ],
        )
