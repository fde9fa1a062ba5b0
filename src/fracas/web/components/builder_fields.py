"""The controls for each kind of field in the hero builder."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from fracas.campaign.drafts.hero_preview import HeroPreview
from fracas.common.errors import Path
from fracas.common.scalars import (
    LARGEST_NUMBER,
    numeral,
    read_as,
    read_name,
    read_number,
    require_in_range,
)
from fracas.gamekit.character.builder import (
    Branch,
    Catalogue,
    Edits,
    Entries,
    Field,
    Item,
    Option,
    Part,
    Pick,
    Stepper,
    Tick,
    Tree,
    Words,
    fields_in,
    is_chosen,
)
from fracas.gamekit.character.sheet import Budget
from fracas.gamekit.game import Game
from fracas.render.terms import term
from fracas.web.components.builder_steps import slug
from fracas.web.components.icons import icon
from fracas.web.components.widgets import (
    button,
    buttons,
    checkbox,
    icon_button,
    labelled,
    meter,
    problem,
    select,
    submit,
    tag,
)
from fracas.web.live.handlers import (
    Attributes,
    FormValues,
    changed,
    clicked,
    picked,
    submitted,
    toggled,
    typed,
)

LONG_RULE = 70
MOST_STEPS = 200  # past this, a number is only typed
MOST_IN_A_ROW = 8  # a range of up to this many numbers can be picked from in one press
LONG_LIST = 10  # past this many, only what is chosen or useful starts unfolded


def budget_left(name: h.Node, budget: Budget) -> h.Element:
    """Render how much of a budget is left, or by how much it is overspent."""
    left = budget.in_units(budget.allowed - budget.spent)
    look, words = ("over", f"{-left:,} over") if left < 0 else ("", f"{left:,} left")
    bought = ", ".join(
        f"{item} {budget.in_units(cost):,}" for item, cost in budget.items.items() if cost
    )
    return h.span(class_=f"budget {look}", title=bought or None)[
        h.span[name],
        h.b[icon("check") if left == 0 else None, words],
        meter(budget.spent / max(1, budget.allowed), look),
    ]


def wares(
    options: list[Option], verb: str, action_for: Callable[[Option], Attributes]
) -> h.Element:
    """Render a list of things to buy, each with a button whose handler `action_for` gives."""
    return h.ul(".wares")[
        [
            h.li(data_key=one.name)[
                h.div[h.b[one.name], h.p(".hint")[one.rule]],
                h.span(".price")[one.price],
                button(verb, action_for(one), "small", aria_label=f"{verb} {one.name}"),
            ]
            for one in options
        ]
    ]


@dataclass(frozen=True)
class BuilderFields:
    """Renders a preview's fields, and sends their edits to the three callbacks.

    `edit_list` is for edits that go by position in a list. `edit_field` finds a field afresh by its
    path, since a second click can arrive before the page is rendered again. A long
    list shows the labels in `leading` and those that are `useful`, and folds the rest.
    """

    game: Game
    preview: HeroPreview
    edit: Callable[[Edits], None]
    edit_list: Callable[[Edits], None]
    edit_field: Callable[[Path, Callable[..., Edits]], None]
    leading: set[str]
    useful: Callable[[str], bool]

    def part(self, part: Part) -> h.Element:
        """Render one part of the builder as a card."""
        budget = self.preview.sheet.budgets.get(part.budget)
        return h.section(
            ".card", id=slug(part.title), data_key=part.title, data_home=True, tabindex="-1"
        )[
            h.header[
                h.h2[part.title],
                budget_left(term(self.game, part.budget), budget) if budget else None,
            ],
            part.lead and h.p(".hint")[part.lead],
            None if budget else self.problems(part.title),
            self.shortened(part.fields),
            # These come and go with each press of + or -, and must not move the buttons.
            self.problems(part.title) if budget else None,
        ]

    def shortened(self, fields: list[Field]) -> h.Node:
        """Render fields. Of a long list, fold away what is neither chosen nor useful."""
        first = [one for one in fields if one.label in self.leading or self.useful(one.label)]
        is_list = all(isinstance(one, Stepper | Tick) for one in fields)
        if not is_list or len(fields) <= LONG_LIST or len(first) in (0, len(fields)):
            return self.fields(fields)
        rest = [one for one in fields if one not in first]
        chosen = sum(map(is_chosen, rest))
        return self.fields(first), h.details(".shelf")[
            h.summary[f"{len(rest)} more", tag(f"{chosen} chosen") if chosen else None],
            self.fields(rest),
        ]

    def name(self, field: Field) -> h.Node:
        """Render a field's label, so that a tap explains it unless its rule is shown already."""
        return field.label if field.rule else term(self.game, field.label)

    def problems(self, place: Path | str) -> h.Node:
        """Render the problems of a field or a part."""
        return h.div(".problem-list", aria_live="polite")[
            [
                problem(
                    one.problem,
                    one.fix is not None
                    and button(
                        "Remove it",
                        clicked(self.edit_list, one.fix.edits),
                        "small",
                    ),
                )
                for one in self.preview.problems_at.get(place, [])
            ]
        ]

    def fields(self, fields: list[Field]) -> h.Element:
        """Render fields in a grid. If one needs the full width, all of its kind get it."""
        wordy = {type(one) for one in fields if len(one.rule) > LONG_RULE}
        return h.div(".choices")[[self.field(one, type(one) in wordy) for one in fields]]

    def field(self, field: Field, wordy: bool) -> h.Element:
        """Render a field's control with its problems."""
        wide = (
            wordy
            or isinstance(field, Catalogue | Item | Tree | Entries)
            or getattr(field, "long", False)
        )
        problems = self.problems(field.path) if field.path in self.preview.problems_at else None
        return h.div(class_="wide" if wide else None, data_key=f"{field.path} {field.label}")[
            self.control(field), problems
        ]

    def control(self, field: Field) -> h.Node:
        """Render the control that suits a field's kind."""
        path, hint = field.path, field.rule and h.p(".hint")[field.rule]
        match field:
            case Words():
                return self.words(field)
            case Stepper():
                few = 1 < field.most - field.least < MOST_IN_A_ROW
                words = h.div[
                    h.b[self.name(field)],
                    field.note and tag(field.note),
                    few and self.ranks(field, str),
                ]
                return self.stepper(field, words), hint
            case Pick():
                return self.pick(field)
            case Tick():
                flip = toggled(
                    lambda on: self.edit_field(path, lambda now: now.edits if now.on != on else {})
                )
                return checkbox(field.label, field.on, flip), hint
            case Catalogue():

                def action_for(option: Option) -> Attributes:
                    return clicked(
                        self.edit_field, path, lambda now: _option(now, option.name).edits
                    )

                verb = field.label.split()[0]
                options = sorted(field.options, key=lambda one: not self.useful(one.name))
                return h.details(".shelf")[h.summary[field.label], wares(options, verb, action_for)]
            case Entries():
                return self.entries(field)
            case Item():
                return self.item(field)
            case Tree():
                begun = any(one.label in self.leading for one in fields_in(field.branches))
                return h.details(".tree", open=begun or not field.folded)[
                    h.summary[field.label], self.branches(field.branches), hint
                ]
        raise TypeError(field)

    def words(self, field: Words) -> h.Element:
        def write(text: str) -> None:
            self.edit(field.typed(text))

        box = (
            h.textarea(typed(write), rows="4")[field.value]
            if field.long
            else h.input(changed(write), value=field.value)
        )
        return labelled(field.label, box, field.rule)

    def entries(self, field: Entries) -> h.Element:
        """Render a list of free names, perhaps with counts, and a form to add to it."""
        numbered, path = isinstance(field.entries, dict), field.path
        counts = (
            field.entries if isinstance(field.entries, dict) else dict.fromkeys(field.entries, 1)
        )

        def write(name: str, text: str) -> None:
            number = read_as(name, read_number, text or 0)
            self.edit_field(path, lambda now: now.set_to(name, number))

        def add(filled: FormValues) -> None:
            name = read_as("the name", read_name, filled.get("name", ""))
            number = read_as("the number", read_number, filled.get("number") or 1)
            self.edit_field(
                path,
                lambda now: now.add(
                    name, require_in_range("the number", number, 1, LARGEST_NUMBER)
                ),
            )

        rows = [
            h.div(".stepper", data_key=name)[
                h.div[name],
                numbered
                and h.input(
                    changed(write, name), type="number", min=0, value=count, aria_label=name
                ),
                icon_button("close", f"Remove {name}", clicked(write, name, "0")),
            ]
            for name, count in counts.items()
        ]
        total = len(counts) + sum(counts.values())
        name_box = h.input(name="name", required=True, autocomplete="off", data_cleared=total)
        # A new key empties it, once its entry has been added.
        number_box = h.input(name="number", type="number", min=1, placeholder="1", data_key=total)
        form = h.form(".inline", submitted(add), data_key="add")[
            labelled(f"Add to {field.label}", name_box),
            numbered and labelled("Number", number_box),
            submit("Add", "", aria_label=f"Add it to {field.label}"),
        ]
        return h.div(".owned")[h.header[h.h3[field.label]], h.p(".hint")[field.rule], rows, form]

    def stepper(self, field: Stepper, words: h.Node) -> h.Element:
        """Render a number, with buttons to lower and raise it unless its range is large."""

        def by(step: int) -> Attributes:
            return clicked(self.edit_field, field.path, lambda now: now.set_to(now.value + step))

        def write(text: str) -> None:
            number = read_as(field.label, read_number, text or 0)
            self.edit_field(field.path, lambda now: now.set_to(number))

        box = h.input(
            changed(write),
            type="number",
            inputmode="numeric",
            min=field.least,
            max=field.most,
            value=field.value,
            aria_label=field.label,
        )
        if field.most - field.least > MOST_STEPS:
            return h.div(".stepper")[words, box]
        return h.div(class_="stepper bought" if is_chosen(field) else "stepper")[
            words,
            icon_button(
                "minus",
                f"Lower {field.label}",
                by(-1),
                aria_disabled=str(field.value <= field.least).lower(),
            ),
            box,
            icon_button(
                "plus",
                f"Raise {field.label}",
                by(1),
                aria_disabled=str(field.value >= field.most).lower(),
            ),
        ]

    def ranks(self, field: Stepper, label: Callable[[int], str]) -> h.Element:
        """Render a row of a number's values, to pick from. Picking the present one lowers it."""
        set_rank = picked(
            lambda rank: self.edit_field(
                field.path, lambda now: now.set_to(read_as(field.label, read_number, rank))
            )
        )
        return h.div(".ranks", set_rank, aria_hidden="true")[
            [
                h.span(
                    class_="learnt" if rank <= field.value else None,
                    data_value=rank - (rank == field.value),
                )[label(rank)]
                for rank in range(field.least + 1, field.most + 1)
            ]
        ]

    def pick(self, field: Pick) -> h.Element:
        words = {
            one.name: f"{one.name}: {one.price}" if one.price else one.name for one in field.options
        }
        words = words if field.value in words else {field.value: field.value} | words
        choose = changed(
            lambda name: self.edit_field(field.path, lambda now: _option(now, name).edits)
        )
        return labelled(
            term(self.game, field.label),
            select(words, field.value, choose),
            _option(field, field.value).rule,
        )

    def item(self, field: Item) -> h.Element:
        """Render something that the hero owns, with its actions and options."""
        deeds = [
            button(
                one.name,
                clicked(self.edit_list, one.edits),
                "small",
                aria_label=f"{one.name}: {field.label}",
            )
            for one in field.deeds
        ]
        has_problems = any(one.path in self.preview.problems_at for one in field.fields)
        return h.div(".owned")[
            h.header[h.h3[field.label], field.price and tag(field.price), buttons(deeds)],
            h.p(".hint")[field.rule],
            h.details[
                h.summary["Options", has_problems and tag("has a problem", "bad")],
                self.fields(field.fields),
            ]
            if field.fields
            else None,
        ]

    def branches(self, branches: list[Branch]) -> h.Node:
        return h.ul[[self.branch(one) for one in branches]] if branches else None

    def branch(self, branch: Branch) -> h.Element:
        """Render a track of a tree, its prerequisites, and the tracks that follow from it."""
        track = branch.track
        needs = [
            tag(f"{'has' if met else 'needs'} {name}", "good" if met else "unmet")
            for name, met in branch.needs.items()
        ]
        words = h.div[
            h.b[track.label],
            track.note and tag(track.note),
            needs,
            self.ranks(track, numeral),
            track.rule and h.p(".hint")[track.rule],
        ]
        return h.li(data_key=track.label, class_="learnt" if track.value else None)[
            self.stepper(track, words), self.problems(track.path), self.branches(branch.branches)
        ]


def _option(field: Pick | Catalogue, name: str) -> Option:
    """Return a field's option of this name, or else one that changes nothing."""
    return next((one for one in field.options if one.name == name), Option(name, {}))
