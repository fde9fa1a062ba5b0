"""The hero builder: one step's choices beside the sheet. Every change is saved as a draft."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import htpy as h

from fracas.campaign.drafts.hero_preview import HeroPreview, key_in_words
from fracas.campaign.drafts.hero_starts import has_own_choices, is_blank, replaceable
from fracas.common.english import listing, plural
from fracas.common.errors import IllegalError, OutOfDateError, Path, Problem
from fracas.files.writing import as_yaml
from fracas.gamekit.character.builder import Edits, fields_in, is_chosen
from fracas.gamekit.character.starting_points import StartingPoint
from fracas.gamekit.rulebook.figures import STAND_IN_MARK
from fracas.render.sheets.html import sheet_fragment
from fracas.render.sheets.layout import STAND_IN_NOTE
from fracas.render.sheets.pdf import sheet_pdf
from fracas.web.components.builder_fields import BuilderFields, budget_left
from fracas.web.components.builder_steps import (
    ALL,
    REVIEW,
    START,
    WHO,
    BuilderStep,
    slug,
    starting_points_card,
    step_links,
    steps_of,
)
from fracas.web.components.widgets import button, buttons, problem, tag
from fracas.web.live.handlers import clicked
from fracas.web.pages.base import Page
from fracas.web.pages.campaign_base import PageContext
from fracas.web.pages.hero_draft_base import HeroDraftPage


class BuilderPage(HeroDraftPage):
    """Edits the draft of a hero. Its subject is the draft's id, and perhaps a dot and a step."""

    look = "builder"

    def __init__(self, context: PageContext) -> None:
        id, _, self.step = context.subject.partition(".")
        # The labels of what was chosen when the step opened. These lead their lists, and stay the
        # same while it is edited, so that no row moves from under a finger.
        self.leading: set[str] | None = None
        super().__init__(replace(context, subject=id))

    def take_over_from(self, outdated: Page) -> None:
        super().take_over_from(outdated)
        if isinstance(outdated, BuilderPage):
            self.step = outdated.step

    def load(self) -> None:
        self.draft = self.campaign.hero_drafts.get(self.context.subject)
        self.preview = self.campaign.hero_drafts.preview(self.draft.data)
        self.point = self.game.starting_points.get(self.draft.starting_point)
        with_start = bool(self.game.starting_points) and not self.draft.original
        self.steps = steps_of(self.preview, with_start=with_start)
        titles = {slug(title): title for title in [*(one.title for one in self.steps), ALL]}
        self.step = titles.get(slug(self.step)) or self._opening_step()
        if self.leading is None:
            fields = (one for part in self.preview.parts for one in fields_in(part.fields))
            self.leading = {
                one.label
                for one in fields
                if is_chosen(one) or one.path in self.preview.problems_at
            }

    def _opening_step(self) -> str:
        if self.draft.original:
            return ALL if self.gm else WHO
        return self.steps[0].title if is_blank(self.draft) else REVIEW

    def show_step(self, title: str) -> None:
        self.step, self.leading = title, None

    def undo_edit(self) -> None:
        super().undo_edit()
        self.leading = None

    def edit(self, edits: Edits) -> None:
        self.apply_edit(self.campaign.hero_drafts.edit, edits)

    def edit_list(self, rendered: HeroPreview, edits: Edits) -> None:
        """Apply edits that use a list's indexes, unless the list has changed since."""
        if any(
            rendered.data.get(str(path[0])) != self.preview.data.get(str(path[0])) for path in edits
        ):
            raise OutOfDateError("that list has changed since you saw it; look again")
        self.edit(edits)

    def edit_field(self, path: Path, make_edits: Callable[..., Edits]) -> None:
        """Apply the edits that `make_edits` gives for the field at `path`, as it is now."""
        fields = (one for part in self.preview.parts for one in fields_in(part.fields))
        if (field := next((one for one in fields if one.path == path), None)) is None:
            raise OutOfDateError("that choice is no longer there")
        self.edit(make_edits(field))

    def _generate(self, how: Callable[..., object], *arguments: object) -> None:
        """Have choices made for the hero, and report whatever they could not put right."""
        self.apply_edit(how, *arguments)
        self.leading = None
        self.load()
        if errors := [one for one in self.preview.sheet.problems if one.severity == "error"]:
            self.show_error(
                IllegalError([Problem("error", "you still need to fix this:"), *errors])
            )

    def fill_in(self) -> None:
        """Spend what is left, to suit the starting point or else at random."""
        self._generate(self.campaign.hero_drafts.fill_in)

    def start_as(self, point: StartingPoint) -> None:
        """Rebuild the hero from a starting point, asking first if that would undo anyone's work."""

        def start() -> None:
            self._generate(self.campaign.hero_drafts.start_as, point.name)
            if shortfall := point.shortfall(self.draft.data):
                self.show_error(IllegalError(shortfall))

        lost = replaceable(self.game, self.draft.data)
        if lost and has_own_choices(self.game, self.draft):
            warning = f"This replaces the {listing(map(key_in_words, lost))}. You can undo it."
            self.confirm(f"Start again as {point.name}?", warning, "Replace them", start)
        else:
            start()

    def randomize(self) -> None:
        """Replace the draft with a random hero, asking first unless it is untouched."""

        def afresh() -> None:
            self._generate(partial(self.campaign.hero_drafts.fill_in, afresh=True))
            if self.step == START:
                self.show_step(REVIEW)

        if is_blank(self.draft):
            afresh()
        else:
            warning = f"A random hero takes the place of {self.draft.name}."
            self.confirm("Start again?", warning, "Surprise me", afresh)

    def export(self) -> None:
        self.download(as_yaml(self.game.key, self.preview.data), self.draft.name, ".yaml")

    def contents(self) -> h.Node:
        titles = [one.title for one in self.steps]
        place = titles.index(self.step) if self.step in titles else None
        where = ALL if place is None else f"Step {place + 1} of {len(titles)}"
        return (
            h.div(
                ".heading",
                data_page_address=self.address(
                    "builder", f"{self.context.subject}.{slug(self.step)}"
                ),
            )[
                h.div(data_reveal=self.step)[
                    h.h1[self.preview.sheet.name], h.p[f"{where}. Saved as you go."]
                ],
                self._tools(),
            ],
            self.status_card(),
            step_links(self.steps, self.step, self.show_step),
            h.div(class_="workbench ending" if self.step in (REVIEW, ALL) else "workbench")[
                h.div(
                    ".stack",
                    role="group",
                    aria_label=self.step,
                    tabindex="-1",
                    data_key=self.step,
                    data_autofocus=bool(self.events),
                )[
                    [self._cards(one) for one in self.steps if self._shows(one)],
                    self.step not in (START, REVIEW)
                    and h.p(".hint")[f"{STAND_IN_MARK} {STAND_IN_NOTE}."],
                    self.step != START and self._shortcuts(),
                ],
                self._step_bar(place),
                h.section("#sheet.card", aria_label="The sheet", tabindex="0")[
                    sheet_fragment(self.preview.sheet)
                ],
            ],
        )

    def _shows(self, step: BuilderStep) -> bool:
        return bool(step.parts) if self.step == ALL else step.title == self.step

    def _tools(self) -> h.Element:
        def print_sheet() -> None:
            self.offer_print(self.draft.name, partial(sheet_pdf, self.preview.sheet))

        return buttons(
            not self.draft.original
            and button("Surprise me", clicked(self.randomize), "quiet", picture="die"),
            button("Print", clicked(print_sheet), "quiet", picture="print"),
            button("Export", clicked(self.export), "quiet", picture="download"),
            self.discard_button(),
        )

    def _is_useful(self, name: str) -> bool:
        """Say whether the hero's starting point favours something; with none, whether any does."""
        points = [self.point] if self.point else self.game.starting_points.values()
        return any(one.favours(name) for one in points)

    def _cards(self, step: BuilderStep) -> h.Node:
        if step.title == START:
            points = list(self.game.starting_points.values())
            return starting_points_card(
                points, self.draft.starting_point, partial(clicked, self.start_as)
            )
        if step.title == REVIEW:
            return self._review()
        fields = BuilderFields(
            self.game,
            self.preview,
            self.edit,
            partial(self.edit_list, self.preview),
            self.edit_field,
            self.leading or set(),
            self._is_useful,
        )
        return [fields.part(part) for part in step.parts], step.title == WHO and self.story_card()

    def _review(self) -> h.Element:
        """Render what is left to spend and every problem, each with a way to its step."""
        spent_in = {part.budget: one.title for one in self.steps for part in one.parts}
        budgets = [
            button(
                budget_left(name, budget),
                clicked(self.show_step, spent_in.get(name, WHO)),
                "quiet small",
            )
            for name, budget in self.preview.sheet.budgets.items()
            if budget.allowed or budget.spent
        ]
        problems = [
            problem(
                found.problem,
                button(f"Go to {one.title}", clicked(self.show_step, one.title), "small"),
            )
            for one in self.steps
            for found in one.problems
        ]
        return h.section(".card")[
            h.header[h.h2[REVIEW]], buttons(budgets), h.div(".problem-list")[problems]
        ]

    def _shortcuts(self) -> h.Element:
        return buttons(
            button("Fill in the rest for me", clicked(self.fill_in), picture="spark"),
            self.step not in (REVIEW, ALL)
            and button("Skip to the end", clicked(self.show_step, REVIEW), "quiet"),
        )

    def _step_bar(self, place: int | None) -> h.Element:
        """Render Back and Next, whether the hero is legal, and the button that ends the work."""

        def move(label: str, by: int, look: str) -> h.Node:
            if place is None or not 0 <= place + by < len(self.steps):
                return None
            show = clicked(self.show_step, self.steps[place + by].title)
            return button(label, show, look, data_key=label)

        status = tag("Legal", "good")
        if flawed := [one for one in self.steps if one.errors]:
            count = plural(sum(one.errors for one in flawed), "problem")
            where = REVIEW if flawed[0].title == self.step else flawed[0].title
            status = button(count, clicked(self.show_step, where), "small danger")
        return h.div(".step-bar.card")[
            move("Back", -1, ""),
            h.span(role="status")[status],
            move("Next", +1, "primary"),
            h.span(".finish")[self.finish_button()],
        ]
