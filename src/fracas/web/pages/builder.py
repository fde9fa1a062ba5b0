"""A hero's choices beside its sheet. Every change is saved as a draft."""

from collections.abc import Callable
from functools import partial

import htpy as h

from fracas.files.writing import as_yaml
from fracas.kit.builder import UNNAMED, Edits, fields_in
from fracas.kit.names import plural
from fracas.kit.problems import IllegalError, OutOfDateError, Path, Problem
from fracas.printing.hypertext import sheet_fragment
from fracas.printing.paper import sheet_pdf
from fracas.table.desk import building
from fracas.table.desk.building import Bench
from fracas.web.live.events import clicked
from fracas.web.pages.drafting import DraftPage
from fracas.web.parts.choices import Choices, anchor, budget_left
from fracas.web.parts.widgets import button, buttons, tag


class BuilderPage(DraftPage):
    kind, tab, look = "character", "party", "builder"

    def load(self) -> None:
        self.draft = self.ask(building.current, self.seat.of)
        self.bench = self.ask(building.bench, self.draft.data)

    def edit(self, edits: Edits) -> None:
        self.rewrite(building.edit, edits)

    def edit_as_drawn(self, drawn: Bench, edits: Edits) -> None:
        """For edits that go by a place in a list."""
        if any(drawn.data.get(str(path[0])) != self.bench.data.get(str(path[0])) for path in edits):
            raise OutOfDateError("that list has changed since you saw it; look again")
        self.edit(edits)

    def fill_in(self) -> None:
        self.rewrite(building.fill_in)
        self.load()
        if errors := [one for one in self.bench.sheet.problems if one.severity == "error"]:
            self.refuse(IllegalError([Problem("error", "this is still for you to mend:"), *errors]))

    def surprise(self) -> None:
        afresh = partial(self.rewrite, partial(building.fill_in, afresh=True))
        if self.draft.name == UNNAMED and not self.earlier:
            afresh()
        else:
            self.confirm(
                "Start afresh?",
                f"A random hero takes the place of {self.draft.name}.",
                "Surprise me",
                afresh,
            )

    def use(self, path: Path, making: Callable[..., Edits]) -> None:
        fields = (one for part in self.bench.parts for one in fields_in(part.fields))
        if (field := next((one for one in fields if one.path == path), None)) is None:
            raise OutOfDateError("that choice is no longer there")
        self.edit(making(field))

    def export(self) -> None:
        self.download(as_yaml(self.rules.key, self.bench.data), self.draft.name, ".yaml")

    def contents(self) -> h.Node:
        bench, sheet = self.bench, self.bench.sheet
        errors = sum(one.severity == "error" for one in sheet.problems)
        places = {part.budget: anchor(part) for part in reversed(bench.parts)}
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
                        clicked(self.surprise),
                        picture="die",
                    ),
                    button(
                        "Print",
                        clicked(
                            lambda: self.offer_print(
                                self.draft.name, partial(sheet_pdf, self.bench.sheet)
                            )
                        ),
                        "quiet",
                        picture="print",
                    ),
                    button("Export", clicked(self.export), "quiet", picture="download"),
                    self.throw_away_button(),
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
                h.div(".stack")[
                    map(
                        Choices(
                            bench, self.edit, partial(self.edit_as_drawn, bench), self.use
                        ).part,
                        bench.parts,
                    )
                ],
                h.section("#sheet.card", aria_label="The sheet", tabindex="0")[
                    sheet_fragment(sheet)
                ],
            ],
        )
