"""The lab's two forms that vary an encounter: a comparison, and a sweep."""

from itertools import groupby
from typing import Any

import htpy as h

from fracas.campaign import data_dir
from fracas.campaign.queries.lab_options import LabVariable
from fracas.common.errors import UnreadableError
from fracas.common.names import fold
from fracas.lab.axes import AS_IT_IS
from fracas.lab.name_lists import split_list
from fracas.lab.sweep import MOST_LISTED
from fracas.web.components.widgets import labelled, suggesting
from fracas.web.live.handlers import FormValues, changed
from fracas.web.pages.lab.form_base import OFFERED, LabForm, number_in

LABELS = "What to change", "Second thing to change", "Third thing to change"
TYPED = "typed"


class CompareForm(LabForm):
    """Compares variants of encounters, with up to three variables."""

    title, function = "This or that?", "compare"
    description = "Plays each choice on the same dice, and says whether it beats the first."
    fights = 5000

    def boxes(self) -> h.Node:
        ticked = self.chosen("encounters", self.encounters, self.encounters[:1])
        encounter = (ticked or self.encounters)[0]
        variables = self.campaign.lab.variables(encounter)
        axes: list[h.Node] = []
        for at in range(len(LABELS)):
            usual = "" if at else next(iter(variables))
            key = self.last_values.get(f"what {at}", usual)
            key = key if key in (*variables, TYPED, "") else usual
            values = self.value_boxes(at, encounter, variables[key]) if key in variables else None
            axes += [
                self.variable_list(at, variables, key),
                key and h.div(".stack", data_key=f"{at} {key}")[values or self.typed_variable(at)],
            ]
            if not key:
                break
        return (
            self.ticks("Encounters", "encounters", self.encounters, self.encounters[:1], live=True),
            axes,
            self.number("Fights for each choice", "fights", self.fights),
        )

    def variable_list(self, at: int, variables: dict[str, LabVariable], key: str) -> h.Element:
        """Render the list from which one variable is chosen."""

        def option(value: str, words: str) -> h.Element:
            return h.option(value=value, selected=value == key)[words]

        def change(new: str) -> None:
            self.last_values.pop(f"values {at}", None)
            self.last_values.update({f"what {at}": new, f"ticked {at}{OFFERED}": {}})

        return labelled(
            LABELS[at],
            h.select(changed(change), name=f"what {at}")[
                option("", "Nothing else" if at else "Only the encounter"),
                [
                    h.optgroup(label=whose)[[option(one.key, one.words) for one in own]]
                    for whose, own in groupby(variables.values(), lambda one: one.whose)
                ],
                option(TYPED, "A figure of the rules, or of a hero…"),
            ],
        )

    def value_boxes(self, at: int, encounter: str, variable: LabVariable) -> h.Node:
        """Render the values to try for a variable: a box for numbers, or else checkboxes."""
        if variable.usual:
            return self.typed_values(at, variable.usual)
        if not (options := self.campaign.lab.values(encounter, variable.key)):
            return h.p(".hint")["There is nothing more to choose from."]
        return self.ticks(
            "To try", f"ticked {at}", [AS_IT_IS, *options], [], "Tick none to try them all."
        )

    def typed_values(self, at: int, usual: str = "") -> h.Element:
        """Render a box in which values are typed."""
        box = h.input(
            name=f"values {at}",
            value=self.last_values.get(f"values {at}", usual),
            required=True,
            autocomplete="off",
        )
        return labelled("To try", box, "Separate them with commas, or give a range such as 2..6.")

    def typed_variable(self, at: int) -> h.Node:
        """Render the boxes for a variable whose key is typed, and for its values."""
        name = f"figure {at}"
        box = h.input(
            name=name, value=self.last_values.get(name, ""), required=True, autocomplete="off"
        )
        hint = "Type part of a rule's name, and pick from the list."
        return suggesting(
            "Which figure", box, self.campaign.lab.figures(), hint
        ), self.typed_values(at)

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        encounters, vary = self.ticked(filled), dict[str, Any]()
        for at in range(len(LABELS)):
            what = str(filled.get(f"what {at}", ""))
            if not (what := str(filled.get(f"figure {at}", "")).strip() if what == TYPED else what):
                continue
            # Elsewhere these two take files, which no page may name.
            parts = set(map(fold, what.split(".")))
            if "rules" in parts:
                raise UnreadableError("vary one figure of the rules, as in weapons.Spear.damage")
            if what in vary:
                raise UnreadableError("the same thing is changed twice")
            if f"values {at}" in filled:
                values = split_list(str(filled[f"values {at}"]))
            else:
                every = self.campaign.lab.values(filled["encounters"][0], what)
                values = filled.get(f"ticked {at}") or [AS_IT_IS, *every]
            vary[what] = [
                self.hero(one) if "hero" in parts and one != AS_IT_IS else one for one in values
            ]
        fights = number_in(filled, "fights") or self.fights
        return {"encounters": encounters, "vary": vary, "fights": fights}


class SweepForm(CompareForm):
    """Ranks every combination of the variables."""

    title, function = "Which combination is best?", "sweep"
    description = f"Plays every combination of the choices, up to {MOST_LISTED:,}, and ranks them."
    fights = 1000

    def arguments(self, filled: FormValues) -> dict[str, Any]:
        return super().arguments(filled) | {"keep": data_dir.sweeps_folder(), "most": MOST_LISTED}
